#include "hammer/sky.hpp"

#include <algorithm>
#include <cmath>

namespace footwork::app::climbing {
namespace {

// The sky is drawn in heights of the screen, with y down.

/// From 0 in the valley to 1 at the height of the mountain's top.
double altitude_of(const Outlook& outlook) { return std::clamp(outlook.position.y / 58, 0.0, 1.0); }

double wrapped(double value, double period) { return value - std::floor(value / period) * period; }

struct Range {
    const Texture& picture;
    /// Where its top is, seen from the valley and from the summit.
    double low_top;
    double high_top;
    double height;
    /// Screen heights moved for each metre that the camera moves sideways.
    double drift;
    /// The colour of its bottom row.
    Colour foot;

    [[nodiscard]] double top(const Outlook& outlook) const {
        return std::lerp(low_top, high_top, altitude_of(outlook));
    }
};

void draw_range(Canvas& canvas, const Range& range, const Outlook& outlook, double width) {
    const double top = range.top(outlook);
    const double length = range.height * range.picture.width() / range.picture.height();
    const double first = -wrapped(outlook.position.x * range.drift, length);
    for (int copy = 0; first + copy * length < width; ++copy) {
        canvas.draw(range.picture, {.area = {first + copy * length, top, length, range.height}});
    }
    const double foot = top + range.height;
    if (foot < 1) canvas.rectangle({0, foot, width, 1 - foot}, range.foot);
}

/// `depth` is from 0 for the farthest bank to 2 for the nearest.
void draw_clouds(Canvas& canvas, const Art& art, const Outlook& outlook, int depth) {
    constexpr int count = 6;
    constexpr double period = 4.2;
    for (int index = 0; index < count; ++index) {
        const int cloud = depth * count + index;
        const double length = (0.4 + 0.22 * depth) * (0.7 + 0.7 * luck(1, cloud));
        const double x = period * (index + 0.7 * luck(2, cloud)) / count +
                         (outlook.seconds * 0.002 - outlook.position.x * 0.003) * (1 + 1.5 * depth);
        const double y = 0.3 - 0.27 * depth - (0.3 + 0.1 * depth) * luck(3, cloud) +
                         altitude_of(outlook) * (0.22 + 0.5 * depth);
        canvas.draw(art.cloud, {.area = {wrapped(x, period) - 1.2, y, length, length * 0.25},
                                .tint = faded(white, 0.55 + 0.15 * depth),
                                .flip_x = luck(4, cloud) < 0.5});
    }
}

}  // namespace

void draw_sky(Canvas& canvas, const Art& art, const Outlook& outlook) {
    canvas.set_transform({.scale = canvas.size().y});
    const double width = canvas.size().x / canvas.size().y;
    const double altitude = altitude_of(outlook);

    const Colour zenith = mixed({92, 146, 208}, {34, 48, 116}, altitude);
    const Colour middle = mixed({186, 204, 226}, {150, 140, 198}, altitude);
    const Colour horizon = mixed({255, 228, 196}, {255, 196, 168}, altitude);
    const double skyline = 0.52 + 0.2 * altitude;
    canvas.gradient({0, 0, width, skyline * 0.6}, zenith, middle);
    canvas.gradient({0, skyline * 0.6, width, skyline * 0.4}, middle, horizon);
    canvas.rectangle({0, skyline, width, 0.2}, horizon);
    for (int star = 0; star < 70 && altitude > 0.5; ++star) {
        const Point at{luck(5, star) * width, luck(6, star) * 0.35};
        const double twinkle = 0.75 + 0.25 * std::sin(outlook.seconds * 2 + star);
        canvas.circle(at, 0.001 + 0.001 * luck(7, star),
                      faded(white, (altitude - 0.5) * 2 * (1 - at.y / 0.35) * twinkle));
    }
    const Point sun{width * 0.74, skyline - 0.23};
    canvas.glow(sun, 0.3, {255, 238, 200, 150}, {255, 226, 190, 0});
    canvas.circle(sun, 0.042, {255, 250, 228});

    const Range ranges[] = {{art.peaks, 0.2, 0.44, 0.5, 0.002, {226, 206, 214}},
                            {art.ridge, 0.37, 0.68, 0.42, 0.005, {178, 182, 210}},
                            {art.forest, 0.5, 1.3, 0.34, 0.014, {128, 154, 178}}};
    for (int depth = 0; depth < 3; ++depth) {
        draw_range(canvas, ranges[depth], outlook, width);
        draw_clouds(canvas, art, outlook, depth);
    }
}

void draw_weather(Canvas& canvas, const Rect& view, const Outlook& outlook) {
    const double snowiness = std::clamp((outlook.position.y - 24) / 20, 0.0, 1.0);
    const Colour colour = mixed({255, 244, 190}, white, snowiness);
    const double shown = 18 + 110 * snowiness;
    for (int flake = 0; flake < shown; ++flake) {
        const double size = 0.5 + luck(8, flake);
        const double fall = outlook.seconds * size * (flake < 18 ? 0.12 : 0.8);
        const Point at{luck(9, flake) * 97 - fall * 1.3 + 0.3 * std::sin(fall * 2 + flake),
                       luck(10, flake) * 61 - fall};
        canvas.circle({view.x + wrapped(at.x - view.x, view.width),
                       view.y + wrapped(at.y - view.y, view.height)},
                      0.026 * size, faded(colour, 0.75 * std::min(1.0, shown - flake)));
    }
}

}  // namespace footwork::app::climbing
