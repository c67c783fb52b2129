#pragma once

#include <footwork/collision/world.hpp>

namespace footwork {

/// Whether a blow can cross the gap from one body to another, or a solid on a layer of `mask` is in
/// its way. It goes level or upright where the two face each other, so a wall must cover all of
/// that stretch to stop it. One-way platforms stop nothing.
[[nodiscard]] bool can_reach(const Box& attacker, const Box& victim, const World& world,
                             Layers mask = layer::terrain);

}  // namespace footwork
