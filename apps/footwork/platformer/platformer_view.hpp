#pragma once

#include <memory>

#include "games/view.hpp"

namespace footwork::app {

/// `simulation` is a `PlatformerSimulation`.
[[nodiscard]] Result<std::unique_ptr<View>> show_platformer(const Simulation& simulation,
                                                            Mixer& mixer);

}  // namespace footwork::app
