#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include <footwork/collision/gravity.hpp>
#include <footwork/combat/projectile.hpp>

namespace footwork {

/// How fast a loose solid's fall speeds up, in tiles a second each second.
inline constexpr Fixed crate_gravity = 50;

/// A strike of any shape. It is given for a hero that faces right, and mirrored for one that does
/// not.
struct Blow {
    /// From the middle of the feet.
    Box area;
    int damage = 10;
    /// These two are as in `Hit`.
    std::optional<Vec2> knock_back;
    bool pierces = false;
    /// If it lands on anything, a trap included, the hero is thrown this high.
    Fixed bounce_height;
};

/// What a hero's states did on one tick to the world around it. A `Game` carries these out; with a
/// controller alone, that is left to you. Directions are as the hero sees them.
struct Deeds {
    std::optional<Blow> blow;
    std::optional<Shot> shot;
    /// A solid of `layer::loose` to pick up, or 0.
    SolidId lift = 0;
    /// The velocity with which to let go of what it carries.
    std::optional<Vec2> release;
    std::optional<Gravity> gravity;
};

/// What only some heroes need for a step.
struct HeroExtras {
    /// The hero's own copy of `StateSet::extra_memory()`.
    std::span<std::byte> memory;
    bool is_carrying = false;
    /// If not null, the step adds to it.
    Deeds* deeds = nullptr;
};

}  // namespace footwork
