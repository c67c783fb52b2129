#pragma once

#include <cmath>

#include <footwork/core/geometry.hpp>

namespace footwork {

/// A point or a vector in floating point and any unit: for drawing, and never inside a 2D step.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double by) { return {a.x * by, a.y * by}; }
};

/// A rectangle in the same; `x` and `y` are its corner with the smallest coordinates.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

constexpr Point to_point(Vec2 vector) { return {vector.x.to_double(), vector.y.to_double()}; }
/// `point` must be in the range of `Fixed`.
constexpr Vec2 to_vec2(Point point) { return {point.x, point.y}; }

constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double length(Point vector) { return std::sqrt(dot(vector, vector)); }

/// `vector`, shortened to `limit` if it is longer.
inline Point limited(Point vector, double limit) {
    const double size = length(vector);
    return size > limit ? vector * (limit / size) : vector;
}

}  // namespace footwork
