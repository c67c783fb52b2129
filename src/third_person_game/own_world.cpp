#include "third_person_game/own_world.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

namespace footwork::third_person {

JPH::ShapeRefC mesh_shape(std::span<const Triangle> triangles, Vec3 origin) {
    JPH::TriangleList list;
    list.reserve(triangles.size());
    for (const auto& [a, b, c] : triangles) {
        list.emplace_back(to_jolt(a - origin), to_jolt(b - origin), to_jolt(c - origin));
    }
    const JPH::ShapeSettings::ShapeResult shape = JPH::MeshShapeSettings(list).Create();
    return shape.IsValid() ? JPH::ShapeRefC(shape.Get()) : nullptr;
}

JPH::ShapeRefC hull_shape(std::span<const Triangle> triangles, Vec3 origin) {
    JPH::ConvexHullShapeSettings hull;
    hull.mMaxConvexRadius = 0.02F;
    for (const Triangle& triangle : triangles) {
        for (const Vec3 corner : triangle) hull.mPoints.push_back(to_jolt(corner - origin));
    }
    const JPH::ShapeSettings::ShapeResult shape = hull.Create();
    return shape.IsValid() ? JPH::ShapeRefC(shape.Get()) : nullptr;
}

OwnWorld::OwnWorld(std::size_t body_capacity) {
    const auto bodies = static_cast<JPH::uint>(body_capacity);
    system_.Init(bodies, 0, 64 + 16 * bodies, 64 + 16 * bodies, layers_, any_broad_layer_,
                 any_layer_);
    JPH::PhysicsSettings settings;
    settings.mPenetrationSlop = 0.002F;
    // With nothing carried from step to step, the bodies are the whole state.
    settings.mConstraintWarmStart = false;
    settings.mUseBodyPairContactCache = false;
    system_.SetPhysicsSettings(settings);
    view_ = {&system_, &allocator_, TerrainLayers::moving};
    // By itself Jolt lets a body through the back of a triangle.
    system_.SetSimCollideBodyVsBody(
        [](const JPH::Body& first, const JPH::Body& second, JPH::Mat44Arg first_place,
           JPH::Mat44Arg second_place, JPH::CollideShapeSettings& collide,
           JPH::CollideShapeCollector& collector, const JPH::ShapeFilter& filter) {
            collide.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
            JPH::PhysicsSystem::sDefaultSimCollideBodyVsBody(
                first, second, first_place, second_place, collide, collector, filter);
        });
}

JPH::BodyID OwnWorld::add_mesh(const JPH::Shape* shape, Vec3 origin, JPH::EMotionType motion) {
    const bool moves = motion != JPH::EMotionType::Static;
    JPH::BodyCreationSettings settings(shape, to_jolt_point(origin), JPH::Quat::sIdentity(), motion,
                                       moves ? TerrainLayers::moving : TerrainLayers::terrain);
    settings.mFriction = 0.6F;
    settings.mAllowSleeping = false;
    // A mesh has no volume to weigh, and Jolt wants a mass even for a body that it never pushes.
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    settings.mMassPropertiesOverride.SetMassAndInertiaOfSolidBox(JPH::Vec3::sOne(), 1);
    return bodies().CreateAndAddBody(
        settings, moves ? JPH::EActivation::Activate : JPH::EActivation::DontActivate);
}

JPH::BodyID OwnWorld::add_crate(const JPH::Shape* shape, Vec3 origin, float mass) {
    JPH::BodyCreationSettings settings(shape, to_jolt_point(origin), JPH::Quat::sIdentity(),
                                       JPH::EMotionType::Dynamic, TerrainLayers::moving);
    settings.mAllowedDOFs = JPH::EAllowedDOFs::TranslationX | JPH::EAllowedDOFs::TranslationY |
                            JPH::EAllowedDOFs::TranslationZ;
    settings.mFriction = 0.6F;
    settings.mEnhancedInternalEdgeRemoval = true;
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    settings.mMassPropertiesOverride.mMass = mass;
    settings.mMassPropertiesOverride.mInertia = JPH::Mat44::sIdentity();
    return bodies().CreateAndAddBody(settings, JPH::EActivation::Activate);
}

void OwnWorld::update(float seconds, int steps) {
    system_.Update(seconds, steps, &allocator_, &jobs_);
}

}  // namespace footwork::third_person
