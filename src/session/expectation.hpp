#pragma once

#include <span>
#include <string>
#include <vector>

#include <footwork/session/baseline.hpp>
#include <footwork/session/parts.hpp>

namespace footwork::session {

/// One for each of `parts`. They are matched by the names of their levels, since an edit can join
/// levels into a world or cut one apart. If `is_whole_file`, a level that no part has is gone.
/// It is an error, with no file, if the baseline is of none of the parts.
[[nodiscard]] Result<std::vector<Expectation>> expectations_of(std::span<const OpenPart> parts,
                                                               std::vector<Baseline> baselines,
                                                               bool is_whole_file);

}  // namespace footwork::session
