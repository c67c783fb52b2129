#include <footwork/platformer/controller.hpp>

#include "collision/moving.hpp"
#include "core/must_be_valid.hpp"
#include "platformer/standard_states.hpp"

namespace footwork {
namespace {

void count_up(std::uint8_t& ticks) {
    ticks = static_cast<std::uint8_t>(ticks + static_cast<int>(ticks != Hero::long_ago));
}

Vec2 within_speed_limit(Vec2 velocity) {
    return {clamp(velocity.x, -speed_limit, speed_limit),
            clamp(velocity.y, -speed_limit, speed_limit)};
}

}  // namespace

HeroController::HeroController(const HeroTuning& tuning, TickRate rate)
    : tuning_(with_jump_from_speed(must_be_valid(tuning))),
      build_(platformer::build_of(tuning, rate)),
      air_(platformer::air_of(tuning_)),
      states_(platformer::states_of(tuning_)) {
    offer_enabled_moves();
}

Hero HeroController::spawn(Vec2 feet, ActorId id, Team team) const {
    return {.body = {.position = feet, .size = build_.standing_size},
            .machine = states_.start(),
            .health = {.points = tuning_.health.points, .team = team},
            .id = id};
}

// The order of these steps is the feel of the game, so they stay together in one function.
[[gnu::flatten, gnu::noinline]] Impacts HeroController::tick(Hero& hero, const Input& input,
                                                             const World& world, Events* events,
                                                             const HeroExtras& extras) const {
    Body& body = hero.body;

    // Input edges and timers.
    const Buttons held = input.held();
    const Buttons pressed = held.without(hero.held);
    hero.held = held;
    count_up(hero.ticks_since_jump_press);
    if (pressed.has(Button::jump)) hero.ticks_since_jump_press = 0;
    if (hero.drop_ticks > 0) --hero.drop_ticks;
    hero.swing_reach = 0;

    // Platforms carry and push.
    MoveRules rules = build_.move;
    rules.through_one_way = hero.drop_ticks > 0;
    const bool was_crushed = body.crushed != 0;
    HeroContext now{*this, hero, input, pressed, world, events, extras};
    Probe& probe = now.probe_;
    detail::Nearby nearby;
    collision::ride(body, rules, probe, nearby);

    // A new hero finds out what it stands on, so that it can jump on its first tick.
    if (hero.machine.current == StateId::none && body.velocity.y <= 0)
        collision::find_footing(body, rules, probe);
    hero.ticks_since_ground = body.grounded() ? 0 : hero.ticks_since_ground;

    // The states sense, one is chosen, and it acts.
    now.mean_velocity_ = body.velocity;
    if (body.crushed != 0 && !was_crushed) now.report(EventKind::crush);
    const bool is_thrown = now.thrown_by_spring();
    states_.step(hero.machine, now, extras.memory);
    if (!is_thrown) hero.sprung = 0;
    if (now.wants_crouch_ || (now.crouched() && now.has_headroom())) {
        hero.crouched = now.wants_crouch_ ? 1 : 0;
        body.size.y = now.wants_crouch_ ? build_.crouched_height : build_.standing_size.y;
    }

    // Move.
    const bool was_grounded = body.grounded();
    const Fixed start_height = body.position.y;
    rules.through_one_way = hero.drop_ticks > 0;
    if (!collision::is_within<512>(body.velocity, now.mean_velocity_)) {
        body.velocity = within_speed_limit(body.velocity);
        now.mean_velocity_ = within_speed_limit(now.mean_velocity_);
    }
    const Vec2 travel = rate().per_tick(now.mean_velocity_) + now.shift_;
    const Impacts impacts = collision::move(body, travel, rules, probe);
    collision::keep_in_range(body.position);
    hero.last_drop = now.holds_ == 0 ? greater(start_height - body.position.y, 0) : 0;
    if (now.holds_ != 0) body.support = now.holds_;

    // What the move ran into.
    if (body.velocity.y <= 0) hero.rise = {};
    if (body.touches(Side::up))
        now.report(EventKind::bump, impacts[Side::up].speed, impacts[Side::up].solid);
    if (body.grounded()) {
        if (!was_grounded)
            now.report(EventKind::land, impacts[Side::down].speed, impacts[Side::down].solid);
        hero.ticks_since_ground = 0;
        if (body.ground.bounce_height > 0 && hero.health.alive()) {
            launch(hero, JumpArc::thrown(body.ground.bounce_height, air_.falling.gravity));
            hero.sprung = 1;
            now.report(EventKind::bounce, body.velocity.y, body.support);
        }
    } else if (now.counts_as_grounded_) {
        hero.ticks_since_ground = 0;
    } else {
        count_up(hero.ticks_since_ground);
    }
    hero.health.tick();
    return impacts;
}

HitResult HeroController::hit(Hero& hero, const Hit& blow, Vec2 source, Events& events) const {
    const Body& body = hero.body;
    const HitResult result =
        take_hit(hero.health, blow, tuning_.health, rate(), {hero.id, body.position}, events);
    if (result != HitResult::hurt) return result;
    const int away = body.position.x == source.x ? -body.facing : sign(body.position.x - source.x);
    const Fixed speed = tuning_.health.knock_back_speed;
    hero.body.facing = static_cast<std::int16_t>(-away);
    knock_back(hero, blow.knock_back.value_or(Vec2{speed * away, speed * Fixed{0.75}}));
    return result;
}

std::optional<Strike> HeroController::strike(const Hero& hero,
                                             const std::optional<Blow>& blow) const {
    if ((!blow && hero.swing_reach == 0) || !hero.health.alive()) return std::nullopt;
    const Body& body = hero.body;
    const Blow dealt = blow.value_or(
        Blow{{0, 0, body.size.x / 2 + hero.swing_reach, body.size.y}, tuning_.attack.damage});
    const auto facing = [&](Vec2 ahead) { return Vec2{ahead.x * body.facing, ahead.y}; };
    const Box& area = dealt.area;
    Strike strike{
        Box::around(facing(area.corner()), facing({area.right, area.top})).moved(body.position),
        {dealt.damage, hero.id, hero.health.team, hero.swing, {}, dealt.pierces},
        body.box(),
        body.mask,
        dealt.bounce_height};
    if (dealt.knock_back) strike.hit.knock_back = facing(*dealt.knock_back);
    return strike;
}

Pose HeroController::pose(const Hero& hero, const World& world,
                          std::span<const std::byte> extra_memory) const {
    Hero copy = hero;
    const Input input{.buttons = hero.held};
    const HeroContext now{*this, copy, input, {}, world, nullptr, no_extras};
    const Pose moving = states_.pose(copy.machine, now, extra_memory);
    copy.machine = states_.action(hero.machine);
    Pose acting = states_.pose(copy.machine, now, extra_memory);
    if (!acting.tether) acting.tether = moving.tether;
    return acting.clip != NameId{} ? acting : moving;
}

void HeroController::draw_senses(const Hero& hero, const World& world, DebugDraw& draw) const {
    Hero copy = hero;
    const Input input{.buttons = hero.held};
    const HeroContext now{*this, copy, input, {}, world, nullptr, no_extras};
    const Box box = hero.body.box();
    constexpr Fixed depth = 0.1;
    const Fixed spare = tuning_.jump.headroom;
    const Fixed ceiling = box.bottom + build_.standing_size.y + spare;
    const Fixed front = hero.body.facing > 0 ? box.right : box.left - depth;
    const states::Hang hang = platformer::hang_of(tuning_);

    draw.box(box, {255, 255, 255});
    draw.box({box.left, box.bottom - depth, box.right, box.bottom}, sense_colour(now.on_ground()));
    draw.box({box.left, box.top, box.right, greater(ceiling, box.top + depth)},
             sense_colour(!now.has_headroom(greater(spare, depth))));
    draw.box({front, box.bottom, front + depth, box.top},
             sense_colour(now.wall_at(now.facing(), depth)));
    draw.box(hang.sense_area(hero), sense_colour(hang.find_ledge(now).has_value()));
}

}  // namespace footwork
