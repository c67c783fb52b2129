// The hammer climb's figure and props. Each picture's middle is the point that it is placed by.

#include <string>

#include "makers.hpp"
#include "output.hpp"
#include "painter.hpp"

namespace footwork::assets {
namespace {

constexpr double pixels_per_metre = 112;

constexpr Color jumper = rgb(0xffc23d);
constexpr Color jumper_shade = rgb(0xd98324);
constexpr Color red = rgb(0xe04440);
constexpr Color red_shade = rgb(0xa02c44);

void draw_pot(const Painter& paint) {
    const Form belly = disc({}, 0.485) & slab({-1, -1}, {1, 0.3});
    for (const double side : {-1, 1}) {
        paint.inked(disc({0.47 * side, 0.15}, 0.075).traced(0.025), rgb(0x8c8aa0));
    }
    paint.inked(belly, ink);
    paint.fill(belly, [](Spot spot) {
        const double lit = 1.05 - length(spot - Spot{0.16, 0.14}) / 0.62;
        const double dents = 0.16 * (noise(3, spot.x * 16 + 20, spot.y * 16 + 20) - 0.5);
        return blend(rgb(0x5e2436), rgb(0xee8a48), lit + dents);
    });
    paint.fill(belly - belly.moved({0.04, 0.04}), rgb(0x8c86d8, 0.5));
    paint.fill(curve({0.33, 0.1}, {0.36, -0.06}, {0.25, -0.22}, 0.035, 0.012), rgb(0xffe4c0, 0.8));
    paint.fill(belly & slab({-1, 0.17}, {1, 0.3}), faded(ink, 0.3));
    paint.solid(slab({-0.45, 0.25}, {0.45, 0.36}, 0.05), rgb(0xf4a45c), rgb(0xa84a38), 0.04);
    for (const double x : {-0.3, -0.1, 0.1, 0.3})
        paint.fill(disc({x, 0.305}, 0.014), rgb(0x5e2436));
}

void draw_torso(const Painter& paint) {
    const Form chest = limb({0, -0.24}, {0, 0.08}, 0.2, 0.235);
    paint.solid(chest, jumper, jumper_shade, 0.08);
    paint.fill(chest & slab({-1, -0.03}, {1, 0.07}), red);
    for (int stitch = -3; stitch <= 3; ++stitch) {
        paint.fill(chest & disc({0.075 * stitch, 0.02}, 0.02), cream);
    }
    paint.solid(slab({-0.14, 0.24}, {0.16, 0.34}, 0.05), cream, rgb(0xd8bfa8), 0.03);
}

void draw_face(const Painter& paint) {
    constexpr Color skin = rgb(0xffc9a0);
    constexpr Color hair = rgb(0x8a4226);
    paint.inked(disc({}, 0.19) | disc({0.2, -0.02}, 0.05), skin);
    paint.fill(disc({}, 0.19) & disc({-0.22, 0.02}, 0.13), hair);
    paint.solid(oval({0.045, -0.14}, 0.17, 0.105), rgb(0xb55c2e), hair, 0.05);
    paint.fill(limb({0.08, -0.125}, {0.15, -0.12}, 0.012, 0.012), ink);
    paint.fill(disc({0.2, -0.02}, 0.05), rgb(0xf59a80));
    paint.fill(disc({-0.07, -0.01}, 0.04), rgb(0xf0a884));
    paint.fill(oval({0.1, 0.025}, 0.02, 0.03), ink);
    paint.solid(disc({-0.11, 0.34}, 0.06), cream, rgb(0xd8bfa8), 0.03);
    const Painter cap = paint.at({-0.02, 0.11}, 14);
    cap.solid(disc({}, 0.19) & slab({-1, 0}, {1, 1}), red, red_shade, 0.06);
    cap.solid(slab({-0.2, -0.025}, {0.2, 0.045}, 0.03), cream, rgb(0xd8bfa8), 0.025);
}

void draw_arm(const Painter& paint) {
    paint.solid(limb({-0.225, 0}, {0.225, 0}, 0.075, 0.068), jumper, jumper_shade, 0.04);
}

void draw_shaft(const Painter& paint) {
    paint.solid(slab({-1.07, -0.032}, {1.07, 0.032}, 0.02), rgb(0xe6b277), rgb(0xa96c42), 0.022);
    paint.solid(slab({-1.07, -0.038}, {-0.72, 0.038}, 0.02), rgb(0x62507a), rgb(0x3a2e52), 0.025);
    paint.fill(slab({0.78, -0.032}, {0.86, 0.032}), red);
}

/// The shaft comes in from the left.
void draw_head(const Painter& paint) {
    const Form block = slab({-0.1, -0.19}, {0.1, 0.19}, 0.02);
    const Form faces =
        slab({-0.115, 0.13}, {0.115, 0.22}, 0.03) | slab({-0.115, -0.22}, {0.115, -0.13}, 0.03);
    paint.inked(block | faces, ink);
    paint.fill(block,
               [](Spot spot) { return blend(rgb(0x565c7c), rgb(0xa8b4cc), spot.x * 5 + 0.5); });
    paint.fill(faces,
               [](Spot spot) { return blend(rgb(0x8a96b4), rgb(0xf0f6ff), spot.x * 5 + 0.5); });
    paint.fill(disc({}, 0.03), rgb(0x363a58));
}

void draw_pine(const Painter& paint) {
    paint.fill(limb({0, -2.45}, {0, 0}, 0.11, 0.06), rgb(0x5c5274));
    constexpr int tiers = 8;
    for (int tier = 0; tier < tiers; ++tier) {
        const double foot = -1.7 + 0.46 * tier;
        const double half = 1.12 - 0.122 * tier;
        std::vector<Spot> corners{{0, foot + 1.15 - 0.04 * tier}};
        for (int tip = 0; tip <= 10; ++tip) {
            const double across = tip / 5.0 - 1;
            const double droop = (tip % 2 == 0 ? -0.1 : 0.08) + 0.1 * chance(4, tier, tip);
            corners.push_back({half * across * (0.9 + 0.2 * chance(5, tier, tip)), foot + droop});
        }
        paint.fill(polygon(corners), [&](Spot spot) {
            const Color needles =
                blend(rgb(0x47728a), rgb(0x86b39a), smoothstep(-0.2, 0.7, spot.x / half));
            return blend(needles, rgb(0x3a587c), (spot.y - foot) * (tier + 1 < tiers ? 1.1 : 0.2));
        });
    }
}

void draw_tuft(const Painter& paint) {
    for (int blade = 0; blade < 9; ++blade) {
        const double x = (blade - 4) * 0.03;
        const Spot tip{x * 2.4, 0.22 * chance(6, blade) - 0.04};
        paint.fill(curve({x, -0.29}, {x, 0}, tip, 0.022, 0.005),
                   blend(rgb(0x4f9a5e), rgb(0xb4d868), chance(7, blade)));
        if (blade % 3 != 1) continue;
        paint.fill(disc(tip, 0.045), blade == 4 ? rgb(0xff9cb0) : cream);
        paint.fill(disc(tip, 0.018), jumper);
    }
}

void draw_tent(const Painter& paint) {
    constexpr Color rope = rgb(0x5c5274);
    for (const double side : {-1, 1}) {
        paint.fill(limb({0.55 * side, 0.7}, {1.75 * side, -0.9}, 0.01, 0.01), rope);
        paint.fill(limb({0.55 * side, 0.5}, {0.55 * side, 0.8}, 0.025, 0.025), rope);
    }
    paint.fill(polygon({{-1.4, -0.92}, {-0.55, 0.66}, {0, 0.58}, {0.55, 0.66}, {0, -0.92}}),
               rising(-0.9, rgb(0xa85c6c), 0.7, rgb(0xd8786c)));
    paint.fill(polygon({{-0.3, -0.92}, {0.55, 0.66}, {1.4, -0.92}}),
               rising(-0.9, rgb(0xeea078), 0.7, rgb(0xffc894)));
    paint.fill(polygon({{0.16, -0.92}, {0.55, 0.3}, {0.94, -0.92}}), rgb(0x54406a));
    paint.fill(polygon({{0.94, -0.92}, {0.55, 0.3}, {1.08, -0.55}}), rgb(0xffe0b8));
}

}  // namespace

void make_hammer_props(const std::filesystem::path& assets) {
    const auto save = [&](const std::string& name, int width, int height,
                          void (*draw)(const Painter&)) {
        Image image{width, height};
        draw({image, {width / 2.0, height / 2.0}, pixels_per_metre});
        save_png(assets / "hammer" / (name + ".png"), image);
    };
    save("pot", 144, 128, draw_pot);
    save("torso", 72, 112, draw_torso);
    save("face", 72, 104, draw_face);
    save("arm", 80, 32, draw_arm);
    save("shaft", 252, 20, draw_shaft);
    save("head", 40, 64, draw_head);
    save("pine", 288, 560, draw_pine);
    save("tuft", 88, 68, draw_tuft);
    save("tent", 400, 212, draw_tent);
}

}  // namespace footwork::assets
