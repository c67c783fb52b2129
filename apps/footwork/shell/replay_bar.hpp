#pragma once

#include <SDL3/SDL_events.h>

#include "shell/hints.hpp"
#include "shell/session.hpp"

namespace footwork::app {

/// The strip under a replay that shows how far it has got, and can be dragged.
class ReplayBar {
public:
    /// `density` is pixels to one of the event's points.
    void handle(const SDL_Event& event, double density, Session& session);
    /// Draws the controls too.
    void draw(Canvas& canvas, Session& session, const Controls& controls);

private:
    /// As last drawn.
    Rect track_;
    bool dragging_ = false;
};

}  // namespace footwork::app
