#pragma once

#include <cstdint>

#include "solve/courses.hpp"

namespace footwork::testing {

/// A preset with another body, speed and jump, and now and then an extra move.
[[nodiscard]] HeroTuning random_tuning(std::uint32_t seed);

/// A run of steps, pits, lava, slopes, one-way platforms, springs, crates and enemies, played with
/// `random_tuning`. Nothing sees to it that it can be won, and about a third cannot.
[[nodiscard]] Course random_course(std::uint32_t seed);

}  // namespace footwork::testing
