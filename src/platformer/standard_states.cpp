#include "platformer/standard_states.hpp"

namespace footwork::platformer {
namespace {

namespace priority = states::priority;

JumpShape jump_shape(const HeroTuning& tuning) {
    return {tuning.jump.height, tuning.jump.tap_height, tuning.jump.rise_seconds,
            tuning.jump.release_gravity};
}

/// The moves that a tuning can switch off, and a pickup can grant.
void add_extra_moves(HeroStates& set, const HeroTuning& tuning) {
    set.add(hang_of(tuning),
            {"hang", priority::hang, {Button::jump, Button::down}, tuning.hang.enabled});
    set.add(states::Climb{tuning.climb.speed},
            {"climb", priority::climb, {Button::up, Button::down}, tuning.climb.enabled});

    const auto& swim = tuning.swim;
    set.add(states::Swim{{swim.speed, swim.start_seconds, swim.start_seconds},
                         swim.sink_speed,
                         JumpArc::thrown(swim.jump_height, tuning.air.gravity)},
            {"swim", priority::swim, {Button::up, Button::down, Button::jump}, swim.enabled});

    set.add(states::WallSlide{tuning.wall_slide.speed}, {.name = "wall_slide",
                                                         .priority = priority::wall_slide,
                                                         .enabled = tuning.wall_slide.enabled,
                                                         .parent = "air"});

    const auto& wall = tuning.wall_jump;
    set.add(states::WallJump{jump_of_height(tuning, wall.height), wall.speed, wall.push_seconds,
                             wall.reach},
            {.name = "wall_jump",
             .priority = priority::wall_jump,
             .buttons = {Button::jump},
             .enabled = wall.enabled,
             .reenter = true,
             .parent = "air"});

    set.add(states::AirJump{jump_of_height(tuning, tuning.air_jump.height), tuning.air_jump.count},
            {.name = "air_jump",
             .priority = priority::air_jump,
             .buttons = {Button::jump},
             .enabled = tuning.air_jump.enabled,
             .parent = "air"});

    const auto& dash = tuning.dash;
    set.add(states::Dash{dash.speed, dash.seconds, dash.cooldown_seconds, tuning.run.speed,
                         dash.eight_way},
            {.name = "dash",
             .priority = priority::dash,
             .buttons = {Button::dash, Button::up, Button::down},
             .enabled = dash.enabled,
             .reenter = true});
}

}  // namespace

JumpArc jump_of_height(const HeroTuning& tuning, Fixed height) {
    return JumpArc::shaped(jump_shape(tuning).with_height(height));
}

states::Air air_of(const HeroTuning& tuning) {
    const Fixed gravity = tuning.air.gravity;
    const JumpArc standing = JumpArc::shaped(jump_shape(tuning));
    return {.steering = {tuning.run.speed, tuning.air.start_seconds, tuning.air.stop_seconds},
            .falling = {gravity, tuning.air.fall_speed, tuning.air.fast_fall_speed,
                        tuning.air.apex_speed, gravity * Fixed{tuning.air.apex_gravity_scale}},
            .standing_jump = standing,
            .crouched_jump =
                jump_of_height(tuning, tuning.crouch.enabled ? tuning.crouch.jump_height : 0),
            .coyote_seconds = tuning.jump.coyote_seconds,
            .buffer_seconds = tuning.jump.buffer_seconds,
            .headroom = tuning.jump.headroom,
            .drops_through = tuning.jump.drop_through,
            .clip_start_speed = standing.launch_speed,
            .clip_end_speed = -standing.launch_speed,
            .keeps_speed = tuning.air.keeps_speed};
}

HeroBuild build_of(const HeroTuning& tuning, TickRate rate) {
    const auto& body = tuning.body;
    return {.standing_size = {body.width, body.height},
            .crouched_height = lesser(tuning.crouch.height, body.height),
            .move = {rate, SlopeLimit{body.slope_limit}, body.step_height, body.head_correction,
                     body.foot_correction}};
}

states::Hang hang_of(const HeroTuning& tuning) {
    const auto& hang = tuning.hang;
    return {.reach = hang.reach,
            .window = hang.window,
            .wall_depth = hang.wall_depth,
            .gap = lesser(hang.gap, hang.reach),
            .floor_clearance = hang.floor_clearance,
            .needs_push = hang.needs_push,
            .leap = JumpArc::thrown(hang.jump_height, tuning.air.gravity),
            .buffer_seconds = tuning.jump.buffer_seconds,
            .headroom = tuning.jump.headroom};
}

HeroStates states_of(const HeroTuning& tuning) {
    const Steering running{tuning.run.speed, tuning.run.start_seconds, tuning.run.stop_seconds};
    // Scaled so that ducking at a run brakes about as hard as letting go does.
    const Fixed share = lesser(tuning.crouch.speed, running.speed) / greater(running.speed, 0.1);
    const Steering crawling{tuning.crouch.speed, running.start_seconds * share,
                            running.stop_seconds * share};
    const states::Air air = air_of(tuning);
    const auto& attack = tuning.attack;
    const bool crawls = tuning.crouch.crawls;
    const bool crouches = tuning.crouch.enabled;

    HeroStates set;
    set.add(states::Idle{running}, {"idle", priority::idle});
    set.add(states::Run{running}, {"run", priority::run, {Button::left, Button::right}});
    set.add(air, {"air", priority::air, {Button::left, Button::right, Button::jump}});
    set.add(states::Kneel{crawling, crawls}, {"kneel", priority::kneel, {Button::down}, crouches});
    set.add(states::Crawl{crawling, crawls},
            {"crawl", priority::crawl, {Button::left, Button::right, Button::down}, crouches});
    set.add(states::Attack{{attack.wind_up_seconds, attack.active_seconds, attack.recovery_seconds},
                           attack.reach,
                           {running},
                           {crawling, crawls},
                           crouches},
            {.name = "attack",
             .priority = priority::attack,
             .buttons = {Button::attack},
             .enabled = attack.enabled,
             .reenter = true});
    set.add(states::Hurt{air.falling}, {"hurt", priority::hurt});
    set.add(states::Dead{}, {"dead", priority::dead});
    add_extra_moves(set, tuning);
    fuse_standard_states(set);
    return set;
}

}  // namespace footwork::platformer
