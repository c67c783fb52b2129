#pragma once

#include "sheet.hpp"

/// What the files that draw the sheet of props share.
namespace footwork::assets {

inline constexpr Color white = rgb(0xffffff);
inline constexpr Color gold = rgb(0xffd86a);
inline constexpr Color gold_shade = rgb(0xe8902c);
inline constexpr Color wood = rgb(0xc88a58);
inline constexpr Color wood_shade = rgb(0x8a5044);
inline constexpr Color stone = rgb(0xa8a0c8);
inline constexpr Color stone_shade = rgb(0x686090);
inline constexpr Color steel = rgb(0xeef0ff);
inline constexpr Color steel_shade = rgb(0x9890c0);
inline constexpr Color danger = rgb(0xff4a5e);
inline constexpr Color magic = rgb(0x6af0e0);
inline constexpr Spot middle{0, 0.5};

inline Form stroke(Spot from, Spot to, double radius) { return limb(from, to, radius, radius); }

inline Form star(Spot centre, int points, double outer, double inner) {
    std::vector<Spot> corners;
    corners.reserve(2UL * points);
    for (int i = 0; i < 2 * points; ++i) {
        corners.push_back(centre + turned({0, i % 2 == 0 ? outer : inner}, 180.0 * i / points));
    }
    return polygon(corners);
}

void add_mechanisms(Sheet& sheet);

}  // namespace footwork::assets
