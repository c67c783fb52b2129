#pragma once

#include <optional>

#include <footwork/game/level.hpp>

namespace footwork::files {

/// A place on the main ground, toward its left end, with room to stand and to walk.
[[nodiscard]] std::optional<Vec2> choose_start(const Level& level);

/// `feet`, or if a small body would be inside the ground there, the nearest place in the level
/// where it is not.
[[nodiscard]] std::optional<Vec2> nearest_room(const Level& level, Vec2 feet);

}  // namespace footwork::files
