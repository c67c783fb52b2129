#include "jolt/character.hpp"

#include <Jolt/Core/STLLocalAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <algorithm>

#include <footwork/third_person/world.hpp>

namespace footwork::third_person {
namespace {

/// Hands each hit of a Jolt query to a function, with the collector.
template <class Base, class Visit>
class Visiting final : public Base {
public:
    explicit Visiting(const Visit& visit) : visit_(visit) {}
    void AddHit(const typename Base::ResultType& hit) override { visit_(hit, *this); }

private:
    const Visit& visit_;
};

JPH::TransformedShape placed(const Solid& solid) {
    const auto [x, y, z, w] = solid.rotation;
    return {to_jolt_point(solid.position), JPH::Quat{x, y, z, w},
            static_cast<const JPH::Shape*>(solid.shape), JPH::BodyID(solid.id)};
}

Solid solid_of(const JPH::Body& body) {
    const JPH::AABox& box = body.GetWorldSpaceBounds();
    const JPH::Quat turn = body.GetRotation();
    return {body.GetID().GetIndexAndSequenceNumber(),
            body.IsStatic()    ? Mobility::fixed
            : body.IsDynamic() ? Mobility::loose
                               : Mobility::driven,
            {from_jolt(box.mMin), from_jolt(box.mMax)},
            from_jolt(body.GetCenterOfMassPosition()),
            {turn.GetX(), turn.GetY(), turn.GetZ(), turn.GetW()},
            from_jolt(body.GetLinearVelocity()),
            from_jolt(body.GetAngularVelocity()),
            body.GetShape()};
}

/// Calls `query` with a Jolt shape of that size, which is on the stack.
template <class Query>
void with_shape(const Capsule& capsule, const Query& query) {
    const float radius = std::max(capsule.radius, 1e-5F);
    if (capsule.half_line > 0) {
        const JPH::CapsuleShape shape(capsule.half_line, radius);
        shape.SetEmbedded();
        query(shape);
    } else {
        const JPH::SphereShape shape(radius);
        shape.SetEmbedded();
        query(shape);
    }
}

RayHit ray_hit(const JPH::RayCastResult& hit, Vec3 normal, Vec3 along, SolidId solid) {
    return {hit.mFraction, dot(normal, along) > 0 ? -normal : normal, solid};
}

/// A kinematic body in the characters' layer.
class JoltPresence final : public Presence {
public:
    JoltPresence(const JoltScene& scene, const Capsule& capsule)
        : bodies_(scene.system.GetBodyInterface()), half_line_(capsule.half_line) {
        JPH::BodyCreationSettings settings(shape_of(capsule), to_jolt_point(capsule.middle),
                                           JPH::Quat::sIdentity(), JPH::EMotionType::Kinematic,
                                           scene.layer);
        settings.mAllowSleeping = false;
        id_ = bodies_.CreateAndAddBody(settings, JPH::EActivation::Activate);
    }
    JoltPresence(const JoltPresence&) = delete;
    JoltPresence& operator=(const JoltPresence&) = delete;
    ~JoltPresence() override {
        if (id_.IsInvalid()) return;
        bodies_.RemoveBody(id_);
        bodies_.DestroyBody(id_);
    }

    [[nodiscard]] SolidId id() const override { return id_.GetIndexAndSequenceNumber(); }
    void move_to(const Capsule& capsule) override {
        constexpr JPH::EActivation as_it_is = JPH::EActivation::DontActivate;
        if (std::exchange(half_line_, capsule.half_line) != capsule.half_line)
            bodies_.SetShape(id_, shape_of(capsule), false, as_it_is);
        bodies_.SetPosition(id_, to_jolt_point(capsule.middle), as_it_is);
    }

private:
    static JPH::ShapeRefC shape_of(const Capsule& capsule) {
        return new JPH::CapsuleShape(std::max(capsule.half_line, 1e-4F),
                                     capsule.radius - JoltCharacter::padding);
    }

