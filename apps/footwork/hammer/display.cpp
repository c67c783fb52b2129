#include "hammer/display.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "hammer/art.hpp"
#include "library.hpp"

namespace footwork::app::climbing {
namespace {

constexpr Colour ink{26, 18, 48};
constexpr Colour gold{255, 214, 102};
constexpr Colour red{232, 68, 62};

void draw_gauge(Canvas& canvas, const hammer::Climb& climb, double best_height) {
    if (climb.flags().empty()) return;
    const double goal = climb.flags().front().bottom.to_double() + climb.tuning().pot.radius -
                        climb.start().pot.position.y;
    if (goal < 3) return;

    const double unit = canvas.text_size();
    const Point foot{canvas.size().x - 16 * unit, canvas.size().y * 0.72};
    const Point top{foot.x, canvas.size().y * 0.28};
    const auto mark = [&](double height) {
        return between(foot, top, std::clamp(height / goal, 0.0, 1.0));
    };
    canvas.line(foot + Point{0, unit}, top - Point{0, unit}, 4 * unit, faded(ink, 0.45));
    canvas.line(foot, mark(climb.height()), 2 * unit, white);
    canvas.line(top, top - Point{0, 12 * unit}, unit, white);
    canvas.polygon(std::array{top + Point{0.5, -12} * unit, top + Point{9, -9} * unit,
                              top + Point{0.5, -6} * unit},
                   red);
    const Point best = mark(best_height);
    canvas.line(best - Point{5 * unit, 0}, best + Point{5 * unit, 0}, 1.5 * unit, gold);
    canvas.circle(mark(climb.height()), 4 * unit, ink);
    canvas.circle(mark(climb.height()), 3 * unit, white);
}

}  // namespace

void draw_display(Canvas& canvas, const ClimbSimulation& simulation) {
    const hammer::Climb& climb = simulation.climb();
    const double unit = canvas.text_size();
    const double margin = 7 * unit;
    const double big_line = canvas.measure("0", 2 * unit).y;
    const double line = canvas.measure("0", unit).y;
    // Each plate fits a sample, so that it does not twitch as the digits change.
    const auto plate = [&](double left, Point size) {
        canvas.rounded_rectangle({left, margin, size.x, size.y + 6 * unit}, 6 * unit,
                                 faded(ink, 0.55));
        return Point{left + size.x / 2, margin + 3 * unit};
    };

    const double heights_width = canvas.measure("000.0 m", 2 * unit).x + margin;
    const Point heights = plate(margin, {heights_width, big_line + line});
    canvas.text(height_text(climb.height()), heights, {.size = 2 * unit, .align = Align::centre});
    canvas.text("Best " + height_text(simulation.best_height()), heights + Point{0, big_line},
                {.size = unit, .colour = gold, .align = Align::centre});

    const double clock_width = canvas.measure("000:00.00", unit).x + margin;
    canvas.text(clock_text(climb.state().seconds),
                plate(canvas.size().x - margin - clock_width, {clock_width, line}),
                {.size = unit, .align = Align::centre});
    draw_gauge(canvas, climb, simulation.best_height());
}

void draw_flag(Canvas& canvas, const Box& area, double seconds) {
    const Point foot = to_point(area.feet());
    const Point top = foot + Point{0, std::clamp(area.height().to_double(), 1.5, 3.0)};
    canvas.glow(top - Point{-0.4, 0.5}, 2.2, faded(gold, 0.3), faded(gold, 0));

    constexpr int folds = 24;
    const auto hem = [&](int fold, double side) {
        const double along = 1.0 * fold / folds;
        const double ripple = std::sin(along * 7 - seconds * 6) * 0.11 * along;
        return top + Point{1.5 * along, ripple - 0.48 + side * 0.4 * (1 - along)};
    };
    for (int fold = 0; fold < folds; ++fold) {
        const double light = 0.65 + 0.35 * std::cos(7.0 * fold / folds - seconds * 6);
        const Colour cloth = mixed({150, 36, 62}, red, light);
        canvas.polygon(std::array{hem(fold, -1), hem(fold, 1), hem(fold + 1, 1), hem(fold + 1, -1)},
                       cloth);
        for (const double side : {-1, 1})
            canvas.line(hem(fold, side), hem(fold + 1, side), 0.03, ink);
    }
    canvas.line(foot - Point{0, 0.1}, top, 0.1, ink);
    canvas.line(foot - Point{0, 0.1}, top, 0.05, {240, 226, 204});
    canvas.circle(top, 0.1, ink);
    canvas.circle(top, 0.075, gold);
}

}  // namespace footwork::app::climbing
