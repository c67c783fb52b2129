#pragma once

#include <footwork/platformer/feel.hpp>
#include <footwork/third_person/tuning.hpp>

namespace footwork::third_person {

/// Measures a hero by playing it, in metres and seconds. The gap and the ledge are the largest that
/// it gets over with every move that `tuning` switches on, but for wall jumps and rolls. It has no
/// arcs. In `footwork::jolt`; fails as `Game::create` does.
[[nodiscard]] Result<Feel> measure_feel(const Tuning& tuning, TickRate rate = {});

}  // namespace footwork::third_person
