#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "library.hpp"

namespace footwork::app {

class Mixer;
class View;

/// A line of the on-screen controls. The keys shown are those bound to `buttons`; where there are
/// none, the two texts are shown: {.action = "Look", .mouse = "Right drag", .pad = "Right stick"}.
struct ControlHint {
    std::string_view action;
    std::vector<Button> buttons;
    std::string_view mouse;
    std::string_view pad;
};

struct BuiltInLevel {
    std::string title;
    std::filesystem::path file;
};

/// All that the commands know of a game.
struct GameKind {
    /// As given to --game.
    std::string_view name;
    /// For the title menu.
    std::string_view title;
    std::string_view blurb;
    /// In the order played.
    std::vector<BuiltInLevel> levels;
    std::vector<ControlHint> hints;
    /// Whether its edges are smoothed by multisampling, where the GPU is a real one.
    bool multisampled = false;

    /// `source.file` is never empty.
    Result<std::unique_ptr<Simulation>> (*load)(const Source& source) = nullptr;
    /// `simulation` came from `load`. Both arguments outlive the view.
    Result<std::unique_ptr<View>> (*show)(const Simulation& simulation, Mixer& mixer) = nullptr;
};

/// The games in this build that this CPU can run.
[[nodiscard]] std::vector<GameKind> games();

/// The game of `game_name`, or why it cannot be played here.
[[nodiscard]] Result<GameKind> find_game(const Source& source);

/// A level of a game, ready to play.
struct OpenGame {
    GameKind kind;
    /// With the game and the file filled in.
    Source source;
    std::unique_ptr<Simulation> simulation;
};

/// Loads `source`, or the game's first built-in level if it names no file.
[[nodiscard]] Result<OpenGame> open_game(Source source);

}  // namespace footwork::app
