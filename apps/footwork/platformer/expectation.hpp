#pragma once

#include <span>
#include <string>
#include <vector>

#include "platformer/baseline.hpp"
#include "platformer/parts.hpp"

namespace footwork::app {

/// What a baseline holds one part to.
struct Expectation {
    /// It has no landmarks if the part is new.
    Solution solution;
    /// Levels that came after this part, and are no longer in the file.
    std::vector<std::string> gone_levels;
    /// The part's levels or rooms that had a marked spawn, and have none now.
    std::vector<std::string> gone_spawns;
};

/// One for each of `parts`. They are matched by the names of their levels, since an edit can join
/// levels into a world or cut one apart. If `is_whole_file`, a level that no part has is gone.
/// It is an error, with no file, if the baseline is of none of the parts.
[[nodiscard]] Result<std::vector<Expectation>> expectations_of(std::span<const OpenPart> parts,
                                                               std::vector<Baseline> baselines,
                                                               bool is_whole_file);

}  // namespace footwork::app
