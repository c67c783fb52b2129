#include <footwork/enemy/motor.hpp>

#include <algorithm>

#include "collision/moving.hpp"

namespace footwork {
namespace {

/// The apex of a jump falls between two ticks, so a ledge of just that height needs a little help.
constexpr double ledge_allowance = 0.1;
/// A jump that clips a corner by this much goes round it.
constexpr double corner_allowance = 0.2;

}  // namespace

Motor::Motor(const EnemyTuning& tuning, TickRate rate)
    : size{tuning.body.width, tuning.body.height},
      rules{.rate = rate,
            .slope_limit = SlopeLimit{tuning.body.slope_limit},
            .step_height = tuning.body.step_height,
            .head_correction = tuning.body.flies ? 0 : corner_allowance,
            .foot_correction = std::min(ledge_allowance, tuning.body.step_height),
            .through_one_way = tuning.body.flies},
      gravity(tuning.body.gravity),
      fall_speed(tuning.body.fall_speed),
      flies(tuning.body.flies) {}

void Motor::drive(Body& body, const Controls& controls, const World& world) const {
    Probe probe{world, body.mask};
    probe.survey(body.box());
    drive(body, controls, probe);
}

[[gnu::flatten]] void Motor::drive(Body& body, const Controls& controls, const Probe& probe) const {
    Vec2 mean_velocity = {clamp(controls.velocity.x, -speed_limit, speed_limit),
                          clamp(controls.velocity.y, -speed_limit, speed_limit)};
    if (flies) {
        body.velocity = mean_velocity;
        body.set_touching(Side::down, false);
    } else {
        if (controls.jump_height > 0 && body.grounded()) {
            body.velocity.y = sqrt_product(gravity, controls.jump_height * 2);
        }
        const Fixed before = body.velocity.y;
        body.velocity = {mean_velocity.x,
                         approach(before, -fall_speed, rules.rate.per_tick(gravity))};
        mean_velocity.y = (before + body.velocity.y) / 2;
    }
    // Keeping a belt's speed in the air would make each jump depend on what came before it.
    body.carried = {};

    MoveRules now = rules;
    now.through_one_way = flies || controls.drop;
    // The mover settles ties by facing, and the way that an enemy looks must not change a jump.
    const std::int16_t facing = body.facing;
    body.facing = mean_velocity.x < 0 ? -1 : 1;
    collision::move(body, rules.rate.per_tick(mean_velocity), now, probe);
    body.facing = facing;
    if (flies) body.support = 0;

    collision::keep_in_range(body.position);
}

}  // namespace footwork
