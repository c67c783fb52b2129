#pragma once

#include <string>

#include <footwork/solve/solve.hpp>
#include <footwork/third_person/game.hpp>

namespace footwork::app::rpg {

/// An SVG of the stage from above, with -Z at the top and higher ground lighter. With a `solution`
/// it also shows the route and what was reached.
[[nodiscard]] std::string plan_map(const third_person::Game& game,
                                   const Solution* solution = nullptr);

}  // namespace footwork::app::rpg
