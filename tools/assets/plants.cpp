// What grows on and under dressed terrain. None of it has an ink line, since none can be touched.

#include "sheet.hpp"
#include "theme.hpp"

namespace footwork::assets {
namespace {

void tuft(const Painter& painter, const Theme& theme) {
    for (int blade = -3; blade <= 3; ++blade) {
        const double height = 0.42 - 0.06 * std::abs(blade) + 0.1 * chance(1, blade);
        painter.fill(
            curve({0.04 * blade, -0.05}, {0.05 * blade, 0.6 * height}, {0.11 * blade, height},
                  0.035, 0.004),
            rising(0, theme.grass_shade, 0.45, blade % 2 == 0 ? theme.grass_light : theme.grass));
    }
}

void flowers(const Painter& painter, const Theme& theme) {
    for (const Spot head : {Spot{-0.18, 0.34}, {0.03, 0.54}, {0.22, 0.28}}) {
        painter.fill(curve({head.x / 3, -0.05}, {head.x / 3, head.y / 2}, head, 0.016, 0.012),
                     theme.grass_shade);
        for (int petal = 0; petal < 5; ++petal) {
            painter.fill(disc(head + turned({0, 0.055}, 72 * petal), 0.04), theme.blossom);
        }
        painter.fill(disc(head, 0.03), rgb(0xffd86a));
    }
}

void fern(const Painter& painter, const Theme& theme) {
    for (const double lean : {-52.0, 48.0, -20.0, 16.0}) {
        const Color color = blend(theme.grass, theme.grass_shade, std::abs(lean) / 50);
        Spot joint{0, -0.05};
        for (int leaf = 0; leaf < 8; ++leaf) {
            const Painter frond = painter.at(joint, lean * (0.4 + 0.16 * leaf));
            const double reach = 0.14 - 0.014 * leaf;
            frond.fill(limb({0, 0.04}, {reach, 0.11}, 0.028, 0.008) |
                           limb({0, 0.04}, {-reach, 0.11}, 0.028, 0.008) |
                           limb({}, {0, 0.1}, 0.012, 0.012),
                       color);
            joint = joint + turned({0, 0.095}, lean * (0.4 + 0.16 * leaf));
        }
    }
}

void bush(const Painter& painter, const Theme& theme) {
    for (int row = 0; row < 3; ++row) {
        const Color color =
            blend(blend(theme.trees, theme.grass_shade, 0.45), theme.grass_shade, 0.3 * row);
        for (int clump = -3; clump <= 3; ++clump) {
            const Spot centre{0.22 * clump + 0.1 * chance(row, clump),
                              (0.6 - 0.22 * row) * (1 - 0.09 * clump * clump)};
            const Form form =
                disc(centre, 0.2 + 0.07 * chance(row + 3, clump)) & slab({-2, -0.1}, {2, 2});
            painter.fill(form, blend(color, theme.grass, 0.3));
            painter.fill(form & form.moved({-0.02, -0.04}), color);
        }
    }
    for (int berry = 0; berry < 6; ++berry) {
        painter.fill(disc({0.22 * berry - 0.52, 0.16 + 0.34 * chance(9, berry)}, 0.03),
                     theme.blossom);
    }
}

void boulder(const Painter& painter, const Theme& theme) {
    const Form form =
        polygon({{-0.36, -0.05}, {-0.26, 0.24}, {0.04, 0.34}, {0.28, 0.16}, {0.34, -0.05}})
            .grown(0.05);
    painter.fill(form, blend(theme.rock, theme.horizon, 0.2));
    painter.fill(form & form.moved({-0.08, -0.07}), blend(theme.rock, theme.trees, 0.4));
}

/// A plant with a shining bulb, one tile up.
void lamp(const Painter& painter, const Theme& theme) {
    painter.fill(curve({-0.15, -0.05}, {-0.42, 1.25}, {-0.08, 1.24}, 0.03, 0.018) |
                     limb({-0.08, 1.24}, {0, 1.14}, 0.018, 0.018) |
                     curve({-0.17, 0.1}, {0, 0.4}, {0.16, 0.4}, 0.045, 0.004),
                 theme.grass_shade);
    painter.fill(limb({0, 0.98}, {0, 1.1}, 0.11, 0.06),
                 rising(0.9, rgb(0xffffff), 1.15, theme.blossom));
    painter.fill(oval({0, 1.14}, 0.09, 0.045), theme.grass);
}

void vine(const Painter& painter, const Theme& theme, int leaves) {
    const Color color = blend(theme.grass_shade, theme.trees, 0.15);
    Spot joint{0, 0.1};
    for (int leaf = 1; leaf <= leaves; ++leaf) {
        const Spot next{0.05 * wave(leaf / 6.0), 0.1 - 0.16 * leaf};
        painter.fill(limb(joint, next, 0.016, 0.016), color);
        painter.at(next, leaf % 2 == 0 ? -35 : 215).fill(oval({0.08, 0}, 0.085, 0.042), color);
        joint = next;
    }
    painter.fill(disc(joint + Spot{0, -0.05}, 0.04), theme.blossom);
}

/// Turf that curls over a corner on its right.
void turf_end(const Painter& painter, const Theme& theme) {
    const Form curl = limb({-0.14, -0.13}, {-0.02, -0.12}, 0.13, 0.135) |
                      limb({0, -0.14}, {0.03, -0.36}, 0.11, 0.06);
    painter.fill(curl.grown(0.026) & slab({-0.06, -1}, {1, -0.03}), ink);
    painter.fill(curl, theme.grass_shade);
    painter.fill(curl & oval({-0.06, -0.02}, 0.24, 0.16), theme.grass);
    painter.fill((curl.grown(0.005) - curl.moved({-0.01, -0.055})) & slab({-1, -0.1}, {1, 1}),
                 theme.grass_light);
}

}  // namespace

void make_plants(const std::filesystem::path& folder, const Theme& theme) {
    Sheet sheet{{1, 1}, 2};
    const auto add = [&](const char* tag, void (*draw)(const Painter&, const Theme&)) {
        sheet.still(tag, [&](const Painter& painter) { draw(painter, theme); });
    };
    add("tuft", tuft);
    add("flowers", flowers);
    add("fern", fern);
    add("bush", bush);
    add("boulder", boulder);
    add("lamp", lamp);
    add("turf_end", turf_end);
    sheet.still("vine", [&](const Painter& painter) { vine(painter, theme, 5); });
    sheet.still("long_vine", [&](const Painter& painter) { vine(painter, theme, 10); });
    sheet.save(folder / "plants");
}

}  // namespace footwork::assets
