#pragma once

#include <optional>
#include <string>

#include "shell/gui.hpp"
#include "shell/level_pointer.hpp"
#include "shell/session.hpp"

namespace footwork::app {

/// The designer's panels: tuning, the level's roles, the state machine, debug drawing and the pace
/// of time.
class Overlay {
public:
    Overlay(SDL_Window* window, Notices& notices) : gui_(window), notices_(notices) {}

    [[nodiscard]] bool is_open() const { return open_; }
    void toggle();
    /// None while it is closed.
    [[nodiscard]] DebugLayers layers() const { return open_ ? layers_ : DebugLayers{}; }
    [[nodiscard]] const std::optional<Look>& look() const { return pointer_.look(); }
    void forget_level();

    /// Returns true if the game should not see the event.
    bool handle(const SDL_Event& event);
    /// While a menu is open, the mouse is not for the level.
    void draw(Session& session, double seconds, bool is_playing);

private:
    void draw_inspector(Session& session);
    void draw_tabs(Session& session, bool shows_level);
    void draw_tuning(Session& session);
    void draw_saving(Session& session);
    void draw_fields(Session& session);

    Gui gui_;
    Notices& notices_;
    bool open_ = false;
    DebugLayers layers_{.colliders = true, .senses = true, .sight = true, .jump_arc = true};
    LevelEditor editor_;
    LevelPointer pointer_;
    bool has_mouse_ = false;
    bool is_on_level_tab_ = false;
    std::string search_;
    /// Where the tuning is saved, and the default that it was last set from.
    std::string file_;
    std::string suggested_file_;
    std::optional<Error> problem_;
};

}  // namespace footwork::app
