#pragma once

#include <span>
#include <string>

#include <footwork/files/level_file.hpp>

#include <footwork/session/trace_line.hpp>

#include "library.hpp"

/// The part of `info` that is the same for every game.
namespace footwork::app {

/// Adds "roles" and "parts" to a level's object.
void add_roles(TraceLine& json, std::span<const files::RoleGuess> guesses);

/// A line for each guess, the doubtful ones first. Those and the ones with no role list their
/// members.
[[nodiscard]] std::string roles_text(std::vector<files::RoleGuess> guesses);

/// The last line: where the settings are, or how to start them.
[[nodiscard]] std::string settings_text(const files::LevelSettings& settings);

}  // namespace footwork::app
