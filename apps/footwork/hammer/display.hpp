#pragma once

#include "graphics/canvas.hpp"
#include "hammer/climb_simulation.hpp"

namespace footwork::app::climbing {

/// Height, best height and time, and a gauge of the way to the flag. In screen pixels.
void draw_display(Canvas& canvas, const ClimbSimulation& simulation);

/// In metres.
void draw_flag(Canvas& canvas, const Box& area, double seconds);

}  // namespace footwork::app::climbing
