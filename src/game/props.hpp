#pragma once

#include "game/stage.hpp"

/// Crates and falling blocks: the solids that heroes set in motion.
namespace footwork::game {

/// Moves them on by a tick. Call before the heroes move.
void step_props(const Stage& stage, GameState& state);

/// Lets a hero that has just moved push the crate beside it and loosen the block under it.
void disturb_props(const Stage& stage, GameState& state, Hero& hero, const Impacts& impacts,
                   Events& events);

}  // namespace footwork::game
