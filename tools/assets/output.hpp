#pragma once

#include <filesystem>
#include <string_view>

#include "image.hpp"
#include "synth.hpp"

namespace footwork::assets {

// Each makes the folders that it needs, and throws if it cannot write.

void save_png(const std::filesystem::path& file, const Image& image);
void save_ogg(const std::filesystem::path& file, const Sound& sound);
void save_bytes(const std::filesystem::path& file, std::string_view bytes);

}  // namespace footwork::assets
