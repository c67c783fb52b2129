#pragma once

#include "games/view.hpp"
#include "hammer/climb_simulation.hpp"

namespace footwork::app::climbing {

/// `simulation` is a `ClimbSimulation`.
[[nodiscard]] Result<std::unique_ptr<View>> show_climb(const Simulation& simulation, Mixer& mixer);

}  // namespace footwork::app::climbing
