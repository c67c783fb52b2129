#pragma once

#include <footwork/third_person/tuning.hpp>

namespace footwork::third_person {

/// Those of the moves that can be switched on and off.
inline std::vector<Field> move_fields(Tuning& tuning) {
    constexpr std::string_view from_start = "Whether the hero has this move from the start.";
    return {
        {"crouch.enabled", &tuning.crouch.enabled, 0, 1, "", from_start},
        {"crouch.height", &tuning.crouch.height, 0.2, 16, "m",
         "Of the capsule in a crouch or a roll."},
        {"crouch.speed", &tuning.crouch.speed, 0.01, 50, "m/s", "Speed of a crawl."},
        {"hang.enabled", &tuning.hang.enabled, 0, 1, "", from_start},
        {"hang.reach", &tuning.hang.reach, 0.05, 2, "m",
         "How far ahead of the body a ledge is caught."},
        {"hang.speed", &tuning.hang.speed, 0, 10, "m/s", "Along a ledge."},
        {"hang.pull_up_speed", &tuning.hang.pull_up_speed, 0.5, 20, "m/s",
         "Up onto a ledge, from a hang, a ladder or water."},
        {"climb.enabled", &tuning.climb.enabled, 0, 1, "", from_start},
        {"climb.speed", &tuning.climb.speed, 0.1, 20, "m/s", "Up and down a ladder."},
        {"swim.enabled", &tuning.swim.enabled, 0, 1, "", from_start},
        {"swim.speed", &tuning.swim.speed, 0.1, 20, "m/s", "Along, down and back up."},
        {"swim.jump_height", &tuning.swim.jump_height, 0, 50, "m", "Of a jump from the surface."},
        {"wall_slide.enabled", &tuning.wall_slide.enabled, 0, 1, "", from_start},
        {"wall_slide.speed", &tuning.wall_slide.speed, 0.1, 50, "m/s",
         "The fastest fall while pushing against a wall."},
        {"wall_jump.enabled", &tuning.wall_jump.enabled, 0, 1, "", from_start},
        {"wall_jump.height", &tuning.wall_jump.height, 0, 50, "m", "Rise of the feet."},
        {"wall_jump.speed", &tuning.wall_jump.speed, 0, 50, "m/s", "Away from the wall."},
        {"wall_jump.push_seconds", &tuning.wall_jump.push_seconds, 0, 2, "s",
         "Until the hero can steer again."},
        {"wall_jump.reach", &tuning.wall_jump.reach, 0.01, 2, "m", "How near the wall must be."},
        {"air_jump.enabled", &tuning.air_jump.enabled, 0, 1, "", from_start},
        {"air_jump.count", &tuning.air_jump.count, 0, 100, "", "How many between two footholds."},
        {"air_jump.height", &tuning.air_jump.height, 0, 50, "m", "Rise of the feet."},
        {"dash.enabled", &tuning.dash.enabled, 0, 1, "", from_start},
        {"dash.speed", &tuning.dash.speed, 0.1, 100, "m/s", "It is level, and has no gravity."},
        {"dash.seconds", &tuning.dash.seconds, 0.01, 5, "s", "How long it lasts."},
        {"dash.cooldown_seconds", &tuning.dash.cooldown_seconds, 0, 60, "s", "Until the next."},
        {"roll.enabled", &tuning.roll.enabled, 0, 1, "", from_start},
        {"roll.distance", &tuning.roll.distance, 0, 20, "m", "How far it goes."},
        {"roll.seconds", &tuning.roll.seconds, 0.2, 5, "s", "How long it lasts."},
        {"roll.invulnerable_seconds", &tuning.roll.invulnerable_seconds, 0, 5, "s",
         "How long blows do nothing, from its start."},
        {"lock_on.enabled", &tuning.lock_on.enabled, 0, 1, "", from_start},
        {"lock_on.range", &tuning.lock_on.range, 0, 200, "m", "The farthest target."},
        {"lock_on.speed", &tuning.lock_on.speed, 0.01, 50, "m/s", "Speed of a step any way."},
        {"carry.enabled", &tuning.carry.enabled, 0, 1, "", from_start},
        {"carry.speed", &tuning.carry.speed, 0.01, 50, "m/s", "Speed with a load."},
        {"carry.throw_speed", &tuning.carry.throw_speed, 0, 50, "m/s", "Level speed of a throw."},
        {"carry.throw_height", &tuning.carry.throw_height, 0, 20, "m", "How far a throw rises."},
        {"carry.damage", &tuning.carry.damage, 0, 10000, "points", "What a thrown crate deals."},
    };
}

}  // namespace footwork::third_person
