#include "files/images/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace footwork::files {
namespace {

/// From 0 to 1.
using Channels = std::array<double, 3>;

Channels channels_of(Colour colour) {
    return {colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0};
}

double quotient(double part, double whole) { return part <= 0 ? 0 : part / std::max(part, whole); }

double blend_channel(double under, double over, Blend mode) {
    using enum Blend;
    switch (mode) {
        case multiply: return under * over;
        case screen: return under + over - under * over;
        case overlay: return blend_channel(over, under, hard_light);
        case darken: return std::min(under, over);
        case lighten: return std::max(under, over);
        case colour_dodge: return quotient(under, 1 - over);
        case colour_burn: return 1 - quotient(1 - under, over);
        case hard_light:
            return over <= 0.5 ? 2 * under * over : blend_channel(under, 2 * over - 1, screen);
        case soft_light: {
            const double lifted =
                under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
            return under + (2 * over - 1) * (over <= 0.5 ? under * (1 - under) : lifted - under);
        }
        case difference: return std::abs(under - over);
        case exclusion: return under + over - 2 * under * over;
        case addition: return std::min(under + over, 1.0);
        case subtract: return std::max(under - over, 0.0);
        case divide: return quotient(under, over);
        default: return over;
    }
}

double luma(const Channels& colour) {
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
}

double chroma(const Channels& colour) {
    return std::ranges::max(colour) - std::ranges::min(colour);
}

/// The hue of `colour` at another luma and chroma, or at as much of that chroma as fits.
Channels recoloured(Channels colour, double to_luma, double to_chroma) {
    const double grey = luma(colour);
    const auto [low, high] = std::ranges::minmax(colour);
    const double gain = low == high ? 0
                                    : std::min({to_chroma / (high - low), to_luma / (grey - low),
                                                (1 - to_luma) / (high - grey)});
    for (double& channel : colour) channel = to_luma + (channel - grey) * gain;
    return colour;
}

Channels blend_colour(const Channels& under, const Channels& over, Blend mode) {
    switch (mode) {
        case Blend::hue: return recoloured(over, luma(under), chroma(under));
        case Blend::saturation: return recoloured(under, luma(under), chroma(over));
        case Blend::colour: return recoloured(over, luma(under), chroma(over));
        case Blend::luminosity: return recoloured(under, luma(over), chroma(under));
        default:
            return {blend_channel(under[0], over[0], mode), blend_channel(under[1], over[1], mode),
                    blend_channel(under[2], over[2], mode)};
    }
}

}  // namespace

Colour blended(Colour bottom, Colour top, Blend mode, double opacity) {
    const double cover = top.alpha / 255.0 * opacity;
    if (cover == 0) return bottom;
    if (cover == 1 && mode == Blend::normal) return top;
    const double ground = bottom.alpha / 255.0;
    const double alpha = cover + ground * (1 - cover);
    const Channels under = channels_of(bottom);
    const Channels over = channels_of(top);
    const Channels mixed = blend_colour(under, over, mode);
    const auto byte = [](double share) {
        return static_cast<std::uint8_t>(std::lround(255 * share));
    };
    const auto channel = [&](std::size_t index) {
        return byte(
            std::lerp(under[index], std::lerp(over[index], mixed[index], ground), cover / alpha));
    };
    return {channel(0), channel(1), channel(2), byte(alpha)};
}

}  // namespace footwork::files
