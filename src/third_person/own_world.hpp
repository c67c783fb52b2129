#pragma once

#include "third_person/queries.hpp"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>

#include <span>

#include "jolt/layers.hpp"

namespace footwork::third_person {

/// A mesh shape with `origin` as its origin, or null if every triangle is a sliver.
[[nodiscard]] JPH::ShapeRefC mesh_shape(std::span<const Triangle> triangles, Vec3 origin);

/// The Jolt world of a `Game`. Jolt must have been started.
class OwnWorld {
public:
    explicit OwnWorld(std::size_t body_capacity);

    [[nodiscard]] World view() { return {&system_, &allocator_, TerrainLayers::moving}; }
    [[nodiscard]] JPH::PhysicsSystem& system() { return system_; }
    [[nodiscard]] JPH::BodyInterface& bodies() { return system_.GetBodyInterfaceNoLock(); }

    /// Each gives an invalid id, and adds nothing, for a shape with no surface.
    JPH::BodyID add_mesh(std::span<const Triangle> triangles, Vec3 origin, JPH::EMotionType motion);
    /// A box that slides and falls but never tips, so that it can be pushed into place.
    JPH::BodyID add_crate(std::span<const Triangle> triangles, Vec3 origin, float mass);

    void update(float seconds, int steps);

private:
    TerrainLayers layers_;
    JPH::ObjectVsBroadPhaseLayerFilter any_broad_layer_;
    JPH::ObjectLayerPairFilter any_layer_;
    JPH::TempAllocatorImplWithMallocFallback allocator_{1 << 20};
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    JPH::PhysicsSystem system_;
};

}  // namespace footwork::third_person
