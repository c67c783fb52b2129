// What dresses bare terrain: a rock texture, and strips to lay along its edges. Both repeat.

#include "output.hpp"
#include "sheet.hpp"
#include "theme.hpp"

namespace footwork::assets {
namespace {

constexpr int repeat_tiles = 4;
constexpr int sheet_side = repeat_tiles * pixels_per_tile;

Image rock(const Theme& theme) {
    constexpr int columns = 5;
    constexpr int rows = 7;
    constexpr Spot cell{1.0 * repeat_tiles / columns, 1.0 * repeat_tiles / rows};
    const auto luck = [](int seed, int column, int row) {
        return chance(seed, (column + columns) % columns, (row + rows) % rows);
    };
    const auto centre = [&](int column, int row) {
        return Spot{(column + luck(1, column, row)) * cell.x,
                    (row + 0.2 + 0.6 * luck(2, column, row)) * cell.y};
    };
    // A stone is the ground nearer to its centre than to any other, with its corners worn off.
    const auto stone = [&](int column, int row) {
        const Spot own = centre(column, row);
        const auto distance = [=](Spot spot) {
            double sum = 0;
            for (int near = 0; near < 25; ++near) {
                if (near == 12) continue;
                const Spot gap = centre(column + near % 5 - 2, row + near / 5 - 2) - own;
                const Spot past = spot - own - gap * 0.5;
                sum += std::exp(22 * (past.x * gap.x + past.y * gap.y) / length(gap));
            }
            return std::log(sum) / 22 + 0.018;
        };
        return Form{distance, own - cell, own + cell};
    };

    Image image{sheet_side, sheet_side};
    const Painter painter{image, {0, sheet_side}, pixels_per_tile};
    painter.fill(slab({-1, -1}, {repeat_tiles + 1, repeat_tiles + 1}),
                 blend(theme.rock, ink, 0.55));
    for (int row = -1; row <= rows; ++row) {
        for (int column = -1; column <= columns; ++column) {
            const Form form = stone(column, row);
            const Color color = blend(theme.rock, ink, 0.05 + 0.25 * luck(3, column, row));
            painter.fill(form, [&](Spot spot) {
                const double lit = smoothstep(-0.01, 0.01, form.distance(spot + Spot{0.02, 0.05}));
                const double dark = smoothstep(-0.01, 0.01, form.distance(spot - Spot{0.02, 0.08}));
                return blend(blend(color, theme.horizon, 0.16 * lit), ink, 0.18 * dark);
            });
        }
    }
    return image;
}

Form band(double low, double high) { return slab({-1, low}, {repeat_tiles + 1, high}); }

/// Calls `draw` at `count` even places along a strip and just past its ends. Its second argument
/// is a number from 0 to 1 that is the same for places `repeat_tiles` apart.
void along(const Painter& painter, int count,
           const std::function<void(const Painter&, double)>& draw) {
    for (int i = -1; i <= count; ++i) {
        draw(painter.at({1.0 * repeat_tiles * i / count, 0}), chance(count, (i + count) % count));
    }
}

void turf(const Painter& painter, const Theme& theme) {
    const auto fringe = [&](double drop, double grow, Color color) {
        painter.fill(band(-0.16 - drop - grow, -0.02), color);
        along(painter, 15, [&](const Painter& part, double luck) {
            part.fill(limb({0, -0.16}, {0, -0.15 - drop - 0.15 * luck}, 0.13, 0.1).grown(grow),
                      color);
        });
    };
    fringe(0.07, 0.02, faded(ink, 0.35));
    fringe(0, 0.026, ink);
    fringe(0, 0, theme.grass_shade);
    painter.fill(band(-0.1, 0), theme.grass);
    along(painter, 19, [&](const Painter& part, double luck) {
        part.fill(oval({0, -0.09}, 0.125, 0.05 + 0.06 * luck), theme.grass);
    });
    along(painter, 37, [&](const Painter& part, double luck) {
        part.fill(limb({0, 0}, {0.1 * (luck - 0.4), 0.04 + 0.1 * luck * luck}, 0.035, 0.004),
                  luck > 0.6 ? theme.grass : theme.grass_light);
    });
    painter.fill(band(-0.04, 0.02), theme.grass_light);
}

void cliff(const Painter& painter, const Theme& theme) {
    painter.fill(band(-0.04, 0.025), ink);
    along(painter, 9, [&](const Painter& part, double luck) {
        const Form stone = slab({-0.2, -0.14 - 0.12 * luck}, {0.2, 0.04 * luck}, 0.08);
        part.solid(stone, blend(theme.rock, theme.horizon, 0.08 + 0.12 * luck),
                   blend(theme.rock, ink, 0.15), 0.07);
    });
}

void ice(const Painter& painter, const Theme&) {
    along(painter, 13, [](const Painter& part, double luck) {
        part.inked(polygon({{-0.14, -0.2}, {0.14, -0.2}, {0, -0.34 - 0.2 * luck}}), rgb(0x70c0f0));
    });
    painter.fill(band(-0.25, 0.026), ink);
    painter.fill(band(-0.26, 0), rising(-0.26, rgb(0x70c0f0), 0, rgb(0xd8f8ff)));
    along(painter, 6, [](const Painter& part, double luck) {
        part.fill(limb({0, -0.2}, {0.12, -0.06}, 0.012 + 0.02 * luck, 0.02), rgb(0xffffff, 0.8));
    });
    painter.fill(band(-0.04, 0), rgb(0xffffff));
}

void belt(const Painter& painter, const Theme&) {
    painter.inked(band(-0.36, 0), rgb(0x484070));
    painter.fill(band(-0.05, 0) | band(-0.36, -0.32), rgb(0x9890c0));
    along(painter, 8, [](const Painter& part, double) {
        part.fill(limb({-0.06, -0.1}, {0.06, -0.18}, 0.03, 0.03) |
                      limb({-0.06, -0.26}, {0.06, -0.18}, 0.03, 0.03),
                  rgb(0xffd86a));
    });
}

void planks(const Painter& painter, const Theme&) {
    painter.inked(band(-0.27, -0.15), rgb(0x6a3c40));
    along(painter, 8, [](const Painter& part, double luck) {
        part.solid(slab({0.02, -0.18 - 0.03 * luck}, {0.48, 0}, 0.04),
                   blend(rgb(0xc88a58), rgb(0xe8b070), luck), rgb(0x9a5c48));
        part.fill(disc({0.25, -0.08}, 0.018), rgb(0x6a3c40));
    });
}

/// White, to be tinted as water or lava.
void ripples(const Painter& painter, const Theme&) {
    const Form below{
        [](Spot spot) { return spot.y - 0.03 - 0.035 * wave(spot.x * 3 / repeat_tiles); },
        {0, -0.55},
        {repeat_tiles, 0.2}};
    painter.fill(below, rising(-0.45, rgb(0xffffff, 0), 0, rgb(0xffffff, 0.45)));
    painter.fill(below.traced(0.05), rgb(0xffffff));
}

}  // namespace

void make_ground(const std::filesystem::path& folder, const Theme& theme) {
    save_png(folder / "rock.png", rock(theme));

    // One tile high each, with the edge a third of the way down. The program knows this order.
    constexpr void (*strips[])(const Painter&, const Theme&) = {turf, cliff,  ice,
                                                                belt, planks, ripples};
    Image image{sheet_side, static_cast<int>(std::size(strips)) * pixels_per_tile};
    double edge = pixels_per_tile / 3.0;
    for (const auto draw : strips) {
        draw({image, {0, edge}, pixels_per_tile}, theme);
        edge += pixels_per_tile;
    }
    save_png(folder / "edges.png", image);
}

}  // namespace footwork::assets
