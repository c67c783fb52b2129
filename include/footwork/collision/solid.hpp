#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <footwork/core/geometry.hpp>
#include <footwork/core/hash.hpp>

namespace footwork {

/// Names a solid in contacts. A solid that moves needs one of its own that lasts; 0 is none.
using SolidId = std::uint32_t;

/// Bits that say what a solid is. Bodies and senses meet only the solids that share a bit with
/// their mask, so a ladder or a pool is a solid on a layer that bodies do not collide with.
using Layers = std::uint32_t;

namespace layer {
inline constexpr Layers terrain = 1U << 0;
inline constexpr Layers ladder = 1U << 1;
inline constexpr Layers hazard = 1U << 2;
inline constexpr Layers water = 1U << 3;
/// A tagged region that is none of the above; the tag is its material's.
inline constexpr Layers zone = 1U << 4;
/// A solid that can be picked up, and a point that a rope can be tied to.
inline constexpr Layers loose = 1U << 5;
inline constexpr Layers anchor = 1U << 6;
/// This bit and those above it are yours.
inline constexpr Layers user0 = 1U << 16;
inline constexpr Layers all = ~0U;
}  // namespace layer

/// What a surface does to a body that stands on it.
struct Material {
    /// Scales how fast a body speeds up and slows down: 1 for rock, about 0.1 for ice. (0, 4]
    Fixed friction = 1;
    /// Carries the body to the right at this speed, or to the left if negative.
    Fixed conveyor_speed;
    /// A spring: throws the body this high.
    Fixed bounce_height;
    /// For sounds and your own rules, such as `name_id("wood")`.
    NameId tag{};

    friend constexpr bool operator==(const Material&, const Material&) = default;
};

/// A filled box or convex polygon, as a world reports it.
struct Solid {
    Box bounds;
    /// Empty for a box. Otherwise the corners of a convex polygon, in either winding, or the two
    /// ends of a segment, each relative to the bottom-left corner of `bounds`. Not owned.
    std::span<const Vec2> points;
    SolidId id = 0;
    Layers layers = layer::terrain;
    /// Only its top stops a body, and only one that comes from above.
    bool one_way = false;
    Material material;
    /// How far it moved since the bodies' last step; `bounds` is where it is now. At most
    /// `motion_limit` on each axis.
    Vec2 motion;
    /// How many degrees it turned since then, anticlockwise about the middle of `bounds`. `motion`
    /// is then that of the middle.
    Fixed turn;

    [[nodiscard]] constexpr bool moves() const { return motion != Vec2{} || turn != 0; }
};

/// The farthest that a solid may move in a tick, in tiles.
inline constexpr int motion_limit = 2;

/// A solid that owns its points, for building worlds.
struct Shape {
    Box bounds;
    /// As in `Solid`.
    std::vector<Vec2> points;
    Layers layers = layer::terrain;
    bool one_way = false;
    Material material;

    /// A convex polygon, or a segment if given two points. There must be at least two.
    [[nodiscard]] static Shape convex(std::span<const Vec2> corners);

    /// A view of this shape, moved by `offset`.
    [[nodiscard]] Solid solid(SolidId id, Vec2 offset = {}) const {
        return {bounds.moved(offset), points, id, layers, one_way, material, {}, {}};
    }

    friend bool operator==(const Shape&, const Shape&) = default;
};

/// Cuts an outline, convex or not and in either winding, into convex shapes that fill it. An
/// outline that crosses itself or has no area gives its edges as segments.
[[nodiscard]] std::vector<Shape> convex_pieces(std::span<const Vec2> outline);

}  // namespace footwork
