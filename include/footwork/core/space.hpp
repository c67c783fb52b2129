#pragma once

#include <footwork/core/geometry.hpp>

namespace footwork {

/// A point or a vector in your own units.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double by) { return {a.x * by, a.y * by}; }
};

/// A rectangle in your own units; `x` and `y` are its corner with the smallest coordinates.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// Converts between your coordinates and the library's tiles with y up. With a whole `origin`, a
/// whole number of pixels comes back exactly. Results must be within `coordinate_limit`.
struct Space {
    /// From 1 to 4096.
    double pixels_per_tile = 16;
    bool y_down = true;
    /// Where the library's (0, 0) lies in your coordinates.
    Point origin;

    [[nodiscard]] Vec2 to_tiles(Point position) const;
    [[nodiscard]] Point to_pixels(Vec2 position) const;
    [[nodiscard]] Box box_to_tiles(const Rect& rect) const;
    [[nodiscard]] Rect box_to_pixels(const Box& box) const;
    /// For velocities and offsets, which ignore the origin.
    [[nodiscard]] Vec2 vector_to_tiles(Point vector) const;
    [[nodiscard]] Point vector_to_pixels(Vec2 vector) const;
};

}  // namespace footwork
