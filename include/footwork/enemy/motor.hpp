#pragma once

#include <footwork/collision/mover.hpp>
#include <footwork/enemy/tuning.hpp>

namespace footwork {

/// All that an enemy can do to its body in one tick.
struct Controls {
    /// In tiles a second, reached at once. Only a flier uses `y`.
    Vec2 velocity;
    /// If above zero and it is on the ground, it jumps this high.
    Fixed jump_height;
    /// Falls through one-way platforms.
    bool drop = false;

    friend constexpr bool operator==(const Controls&, const Controls&) = default;
};

/// Turns controls into motion, with the same mover as the hero. Navigation is baked with it too,
/// so a baked jump is the very jump that the enemy makes.
struct Motor {
    Motor(const EnemyTuning& tuning, TickRate rate);

    /// One tick. In a world with moving solids, call `ride` with `rules` first.
    void drive(Body& body, const Controls& controls, const World& world) const;
    /// The same, with a probe that sees the body's layers and has surveyed its surroundings.
    void drive(Body& body, const Controls& controls, const Probe& probe) const;

    Vec2 size;
    MoveRules rules;
    Fixed gravity;
    Fixed fall_speed;
    bool flies;
};

}  // namespace footwork
