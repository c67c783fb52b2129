#pragma once

#include <footwork/core/point.hpp>

namespace footwork {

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
