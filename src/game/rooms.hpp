#pragma once

#include <vector>

#include <footwork/game/level.hpp>

namespace footwork::game {

/// The walls at the sides of a level, or of each of its rooms where no other adjoins.
[[nodiscard]] std::vector<Box> edge_walls(const Level& level);

}  // namespace footwork::game
