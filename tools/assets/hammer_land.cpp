// The hammer climb's surfaces and skyline. All but the cloud repeat without a join.

#include <span>
#include <string>

#include "makers.hpp"
#include "output.hpp"
#include "painter.hpp"

namespace footwork::assets {
namespace {

/// `colour(x, y)` takes each from 0 to 1, with y down.
Image shaded(int width, int height, const std::function<Color(double, double)>& colour) {
    Image image{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image.at(x, y) = colour((x + 0.5) / width, (y + 0.5) / height);
        }
    }
    return image;
}

/// Noise that repeats across the picture, with this many bumps each way.
double bumps(int seed, double x, double y, int count) {
    return noise(seed, x * count, y * count, count);
}

/// The part of a broken surface that a point lies in.
struct Facet {
    double shade = 0;
    /// From the facet's middle, in facets, with y down.
    Spot offset;
    /// About the distance to the next facet.
    double margin = 0;
    /// Toward that facet.
    Spot outward;
};

Facet facet_at(int seed, double x, double y, int columns, int rows) {
    const Spot point{x * columns, y * rows};
    std::vector<Facet> around;
    for (int row = static_cast<int>(point.y) - 2; row <= point.y + 2; ++row) {
        for (int column = static_cast<int>(point.x) - 2; column <= point.x + 2; ++column) {
            const auto pick = [&](int salt) {
                return chance(seed + salt, (column + columns) % columns, (row + rows) % rows);
            };
            around.push_back({pick(0), point - Spot{column + pick(1), row + pick(2)}});
        }
    }
    std::ranges::sort(around, {}, [](const Facet& facet) { return length(facet.offset); });
    Facet facet = around[0];
    facet.margin = 1;
    for (const Facet& other : std::span{around}.subspan(1, 7)) {
        const Spot gap = facet.offset - other.offset;
        const Spot middle = (facet.offset + other.offset) * 0.5;
        const double margin = -(middle.x * gap.x + middle.y * gap.y) / length(gap);
        if (margin >= facet.margin) continue;
        facet.margin = margin;
        facet.outward = gap * (1 / length(gap));
    }
    return facet;
}

Color rock_texture(double x, double y) {
    const Facet slab = facet_at(10, x, y, 5, 8);
    const Facet chip = facet_at(20, x, y, 13, 15);
    const double sunward = 0.45 * slab.outward.x - 0.89 * slab.outward.y;
    const double bevel = 0.05 + 0.1 * chip.shade;
    double light = 0.42 + 0.24 * slab.shade + 0.1 * chip.shade - 0.1 * slab.offset.y +
                   0.04 * bumps(30, x, y, 96);
    light += 0.16 * sunward * smoothstep(bevel + 0.012, bevel, slab.margin);
    light -=
        0.34 * smoothstep(0.022, 0.006, slab.margin) * smoothstep(0.1, 0.7, bumps(31, x, y, 7));
    return blend(rgb(0x46425a), rgb(0xe8e0e0), light);
}

Color wood_texture(double x, double y) {
    const double drift = 0.05 * bumps(40, x, y, 3);
    const double grain = noise(41, 0, (y + drift) * 56, 56) * 0.7 + 0.3 * bumps(42, x, y, 4);
    return blend(rgb(0x86492e), rgb(0xd99a58), smoothstep(0.1, 0.8, grain));
}

Color ice_texture(double x, double y) {
    const Facet shard = facet_at(50, x, y, 4, 6);
    const Color body = blend(rgb(0x58b4e8), rgb(0xbcf0ff),
                             0.15 + 0.6 * shard.shade + 0.35 * (shard.offset.x - shard.offset.y));
    const double streak = smoothstep(0.86, 0.92, wave(3 * (x + y)));
    return blend(body, rgb(0xffffff), 0.6 * smoothstep(0.03, 0, shard.margin) + 0.22 * streak);
}

// In these two the ground's surface is a quarter of the way down.

Color turf_texture(double x, double y) {
    const double top = 0.2 - 0.15 * std::pow(bumps(60, x, 0, 150), 3);
    const double hem = 0.5 + 0.2 * bumps(61, x, 0, 14) + 0.14 * bumps(62, x, 0, 70);
    const Color grass = blend(rgb(0xc4e070), rgb(0x3f8c5c), (y - 0.14) / (hem - 0.14));
    return over(
        faded(grass, smoothstep(top - 0.03, top + 0.01, y) * smoothstep(hem + 0.03, hem, y)),
        faded(ink, 0.35 * smoothstep(0.3, 0.4, y) * smoothstep(hem + 0.13, hem + 0.05, y)));
}

Color snow_texture(double x, double y) {
    const double top = 0.17 - 0.05 * bumps(70, x, 0, 10);
    const double hem = 0.42 + 0.36 * bumps(71, x, 0, 11) + 0.06 * bumps(72, x, 0, 30);
    const Color drift = blend(rgb(0xfffaf4), rgb(0xb8c0ee), smoothstep(hem - 0.24, hem, y));
    return over(faded(drift, smoothstep(top - 0.03, top, y) * smoothstep(hem + 0.03, hem, y)),
                faded(ink, 0.25 * smoothstep(0.3, 0.4, y) * smoothstep(hem + 0.12, hem + 0.05, y)));
}

struct Skyline {
    int seed;
    int summits;
    /// Summits above this, from the top of the picture, are white.
    double snow_line;
    Color lit;
    Color shade;
    Color mist;
};

/// A line that zigzags about zero.
double jagged(int seed, double along) {
    const auto octave = [&](int salt, double rate) {
        const double place = along * rate + 100;
        const int step = static_cast<int>(place);
        return std::lerp(chance(seed, step, salt), chance(seed, step + 1, salt), place - step) -
               0.5;
    };
    return octave(0, 5) + 0.45 * octave(1, 13) + 0.16 * octave(2, 37);
}

/// The picture is four times as wide as it is high.
Color range(const Skyline& skyline, double x, double y) {
    constexpr double pixel = 1.0 / 400;
    Color colour = faded(skyline.mist, smoothstep(0.6, 0.9, y));
    for (int summit = 0; summit < skyline.summits; ++summit) {
        const int seed = skyline.seed + 10 * summit;
        const double top = 0.03 + 0.48 * summit / skyline.summits;
        const double across = 4 * std::remainder(x - 0.382 * summit - 0.06 * chance(seed, 0), 1.0);
        const double rough = std::min(std::abs(across) * 4, 1.0) * 0.1;
        const double crest =
            top + std::abs(across) * (0.7 + 0.35 * chance(seed, 1)) + rough * jagged(seed, across);
        const double cover = smoothstep(crest - pixel, crest + pixel, y);
        if (cover == 0) continue;

        const double depth = y - top;
        const double spine =
            depth * 0.22 + std::min(depth * 5, 1.0) * 0.13 * jagged(seed + 1, y * 1.4);
        const double sun = smoothstep(-pixel, pixel, across - spine);
        const double melt = skyline.snow_line + 0.14 * jagged(seed + 2, across * 3.4) - 0.3 * top;
        Color face =
            blend(blend(skyline.shade, skyline.lit, sun), blend(rgb(0xc0c4ec), rgb(0xfff0e6), sun),
                  smoothstep(melt + pixel, melt - pixel, y));
        face = blend(face, skyline.mist, smoothstep(top + 0.05, 0.97, y));
        colour = over(faded(face, cover), colour);
    }
    return colour;
}

Color forest(double x, double y) {
    constexpr int trees = 150;
    const auto hill = [](int row, double at) {
        return 0.16 + 0.2 * row + 0.28 * bumps(80 + row, at, 0, 5);
    };
    Color colour{};
    for (int row = 0; row < 2; ++row) {
        double cover = smoothstep(-0.003, 0.003, y - hill(row, x));
        for (int tree = static_cast<int>(x * trees) - 2; tree <= x * trees + 2; ++tree) {
            const int number = (tree + trees) % trees;
            const double middle = (tree + chance(82 + row, number)) / trees;
            const double depth = y - hill(row, middle) + 0.04 + 0.1 * chance(84 + row, number);
            const double half = depth * (0.24 + 0.12 * std::fmod(std::abs(depth) * 45, 1.0));
            const double inside = std::min(half, 0.03) - std::abs(x - middle) * 4;
            cover = std::max(cover, smoothstep(-0.002, 0.002, inside));
        }
        const Color green = row == 0 ? rgb(0x8aa0be) : rgb(0x688ca6);
        const Color mist = row == 0 ? rgb(0xb2b6d2) : rgb(0x809ab2);
        colour = over(
            faded(blend(green, mist, smoothstep(0.2 + 0.25 * row, 0.7 + 0.28 * row, y)), cover),
            colour);
    }
    return colour;
}

Image cloud() {
    Image image{640, 160};
    const Painter paint{image, {320, 140}, 160};
    Form puffs = slab({-1.85, 0}, {1.85, 0.1}, 0.05);
    for (int puff = 0; puff < 13; ++puff) {
        const double x = (puff - 6) * 0.25;
        const double size = (0.36 - 0.16 * std::abs(x + 0.2)) * (0.7 + 0.4 * chance(90, puff));
        puffs = puffs | oval({x, size * 0.9}, size * 1.35, size);
    }
    paint.fill(puffs, [](Spot spot) {
        return faded(blend(rgb(0xffdcd0), rgb(0xfffcf6), spot.y / 0.45),
                     smoothstep(-0.02, 0.3, spot.y));
    });
    return image;
}

}  // namespace

void make_hammer_land(const std::filesystem::path& assets) {
    const auto save = [&](const std::string& name, const Image& image) {
        save_png(assets / "hammer" / (name + ".png"), image);
    };
    const auto ranges = [](const Skyline& skyline) {
        return shaded(1600, 400, [&](double x, double y) { return range(skyline, x, y); });
    };
    save("rock", shaded(640, 640, rock_texture));
    save("wood", shaded(256, 256, wood_texture));
    save("ice", shaded(256, 256, ice_texture));
    save("turf", shaded(768, 64, turf_texture));
    save("snow", shaded(768, 64, snow_texture));
    save("peaks", ranges({100, 9, 0.42, rgb(0xe2bcc0), rgb(0xa2a4d4), rgb(0xe2ced6)}));
    save("ridge", ranges({300, 13, 0.15, rgb(0xb0a4c4), rgb(0x868cbe), rgb(0xb2b6d2)}));
    save("forest", shaded(1600, 400, forest));
    save("cloud", cloud());
}

}  // namespace footwork::assets
