#include <footwork/core/space.hpp>

#include <algorithm>
#include <cmath>

namespace footwork {
namespace {

/// A pixel is seldom a whole number of steps, so the step nearest to one stands for it.
double pixels(Fixed tiles, double pixels_per_tile) {
    const double exact = tiles.to_double() * pixels_per_tile;
    const double whole = std::round(exact);
    return Fixed{whole / pixels_per_tile} == tiles ? whole : exact;
}

}  // namespace

Vec2 Space::vector_to_tiles(Point vector) const {
    return {vector.x / pixels_per_tile, (y_down ? -vector.y : vector.y) / pixels_per_tile};
}

Point Space::vector_to_pixels(Vec2 vector) const {
    return {pixels(vector.x, pixels_per_tile),
            pixels(y_down ? -vector.y : vector.y, pixels_per_tile)};
}

Vec2 Space::to_tiles(Point position) const {
    return vector_to_tiles({position.x - origin.x, position.y - origin.y});
}

Point Space::to_pixels(Vec2 position) const {
    const Point offset = vector_to_pixels(position);
    return {origin.x + offset.x, origin.y + offset.y};
}

Box Space::box_to_tiles(const Rect& rect) const {
    return Box::around(to_tiles({rect.x, rect.y}),
                       to_tiles({rect.x + rect.width, rect.y + rect.height}));
}

Rect Space::box_to_pixels(const Box& box) const {
    const Point a = to_pixels(box.corner());
    const Point b = to_pixels({box.right, box.top});
    return {a.x, std::min(a.y, b.y), b.x - a.x, std::abs(b.y - a.y)};
}

}  // namespace footwork
