#pragma once

#include <optional>

#include <footwork/collision/probe.hpp>

namespace footwork::collision {

struct EscapeRules {
    /// The most that the box may move, sideways and vertically together.
    Fixed reach;
    /// Whether, with no other way, it may pass through solids that it is not already inside.
    bool through_walls = false;
    int facing = 1;
};

/// The shortest offset that takes `box` out of every solid. Ties go up, then the way it faces.
std::optional<Vec2> find_escape(const Box& box, const Probe& probe, const EscapeRules& rules);

}  // namespace footwork::collision
