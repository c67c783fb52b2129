#pragma once

#include <filesystem>

/// Each maker writes its files under the `assets` folder that it is given.
namespace footwork::assets {

void make_sounds(const std::filesystem::path& assets);

void make_music(const std::filesystem::path& assets);

}  // namespace footwork::assets
