#include <algorithm>
#include <vector>

#include "third_person/moves.hpp"

namespace footwork::third_person {
namespace {

/// The most that the normal of a wall may tilt up or down.
constexpr float wall_tilt = 0.3F;

/// A press that the jump from the ground has no use for.
bool presses_jump_in_air(const Context& now) {
    return !now.on_ground() && now.hero.coyote_ticks == 0 && now.pressed.has(Button::jump) &&
           !now.hero.moves.carrying;
}

void leap(Context& now, double height) {
    now.hero.jump_press_ticks = 0;
    now.hero.body.velocity.y = launch_speed_for(now.tuning, height);
    now.report(EventKind::jump, now.hero.body.velocity.y);
}

struct WallSlide {
    Tuning::WallSlide tuning;

    static bool wants(const Context& now) {
        if (now.on_ground() || now.hero.body.velocity.y > 0 || now.wish.strength == 0 ||
            now.hero.moves.carrying)
            return false;
        const Capsule capsule = now.body->capsule(now.hero.body);
        const auto wall =
            now.world.ray(capsule.middle, direction_of(now.wish.yaw) * (capsule.radius * 1.6F));
        return wall && std::abs(wall->normal.y) < wall_tilt;
    }
    static void enter(Context& now) { now.report(EventKind::grab); }
    void fixed_update(Context& now) const {
        now.steer(now.tuning.walk.speed);
        if (now.hero.body.velocity.y > -tuning.speed) return;
        now.hero.body.velocity.y = static_cast<float>(-tuning.speed);
        now.gravity = Gravity::off;
    }
};

struct AirJump {
    Tuning::AirJump tuning;

    [[nodiscard]] bool wants(const Context& now) const {
        return presses_jump_in_air(now) && now.hero.moves.air_jumps < tuning.count;
    }
    Progress fixed_update(Context& now) const {
        if (wants(now)) {
            ++now.hero.moves.air_jumps;
            leap(now, tuning.height);
        }
        steer_in_air(now);
        return now.hero.body.velocity.y > 0 ? Progress::running : Progress::complete;
    }
};

struct WallJump {
    Tuning::WallJump tuning;

    /// The way out from the nearest wall, but for one that faces as the last one did.
    [[nodiscard]] std::optional<float> way_out(const Context& now) const {
        if (!presses_jump_in_air(now)) return std::nullopt;
        const Capsule capsule = now.body->capsule(now.hero.body);
        const auto reach = static_cast<float>(tuning.reach);
        std::vector<Touch> walls;
        now.world.each_solid(capsule.box(reach), [&](const Solid& solid) {
            now.world.physics().overlap(solid, capsule, reach, walls);
        });
        const MoveState& moves = now.hero.moves;
        const auto rank = [](const Touch& wall) {
            return std::pair{wall.depth, yaw_of(wall.normal)};
        };
        std::erase_if(walls, [](const Touch& wall) { return std::abs(wall.normal.y) > wall_tilt; });
        if (walls.empty()) return std::nullopt;
        const float yaw = yaw_of(std::ranges::max(walls, {}, rank).normal);
        if (moves.has_wall_jumped && std::abs(wrap_degrees(yaw - moves.wall_yaw)) < 60)
            return std::nullopt;
        return yaw;
    }
    [[nodiscard]] bool wants(const Context& now) const { return way_out(now).has_value(); }
    Progress fixed_update(Context& now) const {
        HeroState& hero = now.hero;
        if (const std::optional<float> yaw = way_out(now)) {
            hero.moves.has_wall_jumped = true;
            hero.body.yaw = hero.moves.wall_yaw = *yaw;
            hero.body.velocity = direction_of(*yaw) * static_cast<float>(tuning.speed);
            leap(now, tuning.height);
        }
        const bool is_over = now.ticks_in_state() + 1 >= now.rate.ticks(tuning.push_seconds);
        return is_over || now.on_ground() ? Progress::complete : Progress::running;
    }
};

}  // namespace

void add_air_moves(States& states, const Tuning& tuning) {
    states.add(WallSlide{tuning.wall_slide}, {"wall_slide", 32, {}, tuning.wall_slide.enabled});
    states.add(AirJump{tuning.air_jump},
               {"air_jump", 34, {Button::jump}, tuning.air_jump.enabled, true});
    states.add(WallJump{tuning.wall_jump},
               {"wall_jump", 36, {Button::jump}, tuning.wall_jump.enabled, true});
}

}  // namespace footwork::third_person
