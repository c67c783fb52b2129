#pragma once

#include "jolt/convert.hpp"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <span>

#include <footwork/third_person/world.hpp>

#include "jolt/layers.hpp"

namespace footwork::third_person {

/// A mesh shape with `origin` as its origin, or null if every triangle is a sliver.
[[nodiscard]] JPH::ShapeRefC mesh_shape(std::span<const Triangle> triangles, Vec3 origin);
/// The same for the convex hull of the triangles.
[[nodiscard]] JPH::ShapeRefC hull_shape(std::span<const Triangle> triangles, Vec3 origin);

/// The Jolt world of a `Game`. Its bodies are its whole state. Jolt must have been started.
class OwnWorld {
public:
    explicit OwnWorld(std::size_t body_capacity);

    [[nodiscard]] const World& view() const { return view_; }
    [[nodiscard]] JPH::PhysicsSystem& system() { return system_; }
    [[nodiscard]] const JPH::PhysicsSystem& system() const { return system_; }
    [[nodiscard]] JPH::Body& body(JPH::BodyID id) const {
        return *system_.GetBodyLockInterfaceNoLock().TryGetBody(id);
    }
    [[nodiscard]] JPH::BodyInterface& bodies() { return system_.GetBodyInterfaceNoLock(); }

    JPH::BodyID add_mesh(const JPH::Shape* shape, Vec3 origin, JPH::EMotionType motion);
    /// A box that slides and falls but never tips, so that it can be pushed into place.
    JPH::BodyID add_crate(const JPH::Shape* shape, Vec3 origin, float mass);

    void update(float seconds, int steps);

private:
    TerrainLayers layers_;
    JPH::ObjectVsBroadPhaseLayerFilter any_broad_layer_;
    JPH::ObjectLayerPairFilter any_layer_;
    JPH::TempAllocatorImplWithMallocFallback allocator_{1 << 20};
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    JPH::PhysicsSystem system_;
    World view_;
};

}  // namespace footwork::third_person
