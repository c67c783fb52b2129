#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <footwork/files/level_file.hpp>
#include <footwork/solve/solve.hpp>

namespace footwork::app {

/// A level's solution, with what the program knows of where the level came from.
struct SolvedLevel {
    Game game;
    Solution solution;
    /// Each guess that the verdict rests on, and each thing that was left out.
    std::vector<std::string> assumed;
    /// The replay of each soft lock, if those were written.
    std::vector<std::filesystem::path> lock_replays;
};

/// `game` must be a fresh game of `loaded`.
[[nodiscard]] SolvedLevel solve_level(const Game& game, const files::LoadedLevel& loaded,
                                      const SolveOptions& options);

/// Whether a press has so little slack that a designer should hear of it.
[[nodiscard]] bool is_tight(const footwork::Press& press, TickRate rate);
/// Such as "jump: 2 ticks".
[[nodiscard]] std::string slack_text(const footwork::Press& press);

[[nodiscard]] std::string report_text(const SolvedLevel& level);
[[nodiscard]] std::string report_json(std::span<const SolvedLevel> levels);
[[nodiscard]] std::string report_svg(const SolvedLevel& level);

}  // namespace footwork::app
