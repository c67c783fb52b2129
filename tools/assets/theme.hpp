#pragma once

#include <filesystem>

#include "painter.hpp"

namespace footwork::assets {

enum class Growth { oak, mushroom, pine };

/// The colours and plants of one landscape.
struct Theme {
    const char* name;
    Color zenith;
    Color sky;
    Color horizon;
    Color sun;
    /// The backdrop's three layers.
    Color mountains;
    Color hills;
    Color trees;
    Color rock;
    Color grass_light;
    Color grass;
    Color grass_shade;
    Color blossom;
    Growth growth;
    /// From 0 to 1: how many stars are out.
    double night;
};

/// Each writes its pictures into the theme's own folder.
void make_backdrop(const std::filesystem::path& folder, const Theme& theme);
void make_ground(const std::filesystem::path& folder, const Theme& theme);
void make_plants(const std::filesystem::path& folder, const Theme& theme);

}  // namespace footwork::assets
