#pragma once

#include <functional>
#include <numbers>
#include <vector>

#include "image.hpp"

/// Smooth-edged drawing, in tiles with y up. Angles are in degrees, anticlockwise.
namespace footwork::assets {

struct Spot {
    double x = 0;
    double y = 0;

    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Spot operator*(Spot a, double by) { return {a.x * by, a.y * by}; }
};

inline double length(Spot spot) { return std::sqrt(spot.x * spot.x + spot.y * spot.y); }
Spot turned(Spot spot, double degrees);
/// The sine of a share of a whole turn.
inline double wave(double turns) { return std::sin(2 * std::numbers::pi * turns); }

/// A filled shape, given by the distance to its edge: negative inside.
struct Form {
    std::function<double(Spot)> distance;
    /// The corners of a box that holds it.
    Spot low;
    Spot high;

    [[nodiscard]] Form grown(double by) const;
    [[nodiscard]] Form moved(Spot by) const;
    /// A line of this width along its edge.
    [[nodiscard]] Form traced(double width) const;

    friend Form operator|(const Form& a, const Form& b);
    friend Form operator&(const Form& a, const Form& b);
    friend Form operator-(const Form& a, const Form& b);
};

Form disc(Spot centre, double radius);
Form oval(Spot centre, double half_width, double half_height);
Form slab(Spot low, Spot high, double corner_radius = 0);
/// A round-ended stroke whose radius changes along it.
Form limb(Spot from, Spot to, double radius, double end_radius);
/// The same, bent toward `control`.
Form curve(Spot from, Spot control, Spot to, double radius, double end_radius);
Form polygon(std::vector<Spot> corners);

/// The colour of lines round everything that the hero can touch.
inline constexpr Color ink = rgb(0x1a1230);
/// The white of fur, wool and bone.
inline constexpr Color cream = rgb(0xfff3dc);

using Paint = std::function<Color(Spot)>;

/// Shades from `bottom` at height `low` to `top` at `high`.
Paint rising(double low, Color bottom, double high, Color top);

/// Draws on an image that outlives it.
class Painter {
public:
    /// `origin` is the pixel where (0, 0) lands.
    Painter(Image& image, Spot origin, double pixels_per_unit)
        : image_(&image),
          origin_(origin),
          x_axis_{pixels_per_unit, 0},
          y_axis_{0, -pixels_per_unit} {}

    /// A painter for a part that is stretched, then turned, then moved to `place`.
    [[nodiscard]] Painter at(Spot place, double degrees = 0, Spot stretch = {1, 1}) const;

    void fill(const Form& form, const Paint& paint) const;
    void fill(const Form& form, Color color) const;
    /// With an ink line round it.
    void inked(const Form& form, Color color) const;
    /// Inked, and shaded as if lit from above: `shade` shows in a crescent `depth` thick.
    void solid(const Form& form, Color color, Color shade, double depth = 0.06) const;
    void glow(Spot centre, double radius, Color color) const;

private:
    [[nodiscard]] Spot to_pixel(Spot spot) const {
        return origin_ + x_axis_ * spot.x + y_axis_ * spot.y;
    }

    Image* image_;
    Spot origin_;
    Spot x_axis_;
    Spot y_axis_;
};

}  // namespace footwork::assets
