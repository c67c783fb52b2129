#pragma once

#include <cstddef>

// What a level file may hold. docs/levels.md lists these.
namespace footwork::files::limits {

/// Of any one map, tileset, template or project.
inline constexpr std::size_t file_bytes = std::size_t{128} << 20;
/// Of JSON, XML, groups and property classes.
inline constexpr int nesting = 100;
/// Over all layers of all levels, empty ones too. This also bounds decompressed data.
inline constexpr std::size_t cells = std::size_t{32} << 20;
/// The area in tiles of all levels together.
inline constexpr std::size_t area = std::size_t{64} << 20;
inline constexpr std::size_t objects = 200'000;
inline constexpr std::size_t layers = 100'000;
/// Tiles that differ, among those used.
inline constexpr std::size_t tiles = 500'000;
/// Of one polygon, line or path.
inline constexpr std::size_t corners = 4096;
/// Corners of the shapes that lie off a level's grid.
inline constexpr std::size_t free_corners = 4'000'000;
/// Of any position, size or count, in pixels where it has a unit.
inline constexpr double magnitude = 1e9;

}  // namespace footwork::files::limits
