#pragma once

#include <array>
#include <filesystem>
#include <string_view>

namespace footwork::testing {

/// Third-party files, which may be absent.
inline const std::filesystem::path corpus = "../shared/corpus";

inline constexpr std::array<std::string_view, 19> side_view_games{
    "arcade/tiled_maps/map2_level_1.json",
    "arcade/tiled_maps/map_with_ladders.json",
    "bevy-ecs-ldtk/Typical_2D_platformer_example.ldtk",
    "excalibur-jelly-jumper/tilemaps/level1.tmx",
    "flame-platformer/tiles/Level1.tmx",
    "flame-platformer/tiles/Level2.tmx",
    "haxeflixel/level.tmx",
    "ldtk-gamebase/levels/sampleWorld.ldtk",
    "ldtk-samples/Typical_2D_platformer_example.ldtk",
    "ldtk-samples/WorldMap_GridVania_layout.ldtk",
    "melonjs-platformer/map/map1.tmx",
    "melonjs-platformer/map/map2.json",
    "phaser-hadley/post-2/assets/tilemaps/platformer.tmx",
    "phaser-hadley/post-5/assets/tilemaps/level.json",
    "phaser-ourcade/game.json",
    "phaser-ourcade/game.tmx",
    "sunnyland/maps/level1.tmj",
    "tiled-examples/sticker-knight/map/sandbox.tmx",
    "tiled-examples/sticker-knight/map/sandbox2.tmx",
};

}  // namespace footwork::testing
