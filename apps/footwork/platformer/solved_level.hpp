#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <footwork/files/level_file.hpp>
#include <footwork/solve/changes.hpp>

#include "games/games.hpp"

namespace footwork::app {

/// A level's solution, with what the program knows of where the level came from.
struct SolvedLevel {
    Game game;
    Solution solution;
    /// Each guess that the verdict rests on, and each thing that was left out.
    std::vector<std::string> assumed;
    /// The replay of each soft lock, if those were written.
    std::vector<std::filesystem::path> lock_replays;
    /// If there was a baseline; with what of that is no longer in the level.
    std::optional<ReachChanges> changes;
    std::vector<Landmark> removed;
    /// The replay of each sequence break, if those were written.
    std::vector<std::filesystem::path> break_replays;
};

/// A place as reports give it: in a world, from the corner of its room.
struct RoomPlace {
    std::string_view room;
    Vec2 at;
};

[[nodiscard]] RoomPlace room_place(const Level& level, Vec2 at);
/// Such as "(3.5, 1.0) in room 'Hall'".
[[nodiscard]] std::string place_text(const Level& level, Vec2 at);

/// `game` must be a fresh game of `loaded`.
[[nodiscard]] SolvedLevel solve_level(const Game& game, const files::LoadedLevel& loaded,
                                      const SolveOptions& options);

/// Whether a press has so little slack that a designer should hear of it.
[[nodiscard]] bool is_tight(const footwork::Press& press, TickRate rate);
/// Such as "jump: 2 ticks".
[[nodiscard]] std::string slack_text(const footwork::Press& press);

[[nodiscard]] std::string report_text(const SolvedLevel& level);
/// Routes are written as scripts in `words`.
[[nodiscard]] std::string report_json(std::span<const SolvedLevel> levels,
                                      const ScriptWords& words);
[[nodiscard]] std::string report_svg(const SolvedLevel& level);

}  // namespace footwork::app
