#pragma once

#include <cmath>

#include <footwork/core/space.hpp>

namespace footwork::hammer {

// The climb measures in metres, with y up. A tile is a metre.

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

}  // namespace footwork::hammer
