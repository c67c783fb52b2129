#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace footwork::assets {

/// Each part from 0 to 1. The colour is not multiplied by `alpha`.
struct Color {
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 0;
};

/// From 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex, double alpha = 1) {
    return {(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0, alpha};
}
constexpr Color faded(Color color, double alpha) {
    color.alpha *= alpha;
    return color;
}
/// `share` is clamped to the range from 0 (all `from`) to 1.
Color blend(Color from, Color to, double share);
Color over(Color top, Color bottom);

/// An S-curve from 0 at `start` to 1 at `end`, which may be the smaller.
double smoothstep(double start, double end, double value);
/// From 0 to 1, and always the same for the same arguments.
double chance(int seed, int x, int y = 0);
/// Smooth noise from 0 to 1 with bumps one unit apart. It repeats every `period` units.
double noise(int seed, double x, double y, int period = 1 << 20);

/// Rows run from the top. It starts transparent.
class Image {
public:
    Image(int width, int height)
        : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Color& at(int x, int y) { return pixels_[y * width_ + x]; }
    [[nodiscard]] const Color& at(int x, int y) const { return pixels_[y * width_ + x]; }

    /// Draws `other`, which must fit, over this with its top-left corner at `left`, `top`.
    void paste(const Image& other, int left, int top);

private:
    int width_;
    int height_;
    std::vector<Color> pixels_;
};

}  // namespace footwork::assets
