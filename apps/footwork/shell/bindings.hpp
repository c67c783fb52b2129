#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/core/input.hpp>
#include <footwork/core/result.hpp>

namespace footwork::app {

/// What a control can do. The first sixteen are the `Button`s of the same names.
enum class Action : std::uint8_t {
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
    pause,
    overlay,
    freeze,
    step,
    full_screen,
    rewind,
    solve,
};

/// As spelled in a bindings file.
inline constexpr auto action_names = std::to_array<std::string_view>(
    {"left",  "right",   "up",     "down",  "jump",        "attack", "dash",  "run",
     "user0", "user1",   "user2",  "user3", "user4",       "user5",  "user6", "user7",
     "pause", "overlay", "freeze", "step",  "full_screen", "rewind", "solve"});

constexpr bool is_button(Action action) { return action <= Action::user7; }

/// A key or a button. `code` is SDL's scancode, mouse button, gamepad button or gamepad axis.
struct Control {
    enum class Kind : std::uint8_t { key, mouse, pad_button, pad_trigger };

    Kind kind = Kind::key;
    int code = 0;

    [[nodiscard]] bool is_on_pad() const { return kind >= Kind::pad_button; }
    /// As the player would know it, on their own keyboard layout.
    [[nodiscard]] std::string label() const;

    friend bool operator==(Control, Control) = default;
};

struct Binding {
    Action action;
    Control control;

    friend bool operator==(Binding, Binding) = default;
};

using Bindings = std::vector<Binding>;

[[nodiscard]] Bindings default_bindings();

/// The defaults, with the changes that a TOML file makes. `file` names it in errors.
[[nodiscard]] Result<Bindings> parse_bindings(std::string_view toml, std::string file = {});
[[nodiscard]] Result<Bindings> read_bindings(const std::filesystem::path& file);

}  // namespace footwork::app
