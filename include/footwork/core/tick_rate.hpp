#pragma once

#include <cstdint>

#include <footwork/core/geometry.hpp>
#include <footwork/core/stop.hpp>

namespace footwork {

/// How many fixed steps make a second. Converts designers' seconds to ticks and back.
class TickRate {
public:
    static constexpr int slowest = 30;
    static constexpr int fastest = 240;

    constexpr TickRate() : TickRate(60) {}
    /// `hertz` must be from `slowest` to `fastest`.
    constexpr explicit TickRate(int hertz) : hertz_(hertz) {
        if (hertz < slowest || hertz > fastest) detail::stop("a TickRate must be from 30 to 240");
        tick_length_ = ((std::int64_t{1} << 32) + hertz / 2) / hertz;
    }

    [[nodiscard]] constexpr int hertz() const { return hertz_; }
    [[nodiscard]] constexpr double tick_seconds() const { return 1.0 / hertz_; }

    /// The nearest whole number of ticks in `seconds`, which must not be negative.
    [[nodiscard]] constexpr int ticks(Fixed seconds) const {
        return static_cast<int>((std::int64_t{seconds.raw()} * hertz_ + Fixed::scale / 2) >> 16);
    }
    /// How long `ticks` last, up to nine hours.
    [[nodiscard]] constexpr Fixed seconds(std::int64_t ticks) const {
        const std::int64_t raw = ticks * Fixed::scale / hertz_;
        return Fixed::from_raw(raw < INT32_MAX ? raw : INT32_MAX);
    }
    /// One tick's share of a quantity given per second, to the nearest step.
    [[nodiscard]] constexpr Fixed per_tick(Fixed per_second) const {
        const std::int64_t product = per_second.raw() * tick_length_;
        return Fixed::from_raw((product + (std::int64_t{1} << 31) - (product < 0 ? 1 : 0)) >> 32);
    }
    [[nodiscard]] constexpr Vec2 per_tick(Vec2 per_second) const {
        return {per_tick(per_second.x), per_tick(per_second.y)};
    }

    friend constexpr bool operator==(TickRate, TickRate) = default;

private:
    int hertz_;
    std::int64_t tick_length_ = 0;  // In 2^-32 s: a multiplication is cheaper than a division.
};

}  // namespace footwork
