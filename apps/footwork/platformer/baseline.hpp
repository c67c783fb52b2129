#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <footwork/solve/solve.hpp>

#include "games/games.hpp"

namespace footwork::app {

/// Of the JSON that `solve` prints. A later one is refused by name.
inline constexpr int report_version = 1;

/// What an earlier report says of one level: its route, its landmarks and whether it was surveyed.
struct Baseline {
    std::string name;
    Solution solution;
};

/// "room", "win", or the role of an orb or a pickup.
[[nodiscard]] std::string_view kind_of(const Landmark& landmark);

/// `words` are those of the scripts in which routes are written.
[[nodiscard]] Result<std::vector<Baseline>> read_baseline(const std::filesystem::path& file,
                                                          const ScriptWords& words);

}  // namespace footwork::app
