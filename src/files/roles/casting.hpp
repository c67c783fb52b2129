#pragma once

#include <string>
#include <vector>

#include "files/roles/verdict.hpp"

namespace footwork::files {

/// Gives every part of every level its role. Rules that match nothing add to `warnings`.
[[nodiscard]] std::vector<LevelCast> cast_roles(const doc::Document& document,
                                                const LevelSettings& settings,
                                                const std::vector<std::string>& enemy_kinds,
                                                std::vector<Error>& warnings);

/// Settles the parts that may or may not be ground, by what else the file holds.
void settle_ground(std::vector<LevelCast>& casts);

/// Takes the likeliest layer as ground if next to nothing else is.
void find_unmarked_ground(std::vector<LevelCast>& casts);

/// What `info` reports: for each level, its parts grouped by verdict.
[[nodiscard]] std::vector<std::vector<RoleGuess>> list_guesses(const std::vector<LevelCast>& casts);

}  // namespace footwork::files
