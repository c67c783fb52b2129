#include "platformer/view/mechanics.hpp"

#include <algorithm>
#include <cmath>

#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

constexpr Colour dark_line{26, 18, 48};

Rect seen_part(const Scene& scene, const Rect& area) {
    const Rect view = grown(scene.view, 1);
    const Point low{std::max(area.x, view.x), std::max(area.y, view.y)};
    return {low.x, low.y, std::min(area.x + area.width, view.x + view.width) - low.x,
            std::min(area.y + area.height, view.y + view.height) - low.y};
}

}  // namespace

void draw_tiled(const Scene& scene, std::string_view tag, const Rect& area) {
    const Point count{std::max(1.0, std::round(area.width)),
                      std::max(1.0, std::round(area.height))};
    const Point cell{area.width / count.x, area.height / count.y};
    if (cell.x <= 0 || cell.y <= 0) return;
    const auto seen = [](double start, double size, double step, double most) {
        return std::pair{static_cast<int>(std::clamp(start / step, 0.0, most)),
                         static_cast<int>(std::clamp((start + size) / step + 1, 0.0, most))};
    };
    const auto columns = seen(scene.view.x - area.x, scene.view.width, cell.x, count.x);
    const auto rows = seen(scene.view.y - area.y, scene.view.height, cell.y, count.y);
    for (int row = rows.first; row < rows.second; ++row) {
        for (int column = columns.first; column < columns.second; ++column) {
            const Point feet{area.x + (column + 0.5) * cell.x, area.y + row * cell.y};
            scene.props.draw(scene.canvas, tag, {.feet = feet, .stretch = cell});
        }
    }
}

void draw_switch(const Scene& scene, const Thing& thing, const Rect& area, bool is_on) {
    const std::string look = thing.is_set_off_by("weight")   ? "plate"
                             : thing.is_set_off_by("strike") ? "crystal"
                                                             : "lever";
    if (is_on) scene.glow(centre_of(area), 1.6, {106, 240, 224}, area.x);
    const Point stretch{look == "plate" ? area.width : 1, 1};
    scene.props.draw(scene.canvas, is_on ? look + "_on" : look,
                     {.feet = feet_of(area), .stretch = stretch}, scene.seconds);
}

void draw_breakable(const Scene& scene, const Thing& thing, const Rect& area) {
    for (const std::string cause : {"pound", "dash", "head"}) {
        if (thing.is_set_off_by(cause)) return draw_tiled(scene, cause + "_block", area);
    }
    draw_tiled(scene, "breakable", area);
}

void draw_current(const Scene& scene, const Thing& thing, const Rect& area) {
    const bool is_wind = thing.role == Role::wind;
    const Gravity direction = gravity_named(thing.properties.text("direction"))
                                  .value_or(is_wind ? Gravity::right : Gravity::up);
    const Point way = to_point(to_world(Vec2{0, -1}, direction));
    const Colour colour = is_wind ? Colour{225, 245, 255} : Colour{200, 144, 255};
    const Rect seen = seen_part(scene, area);
    if (seen.width <= 0 || seen.height <= 0) return;
    scene.canvas.rectangle(seen, faded(colour, is_wind ? 0.04 : 0.13));
    for (int row = static_cast<int>(std::floor(seen.y)); row < seen.y + seen.height; ++row) {
        for (int column = static_cast<int>(std::floor(seen.x)); column < seen.x + seen.width;
             ++column) {
            if (luck(7, column, row) > 0.45) continue;
            const double age =
                std::fmod(scene.seconds * (is_wind ? 1.6 : 0.6) + luck(8, column, row), 1);
            const Point at = Point{column + luck(9, column, row), row + luck(10, column, row)} +
                             way * ((age - 0.5) * (is_wind ? 4 : 1.5));
            if (!box_of(area).grown(-0.2).contains(to_vec2(at))) continue;
            const Colour tint = faded(colour, 2.6 * age * (1 - age));
            if (is_wind) {
                scene.canvas.line(at - way * 0.45, at + way * 0.45, 0.045, tint);
                continue;
            }
            const Point wing{0.18 * way.y, -0.18 * way.x};
            for (const Point tip : {at + wing, at - wing})
                scene.canvas.line(tip, at + way * 0.18, 0.06, tint);
        }
    }
}

