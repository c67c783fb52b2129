#include "image.hpp"

#include <footwork/core/hash.hpp>

namespace footwork::assets {

Color blend(Color from, Color to, double share) {
    share = std::clamp(share, 0.0, 1.0);
    return {std::lerp(from.red, to.red, share), std::lerp(from.green, to.green, share),
            std::lerp(from.blue, to.blue, share), std::lerp(from.alpha, to.alpha, share)};
}

Color over(Color top, Color bottom) {
    const double alpha = top.alpha + bottom.alpha * (1 - top.alpha);
    if (alpha <= 0) return top;
    Color mixed = blend(bottom, top, top.alpha / alpha);
    mixed.alpha = alpha;
    return mixed;
}

double smoothstep(double start, double end, double value) {
    const double share = std::clamp((value - start) / (end - start), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

double chance(int seed, int x, int y) {
    return static_cast<double>(mix(mix(mix(seed) + x) + y) >> 11) * 0x1p-53;
}

double noise(int seed, double x, double y, int period) {
    const int column = static_cast<int>(std::floor(x));
    const int row = static_cast<int>(std::floor(y));
    const auto wrapped = [&](int value) { return (value % period + period) % period; };
    const auto along = [&](int at_row) {
        return std::lerp(chance(seed, wrapped(column), wrapped(at_row)),
                         chance(seed, wrapped(column + 1), wrapped(at_row)),
                         smoothstep(0, 1, x - column));
    };
    return std::lerp(along(row), along(row + 1), smoothstep(0, 1, y - row));
}

void Image::paste(const Image& other, int left, int top) {
    for (int y = 0; y < other.height(); ++y) {
        for (int x = 0; x < other.width(); ++x) {
            at(left + x, top + y) = over(other.at(x, y), at(left + x, top + y));
        }
    }
}

}  // namespace footwork::assets
