#pragma once

#include <cstdint>

#include <footwork/core/debug_draw.hpp>

namespace footwork::files {

/// Numbered as in Aseprite's files. Any other number blends as `normal`.
enum class Blend : std::uint16_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    colour_dodge,
    colour_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    colour,
    luminosity,
    addition,
    subtract,
    divide,
};

/// `top` laid over `bottom`, as the W3C's Compositing and Blending defines it.
[[nodiscard]] Colour blended(Colour bottom, Colour top, Blend mode, double opacity);

}  // namespace footwork::files
