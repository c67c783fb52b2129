#pragma once

#include <footwork/collision/mover.hpp>

/// `ride` and `move` for a caller that already has a probe on the body's layers, and wants to keep
/// what it has found out about the surroundings.
namespace footwork::collision {

/// Also leaves `probe` knowing the body's surroundings.
void ride(Body& body, const MoveRules& rules, Probe& probe);
Impacts move(Body& body, Vec2 travel, const MoveRules& rules, const Probe& probe);

}  // namespace footwork::collision
