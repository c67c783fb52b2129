#pragma once

#include <footwork/core/debug_draw.hpp>

namespace footwork::files {

/// The tint that changes only opacity.
constexpr Colour plain_tint(std::uint8_t alpha = 255) { return {255, 255, 255, alpha}; }

constexpr Colour tinted(Colour a, Colour b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue),
            times(a.alpha, b.alpha)};
}

}  // namespace footwork::files
