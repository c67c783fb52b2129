#pragma once

#include <footwork/third_person/game.hpp>

#include "games/view.hpp"
#include "rpg/lens.hpp"

namespace footwork::app::rpg {

/// Draws what the overlay asks for over the picture.
void draw_outlines(Canvas& canvas, const Lens& lens, const third_person::Game& game,
                   const DebugLayers& layers);

}  // namespace footwork::app::rpg