    JPH::BodyInterface& bodies_;
    JPH::BodyID id_;
    float half_line_;
};

class JoltPhysics final : public Physics {
public:
    JoltPhysics(JPH::PhysicsSystem& system, JPH::TempAllocator& allocator, std::uint32_t layer)
        : scene_(system, allocator, static_cast<JPH::ObjectLayer>(layer)) {}

    void each_solid(const Box3& area, const Visit& visit) const override {
        // A visit may ask more of the world, so no lock is held during one.
        JPH::Array<JPH::BodyID, JPH::STLLocalAllocator<JPH::BodyID, 32>> ids;
        ids.reserve(32);
        const auto note = [&](JPH::BodyID id, auto& /*collector*/) { ids.push_back(id); };
        Visiting<JPH::CollideShapeBodyCollector, decltype(note)> collector(note);
        scene_.system.GetBroadPhaseQuery().CollideAABox({to_jolt(area.low), to_jolt(area.high)},
                                                        collector, scene_.broad(), scene_.layers());
        for (const JPH::BodyID id : ids) {
            if (const auto solid = find(id.GetIndexAndSequenceNumber(), area)) visit(*solid);
        }
    }

    void overlap(const Solid& solid, const Capsule& capsule, float margin,
                 std::vector<Touch>& touches) const override {
        JPH::CollideShapeSettings settings;
        settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
        settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
        settings.mMaxSeparationDistance = margin;
        const auto note = [&](const JPH::CollideShapeResult& hit, auto& /*collector*/) {
            touches.push_back({from_jolt(hit.mContactPointOn2),
                               -normalized(from_jolt(hit.mPenetrationAxis)), hit.mPenetrationDepth,
                               solid.id});
        };
        Visiting<JPH::CollideShapeCollector, decltype(note)> collector(note);
        const JPH::RVec3 middle = to_jolt_point(capsule.middle);
        with_shape(capsule, [&](const JPH::Shape& shape) {
            placed(solid).CollideShape(&shape, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(middle),
                                       settings, middle, collector);
        });
    }

    void cast(const Solid& solid, const Capsule& capsule, Vec3 along,
              const TakeHit& take) const override {
        JPH::ShapeCastSettings settings;
        settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
        settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
        settings.mUseShrunkenShapeAndConvexRadius = true;
        const auto note = [&](const JPH::ShapeCastResult& hit, auto& collector) {
            const JPH::Vec3 inward = hit.mPenetrationAxis.NormalizedOr(to_jolt(normalized(along)));
            const float last = take(
                {hit.mFraction, from_jolt(hit.mContactPointOn2), -from_jolt(inward), solid.id});
            if (last < collector.GetEarlyOutFraction()) collector.UpdateEarlyOutFraction(last);
        };
        Visiting<JPH::CastShapeCollector, decltype(note)> collector(note);
        const JPH::RVec3 start = to_jolt_point(capsule.middle);
        with_shape(capsule, [&](const JPH::Shape& shape) {
            placed(solid).CastShape(
                {&shape, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(start), to_jolt(along)},
                settings, start, collector);
        });
    }

    [[nodiscard]] std::optional<Solid> find(SolidId id, const Box3& /*near*/) const override {
        const JPH::BodyLockRead lock(scene_.system.GetBodyLockInterface(), JPH::BodyID(id));
        if (!lock.SucceededAndIsInBroadPhase() || lock.GetBody().IsSensor()) return std::nullopt;
        return solid_of(lock.GetBody());
    }

    [[nodiscard]] bool has_motion() const override {
        return scene_.system.GetNumActiveBodies(JPH::EBodyType::RigidBody) > 0;
    }

