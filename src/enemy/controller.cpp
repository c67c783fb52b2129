#include <footwork/enemy/controller.hpp>

#include <algorithm>

#include <footwork/combat/reach.hpp>

#include "collision/moving.hpp"
#include "core/must_be_valid.hpp"
#include "enemy/pilot.hpp"
#include "enemy/skills.hpp"

namespace footwork {
namespace {

/// Even with no stun, a knock-back takes this long to die away.
constexpr double briefest_slide_seconds = 0.05;

EnemyTuning grounded(EnemyTuning tuning) {
    tuning.body.flies = false;
    return tuning;
}

Fixed drag_of(const HealthTuning& health, TickRate rate) {
    const Fixed seconds = std::max(health.stun_seconds, briefest_slide_seconds);
    // Never so weak that a push from elsewhere would slide it for ever.
    return greater(health.knock_back_speed, 1) / rate.ticks(seconds);
}

}  // namespace

EnemyController::EnemyController(const EnemyTuning& tuning, TickRate rate)
    : tuning_(must_be_valid(tuning)),
      motor_(tuning, rate),
      corpse_motor_(grounded(tuning), rate),
      senses_(tuning),
      states_(brain_states<EnemyContext>(tuning)),
      wander_radius_(tuning.route.wander_radius),
      drag_(drag_of(tuning.health, rate)) {
    enemy::add_listed_skills(tuning_, states_);
}

Enemy EnemyController::spawn(Vec2 feet, ActorId id, Team team) const {
    return {.body = {.position = feet, .size = motor_.size, .facing = -1},
            .brain = {.machine = states_.start(),
                      .health = {.points = tuning_.health.points, .team = team},
                      .id = id},
            .home = feet,
            .waypoint = feet,
            .quarry = feet,
            .random = Random{id}};
}

// As one function it keeps percepts, intent and controls in registers.
[[gnu::flatten]] Controls EnemyController::step(Enemy& enemy, const Surroundings& around,
                                                Events& events) const {
    if (enemy.gone()) return {};
    Body& body = enemy.body;
    if (enemy.harmless_ticks > 0) --enemy.harmless_ticks;
    Probe probe{around.world, body.mask};
    detail::Nearby nearby;
    collision::ride(body, enemy.alive() ? motor_.rules : corpse_motor_.rules, probe, nearby);
    // A new enemy finds out what it stands on, so that it can walk on its first tick.
    if (enemy.brain.machine.current == StateId::none && !motor_.flies) {
        collision::find_footing(body, motor_.rules, probe);
    }

    Pilot pilot{*this, enemy, around, probe};
    EnemyContext now{enemy, pilot.perceive(), around.world, rate(), events, around.shot};
    return pilot.obey(think(states_, now, around.extra_memory));
}

HitResult EnemyController::hit(Enemy& enemy, const Hit& blow, Vec2 source, Events& events) const {
    Body& body = enemy.body;
    const HitResult result =
        take_hit(enemy.brain, blow, tuning_.health, rate(), body.position, events);
    if (result == HitResult::ignored) return result;
    if (source.x != body.position.x) {
        body.facing = static_cast<std::int16_t>(sign(source.x - body.position.x));
    }
    // One that blows do not move stands firm against every kind.
    const Fixed speed = tuning_.health.knock_back_speed;
    body.velocity = blow.knock_back && speed > 0
                        ? *blow.knock_back
                        : Vec2{speed * -body.facing, lesser(body.velocity.y, 0)};
    enemy.blocked = 0;
    return result;
}

std::optional<Hit> EnemyController::blow_on(const Enemy& enemy, const Box& victim) const {
    const Brain& brain = enemy.brain;
    if (!enemy.alive() || brain.health.stunned()) return std::nullopt;
    const Box box = enemy.body.box();
    if (brain.strike_reach > 0 && gap_between(box, victim) <= brain.strike_reach) {
        return brain.blow();
    }
    if (enemy.harmless_ticks > 0 || tuning_.touch.damage == 0 || !box.overlaps(victim)) {
        return std::nullopt;
    }
    return Hit{tuning_.touch.damage, brain.id, brain.health.team};
}

std::optional<Hit> EnemyController::blow_on(const Enemy& enemy, const Box& victim,
                                            const World& world) const {
    const std::optional<Hit> blow = blow_on(enemy, victim);
    return blow && can_reach(enemy.body.box(), victim, world, enemy.body.mask) ? blow
                                                                               : std::nullopt;
}

Pose EnemyController::pose(const Enemy& enemy, const World& world,
                           std::span<const std::byte> extra_memory) const {
    Enemy copy = enemy;
    Events unheard{0};
    const EnemyContext now{copy, {.on_ground = enemy.body.grounded()}, world, rate(), unheard};
    const Pose pose = states_.pose(enemy.brain.machine, now, extra_memory);
    if (pose.clip != name_id("walk") && pose.clip != name_id("run")) return pose;
    if (tuning_.navigation.enabled && !motor_.flies && !enemy.body.grounded()) {
        const Fixed launch =
            sqrt_product(motor_.gravity, greater(tuning_.navigation.jump_height, 1) * 2);
        const Fixed share = (launch - enemy.body.velocity.y) / (launch * 2);
        return {.clip = name_id("air"), .scrub = clamp(share, 0, 1).to_double()};
    }
    return enemy.body.velocity == Vec2{} ? Pose{name_id("idle")} : pose;
}

double EnemyController::opacity(const Enemy& enemy) const {
    if (enemy.gone()) return 0;
    if (state_name(enemy) != "dead") return 1;
    const double ticks = std::max(1, rate().ticks(tuning_.dead.seconds));
    return std::max(0.0, 1 - enemy.brain.machine.ticks_in_state / ticks);
}

void EnemyController::draw_senses(const Enemy& enemy, const World& world, DebugDraw& draw) const {
    if (!enemy.alive()) return;
    const Box box = enemy.body.box();
    draw.box(box, {255, 255, 255});
    senses_.draw_feelers(enemy.body, world, draw);
    if (enemy.brain.strike_reach > 0) {
        draw.box(box.grown(enemy.brain.strike_reach), sense_colour(true));
    }
}

void EnemyController::draw_sight(const Enemy& enemy, DebugDraw& draw) const {
    if (enemy.alive()) senses_.draw_sight(enemy.body, enemy.brain.ticks_since_sight == 0, draw);
}

}  // namespace footwork
