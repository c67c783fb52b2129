#pragma once

#include <array>
#include <string_view>

#include <footwork/enemy/controller.hpp>

/// The built-in states that need a 2D body, and the phases that a boss nests them in.
namespace footwork::enemy {

inline constexpr std::array<std::string_view, 2> skill_names{"shoot", "leap"};
inline constexpr std::array<std::string_view, 9> phased_skill_names{
    "phase_1/chase", "phase_1/shoot", "phase_1/leap",  "phase_2/chase", "phase_2/shoot",
    "phase_2/leap",  "phase_3/chase", "phase_3/shoot", "phase_3/leap"};

void add_listed_skills(const EnemyTuning& tuning, EnemyStates& states);

}  // namespace footwork::enemy
