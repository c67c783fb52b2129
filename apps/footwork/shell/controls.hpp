#pragma once

#include <SDL3/SDL_events.h>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <footwork/core/frame_driver.hpp>

#include "games/view.hpp"
#include "shell/bindings.hpp"
#include "shell/preferences.hpp"

namespace footwork::app {

enum class MenuMove : std::uint8_t { left, right, up, down, choose, back };

/// What one press asks of the program, as against the hero.
struct Press {
    std::optional<Action> action;
    std::optional<MenuMove> move;
};

/// A stick's tilt with a round dead zone cut out, and the rest stretched to run from 0 to 1.
[[nodiscard]] Point past_dead_zone(Point tilt, double dead_zone);

/// Turns the keyboard, the mouse and every gamepad into one player's input.
class Controls {
public:
    /// `preferences` must outlive it.
    Controls(Bindings bindings, const Preferences& preferences);
    Controls(const Controls&) = delete;
    Controls& operator=(const Controls&) = delete;
    ~Controls();

    Press handle(const SDL_Event& event);
    /// Drops the presses made so far, as on leaving a menu. Held directions carry on.
    void forget_presses();

    /// Call once a tick.
    [[nodiscard]] Input take_input();
    /// Call once a frame.
    [[nodiscard]] Pointer take_pointer(double seconds);

    [[nodiscard]] bool holds(Action action) const;
    /// Whether a gamepad was touched more recently than the keyboard.
    [[nodiscard]] bool on_pad() const { return on_pad_; }
    /// The first control for `action` on a gamepad, or off it. Empty if there is none.
    [[nodiscard]] std::string label(Action action, bool on_pad) const;

private:
    struct Held {
        SDL_JoystickID pad = 0;
        Control control;

        friend bool operator==(Held, Held) = default;
    };
    struct Pad {
        SDL_Gamepad* handle = nullptr;
        Point left;
        Point right;
        std::optional<MenuMove> leaning;
    };

    Press set(Held held, bool down);
    Press move_axis(const SDL_GamepadAxisEvent& event);
    void unplug(SDL_JoystickID pad);
    void release_where(auto&& matches);
    [[nodiscard]] Point stick(Point Pad::* which) const;

    Bindings bindings_;
    const Preferences& preferences_;
    InputLatch latch_;
    std::vector<Held> held_;
    std::map<SDL_JoystickID, Pad> pads_;
    Pointer pointer_;
    bool on_pad_ = false;
};

}  // namespace footwork::app
