#pragma once

#include "game/crate_index.hpp"
#include "game/stage.hpp"

namespace footwork::game {

inline constexpr Fixed crate_push_speed = 3;
inline constexpr Fixed crate_gravity = 50;
inline constexpr Fixed crate_fall_speed = 22;

/// Moves them on by a tick. Call before the heroes move. If crates are many, it gives an index of
/// them for the rest of the step, which works in `room`.
std::optional<detail::CrateIndex> step_crates(const Stage& stage, GameState& state,
                                              std::vector<std::uint64_t>& room);

}  // namespace footwork::game
