#pragma once

#include <footwork/files/level_map.hpp>
#include <footwork/game/game.hpp>

namespace footwork::app {

/// Draws the links of the level's enemies that find their way or, with `every_kind`, of every kind
/// that would. The level's origin is at `offset`.
void add_links(files::LevelMap& map, const Level& level, Vec2 offset, GameOptions kinds,
               bool every_kind);

}  // namespace footwork::app
