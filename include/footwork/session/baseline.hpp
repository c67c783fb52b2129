#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <footwork/session/script.hpp>
#include <footwork/solve/solve.hpp>

namespace footwork::session {

/// Of the JSON that `solve` prints. A later one is refused by name.
inline constexpr int report_version = 1;

/// What an earlier report says of one level or world.
struct Baseline {
    std::string name;
    /// Its verdict, goal, route, landmarks and soft locks, and whether it was surveyed.
    Solution solution;
    /// Empty for a plain level.
    std::vector<std::string> rooms;
    /// The rooms, or the level itself, in which a spawn was marked.
    std::vector<std::string> marked_spawns;
};

/// What a baseline holds one part to.
struct Expectation {
    /// It has no landmarks if the part is new.
    Solution solution;
    /// Levels that came after this part, and are no longer in the file.
    std::vector<std::string> gone_levels;
    /// The part's levels or rooms that had a marked spawn, and have none now.
    std::vector<std::string> gone_spawns;
};

/// "room", "win", or the role of an orb or a pickup.
[[nodiscard]] std::string_view kind_of(const Landmark& landmark);

/// `words` are those of the scripts in which routes are written.
[[nodiscard]] Result<std::vector<Baseline>> read_baseline(const std::filesystem::path& file,
                                                          const ScriptWords& words);

}  // namespace footwork::session
