#pragma once

#include "hammer/art.hpp"

namespace footwork::app::climbing {

/// What the sky depends on.
struct Outlook {
    /// The camera's, in metres from the start of the climb.
    Point position;
    double seconds = 0;
};

/// The sky, the sun, clouds and far ranges. Leaves the canvas's transform changed.
void draw_sky(Canvas& canvas, const Art& art, const Outlook& outlook);

/// Pollen low down and snow high up, over the part of the level in `view`.
void draw_weather(Canvas& canvas, const Rect& view, const Outlook& outlook);

}  // namespace footwork::app::climbing
