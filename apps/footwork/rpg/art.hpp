#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <footwork/model/character.hpp>

#include "graphics/image.hpp"

namespace footwork::app::rpg {

/// One for each of the model's images. One that cannot be decoded is empty, with a warning.
[[nodiscard]] std::vector<Image> decode_images(const Model& model,
                                               const std::filesystem::path& file,
                                               std::vector<std::string>& warnings);

/// A character with its pictures decoded.
struct Costume {
    Character character;
    std::vector<Image> images;
    std::vector<std::string> warnings;
    std::vector<std::filesystem::path> sources;
};

[[nodiscard]] Result<Costume> load_costume(const std::filesystem::path& file,
                                           const CharacterOptions& options);

}  // namespace footwork::app::rpg
