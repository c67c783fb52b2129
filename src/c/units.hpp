#pragma once

#include <footwork/c/footwork.h>
#include <footwork/core/space.hpp>

namespace footwork::c {

/// The caller's coordinates. What comes in is checked, and refused if it is out of range.
class Units {
public:
    /// Tiles with y up.
    Units() = default;
    /// `corner` is where the caller's (0, 0) lies, in tiles. 0 pixels a tile stands for 1.
    Units(double pixels_per_tile, int y_down, Vec2 corner);

    [[nodiscard]] bool y_down() const { return y_step_ < 0; }

    [[nodiscard]] Vec2 given_place(double x, double y) const;
    [[nodiscard]] Box given_box(const FootworkBox* box, const char* name) const;
    /// Each axis within `limit` tiles of zero.
    [[nodiscard]] Vec2 given_vector(double x, double y, double limit) const;
    /// From `lowest` to `highest` tiles.
    [[nodiscard]] Fixed given_length(double length, double lowest, double highest,
                                     const char* name) const;
    /// The place that has the same coordinates here as `at` has in `other`, or the nearest to it.
    [[nodiscard]] Vec2 same_place_as(Vec2 at, const Units& other) const;
    /// In tiles, from the caller's (0, 0).
    [[nodiscard]] Vec2 from_corner(Vec2 at) const { return at - corner_; }

    [[nodiscard]] FootworkPoint vector(Vec2 tiles) const {
        if (!is_exact_) return rounded_vector(tiles);
        // Adding zero leaves no negative zero.
        return {tiles.x.raw() * x_step_, tiles.y.raw() * y_step_ + 0.0};
    }
    [[nodiscard]] FootworkPoint place(Vec2 at) const {
        const FootworkPoint offset = vector(at);
        return {space_.origin.x + offset.x, space_.origin.y + offset.y};
    }
    [[nodiscard]] double length(Fixed tiles) const { return vector({tiles, 0}).x; }
    [[nodiscard]] FootworkBox box(const Box& tiles) const;
    /// Turned as the caller's axes are, and not scaled.
    [[nodiscard]] FootworkPoint direction(Vec2 way) const;

    friend bool operator==(const Units& a, const Units& b) {
        return a.y_step_ == b.y_step_ && a.corner_ == b.corner_;
    }

private:
    [[nodiscard]] FootworkPoint rounded_vector(Vec2 tiles) const;

    /// The caller's length of the smallest step of a `Fixed`.
    double x_step_ = 1.0 / Fixed::scale;
    double y_step_ = 1.0 / Fixed::scale;
    Vec2 corner_;
    Space space_{.pixels_per_tile = 1, .y_down = false};
    /// A pixel is a whole number of steps.
    bool is_exact_ = true;
};

/// Gives the states and things of the caller's own, which any level may share, the units of the
/// call that is under way on this thread.
class UsingUnits {
public:
    explicit UsingUnits(const Units& units);
    UsingUnits(const UsingUnits&) = delete;
    UsingUnits& operator=(const UsingUnits&) = delete;
    ~UsingUnits();

    [[nodiscard]] static const Units& current();

private:
    const Units* outer_;
};

}  // namespace footwork::c
