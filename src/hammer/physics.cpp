#include "hammer/physics.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include "jolt/layers.hpp"

namespace footwork::hammer {
namespace {

/// Jolt makes a contact with any surface this near a ball.
constexpr float look_ahead = 0.1F;

JPH::Vec3 to_jolt(Point point, float z = 0) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), z};
}

template <class Vector>
Point from_jolt(Vector vector) {
    return {vector.GetX(), vector.GetY()};
}

/// Each edge becomes an upright strip. Its triangles carry the edge's number.
JPH::ShapeSettings::ShapeResult mesh_of(std::span<const Edge> edges) {
    constexpr float depth = 4;
    JPH::TriangleList triangles;
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const Point from = edges[index].from;
        const Point to = edges[index].to;
        const auto edge = static_cast<JPH::uint32>(index);
        triangles.emplace_back(to_jolt(from, -depth), to_jolt(from, depth), to_jolt(to, depth), 0,
                               edge);
        triangles.emplace_back(to_jolt(from, -depth), to_jolt(to, depth), to_jolt(to, -depth), 0,
                               edge);
    }
    JPH::MeshShapeSettings mesh{triangles};
    mesh.mPerTriangleUserData = true;
    mesh.mActiveEdgeCosThresholdAngle = 0.9999F;  // Under a degree.
    return mesh.Create();
}

JPH::PhysicsSettings solver_settings() {
    JPH::PhysicsSettings settings;
    // A ball is cast whenever it moves farther in a step than contacts look ahead.
    settings.mSpeculativeContactDistance = look_ahead;
    settings.mLinearCastThreshold = 0.19F;
    settings.mPenetrationSlop = 0.0005F;
    settings.mAllowSleeping = false;
    // Contacts stay apart, so that each has the friction of its own surface.
    settings.mUseManifoldReduction = false;
    // With nothing carried from step to step, positions and velocities are the whole state.
    settings.mConstraintWarmStart = false;
    settings.mUseBodyPairContactCache = false;
    settings.mUseLargeIslandSplitter = false;
    settings.mMaxInFlightBodyPairs = 16;
    return settings;
}

JPH::BodyCreationSettings ball_settings(double radius, double mass, double friction) {
    JPH::BodyCreationSettings ball(new JPH::SphereShape(static_cast<float>(radius)),
                                   JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
                                   JPH::EMotionType::Dynamic, TerrainLayers::moving);
    ball.mAllowedDOFs = JPH::EAllowedDOFs::TranslationX | JPH::EAllowedDOFs::TranslationY;
    ball.mMotionQuality = JPH::EMotionQuality::LinearCast;
    ball.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    ball.mMassPropertiesOverride.mMass = static_cast<float>(mass);
    ball.mFriction = static_cast<float>(friction);
    ball.mLinearDamping = 0;
    ball.mMaxLinearVelocity = static_cast<float>(Physics::speed_limit);
    return ball;
}

}  // namespace

class Physics::World final : private JPH::ContactListener {
public:
    World(const Terrain& terrain, const JPH::Shape* mesh, const Tuning& tuning)
        : terrain_(terrain) {
        constexpr JPH::uint most_contacts = 256;
        system_.Init(3, 1, 4, most_contacts, layers_, layers_, layers_);
        system_.SetPhysicsSettings(solver_settings());
        system_.SetGravity(to_jolt({0, -tuning.pot.gravity}));
        system_.SetContactListener(this);

        add({mesh, JPH::RVec3::sZero(), JPH::Quat::sIdentity(), JPH::EMotionType::Static,
             TerrainLayers::terrain});
        pot_ = add(ball_settings(tuning.pot.radius, tuning.pot.mass, tuning.pot.friction));
        auto head = ball_settings(tuning.head.radius, tuning.head.mass, tuning.head.friction);
        head.mGravityFactor = tuning.arm.jointed ? 1 : 0;
        head_ = add(head);

        if (tuning.arm.jointed) {
            // A rigid limit would drag a hooked head through the rock.
            JPH::DistanceConstraintSettings reach;
            reach.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
            reach.mMinDistance = 0;
            reach.mMaxDistance = static_cast<float>(tuning.arm.reach);
            reach.mLimitsSpringSettings = {JPH::ESpringMode::FrequencyAndDamping, 60, 1};
            reach_ = reach.Create(*pot_, *head_);
            system_.AddConstraint(reach_);
        }
    }

