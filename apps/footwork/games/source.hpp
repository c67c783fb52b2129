#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace footwork::app {

/// What to play. An empty field takes its default.
struct Source {
    /// "platformer", "rpg" or "hammer". By default from the file.
    std::string game;
    std::filesystem::path file;
    /// One of the file's levels.
    std::string level;
    /// Which of the others are played with it: the name of a `files::Joining`.
    std::string joining;
    /// A preset's name or a TOML file.
    std::string tuning;
    std::filesystem::path settings;
    std::filesystem::path character;
    /// From a replay: these take the place of whatever the tuning says of the hero.
    std::vector<std::pair<std::string, double>> tuning_values;
    /// From the overlay: what the settings file would hold if its edits were saved.
    std::optional<std::string> settings_text;
};

}  // namespace footwork::app
