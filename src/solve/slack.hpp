#pragma once

#include <span>
#include <vector>

#include <footwork/solve/solve.hpp>

namespace footwork::solver {

/// The presses of a winning route, with their slack. It adds what it simulates to `ticks`.
[[nodiscard]] std::vector<Press> measure_presses(const Game& start, std::span<const Input> route,
                                                 int threads, std::int64_t& ticks);

}  // namespace footwork::solver
