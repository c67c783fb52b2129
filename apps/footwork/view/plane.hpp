#pragma once

#include <algorithm>
#include <cmath>

#include <footwork/core/hash.hpp>
#include <footwork/core/space.hpp>

/// Small sums for drawing, in tiles with y up.
namespace footwork::app::plane {

constexpr Point between(Point from, Point to, double share) { return from + (to - from) * share; }

inline Rect rect_of(const Box& box) {
    return {box.left.to_double(), box.bottom.to_double(), box.width().to_double(),
            box.height().to_double()};
}
/// Cut down to what a `Box` can hold.
inline Box box_of(const Rect& rect) {
    const auto held = [](double value) {
        return Fixed{std::clamp(value, -1.01 * coordinate_limit, 1.01 * coordinate_limit)};
    };
    return {held(rect.x), held(rect.y), held(rect.x + rect.width), held(rect.y + rect.height)};
}

constexpr Point feet_of(const Rect& rect) { return {rect.x + rect.width / 2, rect.y}; }
constexpr Point centre_of(const Rect& rect) { return feet_of(rect) + Point{0, rect.height / 2}; }
constexpr Rect grown(const Rect& rect, double by) {
    return {rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

/// From 0 to 1, and always the same for the same arguments.
constexpr double luck(int seed, int x, int y = 0) {
    return static_cast<double>(mix(mix(mix(seed) + x) + y) >> 11) * 0x1p-53;
}

}  // namespace footwork::app::plane
