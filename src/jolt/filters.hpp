#pragma once

#include "jolt/convert.hpp"

#include <Jolt/Physics/PhysicsSystem.h>

#include <footwork/third_person/physics.hpp>

namespace footwork::third_person {

/// A Jolt world, and which of its layers are solid.
struct JoltScene {
    JoltScene(JPH::PhysicsSystem& given, JPH::TempAllocator& memory, JPH::ObjectLayer own)
        : system(given), allocator(memory), layer(own) {}

    // These are made when asked for, since a world may be named before its system is set up.
    [[nodiscard]] JPH::DefaultBroadPhaseLayerFilter broad() const {
        return system.GetDefaultBroadPhaseLayerFilter(layer);
    }
    [[nodiscard]] JPH::DefaultObjectLayerFilter layers() const {
        return system.GetDefaultLayerFilter(layer);
    }

    JPH::PhysicsSystem& system;
    JPH::TempAllocator& allocator;
    JPH::ObjectLayer layer;
};

/// Passes over sensors, and one body.
class SolidBodies final : public JPH::BodyFilter {
public:
    explicit SolidBodies(SolidId ignored) : ignored_(ignored) {}

    [[nodiscard]] bool ShouldCollide(const JPH::BodyID& id) const override {
        return id != ignored_;
    }
    [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override {
        return !body.IsSensor();
    }

private:
    JPH::BodyID ignored_;
};

}  // namespace footwork::third_person
