#pragma once

#include <SDL3/SDL_events.h>

namespace footwork::app {

/// Joins Dear ImGui to an SDL3 window with a current GL context.
class Gui {
public:
    explicit Gui(SDL_Window* window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Returns true if the game should not see the event. Releases always reach it.
    bool handle(const SDL_Event& event);
    void begin_frame(double seconds);
    void end_frame();
    /// Forgets what is held and stops taking text, as on being hidden.
    void leave();

private:
    SDL_Window* window_;
    float scale_ = 0;
};

}  // namespace footwork::app
