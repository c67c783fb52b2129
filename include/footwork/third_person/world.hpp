#pragma once

#include <cstdint>
#include <optional>

#include <footwork/model/geometry.hpp>

namespace JPH {
class PhysicsSystem;
class TempAllocator;
}  // namespace JPH

namespace footwork::third_person {

/// A Jolt `BodyID`, as `GetIndexAndSequenceNumber` gives it.
using SolidId = std::uint32_t;
inline constexpr SolidId no_solid = 0xffffffff;

struct RayHit {
    /// From 0 to 1 along the ray.
    float share = 0;
    /// Of the side that was hit.
    Vec3 normal;
    SolidId solid = no_solid;
};

/// A Jolt world with y up, as a character or a camera sees it. It owns nothing: the system and the
/// allocator must outlive whatever is attached to them. Sensors are never solid.
struct World {
    JPH::PhysicsSystem* system = nullptr;
    JPH::TempAllocator* allocator = nullptr;
    /// Whatever collides with this object layer is solid.
    std::uint32_t layer = 0;
    /// A body to see through, such as the character's own.
    SolidId ignored = no_solid;

    /// The first solid on the line from `from` to `from + along`.
    [[nodiscard]] std::optional<RayHit> ray(Vec3 from, Vec3 along) const;
    /// How much of `along` a ball can travel, from 0 to 1. It may leave what it starts against.
    [[nodiscard]] float sweep(Vec3 from, Vec3 along, float radius) const;
    /// The distance from `point` to the nearest surface, up to `limit`.
    [[nodiscard]] float clearance(Vec3 point, float limit) const;
};

/// The level direction of a yaw in degrees: 0 is -Z, and positive turns left.
[[nodiscard]] Vec3 direction_of(float yaw);
/// The yaw of a direction, from -180 to 180.
[[nodiscard]] float yaw_of(Vec3 direction);
/// The same angle, above -180 and up to 180.
[[nodiscard]] float wrap_degrees(float degrees);

}  // namespace footwork::third_person
