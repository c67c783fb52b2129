#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include <footwork/combat/health.hpp>
#include <footwork/core/field.hpp>

namespace footwork::third_person {

/// An upright capsule, and how it meets the ground.
struct BodyTuning {
    double radius = 0.3;
    double height = 1.8;
    double step_height = 0.4;
    double slope_limit = 45;
    double gravity = 18;
    double fall_speed = 30;
    double mass = 70;
    double push_force = 400;
};

/// Where the camera sits, and how it follows. A damping of zero follows at once.
struct CameraTuning {
    double distance = 5;
    double height = 3;
    double focus_height = 1.4;
    double shoulder = 0;
    double follow_damping = 14;
    double height_damping = 6;
    double turn_damping = 0;
    double return_damping = 4;
    double closest_zoom = 0.35;
    double farthest_zoom = 2.5;
    double field_of_view = 60;
    double near_plane = 0.1;
    double radius = 0.25;
    bool behind_hero = false;
};

/// How a third-person hero feels, in metres, seconds and degrees. As declared it is the `default`
/// preset. A TOML key is spelled like its field; `fields` gives the range and meaning of each.
struct Tuning {
    BodyTuning body;

    struct Move {
        bool four_directions = false;
        double turn_speed = 900;
        double start_seconds = 0.12;
        double stop_seconds = 0.08;
        double air_seconds = 0.25;
    } move;

    struct Walk {
        double speed = 1.5;
    } walk;

    struct Run {
        double speed = 3;
        bool toggle = false;
    } run;

    struct Jump {
        double height = 1;
        double coyote_seconds = 0.12;
        double buffer_seconds = 0.12;
    } jump;

    struct Attack {
        int damage = 10;
        double reach = 1.2;
        double wind_up_seconds = 0.05;
        double active_seconds = 0.1;
        double recovery_seconds = 0.15;
        double buffer_seconds = 0.12;
        bool repeats = false;
    } attack;

    HealthTuning health;

    struct Look {
        double yaw_sensitivity = 1;
        double pitch_sensitivity = 1;
        double pitch_limit = 60;
        double yaw_limit = 180;
        bool turns_hero = false;
    } look;

    CameraTuning camera;

    struct Crouch {
        bool enabled = false;
        double height = 1;
        double speed = 1.2;
    } crouch;

    struct Hang {
        bool enabled = false;
        double reach = 0.25;
        double speed = 1;
        double pull_up_speed = 3.5;
    } hang;

    struct Climb {
        bool enabled = true;
        double speed = 2;
    } climb;

    struct Swim {
        bool enabled = true;
        double speed = 2.2;
        double jump_height = 1.2;
    } swim;

    struct WallSlide {
        bool enabled = false;
        double speed = 2;
    } wall_slide;

    struct WallJump {
        bool enabled = false;
        double height = 1.3;
        double speed = 3.5;
        double push_seconds = 0.25;
        double reach = 0.25;
    } wall_jump;

    struct AirJump {
        bool enabled = false;
        int count = 1;
        double height = 0.9;
    } air_jump;

    struct Dash {
        bool enabled = false;
        double speed = 10;
        double seconds = 0.25;
        double cooldown_seconds = 0.3;
    } dash;

    struct Roll {
        bool enabled = false;
        double distance = 3;
        double seconds = 0.55;
        double invulnerable_seconds = 0.35;
    } roll;

    struct LockOn {
        bool enabled = false;
        double range = 12;
        double speed = 2;
    } lock_on;

    struct Carry {
        bool enabled = false;
        double speed = 2;
        double throw_speed = 7;
        double throw_height = 0.4;
        int damage = 20;
    } carry;
};

inline constexpr std::array<std::string_view, 3> preset_names{"default", "classic", "adventure"};

/// The preset called `name`, or an error that lists the names.
[[nodiscard]] Result<Tuning> preset(std::string_view name);

/// Every value of `tuning`, in the order declared.
[[nodiscard]] std::vector<Field> fields(Tuning& tuning);

/// The first value that is out of range, not finite or at odds with another, if any.
[[nodiscard]] std::optional<Error> validate(const Tuning& tuning);

/// Stretches the attack's three phases alike, so that it lasts as long as its clip.
void fit_attack(Tuning& tuning, double clip_seconds);

}  // namespace footwork::third_person
