#pragma once

#include "files/roles/casting.hpp"

namespace footwork::files {

/// Many games have buttons and levers that only their own code works. One is a switch of ours only
/// if it says what it grants.
void find_switches(LevelCast& cast);

}  // namespace footwork::files
