#pragma once

#include <filesystem>

/// Each maker writes its files under the `assets` folder that it is given.
namespace footwork::assets {

void make_font(const std::filesystem::path& assets);
void make_hero(const std::filesystem::path& assets);
void make_creatures(const std::filesystem::path& assets);
void make_props(const std::filesystem::path& assets);
void make_themes(const std::filesystem::path& assets);
void make_blockout(const std::filesystem::path& assets);
void make_sounds(const std::filesystem::path& assets);

void make_hammer_props(const std::filesystem::path& assets);
void make_hammer_land(const std::filesystem::path& assets);
void make_hammer_sounds(const std::filesystem::path& assets);

void make_music(const std::filesystem::path& assets);

void make_hero_model(const std::filesystem::path& assets);

void make_prop_models(const std::filesystem::path& assets);

void make_isles(const std::filesystem::path& assets);
void make_citadel(const std::filesystem::path& assets);

}  // namespace footwork::assets
