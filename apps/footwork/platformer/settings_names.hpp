#pragma once

#include "games/level_source.hpp"

namespace footwork::app {

/// Adds a fault, with its warning, for each key of `[art]`, `[sounds]` and `[clips]` that the
/// platformer has no use for.
void check_settings_names(LevelSource& level);

}  // namespace footwork::app
