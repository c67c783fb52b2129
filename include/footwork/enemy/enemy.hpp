#pragma once

#include <cstdint>

#include <footwork/collision/mover.hpp>
#include <footwork/core/random.hpp>
#include <footwork/enemy/brain.hpp>

namespace footwork {

/// How far along its way an enemy that finds its way is. Numbers are those of a `Navigation`.
struct Journey {
    static constexpr std::uint32_t none = UINT32_MAX;

    /// The spot that the plan leads to.
    std::uint32_t goal = none;
    /// The spot that it is walking to, and the link that it will take from there, if any.
    std::uint32_t stop = none;
    std::uint32_t link = none;
    /// How long it has been on that link; 0 until it sets off.
    std::uint16_t link_ticks = 0;
    std::uint16_t ticks_until_plan = 0;

    friend constexpr bool operator==(const Journey&, const Journey&) = default;
};

/// All that changes about one 2D enemy. It is a plain value: keep it in any container, and copy it
/// to take a snapshot. Make one with `EnemyController::spawn`.
struct Enemy {
    Body body;
    /// Its id, health and state.
    Brain brain;
    Journey journey;
    /// Where it started: the first of its patrol points, and the middle of a flier's wandering.
    Vec2 home;
    /// Where a wandering flier is going.
    Vec2 waypoint;
    /// About where the feet of its target were when last seen.
    Vec2 quarry;
    Random random;
    /// Counts the legs of its patrol, from 0.
    std::uint16_t leg = 0;
    /// While above zero, as just after a stomp, touching it does not hurt.
    std::uint8_t harmless_ticks = 0;
    /// Not zero if a wall or a cliff stopped it in the last tick.
    std::uint8_t blocked = 0;

    [[nodiscard]] constexpr ActorId id() const { return brain.id; }
    [[nodiscard]] constexpr bool alive() const { return brain.health.alive(); }
    /// Its corpse has faded, and its owner can remove it.
    [[nodiscard]] constexpr bool gone() const { return brain.gone != 0; }

    friend constexpr bool operator==(const Enemy&, const Enemy&) = default;
};

}  // namespace footwork
