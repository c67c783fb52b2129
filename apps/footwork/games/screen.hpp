#pragma once

#include "games/view.hpp"
#include "graphics/canvas.hpp"
#include "graphics/window.hpp"

namespace footwork::app {

/// A window and the canvas that draws in it. Views and textures must go before it does.
struct Screen {
    std::unique_ptr<Window> window;
    Canvas canvas;

    [[nodiscard]] static Result<Screen> open(Window::Kind kind);

    /// Starts a frame with `view` drawn in it, or a black one if there is none. The canvas is left
    /// ready to draw over it in pixels.
    void show(View* view, Frame frame, bool multisampled);
};

}  // namespace footwork::app
