#include "shell/bindings.hpp"

#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_keyboard.h>
#include <SDL3/SDL_mouse.h>
#include <fmt/format.h>
#include <algorithm>

#include <footwork/files/file.hpp>
#include <footwork/files/tuning_file.hpp>

#include "library.hpp"

namespace footwork::app {
namespace {

using Kind = Control::Kind;

constexpr Control key(SDL_Scancode code) { return {Kind::key, code}; }
constexpr Control pad(SDL_GamepadButton button) { return {Kind::pad_button, button}; }

struct NamedControl {
    std::string name;
    Control control;
};

/// The first name of a control is its label. Gamepad letters are in their Xbox places.
std::vector<NamedControl> pad_names() {
    return {{"A", pad(SDL_GAMEPAD_BUTTON_SOUTH)},
            {"B", pad(SDL_GAMEPAD_BUTTON_EAST)},
            {"X", pad(SDL_GAMEPAD_BUTTON_WEST)},
            {"Y", pad(SDL_GAMEPAD_BUTTON_NORTH)},
            {"South", pad(SDL_GAMEPAD_BUTTON_SOUTH)},
            {"East", pad(SDL_GAMEPAD_BUTTON_EAST)},
            {"West", pad(SDL_GAMEPAD_BUTTON_WEST)},
            {"North", pad(SDL_GAMEPAD_BUTTON_NORTH)},
            {"Left", pad(SDL_GAMEPAD_BUTTON_DPAD_LEFT)},
            {"Right", pad(SDL_GAMEPAD_BUTTON_DPAD_RIGHT)},
            {"Up", pad(SDL_GAMEPAD_BUTTON_DPAD_UP)},
            {"Down", pad(SDL_GAMEPAD_BUTTON_DPAD_DOWN)},
            {"Start", pad(SDL_GAMEPAD_BUTTON_START)},
            {"Back", pad(SDL_GAMEPAD_BUTTON_BACK)},
            {"LB", pad(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER)},
            {"RB", pad(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER)},
            {"LT", {Kind::pad_trigger, SDL_GAMEPAD_AXIS_LEFT_TRIGGER}},
            {"RT", {Kind::pad_trigger, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER}},
            {"Left Shoulder", pad(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER)},
            {"Right Shoulder", pad(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER)},
            {"Left Trigger", {Kind::pad_trigger, SDL_GAMEPAD_AXIS_LEFT_TRIGGER}},
            {"Right Trigger", {Kind::pad_trigger, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER}},
            {"Left Stick", pad(SDL_GAMEPAD_BUTTON_LEFT_STICK)},
            {"Right Stick", pad(SDL_GAMEPAD_BUTTON_RIGHT_STICK)}};
}

/// Keys go by what is printed on them in the current layout, and then by their US places.
std::vector<NamedControl> key_names() {
    std::vector<NamedControl> names{{"Esc", key(SDL_SCANCODE_ESCAPE)},
                                    {"Enter", key(SDL_SCANCODE_RETURN)},
                                    {"Shift", key(SDL_SCANCODE_LSHIFT)},
                                    {"Ctrl", key(SDL_SCANCODE_LCTRL)},
                                    {"Alt", key(SDL_SCANCODE_LALT)},
                                    {"Left Click", {Kind::mouse, SDL_BUTTON_LEFT}},
                                    {"Middle Click", {Kind::mouse, SDL_BUTTON_MIDDLE}},
                                    {"Right Click", {Kind::mouse, SDL_BUTTON_RIGHT}},
                                    {"Mouse 4", {Kind::mouse, SDL_BUTTON_X1}},
                                    {"Mouse 5", {Kind::mouse, SDL_BUTTON_X2}}};
    for (const bool as_printed : {true, false}) {
        for (int number = SDL_SCANCODE_A; number < SDL_SCANCODE_RESERVED; ++number) {
            const auto code = static_cast<SDL_Scancode>(number);
            const std::string name =
                as_printed ? SDL_GetKeyName(SDL_GetKeyFromScancode(code, SDL_KMOD_NONE, false))
                           : SDL_GetScancodeName(code);
            if (!name.empty()) names.push_back({name == "," ? "Comma" : name, key(code)});
        }
    }
    return names;
}

/// "Left Shift", "left_shift" and "LeftShift" are one name.
std::string squeezed(std::string_view name) {
    std::string joined;
    for (const std::string_view word : split(name, " \t")) joined += lower_case(word);
    for (std::size_t index = 0; index + 1 < joined.size(); ++index) {
        if (joined[index] == '_' || joined[index] == '-') joined.erase(index, 1);
    }
    return joined;
}

Result<Control> find_control(std::string_view name, const std::vector<NamedControl>& names) {
    const std::string wanted = squeezed(name);
    std::vector<std::string_view> known;
    for (const NamedControl& candidate : names) {
        if (squeezed(candidate.name) == wanted) return candidate.control;
        known.push_back(candidate.name);
    }
    return Error{.message =
                     "no key or button is called " + in_quotes(name) + "; " + suggest(name, known)};
}

/// An entry's value as a list of names. A digit key may be written with no quotes.
std::optional<std::string> names_in(const files::TuningFile::Entry& entry) {
    if (const auto* text = std::get_if<std::string>(&entry.value)) return *text;
    if (const auto* number = std::get_if<double>(&entry.value)) return fmt::format("{}", *number);
    return std::nullopt;
}

}  // namespace

std::string Control::label() const {
    const std::vector<NamedControl> names = is_on_pad() ? pad_names() : key_names();
    const auto found = std::ranges::find(names, *this, &NamedControl::control);
    return found != names.end() ? found->name : "?";
}

Bindings default_bindings() {
    Bindings all;
    const auto bind = [&](Action action, std::initializer_list<Control> controls) {
        for (const Control control : controls) all.push_back({action, control});
    };
    using enum Action;
    bind(left, {key(SDL_SCANCODE_A), key(SDL_SCANCODE_LEFT), pad(SDL_GAMEPAD_BUTTON_DPAD_LEFT)});
    bind(right, {key(SDL_SCANCODE_D), key(SDL_SCANCODE_RIGHT), pad(SDL_GAMEPAD_BUTTON_DPAD_RIGHT)});
    bind(up, {key(SDL_SCANCODE_W), key(SDL_SCANCODE_UP), pad(SDL_GAMEPAD_BUTTON_DPAD_UP)});
    bind(down, {key(SDL_SCANCODE_S), key(SDL_SCANCODE_DOWN), pad(SDL_GAMEPAD_BUTTON_DPAD_DOWN)});
    bind(jump, {key(SDL_SCANCODE_SPACE), key(SDL_SCANCODE_Z), pad(SDL_GAMEPAD_BUTTON_SOUTH)});
    bind(attack, {key(SDL_SCANCODE_X),
                  key(SDL_SCANCODE_J),
                  {Kind::mouse, SDL_BUTTON_LEFT},
                  pad(SDL_GAMEPAD_BUTTON_WEST)});
    for (const Action action : {dash, run}) {
        bind(action, {key(SDL_SCANCODE_LSHIFT),
                      key(SDL_SCANCODE_C),
                      pad(SDL_GAMEPAD_BUTTON_EAST),
                      {Kind::pad_trigger, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER}});
    }
    bind(user0, {key(SDL_SCANCODE_E), pad(SDL_GAMEPAD_BUTTON_NORTH)});
    bind(user1, {key(SDL_SCANCODE_Q), pad(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER)});
    bind(user2, {key(SDL_SCANCODE_F), pad(SDL_GAMEPAD_BUTTON_RIGHT_STICK)});
    bind(user3, {key(SDL_SCANCODE_C), {Kind::pad_trigger, SDL_GAMEPAD_AXIS_LEFT_TRIGGER}});
    bind(pause, {key(SDL_SCANCODE_ESCAPE), key(SDL_SCANCODE_P), pad(SDL_GAMEPAD_BUTTON_START)});
    bind(overlay, {key(SDL_SCANCODE_F1)});
    bind(freeze, {key(SDL_SCANCODE_F2)});
    bind(step, {key(SDL_SCANCODE_F3)});
    bind(full_screen, {key(SDL_SCANCODE_F11)});
    bind(Action::rewind, {key(SDL_SCANCODE_R), pad(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER)});
    bind(Action::solve, {key(SDL_SCANCODE_F4)});
    return all;
}

Result<Bindings> parse_bindings(std::string_view toml, std::string file) {
    // A bindings file has the shape of a tuning file: a version, and tables of plain values.
    const Result<files::TuningFile> parsed = files::parse_tuning(toml, std::move(file));
    if (!parsed) return parsed.error();
    if (parsed->preset_line > 0 || !parsed->enemies.empty()) {
        return parsed->error_at(
            parsed->enemies.empty()
                ? files::TuningFile::Entry{.key = "preset", .line = parsed->preset_line}
                : parsed->enemies.front(),
            "unknown key; bindings go in [keys] and [gamepad]");
    }
    const std::array names{key_names(), pad_names()};
    std::vector<std::string> keys;
    for (const std::string_view table : {"keys", "gamepad"}) {
        for (const auto action : action_names) keys.push_back(fmt::format("{}.{}", table, action));
    }

    Bindings defaults = default_bindings();
    Bindings chosen;
    for (const files::TuningFile::Entry& entry : parsed->entries) {
        const std::size_t index = std::ranges::find(keys, lower_case(entry.key)) - keys.begin();
        if (index == keys.size()) {
            const std::vector<std::string_view> known{keys.begin(), keys.end()};
            return parsed->error_at(entry, "unknown key; " + suggest(entry.key, known));
        }
        const auto action = static_cast<Action>(index % action_names.size());
        const bool on_pad = index >= action_names.size();
        const std::optional<std::string> list = names_in(entry);
        if (!list) return parsed->error_at(entry, R"(must be a list such as ["Space", "Z"])");
        std::erase_if(defaults, [&](Binding old) {
            return old.action == action && old.control.is_on_pad() == on_pad;
        });
        for (const std::string_view name : split(*list, ",")) {
            const std::size_t start = std::min(name.find_first_not_of(' '), name.size());
            const Result<Control> control = find_control(name.substr(start), names[on_pad ? 1 : 0]);
            if (!control) return parsed->error_at(entry, control.error().message);
            // A key that the player has given a job loses its usual one.
            std::erase_if(defaults, [&](Binding old) { return old.control == *control; });
            const Binding binding{action, *control};
            if (std::ranges::count(chosen, binding) == 0) chosen.push_back(binding);
        }
    }
    chosen.insert(chosen.end(), defaults.begin(), defaults.end());
    return chosen;
}

Result<Bindings> read_bindings(const std::filesystem::path& file) {
    const Result<std::string> text = files::read_text(file, files::megabyte / 16);
    if (!text) return text.error();
    return parse_bindings(*text, file.string());
}

}  // namespace footwork::app
