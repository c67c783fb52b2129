#pragma once

#include <cstdint>

#include <footwork/core/fixed.hpp>
#include <footwork/core/hash.hpp>

namespace footwork {

/// Seeded random numbers that are the same everywhere, in a plain value that a snapshot can hold.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint32_t seed) : state_(static_cast<std::uint32_t>(mix(seed))) {}

    constexpr std::uint32_t next() { return static_cast<std::uint32_t>(mix(++state_) >> 32); }
    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) {
        const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>((next() * choices) >> 32));
    }
    /// From `low` to `high`, both included.
    constexpr Fixed fixed(Fixed low, Fixed high) {
        return Fixed::from_raw(between(low.raw(), high.raw()));
    }
    /// True once in `times`, on average.
    constexpr bool one_in(int times) { return between(1, times) == 1; }

    friend constexpr bool operator==(Random, Random) = default;

private:
    std::uint32_t state_ = 0;
};

}  // namespace footwork
