#pragma once

#include <span>

#include <footwork/hammer/climb.hpp>
#include <footwork/solve/solve.hpp>

namespace footwork::hammer {

/// A tick costs far more than in the platformer, so `footwork solve` allows this many.
inline constexpr std::int64_t usual_budget = 3'000'000;

/// Searches for aims that take `climb` from its present state to a flag, with a pointer that never
/// moves faster than 15 m/s. Nothing bounds a fling, so the verdict is never `impossible`.
[[nodiscard]] Solution solve(const Climb& climb,
                             const SolveOptions& options = {.limits = {.budget = usual_budget}});

/// Whether `route` wins `climb` from its present state.
[[nodiscard]] bool wins(Climb climb, std::span<const Input> route);

}  // namespace footwork::hammer
