#pragma once

#include <cstddef>

// What a level's files may hold. docs/formats.md lists these.
namespace footwork::files::limits {

/// Of a map or project, together with the tilesets, templates and levels that it links.
inline constexpr std::size_t file_bytes = std::size_t{128} << 20;
/// Of JSON, XML, groups and property classes.
inline constexpr int nesting = 100;
/// In the files that are open at once, each some hundred bytes once parsed: a table, list, key,
/// text or attribute. An XML tag is two, and an item of a JSON list a quarter more.
inline constexpr std::size_t file_parts = 6'000'000;
inline constexpr const char* parts_name =
    "parts of XML or JSON; compress its layers, or save its levels in separate files";
/// Over all layers of all levels, empty ones too. This also bounds decompressed data.
inline constexpr std::size_t cells = std::size_t{16} << 20;
/// The area in tiles of all levels together.
inline constexpr std::size_t area = std::size_t{64} << 20;
inline constexpr std::size_t objects = 200'000;
/// In all levels. Those that lie in one place each look at every other on every tick.
inline constexpr std::size_t crates = 5000;
inline constexpr std::size_t layers = 100'000;
inline constexpr std::size_t rooms = 4096;
/// Of a Tiled world's patterns for file names.
inline constexpr std::size_t patterns = 64;
inline constexpr std::size_t pattern_length = 256;
/// Tiles that differ, among those used.
inline constexpr std::size_t tiles = 500'000;
/// Of one polygon, line or path.
inline constexpr std::size_t corners = 4096;
/// Corners of the shapes that lie off the grid, in all levels.
inline constexpr std::size_t free_corners = 4'000'000;
/// Of any position, size or count, in pixels where it has a unit.
inline constexpr double magnitude = 1e9;
/// Names, properties and outlines, counted again on each thing that inherits them from a template,
/// a tile, a layer or a group.
inline constexpr std::size_t detail_bytes = std::size_t{256} << 20;
inline constexpr const char* detail_name =
    "bytes of names, properties and outlines, counting each copy";
/// Of turning cells and outlines into ground, in all levels. A step is about the work of one cell.
inline constexpr std::size_t building_steps = 150'000'000;

/// Of an Aseprite file: its canvas, cels, tilesets and composed groups together.
inline constexpr std::size_t layer_pixels = std::size_t{256} << 20;

// TOML.
/// Each with the names of the tables that it is in.
inline constexpr std::size_t key_bytes = std::size_t{64} << 20;
/// Such as "3-7" in a settings file.
inline constexpr std::size_t ranges = 1000;

// glTF.
inline constexpr std::size_t model_bytes = std::size_t{256} << 20;
inline constexpr std::size_t node_depth = 256;
/// And as many images, and animations.
inline constexpr std::size_t materials = 10'000;
/// Over all the nodes that show them.
inline constexpr std::size_t triangles = 5'000'000;
/// Vertices, indices, bones and animation keys, counted each time that they are used.
inline constexpr std::size_t model_values = 20'000'000;
/// Up to here a float holds every index exactly.
inline constexpr std::size_t accessor_values = std::size_t{1} << 24;

}  // namespace footwork::files::limits
