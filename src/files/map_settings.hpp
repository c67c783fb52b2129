#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <vector>

#include "files/document.hpp"
#include "files/links.hpp"

namespace footwork::files {

[[nodiscard]] std::filesystem::path written_settings_path(const std::filesystem::path& level);
/// They are empty if there is no such file.
[[nodiscard]] Result<LevelSettings> settings_beside(const std::filesystem::path& level,
                                                    FileFinder& finder);
/// Settings that are given by name may serve many files, not all of which have every part.
[[nodiscard]] bool are_shared(const LevelSettings& settings, const doc::Document& document);

/// An error about one of the keys of `settings`.
[[nodiscard]] Error setting_error(const LevelSettings& settings, std::string_view key,
                                  std::string message);

[[nodiscard]] bool tunes_a_hero(const TuningFile& tuning);
[[nodiscard]] bool is_same_hero(const TuningFile& one, const TuningFile& other);

/// What is said of single levels, on top of the settings of their whole file: in a settings file
/// beside a world's map, and in `[levels.NAME]` tables.
class MapSettings {
public:
    /// Adds each file that it reads or looks for to `sources`. `whole` must outlive it. Throws
    /// `Refusal`.
    MapSettings(const doc::Document& document, const LevelSettings& whole,
                std::vector<std::filesystem::path>& sources, Notes& notes);

    /// The level's own, from the weakest to the strongest.
    [[nodiscard]] std::span<const LevelSettings* const> of(std::size_t level) const {
        return own_[level];
    }
    /// The strongest of the level's own of which `says` is true, or else those of the whole file.
    template <class Says>
    [[nodiscard]] const LevelSettings& stating(std::size_t level, const Says& says) const {
        const LevelSettings* found = &whole_;
        for (const LevelSettings* own : of(level)) {
            if (says(*own)) found = own;
        }
        return *found;
    }
    [[nodiscard]] const LevelSettings& whole() const { return whole_; }

    [[nodiscard]] std::map<std::string, std::string> fields_of(std::size_t level) const;
    /// With no kinds of enemy.
    [[nodiscard]] TuningFile hero_of(std::size_t level) const;
    [[nodiscard]] std::vector<std::string> enemy_kinds() const;

    /// Moves to `world` what can only hold for a whole game: the scale, kinds of enemy, art and
    /// sounds. Whatever contradicts the result is a fault.
    void share(LevelSettings& world, Notes& notes) const;

private:
    void add_tables(const doc::Document& document, const LevelSettings& holder, std::size_t first,
                    std::size_t end, bool is_shared, Notes& notes);

    const LevelSettings& whole_;
    TuningFile hero_;
    std::map<std::size_t, LevelSettings> maps_;
    std::vector<std::vector<const LevelSettings*>> own_;
};

}  // namespace footwork::files
