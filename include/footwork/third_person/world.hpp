#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include <footwork/third_person/physics.hpp>

namespace JPH {
class PhysicsSystem;
class TempAllocator;
}  // namespace JPH

namespace footwork::third_person {

/// The solids, as a character or a camera sees them. Copies share one backend, in which one thread
/// at a time may step characters.
class World {
public:
    World() = default;
    explicit World(std::shared_ptr<Physics> physics) : physics_(std::move(physics)) {}
    /// A Jolt world, from `footwork::jolt`. The system and the allocator must outlive it. Whatever
    /// collides with the object layer `layer` is solid, but for sensors.
    World(JPH::PhysicsSystem* system, JPH::TempAllocator* allocator, std::uint32_t layer = 0);

    [[nodiscard]] bool has_physics() const { return physics_ != nullptr; }
    [[nodiscard]] Physics& physics() const { return *physics_; }

    /// The first solid on the line from `from` to `from + along`.
    [[nodiscard]] std::optional<RayHit> ray(Vec3 from, Vec3 along) const {
        return physics_->ray(from, along, ignored);
    }
    /// How much of `along` a ball or a capsule can travel, from 0 to 1. It may leave what it starts
    /// against.
    [[nodiscard]] float sweep(Vec3 from, Vec3 along, float radius) const {
        return sweep({from, radius}, along);
    }
    [[nodiscard]] float sweep(const Capsule& capsule, Vec3 along) const;
    /// The distance from `point` to the nearest surface, up to `limit`.
    [[nodiscard]] float clearance(Vec3 point, float limit) const;
    /// How far `capsule` is inside any solid, or 0.
    [[nodiscard]] float depth(const Capsule& capsule) const;
    /// `Physics::cast` for every solid on the way.
    void cast(const Capsule& capsule, Vec3 along, const Physics::TakeHit& take) const;

    /// Calls `visit` with each solid whose box touches `area`.
    template <class Visit>
    void each_solid(const Box3& area, const Visit& visit) const {
        const auto filtered = [&](const Solid& solid) {
            if (solid.id != ignored && solid.box.touches(area)) visit(solid);
        };
        physics_->each_solid(area, std::cref(filtered));
    }

    /// A solid to see through, such as the character's own.
    SolidId ignored = no_solid;

private:
    std::shared_ptr<Physics> physics_;
};

/// The level direction of a yaw in degrees: 0 is -Z, and positive turns left.
[[nodiscard]] Vec3 direction_of(float yaw);
/// The yaw of a direction, from -180 to 180.
[[nodiscard]] float yaw_of(Vec3 direction);
/// The same angle, above -180 and up to 180.
[[nodiscard]] float wrap_degrees(float degrees);
/// `vector` after a turn to the left by `degrees`.
[[nodiscard]] Vec3 turned(Vec3 vector, float degrees);

}  // namespace footwork::third_person
