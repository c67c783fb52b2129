#pragma once

#include "view/landscape.hpp"

namespace footwork::app {

/// What the parts of the view share while they draw one frame.
struct Scene {
    Canvas& canvas;
    const Sprites& props;
    const Landscape& landscape;
    /// What the camera sees, in tiles.
    Rect view;
    double seconds = 0;
    /// How far the frame is between the last two ticks.
    double blend = 1;

    /// Adds a pool of light that pulses. `seed` keeps neighbours out of step.
    void glow(Point centre, double radius, Colour colour, double seed) const;
};

}  // namespace footwork::app
