#include "c/units.hpp"

#include <algorithm>
#include <cmath>

#include "c/boundary.hpp"

namespace footwork::c {
namespace {

constexpr Units plain_tiles;
thread_local const Units* units_in_use = &plain_tiles;

}  // namespace

Units::Units(double pixels_per_tile, int y_down, Vec2 corner) : corner_(corner) {
    if (pixels_per_tile == 0) pixels_per_tile = 1;
    check_range(pixels_per_tile, 1, 4096, "pixels_per_tile");
    check_range(y_down, 0, 1, "y_down");
    x_step_ = pixels_per_tile / Fixed::scale;
    y_step_ = y_down != 0 ? -x_step_ : x_step_;
    space_ = {pixels_per_tile, y_down != 0, {-corner.x.raw() * x_step_, -corner.y.raw() * y_step_}};
    is_exact_ = std::fmod(Fixed::scale, pixels_per_tile) == 0;
}

Vec2 Units::given_place(double x, double y) const {
    const double reach = coordinate_limit * space_.pixels_per_tile;
    check_range(x, space_.origin.x - reach, space_.origin.x + reach, "x");
    check_range(y, space_.origin.y - reach, space_.origin.y + reach, "y");
    return space_.to_tiles({x, y});
}

Box Units::given_box(const FootworkBox* box, const char* name) const {
    const auto [left, bottom, right, top] = given(box, name);
    return Box::around(given_place(left, bottom), given_place(right, top));
}

Vec2 Units::given_vector(double x, double y, double limit) const {
    const Fixed along = given_length(x, -limit, limit, "x");
    const Fixed up = given_length(y, -limit, limit, "y");
    return {along, y_down() ? -up : up};
}

Fixed Units::given_length(double length, double lowest, double highest, const char* name) const {
    check_range(length, lowest * space_.pixels_per_tile, highest * space_.pixels_per_tile, name);
    return length / space_.pixels_per_tile;
}

Vec2 Units::same_place_as(Vec2 at, const Units& other) const {
    const auto [x, y] = other.place(at);
    const double reach = coordinate_limit * space_.pixels_per_tile;
    const Point origin = space_.origin;
    return space_.to_tiles({std::clamp(x, origin.x - reach, origin.x + reach),
                            std::clamp(y, origin.y - reach, origin.y + reach)});
}

FootworkBox Units::box(const Box& tiles) const {
    const FootworkPoint low = place(tiles.corner());
    const FootworkPoint high = place({tiles.right, tiles.top});
    return {low.x, low.y, high.x, high.y};
}

FootworkPoint Units::direction(Vec2 way) const {
    return {way.x.to_double(), (y_down() ? -way.y : way.y).to_double()};
}

FootworkPoint Units::rounded_vector(Vec2 tiles) const {
    const Point pixels = space_.vector_to_pixels(tiles);
    return {pixels.x, pixels.y};
}

UsingUnits::UsingUnits(const Units& units) : outer_(units_in_use) {
    // A query that casts a ray through its own level would never end.
    constexpr int deepest = 4;
    if (InCallback::depth() >= deepest)
        refuse(FOOTWORK_BAD_ARGUMENT, "a callback keeps making a call that calls it again");
    units_in_use = &units;
}

UsingUnits::~UsingUnits() { units_in_use = outer_; }

const Units& UsingUnits::current() { return *units_in_use; }

}  // namespace footwork::c
