#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <footwork/files/tuning_file.hpp>
#include <footwork/game/game.hpp>

namespace footwork::session {

/// What a game adds to the platformer.
struct Extensions {
    /// Called on each new controller, to add, replace and remove states.
    std::function<void(HeroController&)> add_states;
    /// Kinds of thing and enemy, rules and flags. There is always one player.
    GameOptions options;
    /// Values for the `fields` of the states that `add_states` adds, by key.
    std::vector<std::pair<std::string, double>> state_values;

    /// Puts what `file` says of those states in `state_values`, and gives the rest as a tuning.
    [[nodiscard]] Result<HeroTuning> take_tuning(files::TuningFile file);
    void keep_values(std::span<const Field> state_fields);
    [[nodiscard]] HeroController make_controller(const HeroTuning& tuning) const;
    [[nodiscard]] Game make_game(Level level, const HeroTuning& tuning) const;
};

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
    /// What the settings file would hold if the edits to it were saved.
    std::optional<std::string> settings_text;
    Extensions extensions;
};

/// The name of the game that `source` asks for or that its file implies.
[[nodiscard]] std::string game_name(const Source& source);

}  // namespace footwork::session
