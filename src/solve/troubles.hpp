#pragma once

#include <cstdint>
#include <vector>

#include "solve/chart.hpp"

namespace footwork::solver {

/// What seems to make a cell hard to enter.
namespace trouble {
inline constexpr std::uint8_t too_high = 1U << 0;
inline constexpr std::uint8_t too_wide = 1U << 1;
inline constexpr std::uint8_t cramped = 1U << 2;
inline constexpr std::uint8_t gated = 1U << 3;
inline constexpr std::uint8_t hazard = 1U << 4;
}  // namespace trouble

/// For each cell, all but `gated`, with the moves that the hero has now. It is only a guess.
[[nodiscard]] std::vector<std::uint8_t> troubles_of(const Chart& chart, const Game& game);

/// Crouched, if it can be.
[[nodiscard]] Fixed least_height(const Game& game);

}  // namespace footwork::solver
