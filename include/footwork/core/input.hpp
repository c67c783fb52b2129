#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include <footwork/core/geometry.hpp>

namespace footwork {

/// In the third-person game `up` is forward and `down` is back. `user0` to `user7` are yours.
enum class Button : std::uint8_t {
    left,
    right,
    up,
    down,
    jump,
    attack,
    dash,
    run,
    user0,
    user1,
    user2,
    user3,
    user4,
    user5,
    user6,
    user7,
};

inline constexpr int button_count = 16;

/// As written in replays and reports, in the order of `Button`.
inline constexpr std::array<std::string_view, button_count> button_names{
    "left",  "right", "up",    "down",  "jump",  "attack", "dash",  "run",
    "user0", "user1", "user2", "user3", "user4", "user5",  "user6", "user7"};

constexpr std::string_view name_of(Button button) {
    return button_names[static_cast<std::size_t>(button)];
}

/// A set of buttons: `Buttons{Button::right, Button::jump}`.
struct Buttons {
    std::uint16_t bits = 0;

    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) set(button, true);
    }
    static constexpr Buttons from_bits(unsigned mask) {
        Buttons buttons;
        buttons.bits = static_cast<std::uint16_t>(mask);
        return buttons;
    }

    [[nodiscard]] constexpr bool has(Button button) const { return (bits & bit(button)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    [[nodiscard]] constexpr Buttons without(Buttons other) const {
        return from_bits(bits & ~unsigned{other.bits});
    }
    constexpr void set(Button button, bool held) {
        bits = static_cast<std::uint16_t>(held ? bits | bit(button) : bits & ~bit(button));
    }

    friend constexpr Buttons operator|(Buttons a, Buttons b) { return from_bits(a.bits | b.bits); }
    friend constexpr bool operator==(Buttons, Buttons) = default;

private:
    static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }
};

/// What one player holds during one tick. It has no presses in it: a character finds those by
/// comparing with the tick before, so repeating an input, as rollback does, repeats no press.
struct Input {
    /// Full tilt of a stick axis.
    static constexpr int stick_range = 127;

    Buttons buttons;
    /// An analog stick, right and up positive. An axis that is not zero overrides its buttons.
    std::int8_t stick_x = 0;
    std::int8_t stick_y = 0;
    /// Third person: yaw and pitch to add, in degrees. Hammer: the target from the body's centre.
    Vec2 aim;

    /// Quantises a stick whose axes run from -1 to 1.
    void set_stick(double x, double y);

    /// The buttons, and each direction in which the stick is tilted past half way.
    [[nodiscard]] constexpr Buttons held() const {
        if (stick_x == 0 && stick_y == 0) return buttons;
        constexpr int half = stick_range / 2;
        Buttons all = buttons;
        if (stick_x < -half) all.set(Button::left, true);
        if (stick_x > half) all.set(Button::right, true);
        if (stick_y < -half) all.set(Button::down, true);
        if (stick_y > half) all.set(Button::up, true);
        return all;
    }
    /// From -1 (left) to 1 (right).
    [[nodiscard]] constexpr Fixed horizontal() const {
        return axis(stick_x, Button::left, Button::right);
    }
    /// From -1 (down) to 1 (up).
    [[nodiscard]] constexpr Fixed vertical() const {
        return axis(stick_y, Button::down, Button::up);
    }

    friend constexpr bool operator==(const Input&, const Input&) = default;

private:
    [[nodiscard]] constexpr Fixed axis(std::int8_t stick, Button negative, Button positive) const {
        if (stick != 0) return greater(Fixed{stick} / stick_range, -1);
        return static_cast<int>(buttons.has(positive)) - static_cast<int>(buttons.has(negative));
    }
};

/// An input on the wire: buttons (2 bytes), stick x and y (1 each), aim x and y (4 each), all
/// little-endian. Any twelve bytes are a valid input.
using InputBytes = std::array<std::uint8_t, 12>;

[[nodiscard]] InputBytes encode(const Input& input);
[[nodiscard]] Input decode(const InputBytes& bytes);

}  // namespace footwork
