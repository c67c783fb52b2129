#pragma once

#include <functional>
#include <span>
#include <vector>

#include "files/map_settings.hpp"
#include "files/roles/verdict.hpp"

namespace footwork::files {

/// Every key that matches a part, in the form of `normal`, from the weakest to the strongest.
[[nodiscard]] std::vector<Key> keys_of(const Part& part);

/// Says whether a rule picks out a part, given with its `keys_of`.
using Matcher = std::function<bool(const Part&, const std::vector<Key>&)>;
[[nodiscard]] Matcher matcher_for(const Key& rule);

/// One spelling for keys that differ only in letter case, spaces and punctuation.
[[nodiscard]] Key normal(const Key& key);

/// Whether a rule that matches a part gives it `role`, or leaves it its own more telling one.
[[nodiscard]] bool overrides(RoleRule::By by, Role role, const Verdict& verdict);

/// A rule or a field that matches nothing is a fault. If the settings are shared with other files
/// it is a warning, unless it looks like a slip.
void apply_rules(std::span<LevelCast> casts, const MapSettings& maps, bool are_shared,
                 Notes& notes);

}  // namespace footwork::files
