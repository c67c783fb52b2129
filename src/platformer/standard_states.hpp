#pragma once

#include <footwork/platformer/controller.hpp>
#include <footwork/platformer/states.hpp>

/// Turns a tuning, in designers' decimals, into the built-in states.
namespace footwork::platformer {

HeroBuild build_of(const HeroTuning& tuning, TickRate rate);
states::Air air_of(const HeroTuning& tuning);
/// A jump with the feel of the standing one.
[[nodiscard]] JumpArc jump_of_height(const HeroTuning& tuning, Fixed height);
[[nodiscard]] states::Hang hang_of(const HeroTuning& tuning);
HeroStates states_of(const HeroTuning& tuning);
/// These make choosing quicker. The second covers the optional moves too, at a small cost for each
/// that `set` lacks.
void fuse_standard_states(HeroStates& set);
void fuse_all_states(HeroStates& set);

}  // namespace footwork::platformer
