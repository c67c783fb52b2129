#pragma once

#include <footwork/platformer/controller.hpp>
#include <footwork/platformer/states.hpp>

/// Turns a tuning, in designers' decimals, into the built-in states.
namespace footwork::platformer {

HeroBuild build_of(const HeroTuning& tuning, TickRate rate);
states::Hang hang_of(const HeroTuning& tuning);
HeroStates states_of(const HeroTuning& tuning);
/// Makes choosing quicker. `set` must hold just the built-in states.
void fuse_standard_states(HeroStates& set);

}  // namespace footwork::platformer
