#pragma once

#include <span>

#include <footwork/files/level_file.hpp>

namespace footwork::files {

/// Gives each flag and move in `grants` and `needs` one spelling in all levels, so that "Double
/// Jump" is the move `air_jump`, and "RedKey" opens what needs "red_key".
void spell_flags_alike(std::span<LoadedLevel> levels);

}  // namespace footwork::files
