#include <footwork/third_person/tuning.hpp>

#include <algorithm>
#include <tuple>

#include "third_person/move_fields.hpp"

namespace footwork::third_person {
namespace {

constexpr double longest_phase = 10;

Tuning classic() {
    Tuning tuning;
    tuning.body.gravity = 9.81;
    tuning.move = {.four_directions = true,
                   .turn_speed = 0,
                   .start_seconds = 0,
                   .stop_seconds = 0,
                   .air_seconds = 0};
    tuning.jump.coyote_seconds = 0.05;
    tuning.jump.buffer_seconds = 0.1;
    tuning.attack.buffer_seconds = 0;
    tuning.attack.repeats = true;
    tuning.look.turns_hero = true;
    tuning.camera.behind_hero = true;
    tuning.camera.distance = 10;
    tuning.camera.height = 5;
    tuning.camera.follow_damping = 0;
    tuning.camera.height_damping = 2;
    tuning.camera.turn_damping = 3;
    tuning.climb.enabled = tuning.swim.enabled = false;
    return tuning;
}

Tuning adventure() {
    Tuning tuning;
    for (const Field& field : move_fields(tuning)) {
        if (field.key.ends_with(".enabled")) std::ignore = field.set(1);
    }
    return tuning;
}

std::vector<Field> movement_fields(Tuning& tuning) {
    auto [body, move, walk, run, jump, attack, health] =
        std::tie(tuning.body, tuning.move, tuning.walk, tuning.run, tuning.jump, tuning.attack,
                 tuning.health);
    return {
        {"body.radius", &body.radius, 0.1, 8, "m", "Radius of the capsule."},
        {"body.height", &body.height, 0.2, 16, "m", "Height of the capsule."},
        {"body.step_height", &body.step_height, 0, 4, "m",
         "A step this high is walked up and down, whatever the radius."},
        {"body.slope_limit", &body.slope_limit, 5, 80, "degrees",
         "The steepest ground that can be stood on. Steeper ground is slid down."},
        {"body.gravity", &body.gravity, 1, 500, "m/s²", "More makes a jump quicker, not lower."},
        {"body.fall_speed", &body.fall_speed, 1, 500, "m/s", "The fastest fall."},
        {"body.mass", &body.mass, 0, 10000, "kg", "What loose things underfoot have to bear."},
        {"body.push_force", &body.push_force, 0, 100000, "N", "How hard crates are pushed."},
        {"move.four_directions", &move.four_directions, 0, 1, "",
         "No diagonals: the last key pressed wins."},
        {"move.turn_speed", &move.turn_speed, 0, 10000, "degrees/s", "Zero turns at once."},
        {"move.start_seconds", &move.start_seconds, 0, 5, "s",
         "From rest to running on the ground. Zero is at once."},
        {"move.stop_seconds", &move.stop_seconds, 0, 5, "s",
         "From running to rest on the ground. Zero is at once."},
        {"move.air_seconds", &move.air_seconds, 0, 5, "s",
         "Between rest and running speed in the air. Zero is at once."},
        {"walk.speed", &walk.speed, 0.01, 50, "m/s", "Speed without run."},
        {"run.speed", &run.speed, 0.01, 50, "m/s", "Speed with run."},
        {"run.toggle", &run.toggle, 0, 1, "", "A press of run switches it on or off."},
        {"jump.height", &jump.height, 0, 50, "m", "Rise of the feet, tapped or held."},
        {"jump.coyote_seconds", &jump.coyote_seconds, 0, 0.5, "s",
         "How long after leaving an edge a jump still works."},
        {"jump.buffer_seconds", &jump.buffer_seconds, 0, 0.5, "s",
         "How long an early press waits for the ground."},
        {"attack.damage", &attack.damage, 0, 10000, "points", "What a swing deals."},
        {"attack.reach", &attack.reach, 0, 16, "m", "How far ahead of the body a swing lands."},
        {"attack.wind_up_seconds", &attack.wind_up_seconds, 0, longest_phase, "s",
         "Before the swing hurts."},
        {"attack.active_seconds", &attack.active_seconds, 0, longest_phase, "s", "While it hurts."},
        {"attack.recovery_seconds", &attack.recovery_seconds, 0, longest_phase, "s",
         "From then until the hero is free."},
        {"attack.buffer_seconds", &attack.buffer_seconds, 0, 0.5, "s",
         "How long an early press waits for the last swing to end."},
        {"attack.repeats", &attack.repeats, 0, 1, "",
         "A held button swings again as each swing ends."},
        {"health.points", &health.points, 1, 10000, "points", "What the hero starts with."},
        {"health.invulnerable_seconds", &health.invulnerable_seconds, 0, 10, "s",
         "How long one blow shields the hero from the next."},
        {"health.stun_seconds", &health.stun_seconds, 0, 10, "s", "How long a blow takes control."},
        {"health.knock_back_speed", &health.knock_back_speed, 0, 50, "m/s",
         "The speed at which the hero starts to skid from a blow."},
    };
}

std::vector<Field> view_fields(Tuning::Look& look, CameraTuning& camera) {
    return {
        {"look.yaw_sensitivity", &look.yaw_sensitivity, -20, 20, "",
         "Scales sideways looking. Zero leaves pitch only; a negative value inverts."},
        {"look.pitch_sensitivity", &look.pitch_sensitivity, -20, 20, "",
         "Scales looking up and down. Zero leaves yaw only; a negative value inverts."},
        {"look.pitch_limit", &look.pitch_limit, 0, 85, "degrees", "How far up or down."},
        {"look.yaw_limit", &look.yaw_limit, 0, 180, "degrees",
         "How far either way from the spawn's facing. 180 is no limit."},
        {"look.turns_hero", &look.turns_hero, 0, 1, "", "Looking sideways turns the hero too."},
        {"camera.distance", &camera.distance, 0.1, 100, "m", "How far behind the hero."},
        {"camera.height", &camera.height, 0, 100, "m", "How far above the hero's feet."},
        {"camera.focus_height", &camera.focus_height, 0, 16, "m",
         "The point above the feet that it looks at and turns about."},
        {"camera.shoulder", &camera.shoulder, -5, 5, "m", "Offset to the right."},
        {"camera.follow_damping", &camera.follow_damping, 0, 100, "1/s",
         "How quickly it catches up across the ground. Zero is at once."},
        {"camera.height_damping", &camera.height_damping, 0, 100, "1/s",
         "How quickly it catches up in height. Zero is at once."},
        {"camera.turn_damping", &camera.turn_damping, 0, 100, "1/s",
         "How quickly it swings round. Zero is at once."},
        {"camera.return_damping", &camera.return_damping, 0, 100, "1/s",
         "How quickly it backs out once a wall is passed. Zero is at once."},
        {"camera.closest_zoom", &camera.closest_zoom, 0.05, 1, "", "As a share of the distance."},
        {"camera.farthest_zoom", &camera.farthest_zoom, 1, 20, "", "As a multiple of it."},
        {"camera.field_of_view", &camera.field_of_view, 10, 120, "degrees", "From bottom to top."},
        {"camera.near_plane", &camera.near_plane, 0.01, 1, "m", "Nothing closer is drawn."},
        {"camera.radius", &camera.radius, 0, 2, "m", "The room that it keeps from walls."},
        {"camera.behind_hero", &camera.behind_hero, 0, 1, "",
         "It swings round behind the way the hero faces, and not the way the player looks."},
    };
}

}  // namespace

Result<Tuning> preset(std::string_view name) {
    if (name == "default") return Tuning{};
    if (name == "classic") return classic();
    if (name == "adventure") return adventure();
    return Error{.message =
                     "unknown preset '" + std::string{name} + "'; " + suggest(name, preset_names)};
}

std::vector<Field> fields(Tuning& tuning) {
    std::vector<Field> all = movement_fields(tuning);
    for (const Field& field : view_fields(tuning.look, tuning.camera)) all.push_back(field);
    for (const Field& field : move_fields(tuning)) all.push_back(field);
    return all;
}

std::optional<Error> validate(const Tuning& tuning) {
    Tuning copy = tuning;
    if (auto error = footwork::validate(fields(copy))) return error;
    if (tuning.body.height < 2 * tuning.body.radius) {
        return Error{.place = "body.height", .message = "must be at least twice body.radius"};
    }
    return std::nullopt;
}

void fit_attack(Tuning& tuning, double clip_seconds) {
    Tuning::Attack& attack = tuning.attack;
    const double total = attack.wind_up_seconds + attack.active_seconds + attack.recovery_seconds;
    if (total <= 0 || !(clip_seconds > 0)) return;
    const double stretch = std::min(clip_seconds, longest_phase) / total;
    attack.wind_up_seconds *= stretch;
    attack.active_seconds *= stretch;
    attack.recovery_seconds *= stretch;
}

}  // namespace footwork::third_person
