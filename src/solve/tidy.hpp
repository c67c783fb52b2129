#pragma once

#include <vector>

#include <footwork/game/game.hpp>

namespace footwork::solver {

/// `route`, which must win `game`, without each jump, turn and press that the win turns out not to
/// need. It adds what it simulated to `ticks`.
[[nodiscard]] std::vector<Input> tidied(const Game& game, const std::vector<Input>& route,
                                        int threads, std::int64_t& ticks);

}  // namespace footwork::solver
