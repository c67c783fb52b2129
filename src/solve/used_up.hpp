#pragma once

#include <span>
#include <vector>

#include <footwork/solve/solve.hpp>

#include "solve/chart.hpp"
#include "solve/tree.hpp"

namespace footwork::solver {

/// Runs from `nodes`, of a tree of `GameSearch`, that change the level for good: each crate dropped
/// or pushed to a wall, and each block that stays down stepped on and left behind.
[[nodiscard]] std::vector<SoftLock> states_with_something_used_up(Tree& tree,
                                                                  std::span<const NodeId> nodes,
                                                                  const Chart& chart,
                                                                  const SearchLimits& limits,
                                                                  std::size_t most);

/// Differs between two states of a game if a crate or such a block does.
[[nodiscard]] std::uint64_t what_is_used_up(const Game& game, std::span<const std::size_t> blocks);
/// The indices of the falling blocks that do not come back.
[[nodiscard]] std::vector<std::size_t> blocks_that_stay_down(const Chart& chart);

}  // namespace footwork::solver
