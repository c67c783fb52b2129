#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include <footwork/combat/health.hpp>
#include <footwork/core/field.hpp>

namespace footwork {

/// How a platformer hero feels, in tiles and seconds. As declared it is the `default` preset.
/// A TOML key is spelled like its field; `fields` gives the unit, range and meaning of each.
struct HeroTuning {
    struct Body {
        double width = 0.7;
        double height = 0.95;
        double slope_limit = 46;
        double step_height = 0.3;
        double head_correction = 0.3;
        double foot_correction = 0.25;
    } body;

    struct Run {
        double speed = 9;
        double start_seconds = 0.09;
        double stop_seconds = 0.06;
    } run;

    struct Crouch {
        double height = 0.48;
        double speed = 3.5;
        double jump_height = 0;
        bool crawls = true;
        bool enabled = true;
    } crouch;

    struct Air {
        double start_seconds = 0.14;
        double stop_seconds = 0.16;
        double gravity = 68;
        double fall_speed = 22;
        double fast_fall_speed = 30;
        double apex_speed = 3;
        double apex_gravity_scale = 0.5;
        bool keeps_speed = false;
    } air;

    struct Jump {
        double height = 4.3;
        double tap_height = 1.2;
        double rise_seconds = 0.42;
        double release_gravity = 240;
        double coyote_seconds = 0.1;
        double buffer_seconds = 0.12;
        double headroom = 0;
        bool drop_through = true;
        double speed = 0;
    } jump;

    struct Hang {
        bool enabled = true;
        double reach = 0.3;
        double window = 0.3;
        double wall_depth = 0.4;
        double gap = 0.05;
        double jump_height = 2.1;
        double floor_clearance = 0.5;
        bool needs_push = true;
    } hang;

    struct Climb {
        bool enabled = true;
        double speed = 5.5;
    } climb;

    struct Swim {
        bool enabled = true;
        double speed = 5;
        double start_seconds = 0.25;
        double sink_speed = 1;
        double jump_height = 2.5;
    } swim;

    struct WallSlide {
        bool enabled = false;
        double speed = 4;
    } wall_slide;

    struct WallJump {
        bool enabled = false;
        double height = 2.8;
        double speed = 11;
        double push_seconds = 0.2;
        double reach = 0.25;
    } wall_jump;

    struct AirJump {
        bool enabled = false;
        int count = 1;
        double height = 2.6;
    } air_jump;

    struct Dash {
        bool enabled = false;
        double speed = 30;
        double seconds = 0.15;
        double cooldown_seconds = 0.2;
        bool eight_way = true;
    } dash;

    struct Attack {
        bool enabled = true;
        int damage = 10;
        double reach = 1.2;
        double wind_up_seconds = 0.05;
        double active_seconds = 0.1;
        double recovery_seconds = 0.15;
    } attack;

    struct Stomp {
        bool enabled = true;
        int damage = 10;
        double bounce_height = 2.5;
    } stomp;

    HealthTuning health;

    struct WallClimb {
        bool enabled = false;
        double speed = 5;
        double stamina_seconds = 2.5;
    } wall_climb;

    struct Pound {
        bool enabled = false;
        double speed = 35;
        double wind_up_seconds = 0.12;
        int damage = 20;
    } pound;

    struct Glide {
        bool enabled = false;
        double sink_speed = 2;
        double gravity = 20;
    } glide;

    struct Grapple {
        bool enabled = false;
        double reach = 6;
        double pump = 14;
        double reel_speed = 4;
    } grapple;

    struct Carry {
        bool enabled = false;
        double throw_speed = 12;
        double throw_height = 1;
        int damage = 20;
    } carry;

    struct Flip {
        bool enabled = false;
    } flip;

    struct Combo {
        bool enabled = false;
        int count = 3;
        double cancel_seconds = 0.05;
        int last_damage = 20;
        double last_knock_back_speed = 10;
        double bounce_height = 3.5;
    } combo;

    struct Shoot {
        bool enabled = false;
        double speed = 22;
        double range = 12;
        int damage = 10;
        double period_seconds = 0.3;
    } shoot;
};

inline constexpr std::array<std::string_view, 5> hero_preset_names{"default", "classic", "basic",
                                                                   "precision", "plain"};

/// The preset called `name`, or an error that lists the names.
[[nodiscard]] Result<HeroTuning> hero_preset(std::string_view name);

/// Every value of `tuning`, in the order declared.
[[nodiscard]] std::vector<Field> fields(HeroTuning& tuning);

/// `tuning` with the `jump.height` and `jump.rise_seconds` that its `jump.speed` comes to, if it
/// has one. The jump passes through the same places as in an engine that, 60 times a second, takes
/// gravity from the speed and then moves.
[[nodiscard]] HeroTuning with_jump_from_speed(HeroTuning tuning);

/// The first value that is out of range or not finite, if any.
[[nodiscard]] std::optional<Error> validate(const HeroTuning& tuning);

}  // namespace footwork
