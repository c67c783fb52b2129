#pragma once

#include <compare>
#include <concepts>
#include <cstdint>

namespace footwork {

/// A number with 16 whole and 16 fractional bits: about -32767 to 32767 in steps of 1/65536.
/// Its arithmetic gives the same bits on every compiler and CPU, and rounds the same way for a
/// value and its negative, so that left mirrors right. Overflow is a programmer error.
class Fixed {
public:
    /// Raw steps in 1.
    static constexpr std::int32_t scale = 1 << 16;

    constexpr Fixed() = default;
    template <std::integral Whole>
    constexpr Fixed(Whole whole) : raw_(static_cast<std::int32_t>(whole) * scale) {}
    /// The nearest value. `decimal` must be finite and in range.
    constexpr Fixed(double decimal)
        : raw_(static_cast<std::int32_t>(decimal * scale + (decimal < 0 ? -0.5 : 0.5))) {}

    static constexpr Fixed from_raw(std::int64_t raw) {
        Fixed value;
        value.raw_ = static_cast<std::int32_t>(raw);
        return value;
    }
    /// The smallest step.
    static constexpr Fixed epsilon() { return from_raw(1); }

    [[nodiscard]] constexpr std::int32_t raw() const { return raw_; }
    [[nodiscard]] constexpr double to_double() const { return static_cast<double>(raw_) / scale; }
    [[nodiscard]] constexpr float to_float() const { return static_cast<float>(to_double()); }
    [[nodiscard]] constexpr int floor() const { return raw_ >> 16; }
    [[nodiscard]] constexpr int ceil() const { return (raw_ + (scale - 1)) >> 16; }

    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator-(Fixed a) { return from_raw(-a.raw_); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
    friend constexpr Fixed operator*(Fixed a, Fixed b) {
        return from_raw(std::int64_t{a.raw_} * b.raw_ / scale);
    }
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        return from_raw(std::int64_t{a.raw_} * scale / b.raw_);
    }
    friend constexpr Fixed operator*(Fixed a, std::integral auto whole) {
        return from_raw(a.raw_ * static_cast<std::int32_t>(whole));  // NOLINT(*-widening-*)
    }
    friend constexpr Fixed operator/(Fixed a, std::integral auto whole) {
        return from_raw(a.raw_ / static_cast<std::int32_t>(whole));
    }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

private:
    std::int32_t raw_ = 0;
};

constexpr Fixed abs(Fixed value) { return value < 0 ? -value : value; }
/// -1, 0 or 1.
constexpr int sign(Fixed value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}
constexpr Fixed lesser(Fixed a, Fixed b) { return b < a ? b : a; }
constexpr Fixed greater(Fixed a, Fixed b) { return a < b ? b : a; }
constexpr Fixed clamp(Fixed value, Fixed low, Fixed high) {
    return lesser(greater(value, low), high);
}
/// `value` moved toward `target` by at most `step`.
constexpr Fixed approach(Fixed value, Fixed target, Fixed step) {
    return clamp(target, value - step, value + step);
}
/// `value * numerator / denominator`, with no overflow or rounding in between.
constexpr Fixed scaled(Fixed value, Fixed numerator, Fixed denominator) {
    return Fixed::from_raw(std::int64_t{value.raw()} * numerator.raw() / denominator.raw());
}

/// Rounded down. Zero for a negative value.
Fixed sqrt(Fixed value);
/// The square root of `a * b`, even where that product is out of range.
Fixed sqrt_product(Fixed a, Fixed b);
Fixed hypot(Fixed x, Fixed y);
/// Within 0.00005 of the true value, with no use of the system's maths library.
Fixed sin_degrees(Fixed degrees);
Fixed cos_degrees(Fixed degrees);

}  // namespace footwork
