#pragma once

#include <cstdint>

#include <footwork/core/fixed.hpp>

namespace footwork {

/// Positions must lie within this many tiles of the origin on each axis.
inline constexpr int coordinate_limit = 16000;

/// A point or a vector, in tiles, with y up.
struct Vec2 {
    Fixed x;
    Fixed y;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, Fixed factor) { return {a.x * factor, a.y * factor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

inline Fixed length(Vec2 vector) { return hypot(vector.x, vector.y); }

/// `vector` at length 1, or zero if it is zero.
Vec2 normalized(Vec2 vector);

enum class Side : std::uint8_t { left, right, down, up };

/// The horizontal side that a sign or a facing points to.
constexpr Side side_of(int direction) { return direction < 0 ? Side::left : Side::right; }

/// The vector of length `distance` toward `side`.
constexpr Vec2 toward(Side side, Fixed distance) {
    switch (side) {
        case Side::left: return {-distance, 0};
        case Side::right: return {distance, 0};
        case Side::down: return {0, -distance};
        case Side::up: break;
    }
    return {0, distance};
}

/// An upright rectangle.
struct Box {
    Fixed left;
    Fixed bottom;
    Fixed right;
    Fixed top;

    /// The box of `size` whose bottom edge has its middle at `feet`.
    static constexpr Box standing_at(Vec2 feet, Vec2 size) {
        return {feet.x - size.x / 2, feet.y, feet.x + size.x / 2, feet.y + size.y};
    }
    /// The tile in column `x` and row `y`.
    static constexpr Box of_cell(int x, int y) { return {x, y, x + 1, y + 1}; }
    /// The smallest box that holds both points.
    static constexpr Box around(Vec2 a, Vec2 b) {
        return {lesser(a.x, b.x), lesser(a.y, b.y), greater(a.x, b.x), greater(a.y, b.y)};
    }

    [[nodiscard]] constexpr Fixed width() const { return right - left; }
    [[nodiscard]] constexpr Fixed height() const { return top - bottom; }
    [[nodiscard]] constexpr Vec2 size() const { return {width(), height()}; }
    /// The bottom-left corner.
    [[nodiscard]] constexpr Vec2 corner() const { return {left, bottom}; }
    /// The middle of the bottom edge.
    [[nodiscard]] constexpr Vec2 feet() const { return {left + width() / 2, bottom}; }
    [[nodiscard]] constexpr Vec2 centre() const { return {feet().x, bottom + height() / 2}; }

    [[nodiscard]] constexpr Box moved(Vec2 by) const {
        return {left + by.x, bottom + by.y, right + by.x, top + by.y};
    }
    [[nodiscard]] constexpr Box grown(Fixed by) const {
        return {left - by, bottom - by, right + by, top + by};
    }
    [[nodiscard]] constexpr Box joined(const Box& other) const {
        return {lesser(left, other.left), lesser(bottom, other.bottom), greater(right, other.right),
                greater(top, other.top)};
    }
    /// Touching is not overlapping.
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && bottom < other.top && other.bottom < top;
    }
    /// True also when the two only share an edge or a corner.
    [[nodiscard]] constexpr bool touches(const Box& other) const {
        return left <= other.right && other.left <= right && bottom <= other.top &&
               other.bottom <= top;
    }
    [[nodiscard]] constexpr bool contains(Vec2 point) const {
        return touches(around(point, point));
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

}  // namespace footwork
