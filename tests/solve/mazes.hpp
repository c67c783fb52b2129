#pragma once

#include <cstdint>

#include <footwork/game/level.hpp>

namespace footwork::testing {

struct MazePlan {
    int columns = 0;
    int rows = 0;
    int keys = 0;
    std::uint32_t seed = 0;
};

/// A world whose rooms are joined as a maze, by doorways and ladders. Each room has a trap, a block
/// and a pickup, and some have a snail. Gates cut the way to the door into even parts, and each key
/// lies as far from its gate as it can, so that fetching it means going back.
[[nodiscard]] Level maze_world(const MazePlan& plan);

}  // namespace footwork::testing