    void advance(Ball& pot, Ball& head, double seconds) {
        put(*pot_, pot);
        put(*head_, head);
        // Jolt also holds the least distance, of zero, along a direction that it remembers.
        if (reach_ != nullptr) reach_->SetEnabled(length(pot.position - head.position) > 0.01);
        system_.Update(static_cast<float>(seconds), 1, &scratch_, &jobs_);
        pot = {from_jolt(pot_->GetPosition()), from_jolt(pot_->GetLinearVelocity())};
        head = {from_jolt(head_->GetPosition()), from_jolt(head_->GetLinearVelocity())};
    }

private:
    JPH::Body* add(const JPH::BodyCreationSettings& settings) {
        JPH::BodyInterface& bodies = system_.GetBodyInterfaceNoLock();
        JPH::Body* body = bodies.CreateBody(settings);
        bodies.AddBody(body->GetID(), JPH::EActivation::Activate);
        return body;
    }

    void put(JPH::Body& body, const Ball& ball) {
        if (from_jolt(body.GetPosition()) != ball.position) {
            system_.GetBodyInterfaceNoLock().SetPosition(
                body.GetID(), JPH::RVec3(to_jolt(ball.position)), JPH::EActivation::DontActivate);
        }
        body.SetLinearVelocityClamped(to_jolt(ball.velocity));
    }

    [[nodiscard]] const Edge& edge_of(const JPH::Body& ground, JPH::SubShapeID triangle) const {
        const auto& mesh = static_cast<const JPH::MeshShape&>(*ground.GetShape());
        return terrain_.edges()[mesh.GetTriangleUserData(triangle)];
    }

    JPH::ValidateResult OnContactValidate(const JPH::Body& ball, const JPH::Body& ground,
                                          JPH::RVec3Arg /*offset*/,
                                          const JPH::CollideShapeResult& contact) override {
        return terrain_.is_shielded(edge_of(ground, contact.mSubShapeID2),
                                    from_jolt(ball.GetPosition()),
                                    ball.GetShape()->GetInnerRadius(), look_ahead * 0.99)
                   ? JPH::ValidateResult::RejectContact
                   : JPH::ValidateResult::AcceptContact;
    }

    void OnContactAdded(const JPH::Body& ground, const JPH::Body& ball,
                        const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override {
        // Bodies come in the order they were made.
        const Edge& edge = edge_of(ground, manifold.mSubShapeID1);
        settings.mCombinedFriction = ball.GetFriction() * edge.material.friction.to_float();
    }

    void OnContactPersisted(const JPH::Body& ground, const JPH::Body& ball,
                            const JPH::ContactManifold& manifold,
                            JPH::ContactSettings& settings) override {
        OnContactAdded(ground, ball, manifold, settings);
    }

    const Terrain& terrain_;
    TerrainLayers layers_;
    JPH::TempAllocatorImplWithMallocFallback scratch_{512 * 1024};
    JPH::JobSystemSingleThreaded jobs_{64};
    JPH::PhysicsSystem system_;
    JPH::Body* pot_ = nullptr;
    JPH::Body* head_ = nullptr;
    JPH::Constraint* reach_ = nullptr;
};

Result<Physics> Physics::create(const Terrain& terrain, const Tuning& tuning) {
    const auto mesh = mesh_of(terrain.edges());
    if (mesh.HasError()) {
        return Error{.message =
                         std::string{"cannot build the terrain: "} + mesh.GetError().c_str()};
    }
    return Physics{std::make_unique<World>(terrain, mesh.Get(), tuning)};
}

Physics::Physics(std::unique_ptr<World> world) : world_(std::move(world)) {}
Physics::Physics(Physics&&) noexcept = default;
Physics::~Physics() = default;

void Physics::advance(Ball& pot, Ball& head, double seconds) {
    world_->advance(pot, head, seconds);
}

}  // namespace footwork::hammer
