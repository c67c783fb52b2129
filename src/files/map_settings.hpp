#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "files/document.hpp"
#include "files/links.hpp"

namespace footwork::files {

[[nodiscard]] std::filesystem::path written_settings_path(const std::filesystem::path& level);
/// They are empty if there is no such file.
[[nodiscard]] Result<LevelSettings> settings_beside(const std::filesystem::path& level,
                                                    FileFinder& finder);

/// The settings files beside the maps of a world. Their rules, fields and spawns hold for their own
/// maps, on top of the world's.
class MapSettings {
public:
    /// Adds each file that it reads or looks for to `sources`. Throws `Refusal`.
    MapSettings(const doc::Document& document, const LevelSettings& world,
                std::vector<std::filesystem::path>& sources);

    /// Null if the level has none.
    [[nodiscard]] const LevelSettings* of(std::size_t level) const;
    [[nodiscard]] std::vector<std::string> enemy_kinds() const;

    /// Moves to `world` what can only hold for a whole game: the scale, the tuning, kinds of enemy,
    /// art and sounds. The hero is that of `world` or else of the map `start`, and whatever
    /// contradicts the result is a fault.
    void share(LevelSettings& world, std::size_t start, Notes& notes) const;

private:
    std::map<std::size_t, LevelSettings> maps_;
};

}  // namespace footwork::files
