#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <footwork/session/baseline.hpp>
#include <footwork/solve/changes.hpp>
#include <footwork/solve/fixes.hpp>

namespace footwork::session {

/// How a level stands against its baseline.
struct Comparison : ReachChanges {
    Expectation expected;

    /// What of the baseline is no longer in the level: its rooms, or all else.
    [[nodiscard]] std::vector<Landmark> gone(bool rooms) const;
    /// Whether something was lost, or a soft lock is new.
    [[nodiscard]] bool fails() const;
};

/// A level's solution, with what is known of where the level came from.
struct SolvedLevel {
    /// For another game than the platformer, it is there only to hold the level's name and things.
    Game game;
    Solution solution;
    /// Each guess that the verdict rests on, and each thing that was left out.
    std::vector<std::string> assumed;
    std::vector<std::string> marked_spawns;
    /// The tuning file or the preset, such as "classic", and whether the level changes it.
    std::string hero;
    /// In the units that the tuning is written in.
    std::vector<Fix> fixes;
    /// If there was a baseline.
    std::optional<Comparison> changes;
    /// Of each soft lock, each sequence break and the shortcut. Empty for one that was not written.
    std::vector<std::filesystem::path> lock_replays;
    std::vector<std::filesystem::path> break_replays;
    std::filesystem::path shortcut_replay;
    /// For a 3D level, the SVG from above. Its places are then x and z.
    std::string plan_map;
};

/// A place as reports give it: in a world, from the corner of its room.
struct RoomPlace {
    std::string_view room;
    Vec2 at;
};

[[nodiscard]] RoomPlace room_place(const Level& level, Vec2 at);
/// Such as "(3.5, 1.0) in room 'Hall'".
[[nodiscard]] std::string place_text(const Level& level, Vec2 at);

/// Such as "a gap of 12 tiles, where the hero crosses at most 9.8".
[[nodiscard]] std::string obstacle_text(const Level& level, const Blocked& blocked);
/// Whether a press has so little slack that a designer should hear of it.
[[nodiscard]] bool is_tight(const footwork::Press& press, TickRate rate);
/// Such as "jump: 2 ticks".
[[nodiscard]] std::string slack_text(const footwork::Press& press);

[[nodiscard]] std::string report_text(const SolvedLevel& level);
/// Routes are written as scripts in `words`.
[[nodiscard]] std::string report_json(std::span<const SolvedLevel> levels,
                                      const ScriptWords& words);
[[nodiscard]] std::string report_svg(const SolvedLevel& level);

}  // namespace footwork::session
