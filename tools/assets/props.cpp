// Pictures for the roles of a level, for effects and for the display. Each is drawn for one tile.

#include "props.hpp"
#include "makers.hpp"

namespace footwork::assets {
namespace {

void orb(const Painter& painter, double phase) {
    painter.glow(middle, 0.62, faded(gold, 0.8));
    painter.fill(disc(middle, 0.27), [](Spot spot) {
        return blend(white, rgb(0xffb83c), length(spot - Spot{-0.05, 0.57}) / 0.3);
    });
    painter.fill(disc(middle, 0.27).traced(0.03), rgb(0xfff6d0));
    for (int mote = 0; mote < 3; ++mote) {
        painter.fill(star(middle + turned({0.4, 0}, 120 * (phase + mote)), 4, 0.075, 0.022), white);
    }
}

void pickup(const Painter& painter, double phase) {
    const Painter gem = painter.at(middle, 0, {0.7 + 0.3 * wave(phase), 1});
    const Form form =
        polygon({{0, -0.3}, {0.26, 0.08}, {0.14, 0.25}, {-0.14, 0.25}, {-0.26, 0.08}});
    gem.inked(form, rgb(0x30b0d8));
    gem.fill(form & slab({-1, 0.08}, {1, 1}), magic);
    gem.fill(polygon({{0, -0.28}, {0.1, 0.08}, {0, 0.25}, {-0.1, 0.08}}), rgb(0xe0ffff, 0.8));
}

void key(const Painter& painter) {
    const Form bow = disc({-0.22, 0}, 0.19) - disc({-0.22, 0}, 0.08);
    const Form shaft = stroke({-0.08, 0}, {0.38, 0}, 0.05);
    const Form teeth = slab({0.16, -0.17}, {0.24, 0}, 0.02) | slab({0.31, -0.2}, {0.4, 0}, 0.02);
    painter.at(middle, 35).solid(bow | shaft | teeth, gold, gold_shade, 0.04);
}

/// What teaches a move: a medal with arrows on it.
void relic(const Painter& painter) {
    const Form medal = disc(middle, 0.33);
    painter.solid(star(middle, 8, 0.46, 0.33), magic, rgb(0x30b0d8), 0.04);
    painter.inked(medal.grown(-0.04), rgb(0x3c3080));
    for (const double x : {-0.13, 0.03})
        painter.fill(
            stroke({x, 0.64}, {x + 0.13, 0.5}, 0.035) | stroke({x + 0.13, 0.5}, {x, 0.36}, 0.035),
            white);
}

Form arch(double half_width, double height) {
    return slab({-half_width, -1}, {half_width, height}, half_width) & slab({-2, 0}, {2, 3});
}

void door_frame(const Painter& painter, Color runes) {
    const Form frame = arch(0.82, 2.1) - arch(0.55, 1.83).moved({0, -0.01});
    painter.solid(frame, stone, stone_shade, 0.05);
    for (int joint = 0; joint <= 5; ++joint) {
        const Spot hub{0, 1.28};
        painter.fill(frame & stroke(hub, hub + turned({1, 0}, 36 * joint), 0.012), ink);
    }
    for (const double y : {0.42, 0.85}) painter.fill(frame & stroke({-1, y}, {1, y}, 0.012), ink);
    for (const double x : {-0.69, 0.69}) {
        painter.solid(slab({x - 0.2, 0}, {x + 0.2, 0.2}, 0.04), stone, stone_shade);
        painter.fill(star({x, 0.64}, 4, 0.1, 0.04) | star({x, 1.07}, 4, 0.1, 0.04), runes);
    }
    painter.solid(star({0, 2.0}, 4, 0.24, 0.15), stone, stone_shade);
    painter.inked(disc({0, 2.0}, 0.08), runes);
}

void shut_door(const Painter& painter) {
    const Form leaf = arch(0.56, 1.85);
    painter.fill(leaf, rising(0, rgb(0x4a2c44), 1.8, wood_shade));
    for (const double x : {-0.28, 0.0, 0.28}) {
        painter.fill(leaf & stroke({x, 0}, {x, 2}, 0.012), ink);
    }
    for (const double y : {0.4, 1.3})
        painter.inked(leaf & stroke({-1, y}, {1, y}, 0.04), stone_shade);
    painter.solid(disc({0, 0.86}, 0.19), gold, gold_shade, 0.04);
    painter.fill(disc({0, 0.86}, 0.12), ink);
    door_frame(painter, rgb(0x484070));
}

void open_door(const Painter& painter, double phase) {
    painter.fill(arch(0.56, 1.85), [=](Spot spot) {
        const double out = length({spot.x * 1.5, spot.y - 0.85});
        return blend(white, rgb(0xffa84a), 0.85 * out + 0.1 * wave(2.5 * out + phase));
    });
    door_frame(painter, gold);
}

void lantern(const Painter& painter, bool lit, double phase) {
    painter.solid(stroke({-0.22, 0.05}, {-0.22, 1.35}, 0.045) |
                      curve({-0.22, 1.35}, {-0.2, 1.72}, {0.16, 1.56}, 0.045, 0.03),
                  wood, wood_shade, 0.03);
    painter.solid(slab({-0.38, 0}, {-0.06, 0.16}, 0.05), stone, stone_shade);
    const Painter lamp = painter.at({0.16, 1.52}, 6 * wave(phase));
    lamp.fill(stroke({}, {0, -0.12}, 0.015), ink);
    lamp.inked(polygon({{-0.16, -0.2}, {0.16, -0.2}, {0.11, -0.52}, {-0.11, -0.52}}),
               lit ? magic : rgb(0x484070));
    if (lit) lamp.fill(limb({0, -0.42}, {0.02 * wave(2 * phase), -0.26}, 0.06, 0.01), white);
    lamp.inked(
        polygon({{-0.2, -0.2}, {0.2, -0.2}, {0, -0.08}}) | slab({-0.12, -0.55}, {0.12, -0.52}),
        stone_shade);
}

void portal(const Painter& painter, double phase) {
    const Painter gate = painter.at({0, 0.8}, 0, {0.7, 1});
    gate.glow({}, 1.05, rgb(0xb070ff, 0.9));
    gate.fill(disc({}, 0.7), [=](Spot spot) {
        const double angle = std::atan2(spot.y, spot.x) / (2 * std::numbers::pi);
        const double swirl = smoothstep(-0.4, 0.8, wave(3 * angle + 2.2 * length(spot) + phase));
        return blend(rgb(0x281458), rgb(0xc890ff), length(spot) * (0.5 + swirl));
    });
    gate.fill(disc({}, 0.7).traced(0.06), rgb(0xf4e4ff));
}

void gate(const Painter& painter) {
    for (const double x : {-0.3, 0.0, 0.3}) {
        painter.inked(slab({x - 0.06, 0.02}, {x + 0.06, 0.98}), steel_shade);
    }
    painter.solid(slab({-0.47, 0.4}, {0.47, 0.6}, 0.04), gold, gold_shade);
    painter.fill(disc({0, 0.52}, 0.04) | stroke({0, 0.5}, {0, 0.44}, 0.016), ink);
}

void platform(const Painter& painter) {
    painter.solid(slab({-0.49, 0.03}, {0.49, 0.97}, 0.1), stone, stone_shade, 0.22);
    painter.fill(slab({-0.44, 0.8}, {0.44, 0.93}, 0.05), rgb(0xdcd8f4));
    painter.inked(polygon({{-0.2, 0.48}, {0, 0.66}, {0.2, 0.48}, {0, 0.3}}), magic);
}

void spring(const Painter& painter, double phase) {
    const double bounce = 0.45 * wave(1.5 * phase) * (1 - phase);
    const Painter body = painter.at({}, 0, {1 - 0.5 * bounce, 1 + bounce});
    body.solid(limb({0, 0.1}, {0, 0.3}, 0.17, 0.12) & slab({-1, 0}, {1, 1}), cream, rgb(0xc8b0c0));
    const Form cap = (oval({0, 0.24}, 0.5, 0.28) & slab({-1, 0.24}, {1, 1})).grown(0.04);
    body.solid(cap, rgb(0x58b8ff), rgb(0x3868d0));
    body.fill(cap & (oval({-0.28, 0.38}, 0.09, 0.06) | oval({0.03, 0.47}, 0.11, 0.06) |
                     oval({0.32, 0.34}, 0.07, 0.05)),
              white);
}

void falling_block(const Painter& painter) {
    const Form block = slab({-0.48, 0.02}, {0.48, 0.98}, 0.1);
    painter.solid(block, rgb(0xe0b088), rgb(0xa87060), 0.12);
    const std::vector<Spot> crack{{0.1, 1}, {-0.04, 0.72}, {0.12, 0.52}, {-0.1, 0.3}, {-0.04, 0}};
    for (std::size_t i = 1; i < crack.size(); ++i) {
        painter.fill(block & limb(crack[i - 1], crack[i], 0.022, 0.014), ink);
    }
    painter.fill(
        limb(crack[2], {0.4, 0.42}, 0.018, 0.003) | limb(crack[1], {-0.34, 0.64}, 0.018, 0.003),
        ink);
}

void crate(const Painter& painter) {
    const Form box = slab({-0.475, 0.025}, {0.475, 0.975}, 0.04);
    painter.inked(box, wood_shade);
    for (const double x : {-0.12, 0.12}) painter.fill(stroke({x, 0.1}, {x, 0.9}, 0.01), ink);
    painter.inked(stroke({-0.36, 0.14}, {0.36, 0.86}, 0.065), wood);
    painter.solid(box - box.grown(-0.13), wood, rgb(0xa86c4c), 0.03);
    for (int corner = 0; corner < 4; ++corner) {
        painter.fill(disc(middle + turned({0.41, 0.41}, 90 * corner), 0.024), ink);
    }
}

void spikes(const Painter& painter) {
    for (const double x : {-0.33, 0.33, 0.0}) {
        const Form spike = polygon({{x - 0.15, 0}, {x + 0.15, 0}, {x, x == 0 ? 0.6 : 0.5}});
        painter.inked(spike, steel_shade);
        painter.fill(spike & slab({x - 1, 0}, {x, 1}), steel);
        painter.fill(spike, rising(0.15, faded(danger, 0), 0.42, danger));
    }
}

void saw(const Painter& painter) {
    painter.solid(star(middle, 12, 0.55, 0.4), danger, rgb(0xb02848), 0.03);
    painter.solid(disc(middle, 0.36), steel, steel_shade);
    painter.inked(star(middle, 3, 0.2, 0.08), stone_shade);
}

void ladder(const Painter& painter) {
    for (const double y : {0.17, 0.5, 0.83})
        painter.inked(stroke({-0.3, y}, {0.3, y}, 0.035), wood);
    for (const double x : {-0.3, 0.3}) {
        painter.fill(slab({x - 0.07, -0.01}, {x + 0.07, 1.01}), ink);
        painter.fill(slab({x - 0.045, -0.02}, {x + 0.045, 1.02}), rgb(0xa86c4c));
    }
}

/// The arc of a swing, about `middle`.
void slash(const Painter& painter, double phase) {
    const Form arc = oval({0.1, 0.5}, 0.9, 0.58) - oval({-0.22 + 0.26 * phase, 0.54}, 0.9, 0.58);
    painter.fill(arc, [=](Spot spot) {
        return faded(blend(magic, white, spot.x),
                     smoothstep(-0.1, 0.6, spot.x) * (1 - 0.6 * phase));
    });
}

void heart(const Painter& painter) {
    const Form form =
        limb({-0.17, 0.64}, {0, 0.2}, 0.21, 0.03) | limb({0.17, 0.64}, {0, 0.2}, 0.21, 0.03);
    painter.solid(form, danger, rgb(0xb02848), 0.1);
    painter.fill(oval({-0.2, 0.7}, 0.07, 0.05), rgb(0xffd0e0));
}

void skull(const Painter& painter) {
    painter.solid(oval({0, 0.57}, 0.35, 0.3) | slab({-0.2, 0.14}, {0.2, 0.4}, 0.07), steel,
                  steel_shade);
    for (const double side : {-1.0, 1.0}) {
        painter.fill(disc({0.14 * side, 0.52}, 0.09), ink);
        painter.fill(stroke({0.07 * side, 0.14}, {0.07 * side, 0.26}, 0.016), ink);
    }
}

void stopwatch(const Painter& painter) {
    painter.solid(disc({0, 0.47}, 0.35) | slab({-0.08, 0.8}, {0.08, 0.92}, 0.03), gold, gold_shade);
    painter.fill(disc({0, 0.47}, 0.26), steel);
    painter.fill(stroke({0, 0.47}, {0, 0.66}, 0.028) | stroke({0, 0.47}, {0.13, 0.4}, 0.028), ink);
}

}  // namespace

void make_props(const std::filesystem::path& assets) {
    Sheet sheet{{1, 1}, 2.4};
    sheet.loop("orb", 12, 0.72, orb);
    sheet.loop("pickup", 10, 1, pickup);
    sheet.still("door", shut_door);
    sheet.loop("open_door", 6, 0.6, open_door);
    sheet.still("checkpoint", [](const Painter& painter) { lantern(painter, false, 0); });
    sheet.loop("lit_checkpoint", 12, 1.5,
               [](const Painter& painter, double phase) { lantern(painter, true, phase); });
    sheet.loop("teleport", 8, 0.5, portal);
    sheet.once("spring", 9, 0.4, spring);
    sheet.still("gate", gate);
    sheet.still("moving_platform", platform);
    sheet.still("falling_block", falling_block);
    sheet.still("crate", crate);
    sheet.still("spikes", spikes);
    sheet.still("saw", saw);
    sheet.still("ladder", ladder);
    sheet.once("slash", 5, 0.15, slash);
    sheet.still("spark", [](const Painter& on) { on.fill(star(middle, 4, 0.5, 0.14), white); });
    sheet.still("puff", [](const Painter& on) { on.fill(disc(middle, 0.5), white); });
    sheet.still("light", [](const Painter& on) { on.glow(middle, 0.5, white); });
    sheet.still("heart", heart);
    sheet.still("skull", skull);
    sheet.still("stopwatch", stopwatch);
    sheet.still("key", key);
    sheet.still("relic", relic);
    add_mechanisms(sheet);
    sheet.save(assets / "art/props");
}

}  // namespace footwork::assets
