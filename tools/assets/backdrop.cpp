// A sky, and three layers of landscape that repeat sideways.

#include "output.hpp"
#include "theme.hpp"

namespace footwork::assets {
namespace {

constexpr int layer_width = 32;
constexpr int resolution = 56;

struct Layer {
    explicit Layer(int height) : image{layer_width * resolution, height * resolution} {}

    [[nodiscard]] Painter painter() { return {image, {0, 1.0 * image.height()}, resolution}; }
    /// Draws at `place`, and again a whole width to each side, so that the layer repeats.
    void stamp(Spot place, double size, const std::function<void(const Painter&)>& draw) {
        for (const double shift : {-layer_width, 0, layer_width}) {
            draw(painter().at(place + Spot{shift, 0}, 0, {size, size}));
        }
    }
    /// Sinks everything below `top` into mist.
    void mist(Color color, double top) {
        for (int y = 0; y < image.height(); ++y) {
            const double share = smoothstep(top, 0, 1.0 * (image.height() - y) / resolution);
            for (int x = 0; x < image.width(); ++x) {
                Color& pixel = image.at(x, y);
                pixel = blend(pixel, faded(color, pixel.alpha), share);
            }
        }
    }

    Image image;
};

/// Noise that has `bumps` in the layer's width.
double rolling(int seed, double x, int bumps) {
    return noise(seed, x * bumps / layer_width, 0, bumps);
}

Form land(const std::function<double(double)>& height) {
    return {[=](Spot spot) { return 0.8 * (spot.y - height(spot.x)); }, {0, 0}, {layer_width, 20}};
}

void draw_cloud(const Painter& painter, int seed, Color color) {
    Form cloud = slab({-2.6, 0}, {2.6, 0.3}, 0.15);
    for (int puff = -2; puff <= 2; ++puff) {
        const double radius = 0.35 + 0.3 * chance(seed, puff) + 0.18 * (2 - std::abs(puff));
        cloud = cloud | (oval({0.8 * puff, 0.1}, 1.3 * radius, radius) & slab({-3, 0}, {3, 2}));
    }
    painter.fill(cloud, rising(0, color, 1.2, faded(color, 0.3)));
}

Image sky(const Theme& theme) {
    Image image{1280, 720};
    const Painter painter{image, {0, 720}, 40};
    painter.fill(slab({-1, -1}, {33, 19}), [&](Spot spot) {
        return spot.y < 12 ? blend(theme.horizon, theme.sky, (spot.y - 6) / 6)
                           : blend(theme.sky, theme.zenith, (spot.y - 12) / 6.5);
    });
    for (int star = 0; star < 220 * theme.night; ++star) {
        const Spot spot{32 * chance(1, star), 18 - 9 * std::pow(chance(2, star), 1.5)};
        painter.fill(disc(spot, 0.02 + 0.03 * chance(3, star)),
                     faded(theme.sun, smoothstep(13 - 5 * theme.night, 18, spot.y)));
    }
    const Spot sun{21.5, 11.4 + 2.6 * theme.night * theme.night};
    painter.glow(sun, 8, faded(theme.sun, 0.4));
    painter.fill(disc(sun, 1.6), theme.sun);
    for (int crater = 0; theme.night == 1 && crater < 5; ++crater) {
        painter.fill(
            disc(sun + turned({0.5 + 0.16 * crater, 0}, 140 * crater), 0.36 - 0.05 * crater),
            faded(theme.horizon, 0.22));
    }
    for (int cloud = 0; cloud < 6; ++cloud) {
        const double size = 0.7 + 0.6 * chance(5, cloud);
        draw_cloud(
            painter.at({2 + 5.6 * cloud, 10.4 + 4.5 * chance(4, cloud)}, 0, {size, 0.7 * size}),
            cloud, faded(theme.horizon, 0.6 - 0.35 * theme.night));
    }
    return image;
}

void draw_peak(const Painter& painter, int seed, Color color, Color lit) {
    const auto jag = [&](int corner) { return 0.1 * (chance(seed, corner) - 0.5); };
    const Form peak = polygon({{-1.3, -0.1},
                               {-0.6, 0.5 + jag(0)},
                               {-0.42, 0.56 + jag(1)},
                               {0, 1},
                               {0.24, 0.76 + jag(2)},
                               {0.38, 0.72 + jag(3)},
                               {1.3, -0.1}});
    painter.fill(peak, color);
    const Form sunny_side = polygon({{0, 1.1},
                                     {-0.03, 0.8},
                                     {0.08 + jag(4), 0.66},
                                     {-0.04, 0.5},
                                     {0.2 + jag(5), 0.3},
                                     {0.1, -0.1},
                                     {2, 0}});
    painter.fill(peak & sunny_side, rising(0.2, color, 1, lit));
}

Image mountains(const Theme& theme) {
    Layer layer{10};
    for (const int row : {0, 1}) {
        const Color color = blend(theme.mountains, theme.horizon, row == 0 ? 0.35 : 0);
        for (int peak = 0; peak < 4; ++peak) {
            const Spot place{8.0 * peak + 4 * row + 2 * chance(row, peak), 0};
            layer.stamp(
                place, 6.8 - row + 2.6 * chance(row + 7, peak), [&](const Painter& painter) {
                    draw_peak(painter, peak + 4 * row, color, blend(color, theme.horizon, 0.55));
                });
        }
    }
    layer.painter().fill(slab({-1, -1}, {layer_width + 1, 2.5}), theme.mountains);
    layer.mist(blend(theme.mountains, theme.horizon, 0.45), 7);
    return layer.image;
}

// Each tree is one unit high.

void draw_pine(const Painter& painter, Color color, Color lit) {
    painter.fill(slab({-0.018, -0.3}, {0.018, 0.3}), color);
    for (int tier = 0; tier < 6; ++tier) {
        const double base = 0.16 + 0.125 * tier;
        const double half = 0.21 - 0.03 * tier;
        const Form boughs =
            polygon({{-half, base}, {0, base + 0.03}, {half, base}, {0, base + 0.24}});
        painter.fill(boughs, lit);
        painter.fill(boughs & boughs.moved({-0.014, -0.004}), color);
    }
}

void draw_oak(const Painter& painter, int seed, Color color, Color lit) {
    const double bend = 0.16 * (chance(seed, 0) - 0.5);
    painter.fill(curve({0, -0.3}, {bend, 0.3}, {0, 0.7}, 0.05, 0.018), color);
    painter.fill(curve({bend / 2, 0.36}, {0.16, 0.44}, {0.2, 0.64}, 0.018, 0.008), color);
    painter.fill(curve({bend / 2, 0.44}, {-0.14, 0.5}, {-0.19, 0.66}, 0.016, 0.008), color);
    for (const bool rim : {true, false}) {
        for (int clump = 0; clump < 34; ++clump) {
            const Spot out = turned({0.045 * std::sqrt(clump), 0}, 137.5 * clump + 50 * seed);
            const Spot centre = Spot{1.15 * out.x, 0.76 + 0.58 * out.y} + Spot{0.008, 0.01} * rim;
            painter.fill(disc(centre, 0.045 + 0.03 * chance(seed, clump)), rim ? lit : color);
        }
    }
}

void draw_mushroom(const Painter& painter, int seed, Color color, Color lit) {
    const double lean = 0.24 * (chance(seed, 0) - 0.5);
    painter.fill(curve({0, -0.3}, {-lean, 0.4}, {lean, 0.8}, 0.06, 0.028), color);
    const Painter top = painter.at({lean, 0.78}, -90 * lean);
    const Form cap = (oval({}, 0.28, 0.19) & slab({-1, 0}, {1, 1})).grown(0.02);
    top.fill(oval({0, -0.015}, 0.26, 0.04), lit);
    top.fill(cap, lit);
    top.fill(cap & cap.moved({-0.008, -0.01}), color);
    for (int spot = 0; spot < 5; ++spot) {
        const Spot centre{0.095 * (spot - 2), 0.04 + 0.07 * (spot % 2) + 0.02 * chance(seed, spot)};
        top.fill(oval(centre, 0.024, 0.016), lit);
    }
}

struct Wood {
    int seed;
    int trees;
    double ground;
    double tree_height;
    Color color;
    Color mist;
};

Image woods(const Theme& theme, const Wood& wood) {
    Layer layer{static_cast<int>(wood.ground + wood.tree_height + 2.5)};
    const auto ground = [&](double x) {
        return wood.ground + 2 * rolling(wood.seed, x, 5) + 0.4 * rolling(wood.seed, x, 17) - 1;
    };
    const Color lit = blend(wood.color, theme.horizon, 0.22);
    for (int tree = 0; tree < wood.trees; ++tree) {
        const double x = (tree + 0.8 * chance(wood.seed, tree, 1)) * layer_width / wood.trees;
        const double size = wood.tree_height * (0.5 + 0.5 * chance(wood.seed, tree, 2));
        layer.stamp({x, ground(x) - 0.2}, size, [&](const Painter& painter) {
            if (theme.growth == Growth::pine || (wood.trees > 20 && tree % 3 != 0)) {
                draw_pine(painter, wood.color, lit);
            } else {
                const auto draw = theme.growth == Growth::oak ? draw_oak : draw_mushroom;
                draw(painter, tree, wood.color, lit);
            }
        });
    }
    for (int bush = 0; bush < 70; ++bush) {
        const double x = layer_width * chance(wood.seed, bush, 3);
        layer.stamp({x, ground(x) - 0.1}, wood.tree_height * (0.03 + 0.04 * chance(bush, 4)),
                    [&](const Painter& painter) { painter.fill(disc({}, 1), wood.color); });
    }
    layer.painter().fill(land(ground), wood.color);
    layer.mist(wood.mist, wood.ground + 1);
    return layer.image;
}

}  // namespace

void make_backdrop(const std::filesystem::path& folder, const Theme& theme) {
    save_png(folder / "sky.png", sky(theme));
    save_png(folder / "mountains.png", mountains(theme));
    save_png(folder / "hills.png", woods(theme, {1, 44, 3.5, 2.6, theme.hills,
                                                 blend(theme.hills, theme.mountains, 0.8)}));
    save_png(folder / "trees.png",
             woods(theme, {2, 8, 3, 7, theme.trees, blend(theme.trees, theme.hills, 0.5)}));
}

}  // namespace footwork::assets
