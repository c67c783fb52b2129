#pragma once

#include <footwork/third_person/hero.hpp>

namespace footwork::third_person {

inline float launch_speed_for(const Tuning& tuning, double height) {
    return static_cast<float>(std::sqrt(2 * tuning.body.gravity * height));
}

inline void steer_in_air(Context& now) {
    now.steer(now.hero.running ? now.tuning.run.speed : now.tuning.walk.speed);
}

/// Gives back the air jumps, the dash and the last wall.
inline void refresh(MoveState& moves) {
    moves.air_jumps = 0;
    moves.has_dashed = moves.has_wall_jumped = false;
}

/// crouch, lock_on, carry, throw, roll and dash.
void add_ground_moves(States& states, const Tuning& tuning);
/// wall_slide, air_jump and wall_jump.
void add_air_moves(States& states, const Tuning& tuning);
/// swim, climb, hang and pull_up.
void add_climbing_moves(States& states, const Tuning& tuning);

}  // namespace footwork::third_person
