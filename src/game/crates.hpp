#pragma once

#include "game/crate_index.hpp"
#include "game/stage.hpp"

namespace footwork::game {

inline constexpr Layers crate_layers = layer::terrain | layer::loose;
inline constexpr Fixed crate_push_speed = 3;
inline constexpr Fixed crate_fall_speed = 22;

/// Moves them on by a tick. Call before the heroes move. If crates are many, it gives an index of
/// them for the rest of the step, which works in `room`.
std::optional<detail::CrateIndex> step_crates(const Stage& stage, GameState& state,
                                              std::vector<std::uint64_t>& room);

/// Does nothing unless `solid` is a crate that nobody holds.
void lift_crate(const Stage& stage, GameState& state, std::size_t player, SolidId solid,
                Events& events);
/// Once the hero has moved: brings its crate along, and lets go of it with any `release`.
void carry_crate(const Stage& stage, GameState& state, std::size_t player,
                 std::optional<Vec2> release, Events& events);

}  // namespace footwork::game
