#pragma once

#include <optional>

#include <footwork/collision/solid.hpp>

/// The one measurement that sweeps, overlaps and pushes are all built on, so that they agree.
namespace footwork::collision {

constexpr bool is_horizontal(Side side) { return side == Side::left || side == Side::right; }

constexpr Side opposite(Side side) { return static_cast<Side>(static_cast<unsigned>(side) ^ 1U); }

/// How far the front of a box is from the nearest part of a solid that lies in its path.
struct Gap {
    /// Rounded down. Negative if that part is not in front: the box is inside it, or past it.
    Fixed distance;
    /// The direction of the edge that is met. Zero where the box's own side meets a corner or a
    /// parallel edge.
    Vec2 edge;

    [[nodiscard]] Vec2 normal(Side travel) const;
};

Gap gap_to_polygon(const Solid& solid, const Box& box, Side side);

constexpr bool in_path(const Box& bounds, const Box& box, Side side) {
    return is_horizontal(side) ? bounds.bottom < box.top && box.bottom < bounds.top
                               : bounds.left < box.right && box.left < bounds.right;
}

constexpr Fixed gap_to_box(const Box& bounds, const Box& box, Side side) {
    switch (side) {
        case Side::left: return box.left - bounds.right;
        case Side::right: return bounds.left - box.right;
        case Side::down: return box.bottom - bounds.top;
        case Side::up: break;
    }
    return bounds.bottom - box.top;
}

/// Empty if the solid is not in the endless path of the box toward and away from `side`.
inline std::optional<Gap> gap_to(const Solid& solid, const Box& box, Side side) {
    if (!in_path(solid.bounds, box, side)) return std::nullopt;
    if (solid.points.empty()) return Gap{gap_to_box(solid.bounds, box, side)};
    return gap_to_polygon(solid, box, side);
}

/// The gap to a solid that is ahead of the box and would stop it.
inline std::optional<Gap> stopping_gap(const Solid& solid, const Box& box, Side side) {
    // From the side, a one-way solid is only a slope for the feet to go up.
    const bool from_side = solid.one_way && is_horizontal(side);
    if (solid.one_way && side == Side::up) return std::nullopt;
    if (from_side && (solid.points.empty() || box.bottom < solid.bounds.bottom))
        return std::nullopt;
    const auto gap = gap_to(solid, box, side);
    if (!gap || gap->distance < 0) return std::nullopt;
    if (from_side && gap->normal(side).y <= 0) return std::nullopt;
    return gap;
}

}  // namespace footwork::collision
