#include "shell/controls.hpp"

#include <SDL3/SDL_init.h>
#include <algorithm>
#include <cmath>
#include <utility>

namespace footwork::app {
namespace {

using Kind = Control::Kind;

// Letting go takes more than undoing the press, so that a trembling finger presses once.
constexpr double press_tilt = 0.55;
constexpr double release_tilt = 0.35;

/// These work in menus whatever the bindings say.
std::optional<MenuMove> fixed_menu_move(Control control) {
    using enum MenuMove;
    static constexpr auto moves = std::to_array<std::pair<Control, MenuMove>>({
        {{Kind::key, SDL_SCANCODE_LEFT}, left},
        {{Kind::key, SDL_SCANCODE_RIGHT}, right},
        {{Kind::key, SDL_SCANCODE_UP}, up},
        {{Kind::key, SDL_SCANCODE_DOWN}, down},
        {{Kind::key, SDL_SCANCODE_RETURN}, choose},
        {{Kind::key, SDL_SCANCODE_KP_ENTER}, choose},
        {{Kind::key, SDL_SCANCODE_SPACE}, choose},
        {{Kind::key, SDL_SCANCODE_ESCAPE}, back},
        {{Kind::pad_button, SDL_GAMEPAD_BUTTON_SOUTH}, choose},
        {{Kind::pad_button, SDL_GAMEPAD_BUTTON_EAST}, back},
    });
    for (const auto& [trigger, move] : moves) {
        if (trigger == control) return move;
    }
    return std::nullopt;
}

std::optional<MenuMove> lean_of(Point tilt) {
    if (std::abs(tilt.x) > std::abs(tilt.y)) return tilt.x < 0 ? MenuMove::left : MenuMove::right;
    return tilt.y > 0 ? MenuMove::up : MenuMove::down;
}

}  // namespace

Point past_dead_zone(Point tilt, double dead_zone) {
    // Worn sticks stop short of the rim.
    constexpr double full_tilt = 0.95;
    const double length = std::hypot(tilt.x, tilt.y);
    if (length <= dead_zone) return {};
    const double factor = std::min((length - dead_zone) / (full_tilt - dead_zone), 1.0) / length;
    return {tilt.x * factor, tilt.y * factor};
}

Controls::Controls(Bindings bindings, const Preferences& preferences)
    : bindings_(std::move(bindings)), preferences_(preferences) {
    // Pads that are already plugged in arrive as events too. If this fails, none ever does.
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
}

Controls::~Controls() {
    for (const auto& [id, pad] : pads_) SDL_CloseGamepad(pad.handle);
    SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
}

void Controls::release_where(auto&& matches) {
    for (const Held held : std::vector{held_}) {
        if (matches(held)) set(held, false);
    }
}

Press Controls::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_EVENT_KEY_DOWN:
        case SDL_EVENT_KEY_UP: {
            const Control key{Kind::key, event.key.scancode};
            if (!event.key.repeat) return set({0, key}, event.key.down);
            const std::optional<MenuMove> move = fixed_menu_move(key);
            return move <= MenuMove::down ? Press{.move = move} : Press{};
        }
        case SDL_EVENT_MOUSE_BUTTON_DOWN:
        case SDL_EVENT_MOUSE_BUTTON_UP:
            return set({0, {Kind::mouse, event.button.button}}, event.button.down);
        case SDL_EVENT_MOUSE_MOTION:
            pointer_.motion.x += event.motion.xrel * preferences_.mouse_sensitivity;
            pointer_.motion.y += event.motion.yrel * preferences_.mouse_sensitivity;
            break;
        case SDL_EVENT_MOUSE_WHEEL: pointer_.wheel += event.wheel.y; break;
        case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        case SDL_EVENT_GAMEPAD_BUTTON_UP:
            return set({event.gbutton.which, {Kind::pad_button, event.gbutton.button}},
                       event.gbutton.down);
        case SDL_EVENT_GAMEPAD_AXIS_MOTION: return move_axis(event.gaxis);
        case SDL_EVENT_GAMEPAD_ADDED:
            if (Pad& pad = pads_[event.gdevice.which]; pad.handle == nullptr) {
                pad.handle = SDL_OpenGamepad(event.gdevice.which);
            }
            break;
        case SDL_EVENT_GAMEPAD_REMOVED: unplug(event.gdevice.which); break;
        case SDL_EVENT_WINDOW_FOCUS_LOST: release_where([](Held) { return true; }); break;
        default: break;
    }
    return {};
}

