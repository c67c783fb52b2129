#pragma once

#include <footwork/solve/solve.hpp>

namespace footwork::solver {

/// Adds to the `moves_used`, `damage_taken` and `leaves_map` of `solution` what the last tick of
/// `game` shows.
void note_facts(const Game& game, Solution& solution);

}  // namespace footwork::solver