void draw_lava(const Scene& scene, const Rect& area) {
    constexpr Colour crust{255, 216, 106};
    constexpr double step = 0.25;
    const Rect seen = seen_part(scene, area);
    if (seen.width <= 0 || seen.height <= 0) return;
    const double top = area.y + area.height;
    const double shallows = std::min(1.5, area.height);
    scene.canvas.rectangle(seen, {196, 44, 52});
    scene.canvas.gradient({seen.x, top - shallows, seen.width, shallows}, {255, 143, 58},
                          {196, 44, 52});
    scene.canvas.gradient({seen.x, top, seen.width, 1.6}, {255, 143, 58, 0}, {255, 143, 58, 70});
    const auto surface = [&](double x) {
        return Point{x, top + 0.05 * std::sin(2.2 * x + 2.4 * scene.seconds)};
    };
    for (int piece = 0; piece * step < seen.width; ++piece) {
        const double x = seen.x + piece * step;
        scene.canvas.line(surface(x), surface(std::min(x + step, seen.x + seen.width)), 0.14,
                          crust);
    }
}

void draw_turning_platform(const Scene& scene, const Rect& area, double radians) {
    const int count = std::clamp(static_cast<int>(std::lround(area.width)), 1, 256);
    const double width = area.width / count;
    const Point along{std::cos(radians), std::sin(radians)};
    const Point underside = centre_of(area) + Point{along.y, -along.x} * (area.height / 2);
    for (int piece = 0; piece < count; ++piece) {
        scene.props.draw(scene.canvas, "moving_platform",
                         {.feet = underside + along * ((piece + 0.5) * width - area.width / 2),
                          .stretch{width, area.height},
                          .radians = radians});
    }
    scene.props.draw_centred(scene.canvas, "hub", {.feet = centre_of(area), .radians = radians});
}

void draw_ghost(const Scene& scene, const Rect& area) { draw_tiled(scene, "ghost_block", area); }

void draw_projectiles(const Scene& scene, const Game& game) {
    for (const Projectile& shot : game.state().projectiles) {
        if (!shot.is_flying()) continue;
        const Point velocity = to_point(shot.velocity);
        const Point at =
            to_point(shot.position) - velocity * ((1 - scene.blend) * game.rate().tick_seconds());
        const Colour colour =
            shot.team == Team::enemies ? Colour{255, 110, 90} : Colour{106, 240, 224};
        scene.glow(at, 0.9, colour, 0);
        scene.props.draw_centred(scene.canvas, "bolt",
                                 {.feet = at,
                                  .size = shot.radius.to_double() / 0.15,
                                  .radians = std::atan2(velocity.y, velocity.x),
                                  .tint = colour});
    }
}

void draw_rope(const Scene& scene, Point hands, Point anchor) {
    scene.canvas.line(hands, anchor, 0.11, dark_line);
    scene.canvas.line(hands, anchor, 0.055, {255, 216, 106});
}

void draw_changed_tiles(const Scene& scene, const Game& game) {
    const TileGrid& grid = game.level().terrain.tiles();
    for (const ChangedTile& tile : game.state().tiles) {
        if (tile.cell == 0) continue;
        const auto number = static_cast<int>(tile.cell - TileGrid::cell_bit);
        const Rect area = rect_of(Box::of_cell(number % grid.width(), number / grid.width()));
        if (tile.kind == TileKind::empty) {
            scene.canvas.rectangle(area, dark_line);
        } else {
            draw_tiled(scene, "moving_platform", area);
        }
    }
}

}  // namespace footwork::app
