#pragma once

#include <vector>

#include <footwork/game/level.hpp>

namespace footwork::game {

/// The walls at the sides of a level, or of each of its rooms where no other adjoins.
[[nodiscard]] std::vector<Box> edge_walls(const Level& level);

/// Whether `thing` is a door to somewhere else, and not one that wins.
[[nodiscard]] inline bool leads_on(const Thing& thing) {
    return thing.role == Role::door && !thing.path.empty();
}

/// Where touching `thing` can send a hero, if anywhere.
[[nodiscard]] inline std::optional<Vec2> destination_of(const Thing& thing) {
    const bool sends = thing.role == Role::teleport || thing.role == Role::door;
    return sends && !thing.path.empty() ? std::optional{thing.path.back()} : std::nullopt;
}

}  // namespace footwork::game
