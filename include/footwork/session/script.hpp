#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/core/input.hpp>
#include <footwork/core/result.hpp>

namespace footwork::session {

/// The words of a game's input scripts.
struct ScriptWords {
    struct Word {
        std::string_view name;
        Button button;
    };

    std::vector<Word> buttons;
    /// The name in `name=X,Y`, which sets `Input::aim`. Empty if there is none.
    std::string_view aim;
    /// Whether the aim lasts until it is changed, or for its own line only.
    bool aim_stays = false;
    /// The aim before the script has set one.
    Vec2 first_aim;
};

/// One line of an input script.
struct Span {
    std::int64_t ticks = 0;
    Input input;

    friend bool operator==(const Span&, const Span&) = default;
};

/// Over nineteen days at 60 Hz.
inline constexpr std::int64_t most_script_ticks = 100'000'000;

/// An error has the line as its place, and no file.
[[nodiscard]] Result<std::vector<Span>> parse_script(std::string_view text,
                                                     const ScriptWords& words);
[[nodiscard]] Result<std::vector<Span>> read_script(const std::filesystem::path& file,
                                                    const ScriptWords& words);

/// A script that holds the buttons and the aims of `inputs`.
[[nodiscard]] std::string script_text(std::span<const Input> inputs, const ScriptWords& words);

}  // namespace footwork::session
