#pragma once

#include <vector>

#include <footwork/game/level.hpp>

namespace footwork::game {

/// Each `Edge::wall` of a level, or of each of its rooms where no other adjoins.
[[nodiscard]] std::vector<Box> edge_walls(const Level& level);

/// The parts of `strip`, which lies just outside that `side` of `room`, that no room cuts and that
/// lie beside `room`.
[[nodiscard]] std::vector<Box> outer_parts(const Level& level, const Box& room, Side side,
                                           Box strip);

}  // namespace footwork::game
