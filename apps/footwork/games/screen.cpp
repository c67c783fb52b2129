#include "games/screen.hpp"

namespace footwork::app {

Result<Screen> Screen::open(Window::Kind kind) {
    Result<std::unique_ptr<Window>> window = Window::open(kind);
    if (!window) return window.error();
    Result<Canvas> canvas = Canvas::create();
    if (!canvas) return canvas.error();
    return Screen{*std::move(window), *std::move(canvas)};
}

void Screen::show(View* view, Frame frame, bool multisampled) {
    frame.framebuffer = window->begin_frame(frame.width, frame.height, multisampled);
    canvas.begin(frame.width, frame.height);
    if (view != nullptr) view->draw(canvas, frame);
    canvas.flush();
    window->resolve();
    canvas.begin(frame.width, frame.height);
}

}  // namespace footwork::app
