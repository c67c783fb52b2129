#pragma once

#include <algorithm>
#include <cmath>
#include <string_view>

#include <footwork/third_person/hero.hpp>

namespace footwork::third_person {

[[nodiscard]] inline bool has_move(const Hero& hero, std::string_view name) {
    return hero.state().machine.is_enabled(hero.states().find(name));
}

/// About the highest ledge that it gets onto.
[[nodiscard]] inline float highest_rise(const Hero& hero) {
    const Tuning& tuning = hero.tuning();
    double rise = std::max(tuning.jump.height, tuning.body.step_height);
    if (has_move(hero, "air_jump")) rise += tuning.air_jump.count * tuning.air_jump.height;
    if (has_move(hero, "hang")) rise += tuning.body.height;
    return static_cast<float>(rise);
}

/// More than it usually leaps, from a ledge down to another.
[[nodiscard]] inline float longest_leap(const Hero& hero) {
    const Tuning& tuning = hero.tuning();
    const auto seconds_up = [&](double height) {
        return std::sqrt(2 * height / tuning.body.gravity);
    };
    double seconds = tuning.jump.coyote_seconds + 3 * seconds_up(tuning.jump.height);
    if (has_move(hero, "air_jump"))
        seconds += 2 * tuning.air_jump.count * seconds_up(tuning.air_jump.height);
    const double dash = has_move(hero, "dash") ? tuning.dash.speed * tuning.dash.seconds : 0;
    return static_cast<float>(tuning.run.speed * seconds + dash + 4 * tuning.body.radius);
}

/// The states of `hero` that are not built in.
[[nodiscard]] inline std::vector<StateId> own_states(const Hero& hero) {
    const States usual = built_in_states(hero.tuning());
    std::vector<StateId> own;
    for (const StateId id : hero.states().ids()) {
        if (usual.find(hero.states().name(id)) == StateId::none) own.push_back(id);
    }
    return own;
}

}  // namespace footwork::third_person
