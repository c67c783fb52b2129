#include <footwork/core/fixed.hpp>

#include <cmath>

#include <footwork/core/geometry.hpp>

namespace footwork {
namespace {

std::int64_t whole_root(std::int64_t square) {
    if (square <= 0) return 0;
    // The hardware's root is only a first guess, so compiler flags cannot change the answer.
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    while (root * root > square) --root;
    while ((root + 1) * (root + 1) <= square) ++root;
    return root;
}

std::int64_t squared(std::int64_t value) { return value * value; }

}  // namespace

Fixed sqrt(Fixed value) { return sqrt_product(value, 1); }

Fixed sqrt_product(Fixed a, Fixed b) {
    return Fixed::from_raw(whole_root(std::int64_t{a.raw()} * b.raw()));
}

Fixed hypot(Fixed x, Fixed y) {
    return Fixed::from_raw(whole_root(squared(x.raw()) + squared(y.raw())));
}

Vec2 normalized(Vec2 vector) {
    std::int64_t x = vector.x.raw();
    std::int64_t y = vector.y.raw();
    if (x == 0 && y == 0) return {};
    // A short vector's rounded length would be too coarse to divide by.
    while (squared(x) + squared(y) < squared(1 << 20)) {
        x *= 16;
        y *= 16;
    }
    const std::int64_t size = whole_root(squared(x) + squared(y));
    return {Fixed::from_raw(x * Fixed::scale / size), Fixed::from_raw(y * Fixed::scale / size)};
}

Fixed sin_degrees(Fixed degrees) {
    constexpr std::int64_t quarter_turn = std::int64_t{90} * Fixed::scale;
    std::int64_t angle = abs(degrees).raw() % (4 * quarter_turn);
    int direction = sign(degrees);
    if (angle >= 2 * quarter_turn) {
        angle -= 2 * quarter_turn;
        direction = -direction;
    }
    if (angle > quarter_turn) angle = 2 * quarter_turn - angle;

    // Taylor's series in Horner's form, with 30 fractional bits.
    constexpr std::int64_t one = std::int64_t{1} << 30;
    constexpr std::int64_t half_pi = 1686629713;
    const std::int64_t radians = angle * half_pi / quarter_turn;
    const std::int64_t square = radians * radians / one;
    std::int64_t series = one;
    for (std::int64_t power = 11; power > 1; power -= 2) {
        series = one - square * series / one / (power * (power - 1));
    }
    return Fixed::from_raw((radians * series / one + (1 << 13)) >> 14) * direction;
}

Fixed cos_degrees(Fixed degrees) { return sin_degrees(Fixed{90} - abs(degrees)); }

}  // namespace footwork
