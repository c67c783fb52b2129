#pragma once

#include <span>
#include <string>

#include "files/roles/verdict.hpp"

namespace footwork::files {

/// Makes a thing of one of a game's own `kinds` of each part that is called so, or that a rule
/// gives that `kind`. A rule that gives a role beats a name.
void find_own_kinds(std::span<LevelCast> casts, std::span<const std::string> kinds);

}  // namespace footwork::files