    [[nodiscard]] std::optional<RayHit> ray_at(const Solid& solid, Vec3 from,
                                               Vec3 along) const override {
        const JPH::TransformedShape shape = placed(solid);
        const JPH::RRayCast line(to_jolt_point(from), to_jolt(along));
        JPH::RayCastResult hit;
        if (!shape.CastRay(line, hit)) return std::nullopt;
        const JPH::Vec3 normal =
            shape.GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, line.GetPointOnRay(hit.mFraction));
        return ray_hit(hit, from_jolt(normal), along, solid.id);
    }

    [[nodiscard]] std::optional<RayHit> ray(Vec3 from, Vec3 along, SolidId ignored) const override {
        const JPH::RRayCast line(to_jolt_point(from), to_jolt(along));
        JPH::RayCastResult hit;
        if (!scene_.system.GetNarrowPhaseQuery().CastRay(line, hit, scene_.broad(), scene_.layers(),
                                                         SolidBodies{ignored}))
            return std::nullopt;
        const JPH::BodyLockRead lock(scene_.system.GetBodyLockInterface(), hit.mBodyID);
        if (!lock.Succeeded()) return std::nullopt;
        const JPH::Vec3 normal = lock.GetBody().GetWorldSpaceSurfaceNormal(
            hit.mSubShapeID2, line.GetPointOnRay(hit.mFraction));
        return ray_hit(hit, from_jolt(normal), along, hit.mBodyID.GetIndexAndSequenceNumber());
    }

    [[nodiscard]] Vec3 slide(const Slide& slide, std::vector<Slide::Contact>& contacts) override {
        for (const std::unique_ptr<JoltCharacter>& character : characters_) {
            if (character->suits(slide)) return character->slide(slide, contacts);
        }
        constexpr std::size_t most_sizes = 32;
        if (characters_.size() == most_sizes) characters_.clear();
        characters_.push_back(std::make_unique<JoltCharacter>(scene_, slide));
        return characters_.back()->slide(slide, contacts);
    }

    /// Whether every line out from `point`, level or upward, crosses it an odd number of times.
    [[nodiscard]] bool encloses(const Solid& solid, Vec3 point) const override {
        const JPH::TransformedShape mesh = placed(solid);
        const JPH::AABox bounds = mesh.GetWorldSpaceBounds();
        if (!bounds.Contains(to_jolt(point))) return false;
        JPH::RayCastSettings settings;
        settings.SetBackFaceMode(JPH::EBackFaceMode::CollideWithBackFaces);
        // Askew, so that none runs through an edge of a box. A box is often made with no bottom.
        constexpr int level_lines = 16;
        for (int line = 0; line <= level_lines; ++line) {
            const Vec3 level = direction_of(360.0F / level_lines * static_cast<float>(line) + 7.3F);
            const Vec3 out = level + upward(line < level_lines ? 0.013F : 9);
            JPH::AllHitCollisionCollector<JPH::CastRayCollector> crossings;
            mesh.CastRay({to_jolt_point(point), to_jolt(out) * bounds.GetSize().Length()}, settings,
                         crossings);
            if (crossings.mHits.size() % 2 == 0) return false;
        }
        return true;
    }

    void weigh_down(SolidId solid, Vec3 point, float mass, float seconds) override {
        scene_.system.GetBodyInterface().AddImpulse(JPH::BodyID(solid),
                                                    scene_.system.GetGravity() * (mass * seconds),
                                                    to_jolt_point(point));
    }

    [[nodiscard]] std::unique_ptr<Presence> add_presence(const Capsule& capsule) override {
        return std::make_unique<JoltPresence>(scene_, capsule);
    }

private:
    JoltScene scene_;
    std::vector<std::unique_ptr<JoltCharacter>> characters_;
};

}  // namespace

World::World(JPH::PhysicsSystem* system, JPH::TempAllocator* allocator, std::uint32_t layer) {
    if (system != nullptr && allocator != nullptr)
        physics_ = std::make_shared<JoltPhysics>(*system, *allocator, layer);
}

}  // namespace footwork::third_person
