#pragma once

#include <cstdint>
#include <string>

#include "library.hpp"

namespace footwork::app {

/// The forms of `info`; a map is SVG.
enum class InfoForm : std::uint8_t { text, json, map };

/// `simulation` must be of the third-person game. It stands beside the list of games, so that a
/// program without that game does not link it.
[[nodiscard]] std::string describe_scene(const Simulation& simulation, InfoForm form);

namespace rpg {
[[nodiscard]] std::string describe_stage(const Simulation& simulation, InfoForm form);
}  // namespace rpg

}  // namespace footwork::app
