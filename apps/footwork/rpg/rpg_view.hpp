#pragma once

#include <memory>

#include "games/view.hpp"

namespace footwork::app::rpg {

[[nodiscard]] Result<std::unique_ptr<View>> show(const Simulation& simulation, Mixer& mixer);

}  // namespace footwork::app::rpg
