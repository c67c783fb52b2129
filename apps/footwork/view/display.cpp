#include "view/display.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "library.hpp"

namespace footwork::app {
namespace {

// In the font's pixels.
constexpr double margin = 8;
constexpr double row_height = 20;
constexpr double text_size = 1.25;

constexpr Colour panel{18, 12, 40, 160};
constexpr Colour gold{255, 216, 106};

/// A bar with round ends. It is one polygon, since overlapping parts would show through.
void draw_pill(Canvas& canvas, const Rect& area, Colour colour) {
    constexpr int steps = 12;
    const double radius = std::min(area.width, area.height) / 2;
    std::vector<Point> corners;
    for (const double side : {1.0, -1.0}) {
        const double x = area.x + area.width / 2 + side * (area.width / 2 - radius);
        for (int step = 0; step <= steps; ++step) {
            const double angle = std::numbers::pi * step / steps;
            corners.push_back({x + side * radius * std::sin(angle),
                               area.y + area.height / 2 * (1 - side * std::cos(angle))});
        }
    }
    canvas.polygon(corners, colour);
}

struct Counter {
    std::string_view icon;
    std::string text;
    Colour colour = white;

    /// It allows for the widest digits, so that it does not twitch as they change.
    [[nodiscard]] double width(const Canvas& canvas) const {
        std::string widest = text;
        std::ranges::replace_if(
            widest, [](char letter) { return letter >= '0' && letter <= '9'; }, '4');
        return 29 + canvas.measure(widest, text_size).x;
    }
    void draw(Canvas& canvas, const Sprites& props, double left, double top = margin) const {
        draw_pill(canvas, {left, top, width(canvas), row_height}, panel);
        props.draw_centred(canvas, icon, {{left + 11, top + row_height / 2}, 16});
        canvas.text(text, {left + 21, top + 3.8}, {text_size, colour});
    }
};

}  // namespace

void Display::update(const Readings& readings, std::string_view hint, double seconds) {
    seconds_in_room_ = readings.room == readings_.room ? seconds_in_room_ + seconds : 0;
    readings_ = readings;
    readings_.health = std::clamp(readings.health, 0.0, 1.0);
    recent_health_ = std::max(readings_.health, recent_health_ - 0.4 * seconds);
    has_orbs_ = has_orbs_ || readings_.orbs_left > 0;

    if (hint_opacity_ == 0) hint_ = hint;
    const bool stays = !hint.empty() && hint == hint_;
    hint_opacity_ = std::clamp(hint_opacity_ + (stays ? 5 : -5) * seconds, 0.0, 1.0);
}

void Display::draw(Canvas& canvas, const Sprites& props) const {
    canvas.set_transform({.scale = canvas.text_size()});
    const double width = canvas.size().x / canvas.text_size();

    draw_health(canvas, props);
    if (has_orbs_) {
        const bool done = readings_.orbs_left == 0;
        const Counter orbs{
            "orb", done ? "The door is open" : std::to_string(readings_.orbs_left) + " left",
            done ? gold : white};
        orbs.draw(canvas, props, margin + 96);
    }
    const Counter clock{"stopwatch", clock_text(readings_.clock_seconds)};
    const Counter deaths{"skull", std::to_string(readings_.deaths)};
    const double clock_left = width - margin - clock.width(canvas);
    clock.draw(canvas, props, clock_left);
    deaths.draw(canvas, props, clock_left - 4 - deaths.width(canvas));
    draw_gains(canvas, props);
    draw_room_name(canvas, width);
    draw_hint(canvas, width);
}

void Display::draw_gains(Canvas& canvas, const Sprites& props) const {
    constexpr std::size_t most = 8;
    for (std::size_t index = 0; index < std::min(readings_.gains.size(), most); ++index) {
        const Gain& gain = readings_.gains[index];
        Counter{gain.icon, gain.name}.draw(
            canvas, props, margin, margin + (row_height + 4) * static_cast<double>(index + 1));
    }
}

void Display::draw_room_name(Canvas& canvas, double width) const {
    const double opacity = std::min({1.0, 5 * seconds_in_room_, 3 * (2.5 - seconds_in_room_)});
    if (readings_.room.empty() || opacity <= 0) return;
    const double extent = canvas.measure(readings_.room, text_size).x;
    const double top = margin + row_height + 4;
    draw_pill(canvas, {(width - extent) / 2 - 12, top, extent + 24, row_height},
              faded(panel, opacity));
    canvas.text(readings_.room, {width / 2, top + 3.8},
                {text_size, faded(gold, opacity), Align::centre});
}

void Display::draw_health(Canvas& canvas, const Sprites& props) const {
    const auto bar = [&](double share, Colour colour) {
        draw_pill(canvas, {margin + 22, margin + 6.5, 62 * share, 7}, colour);
    };
    draw_pill(canvas, {margin, margin, 92, row_height}, panel);
    bar(1, panel);
    bar(recent_health_, white);
    bar(readings_.health, {255, 74, 94});
    props.draw_centred(canvas, "heart", {{margin + 11.5, margin + row_height / 2}, 16});
}

void Display::draw_hint(Canvas& canvas, double width) const {
    if (hint_opacity_ == 0) return;
    const Point extent = canvas.measure(hint_, text_size);
    const double top = canvas.size().y / canvas.text_size() - 34 - extent.y - 4 * hint_opacity_;
    draw_pill(canvas, {(width - extent.x) / 2 - 12, top, extent.x + 24, extent.y + 7},
              faded(panel, hint_opacity_));
    canvas.text(hint_, {width / 2, top + 4},
                {text_size, faded({255, 243, 220}, hint_opacity_), Align::centre});
}

}  // namespace footwork::app
