// Pictures of switches, breakable blocks and the like, for the sheet of props.

#include "props.hpp"

namespace footwork::assets {
namespace {

constexpr Color dull = rgb(0x484070);

void lever(const Painter& painter, bool is_on) {
    const Painter handle = painter.at({0, 0.16}, is_on ? -38 : 38);
    handle.inked(stroke({}, {0, 0.6}, 0.035), steel_shade);
    handle.solid(disc({0, 0.66}, 0.12), is_on ? magic : danger,
                 is_on ? rgb(0x30b0d8) : rgb(0xb02848), 0.04);
    painter.solid(disc({0, 0.06}, 0.26) & slab({-1, 0}, {1, 1}), stone, stone_shade);
    painter.solid(slab({-0.38, 0}, {0.38, 0.1}, 0.03), stone, stone_shade, 0.03);
    painter.inked(disc({0, 0.18}, 0.04), gold);
}

void crystal(const Painter& painter, bool is_on, double phase) {
    const Painter gem = painter.at({0, 0.62 + 0.025 * wave(phase)});
    const Form form = polygon({{0, -0.33}, {0.24, 0}, {0, 0.36}, {-0.24, 0}});
    gem.glow({}, 0.55, faded(is_on ? magic : danger, 0.6));
    gem.inked(form, is_on ? rgb(0x30b0d8) : rgb(0xb02848));
    gem.fill(form & slab({-1, -1}, {0, 1}), is_on ? magic : danger);
    gem.fill(polygon({{0, 0.3}, {-0.13, 0.04}, {0, -0.04}}), rgb(0xffffff, 0.7));
    painter.solid(polygon({{-0.3, 0.02}, {0.3, 0.02}, {0.16, 0.2}, {-0.16, 0.2}}), stone,
                  stone_shade);
}

void plate(const Painter& painter, bool is_on) {
    painter.solid(slab({-0.38, 0}, {0.38, is_on ? 0.11 : 0.24}, 0.04), is_on ? magic : gold,
                  is_on ? rgb(0x30b0d8) : gold_shade, 0.05);
    painter.solid(slab({-0.48, 0}, {0.48, 0.07}, 0.02), stone, stone_shade, 0.03);
}

void bricks(const Painter& painter, Color face, Color shade) {
    const Form block = slab({-0.485, 0.015}, {0.485, 0.985}, 0.06);
    painter.solid(block, face, shade, 0.1);
    for (const double y : {0.34, 0.66})
        painter.fill(block & stroke({-1, y}, {1, y}, 0.013), faded(ink, 0.7));
    for (const Spot joint : {Spot{0, 0}, {-0.24, 0.34}, {0.24, 0.34}, {0, 0.66}})
        painter.fill(block & stroke(joint, joint + Spot{0, 0.32}, 0.013), faded(ink, 0.7));
}

/// Its arrows point the way that the hero must be going.
void marked_block(const Painter& painter, Color face, Color shade, double degrees) {
    bricks(painter, face, shade);
    const Painter mark = painter.at(middle, degrees);
    for (const double x : {-0.2, 0.02})
        mark.inked(stroke({x, 0.17}, {x + 0.17, 0}, 0.04) | stroke({x + 0.17, 0}, {x, -0.17}, 0.04),
                   white);
}

void cracked_block(const Painter& painter) {
    bricks(painter, rgb(0xd8c8b0), rgb(0x988078));
    for (int crack = 0; crack < 5; ++crack) {
        const Spot bend = middle + turned({0.2, 0}, 72 * crack + 20);
        painter.fill(limb(middle, bend, 0.035, 0.02) |
                         limb(bend, middle + turned({0.42, 0}, 72 * crack + 38), 0.02, 0.004),
                     ink);
    }
}

void ghost_block(const Painter& painter) {
    const Form block = slab({-0.44, 0.06}, {0.44, 0.94}, 0.1);
    painter.fill(block, faded(magic, 0.08));
    painter.fill(block.traced(0.04) - slab({-0.2, -1}, {0.2, 2}) - slab({-1, 0.3}, {1, 0.7}),
                 faded(magic, 0.6));
}

void anchor(const Painter& painter, double phase) {
    painter.glow(middle, 0.6 + 0.06 * wave(phase), faded(gold, 0.5));
    painter.solid(star(middle, 4, 0.42, 0.2), stone, stone_shade, 0.04);
    painter.solid(disc(middle, 0.22) - disc(middle, 0.11), gold, gold_shade, 0.04);
}

void hub(const Painter& painter) {
    painter.solid(star(middle, 8, 0.36, 0.26), gold, gold_shade, 0.04);
    painter.inked(disc(middle, 0.1), dull);
}

void bolt(const Painter& painter) {
    painter.fill(limb(middle, {-0.6, 0.5}, 0.15, 0.01), faded(white, 0.6));
    painter.fill(disc(middle, 0.15), white);
}

}  // namespace

void add_mechanisms(Sheet& sheet) {
    for (const bool is_on : {false, true}) {
        const std::string ending = is_on ? "_on" : "";
        sheet.still("lever" + ending, [=](const Painter& on) { lever(on, is_on); });
        sheet.still("plate" + ending, [=](const Painter& on) { plate(on, is_on); });
        sheet.loop("crystal" + ending, 6, 1.5,
                   [=](const Painter& on, double phase) { crystal(on, is_on, phase); });
    }
    sheet.still("breakable", cracked_block);
    sheet.still("pound_block",
                [](const Painter& on) { marked_block(on, rgb(0xe07858), rgb(0x984048), -90); });
    sheet.still("dash_block",
                [](const Painter& on) { marked_block(on, rgb(0x58b8ff), rgb(0x3868d0), 0); });
    sheet.still("head_block", [](const Painter& on) { marked_block(on, gold, gold_shade, 90); });
    sheet.still("ghost_block", ghost_block);
    sheet.loop("anchor", 6, 1.2, anchor);
    sheet.still("hub", hub);
    sheet.still("bolt", bolt);
}

}  // namespace footwork::assets