Press Controls::set(Held held, bool down) {
    if ((std::ranges::count(held_, held) > 0) == down) return {};
    if (down) {
        held_.push_back(held);
        on_pad_ = held.control.is_on_pad();
    } else {
        std::erase(held_, held);
    }

    Press press{.move = fixed_menu_move(held.control)};
    for (const auto& [action, control] : bindings_) {
        if (control != held.control) continue;
        if (is_button(action)) {
            latch_.set(static_cast<Button>(action), holds(action));
        } else {
            press.action = action;
        }
        if (press.move || control.kind == Kind::mouse) continue;
        if (action <= Action::down) press.move = static_cast<MenuMove>(action);
        if (action == Action::jump) press.move = MenuMove::choose;
        if (action == Action::pause) press.move = MenuMove::back;
    }
    return down ? press : Press{};
}

Press Controls::move_axis(const SDL_GamepadAxisEvent& event) {
    const auto found = pads_.find(event.which);
    if (found == pads_.end()) return {};
    Pad& pad = found->second;
    const double tilt = std::max(event.value / 32767.0, -1.0);
    if (std::abs(tilt) > press_tilt) on_pad_ = true;
    switch (event.axis) {
        case SDL_GAMEPAD_AXIS_LEFTX: pad.left.x = tilt; break;
        case SDL_GAMEPAD_AXIS_LEFTY: pad.left.y = -tilt; break;
        case SDL_GAMEPAD_AXIS_RIGHTX: pad.right.x = tilt; break;
        case SDL_GAMEPAD_AXIS_RIGHTY: pad.right.y = -tilt; break;
        default:
            if (tilt > release_tilt && tilt < press_tilt) return {};
            return set({event.which, {Kind::pad_trigger, event.axis}}, tilt >= press_tilt);
    }

    const double length = std::hypot(pad.left.x, pad.left.y);
    if (length < release_tilt) pad.leaning.reset();
    if (pad.leaning || length < press_tilt) return {};
    pad.leaning = lean_of(pad.left);
    return {.move = pad.leaning};
}

void Controls::unplug(SDL_JoystickID pad) {
    const auto found = pads_.find(pad);
    if (found == pads_.end()) return;
    SDL_CloseGamepad(found->second.handle);
    pads_.erase(found);
    release_where([pad](Held held) { return held.pad == pad; });
    if (pads_.empty()) on_pad_ = false;
}

bool Controls::holds(Action action) const {
    return std::ranges::any_of(held_, [&](Held held) {
        return std::ranges::count(bindings_, Binding{action, held.control}) > 0;
    });
}

Point Controls::stick(Point Pad::* which) const {
    Point strongest;
    for (const auto& [id, pad] : pads_) {
        const Point tilt = past_dead_zone(pad.*which, preferences_.dead_zone);
        if (std::hypot(tilt.x, tilt.y) > std::hypot(strongest.x, strongest.y)) strongest = tilt;
    }
    return strongest;
}

void Controls::forget_presses() {
    latch_.release_all();
    for (const Action action : {Action::left, Action::right, Action::up, Action::down}) {
        latch_.set(static_cast<Button>(action), holds(action));
    }
    pointer_ = {};
}

Input Controls::take_input() {
    const Point tilt = stick(&Pad::left);
    latch_.set_stick(tilt.x, tilt.y);
    return latch_.take();
}

Pointer Controls::take_pointer(double seconds) {
    Pointer pointer = std::exchange(pointer_, {});
    pointer.right_button = std::ranges::count(held_, Held{0, {Kind::mouse, SDL_BUTTON_RIGHT}}) > 0;
    pointer.left_stick = stick(&Pad::left);
    pointer.right_stick = stick(&Pad::right);
    pointer.seconds = seconds;
    return pointer;
}

std::string Controls::label(Action action, bool on_pad) const {
    for (const Binding& binding : bindings_) {
        if (binding.action != action || binding.control.is_on_pad() != on_pad) continue;
        return binding.control.label();
    }
    return {};
}

}  // namespace footwork::app
