#pragma once

#include <vector>

#include <footwork/enemy/kinds.hpp>
#include <footwork/model/stage.hpp>

namespace footwork::third_person {

/// Names each property of a prop that the game does not read, or cannot. Props that have the same
/// fault share one warning.
[[nodiscard]] std::vector<Error> unused_properties(const Stage3& stage, const EnemyKinds& kinds);

}  // namespace footwork::third_person
