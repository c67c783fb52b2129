#include "painter.hpp"

#include <utility>

namespace footwork::assets {
namespace {

constexpr double ink_width = 0.026;

double dot(Spot a, Spot b) { return a.x * b.x + a.y * b.y; }
double cross(Spot a, Spot b) { return a.x * b.y - a.y * b.x; }
Spot lowest(Spot a, Spot b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
Spot highest(Spot a, Spot b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

/// How far along the segment, from 0 to 1, its nearest point to `spot` is.
double share_along(Spot spot, Spot from, Spot to) {
    const Spot span = to - from;
    return std::clamp(dot(spot - from, span) / std::max(dot(span, span), 1e-12), 0.0, 1.0);
}

}  // namespace

Spot turned(Spot spot, double degrees) {
    const double sine = wave(degrees / 360);
    const double cosine = wave(degrees / 360 + 0.25);
    return {spot.x * cosine - spot.y * sine, spot.x * sine + spot.y * cosine};
}

Form Form::grown(double by) const {
    return {[inner = distance, by](Spot spot) { return inner(spot) - by; }, low - Spot{by, by},
            high + Spot{by, by}};
}

Form Form::moved(Spot by) const {
    return {[inner = distance, by](Spot spot) { return inner(spot - by); }, low + by, high + by};
}

Form Form::traced(double width) const { return grown(width / 2) - grown(-width / 2); }

Form operator|(const Form& a, const Form& b) {
    return {[a, b](Spot spot) { return std::min(a.distance(spot), b.distance(spot)); },
            lowest(a.low, b.low), highest(a.high, b.high)};
}

Form operator&(const Form& a, const Form& b) {
    return {[a, b](Spot spot) { return std::max(a.distance(spot), b.distance(spot)); },
            highest(a.low, b.low), lowest(a.high, b.high)};
}

Form operator-(const Form& a, const Form& b) {
    return {[a, b](Spot spot) { return std::max(a.distance(spot), -b.distance(spot)); }, a.low,
            a.high};
}

Form disc(Spot centre, double radius) { return limb(centre, centre, radius, radius); }

Form oval(Spot centre, double half_width, double half_height) {
    const auto distance = [=](Spot spot) {
        const Spot unit{(spot.x - centre.x) / half_width, (spot.y - centre.y) / half_height};
        const double slope = length({unit.x / half_width, unit.y / half_height});
        if (slope < 1e-9) return -std::min(half_width, half_height);
        return length(unit) * (length(unit) - 1) / slope;
    };
    const Spot half{half_width, half_height};
    return {distance, centre - half, centre + half};
}

Form slab(Spot low, Spot high, double corner_radius) {
    const auto distance = [=](Spot spot) {
        const Spot past = highest(low - spot, spot - high) + Spot{corner_radius, corner_radius};
        return length(highest(past, {})) + std::min(std::max(past.x, past.y), 0.0) - corner_radius;
    };
    return {distance, low, high};
}

Form limb(Spot from, Spot to, double radius, double end_radius) {
    const auto distance = [=](Spot spot) {
        const double share = share_along(spot, from, to);
        return length(spot - from - (to - from) * share) - std::lerp(radius, end_radius, share);
    };
    const Spot reach = Spot{1, 1} * std::max(radius, end_radius);
    return {distance, lowest(from, to) - reach, highest(from, to) + reach};
}

Form curve(Spot from, Spot control, Spot to, double radius, double end_radius) {
    constexpr int pieces = 8;
    const auto point = [&](double t) {
        return from * ((1 - t) * (1 - t)) + control * (2 * t * (1 - t)) + to * (t * t);
    };
    Form form = disc(from, radius);
    for (int piece = 0; piece < pieces; ++piece) {
        const double start = static_cast<double>(piece) / pieces;
        const double end = start + 1.0 / pieces;
        form = form | limb(point(start), point(end), std::lerp(radius, end_radius, start),
                           std::lerp(radius, end_radius, end));
    }
    return form;
}

Form polygon(std::vector<Spot> corners) {
    Form form{{}, corners[0], corners[0]};
    for (const Spot corner : corners) {
        form.low = lowest(form.low, corner);
        form.high = highest(form.high, corner);
    }
    form.distance = [outline = std::move(corners)](Spot spot) {
        double nearest = 1e9;
        bool inside = false;
        Spot from = outline.back();
        for (const Spot to : outline) {
            const Spot span = to - from;
            nearest = std::min(nearest, length(spot - from - span * share_along(spot, from, to)));
            const bool level = (from.y > spot.y) != (to.y > spot.y);
            if (level && cross(span, spot - from) * span.y > 0) inside = !inside;
            from = to;
        }
        return inside ? -nearest : nearest;
    };
    return form;
}

Paint rising(double low, Color bottom, double high, Color top) {
    return [=](Spot spot) { return blend(bottom, top, (spot.y - low) / (high - low)); };
}

Painter Painter::at(Spot place, double degrees, Spot stretch) const {
    Painter part = *this;
    part.origin_ = to_pixel(place);
    part.x_axis_ = to_pixel(turned({stretch.x, 0}, degrees)) - origin_;
    part.y_axis_ = to_pixel(turned({0, stretch.y}, degrees)) - origin_;
    return part;
}

void Painter::fill(const Form& form, const Paint& paint) const {
    Spot low = to_pixel(form.low);
    Spot high = low;
    for (const Spot corner : {form.high, {form.low.x, form.high.y}, {form.high.x, form.low.y}}) {
        low = lowest(low, to_pixel(corner));
        high = highest(high, to_pixel(corner));
    }
    low = highest(low - Spot{2, 2}, {});
    high = lowest(high + Spot{2, 2}, {1.0 * image_->width(), 1.0 * image_->height()});
    const double area = cross(x_axis_, y_axis_);
    const double pixels_per_unit = std::sqrt(std::abs(area));
    for (int y = static_cast<int>(low.y); y < high.y; ++y) {
        for (int x = static_cast<int>(low.x); x < high.x; ++x) {
            const Spot pixel = Spot{x + 0.5, y + 0.5} - origin_;
            const Spot spot{cross(pixel, y_axis_) / area, cross(x_axis_, pixel) / area};
            const double cover = std::min(0.5 - form.distance(spot) * pixels_per_unit, 1.0);
            if (cover > 0) image_->at(x, y) = over(faded(paint(spot), cover), image_->at(x, y));
        }
    }
}

void Painter::fill(const Form& form, Color color) const {
    fill(form, [color](Spot) { return color; });
}

void Painter::inked(const Form& form, Color color) const {
    fill(form.grown(ink_width), ink);
    fill(form, color);
}

void Painter::solid(const Form& form, Color color, Color shade, double depth) const {
    inked(form, shade);
    fill(form & form.moved({depth / 3, depth}), color);
}

void Painter::glow(Spot centre, double radius, Color color) const {
    fill(disc(centre, radius), [=](Spot spot) {
        return faded(color, std::pow(smoothstep(radius, 0, length(spot - centre)), 2));
    });
}

}  // namespace footwork::assets
