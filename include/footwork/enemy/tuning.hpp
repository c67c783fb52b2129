#pragma once

#include <optional>
#include <string>
#include <vector>

#include <footwork/core/field.hpp>
#include <footwork/enemy/brain_states.hpp>

namespace footwork {

/// A kind of 2D enemy: its brain, its body and its senses. As declared it is the boar. A TOML key
/// is spelled like its field; `fields` gives the unit, range and meaning of each.
struct EnemyTuning : BrainTuning {
    /// The name of the art that shows it. The simulation does not read it.
    std::string art = "boar";

    struct Body {
        double width = 1.3;
        double height = 0.9;
        bool flies = false;
        double gravity = 40;
        double fall_speed = 25;
        double step_height = 0.3;
        double slope_limit = 46;
    } body;

    /// Measured from the body's edges, so they follow its size and mirror when it turns.
    struct Senses {
        double ground_ahead = 0;
        double ground_depth = 0.3;
        double wall_reach = 0;
        double wall_height = 0.3;
    } senses;

    struct Sight {
        double offset_x = 0;
        double offset_y = 0;
        double width = 1;
        double height = 1;
        double distance = 5;
        double radius = 0;
        bool through_walls = false;
        bool always = false;
    } sight;

    struct Touch {
        int damage = 10;
    } touch;

    struct Route {
        bool loop = false;
        double wander_radius = 4;
    } route;

    struct Navigation {
        bool enabled = false;
        double jump_height = 3;
    } navigation;

    struct Shoot {
        int damage = 10;
        double speed = 9;
        double range = 14;
        double wind_up_seconds = 0.4;
        double rest_seconds = 1.5;
    } shoot;

    struct Leap {
        double height = 3;
        double speed = 7;
        double range = 8;
        double wind_up_seconds = 0.4;
        double rest_seconds = 2;
    } leap;

    /// For states that are listed as "phase_1/NAME", "phase_2/NAME" or "phase_3/NAME".
    struct Phases {
        double second = 0.66;
        double third = 0.33;
        double haste = 1.3;
    } phases;
};

/// Every number and switch of `tuning`.
[[nodiscard]] std::vector<Field> fields(EnemyTuning& tuning);

/// The first value that is out of range or not finite, if any.
[[nodiscard]] std::optional<Error> validate(const EnemyTuning& tuning);

}  // namespace footwork
