#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/game/level.hpp>

namespace footwork::files {

/// The settings file's table for each `RoleRule::By`.
inline constexpr std::array<std::string_view, 6> rule_tables{"layers", "tags",  "properties",
                                                             "values", "tiles", "objects"};

/// A role, with the kind that narrows it: an enemy's, a zone's tag or the ground's material.
struct Meaning {
    Role role = Role::none;
    std::string kind;
};

/// What a role's name, a built-in enemy kind or a material such as "ice" stands for.
[[nodiscard]] std::optional<Meaning> meaning_named(std::string_view name);
/// All the names that `meaning_named` knows.
[[nodiscard]] std::vector<std::string_view> meaning_names();

}  // namespace footwork::files
