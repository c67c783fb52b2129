#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <footwork/game/game.hpp>

namespace footwork::fuzz {

// Each gives one input to a reader, and uses what it reads as a game would.
void level(std::string_view input);
void level_settings(std::string_view input);
void ascii_level(std::string_view input);
void sprite_sheet(std::string_view input);
void image(std::string_view input);
void aseprite(std::string_view input);
void gltf(std::string_view input);
void tuning(std::string_view input);
void enemy_kinds(std::string_view input);
void bindings(std::string_view input);
void preferences(std::string_view input);
void hammer_save(std::string_view input);
void save(std::string_view input);
void replay(std::string_view input);
void snapshot(std::string_view input);
void script(std::string_view input);
void baseline(std::string_view input);

/// Stops the run, as a finding, unless `holds`.
void require(bool holds, std::string_view promise);

/// Whether `result` has a value. If not, its error must be fit to print.
template <class Value>
bool accepted(const Result<Value>& result) {
    if (!result) require(!result.error().message.empty(), "a refusal says why");
    return static_cast<bool>(result);
}

/// Writes `input` as the file `name` in an empty folder, and gives its path. A line
/// `--8<-- OTHER` in it starts another file there, so that one input can hold files that link to
/// one another.
std::filesystem::path unpack(std::string_view input, std::string_view name);

/// A level with one of everything.
[[nodiscard]] const Level& yard();

/// Runs, jumps, ducks and attacks for a moment.
void play(Game& game, int ticks);

/// Makes one change that keeps the syntax of a text whole, which random bytes seldom do.
void edit_token(std::string& text, unsigned seed);

}  // namespace footwork::fuzz
