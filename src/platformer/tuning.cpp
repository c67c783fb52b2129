#include <footwork/platformer/tuning.hpp>

#include <algorithm>
#include <string>

namespace footwork {
namespace {

/// The feel of the well-known tutorial script, with none of the assists.
HeroTuning classic() {
    HeroTuning tuning;
    tuning.body = {
        .width = 0.8, .height = 1.9, .step_height = 0, .head_correction = 0, .foot_correction = 0};
    tuning.run = {.speed = 8, .start_seconds = 0, .stop_seconds = 0};
    tuning.crouch = {.height = 0.95, .speed = 8.0 / 3, .jump_height = 3.36};
    tuning.air = {.start_seconds = 0,
                  .stop_seconds = 0,
                  .gravity = 50,
                  .fall_speed = 25,
                  .fast_fall_speed = 25,
                  .apex_speed = 0,
                  .apex_gravity_scale = 1};
    tuning.jump = {.height = 2.41,
                   .tap_height = 0.42,
                   .rise_seconds = 0.36,
                   .release_gravity = 50,
                   .coyote_seconds = 0.05,
                   .buffer_seconds = 0.1,
                   .headroom = 0.5};
    tuning.hang.floor_clearance = 0;
    tuning.hang.needs_push = false;
    tuning.stomp.enabled = false;
    return tuning;
}

HeroTuning basic() {
    constexpr double launch_speed = 17;
    constexpr double gravity = 40;
    constexpr double height = launch_speed * launch_speed / (2 * gravity);
    HeroTuning tuning = classic();
    tuning.run = {.speed = 5, .start_seconds = 0, .stop_seconds = 0.25};
    tuning.air.stop_seconds = 1;
    tuning.air.keeps_speed = true;
    tuning.air.gravity = gravity;
    tuning.crouch.crawls = false;
    tuning.crouch.speed = 5.0 / 3;
    tuning.crouch.jump_height = 0;
    tuning.jump.height = height;
    tuning.jump.tap_height = height;
    tuning.jump.rise_seconds = launch_speed / gravity;
    tuning.jump.release_gravity = gravity;
    tuning.jump.headroom = 0;
    tuning.hang.enabled = false;
    return tuning;
}

/// Short, sharp jumps, made up for by every move.
HeroTuning precision() {
    HeroTuning tuning;
    tuning.body.head_correction = 0.5;
    tuning.body.foot_correction = 0.4;
    tuning.run = {.speed = 11, .start_seconds = 0.08, .stop_seconds = 0.05};
    tuning.air = {.start_seconds = 0.12,
                  .stop_seconds = 0.12,
                  .gravity = 95,
                  .fall_speed = 20,
                  .apex_speed = 5};
    tuning.jump = {.height = 3.3, .tap_height = 1.1, .rise_seconds = 0.33};
    tuning.wall_slide.enabled = true;
    tuning.wall_jump.enabled = true;
    tuning.air_jump.enabled = true;
    tuning.dash.enabled = true;
    return tuning;
}

/// What an engine's physics gives with no controller on top: a box that runs and jumps.
HeroTuning plain() {
    constexpr double no_top_speed = 500;
    HeroTuning tuning;
    tuning.body = {.step_height = 0, .head_correction = 0, .foot_correction = 0};
    tuning.run = {.speed = 8, .start_seconds = 0, .stop_seconds = 0};
    tuning.crouch.enabled = false;
    tuning.air = {.start_seconds = 0,
                  .stop_seconds = 0,
                  .gravity = 40,
                  .fall_speed = no_top_speed,
                  .fast_fall_speed = 0.1,
                  .apex_speed = 0,
                  .apex_gravity_scale = 1};
    tuning.jump = {.height = 3.2,
                   .tap_height = 64,
                   .rise_seconds = 0.4,
                   .coyote_seconds = 0,
                   .buffer_seconds = 0,
                   .drop_through = false};
    tuning.hang.enabled = false;
    tuning.attack.enabled = false;
    tuning.stomp.enabled = false;
    tuning.health.points = 1;
    return tuning;
}

}  // namespace

Result<HeroTuning> hero_preset(std::string_view name) {
    if (name == "default") return HeroTuning{};
    if (name == "classic") return classic();
    if (name == "basic") return basic();
    if (name == "precision") return precision();
    if (name == "plain") return plain();
    return Error{.message = "unknown preset '" + std::string{name} + "'; " +
                            suggest(name, hero_preset_names)};
}

HeroTuning with_jump_from_speed(HeroTuning tuning) {
    if (tuning.jump.speed == 0) return tuning;
    // Such an engine is always half a tick of gravity behind the true curve. Nothing here is a
    // product that is added to, which a compiler could fuse.
    const double speed = std::max(tuning.jump.speed - tuning.air.gravity / 120, 0.0);
    tuning.jump.rise_seconds = speed / tuning.air.gravity;
    tuning.jump.height = speed * tuning.jump.rise_seconds / 2;
    return tuning;
}

std::optional<Error> validate(const HeroTuning& tuning) {
    HeroTuning copy = tuning;
    if (auto error = validate(fields(copy))) return error;
    if (tuning.jump.speed == 0) return std::nullopt;
    copy = with_jump_from_speed(tuning);
    const std::optional<Error> error = validate(fields(copy));
    if (!error) return std::nullopt;
    return Error{.place = "jump.speed",
                 .message = "does not suit air.gravity: the " + error->place + " that they give " +
                            error->message};
}

}  // namespace footwork
