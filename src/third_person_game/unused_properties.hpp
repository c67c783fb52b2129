#pragma once

#include <vector>

#include <footwork/third_person/game.hpp>

namespace footwork::third_person {

/// Names each property of a prop that the game does not read, or cannot. Props that have the same
/// fault share one warning.
[[nodiscard]] std::vector<Error> unused_properties(const Stage3& stage, const GameOptions& options);

}  // namespace footwork::third_person
