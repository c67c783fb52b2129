#pragma once

#include <cstdint>
#include <string>

#include <footwork/platformer/feel.hpp>

#include "library.hpp"

namespace footwork::app {

/// The forms of `info`; a map is SVG.
enum class InfoForm : std::uint8_t { text, json, map };

/// `simulation` must be of the third-person game. It stands beside the list of games, so that a
/// program without that game does not link it.
[[nodiscard]] std::string describe_scene(const Simulation& simulation, InfoForm form);
/// The same for what its hero can do, in metres.
[[nodiscard]] Result<Feel> measure_scene_hero(const Simulation& simulation);

namespace rpg {
[[nodiscard]] Result<Feel> measure_hero(const Simulation& simulation);
[[nodiscard]] std::string describe_stage(const Simulation& simulation, InfoForm form);
}  // namespace rpg

}  // namespace footwork::app
