#pragma once

#include <vector>

#include <footwork/solve/solve.hpp>

#include "solve/chart.hpp"

namespace footwork::solver {

/// How far the attempts to win got.
struct Attempts {
    std::vector<Box> footings;
    /// Indices of things: what a win still needs, and all orbs and pickups that were not collected.
    std::vector<std::size_t> missed;
    std::vector<std::size_t> not_collected;
    std::vector<std::size_t> shut_gates;
    /// The hero's states by then.
    std::uint32_t enabled = 0;
};

/// The first obstacle on the least troubled way from any footing to something that was missed.
[[nodiscard]] Blocked find_obstacle(Game game, const Chart& chart, const Attempts& attempts);

}  // namespace footwork::solver
