#pragma once

#include <optional>
#include <string>

#include "solve/chart.hpp"

namespace footwork::solver {

/// Why no input at all can win `game`, if a bound on all motion shows that. It says nothing of a
/// game that has begun, or that has rules, states or players which the bound does not cover.
[[nodiscard]] std::optional<std::string> prove_impossible(const Game& game, const Chart& chart);

}  // namespace footwork::solver
