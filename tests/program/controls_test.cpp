#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_hints.h>
#include <gtest/gtest.h>

#include "shell/controls.hpp"

namespace footwork::app {
namespace {

class Controlling : public ::testing::Test {
protected:
    Controlling() { SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); }

    Press key(SDL_Scancode code, bool down, bool repeat = false) {
        return controls.handle({.key = {.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP,
                                        .scancode = code,
                                        .down = down,
                                        .repeat = repeat}});
    }
    bool holds(Button button) { return controls.take_input().buttons.has(button); }

    /// Passes on what SDL has to say, and returns the menu moves in it.
    std::vector<MenuMove> pump() {
        std::vector<MenuMove> moves;
        SDL_PumpEvents();
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (const Press press = controls.handle(event); press.move)
                moves.push_back(*press.move);
        }
        return moves;
    }
    /// The joystick stays valid until it is unplugged.
    SDL_Joystick* plug_in() {
        SDL_VirtualJoystickDesc description;
        SDL_INIT_INTERFACE(&description);
        description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
        description.naxes = SDL_GAMEPAD_AXIS_COUNT;
        description.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
        const SDL_JoystickID id = SDL_AttachVirtualJoystick(&description);
        pump();
        return SDL_GetJoystickFromID(id);
    }
    std::vector<MenuMove> tilt(SDL_Joystick* pad, SDL_GamepadAxis axis, double amount) {
        SDL_SetJoystickVirtualAxis(pad, axis, static_cast<Sint16>(amount * 32767));
        return pump();
    }

    Preferences preferences;
    Controls controls{default_bindings(), preferences};
};

TEST_F(Controlling, ATapBetweenTwoTicksIsHeldForOne) {
    key(SDL_SCANCODE_SPACE, true);
    key(SDL_SCANCODE_SPACE, false);
    EXPECT_TRUE(holds(Button::jump));
    EXPECT_FALSE(holds(Button::jump));
}

TEST_F(Controlling, AButtonIsHeldWhileAnyOfItsKeysIs) {
    key(SDL_SCANCODE_D, true);
    key(SDL_SCANCODE_RIGHT, true);
    key(SDL_SCANCODE_D, false);
    EXPECT_TRUE(holds(Button::right));
    EXPECT_TRUE(holds(Button::right));
    controls.handle({.type = SDL_EVENT_WINDOW_FOCUS_LOST});
    EXPECT_FALSE(holds(Button::right));
}

TEST_F(Controlling, ThePressThatLeavesAMenuIsNotAJump) {
    key(SDL_SCANCODE_D, true);
    EXPECT_EQ(key(SDL_SCANCODE_SPACE, true).move, MenuMove::choose);
    controls.forget_presses();
    EXPECT_FALSE(key(SDL_SCANCODE_SPACE, true, true).move);
    EXPECT_EQ(controls.take_input().buttons, Buttons{Button::right});
}

TEST_F(Controlling, APadWorksFromWhenItIsPluggedInUntilItIsPulledOut) {
    for (int round = 0; round < 2; ++round) {
        SDL_Joystick* const pad = plug_in();
        ASSERT_NE(pad, nullptr) << SDL_GetError();
        SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
        tilt(pad, SDL_GAMEPAD_AXIS_LEFTX, 1);
        EXPECT_EQ(controls.take_input(), (Input{.buttons = {Button::jump}, .stick_x = 127}));
        EXPECT_TRUE(controls.on_pad());

        SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad));
        pump();
        EXPECT_EQ(controls.take_input(), Input{});
        EXPECT_FALSE(controls.on_pad());
    }
}

TEST_F(Controlling, AStickIsStillInsideItsDeadZoneAndSmoothOutsideIt) {
    SDL_Joystick* const pad = plug_in();
    const auto stick_at = [&](double amount) {
        tilt(pad, SDL_GAMEPAD_AXIS_LEFTY, amount);
        return controls.take_input().stick_y;
    };
    EXPECT_EQ(stick_at(-0.19), 0);
    EXPECT_NEAR(stick_at(-0.22), 3, 1);
    EXPECT_EQ(stick_at(0.96), -127);
    preferences.dead_zone = 0.5;
    EXPECT_EQ(stick_at(0.45), 0);
}

TEST_F(Controlling, ATremblingStickOrTriggerPressesOnce) {
    SDL_Joystick* const pad = plug_in();
    EXPECT_EQ(tilt(pad, SDL_GAMEPAD_AXIS_LEFTY, 0.6), std::vector{MenuMove::down});
    for (const double amount : {0.5, 0.6, 0.1}) {
        EXPECT_TRUE(tilt(pad, SDL_GAMEPAD_AXIS_LEFTY, amount).empty());
    }
    // A joystick's trigger runs from -1 to 1.
    for (const double amount : {0.2, 0.0, 0.2}) {
        tilt(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, amount);
        EXPECT_TRUE(holds(Button::dash));
    }
    tilt(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);
    EXPECT_FALSE(holds(Button::dash));
}

}  // namespace
}  // namespace footwork::app
