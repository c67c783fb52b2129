#include <footwork/third_person/hero.hpp>

#include <algorithm>
#include <cstddef>

#include "core/must_be_valid.hpp"
#include "third_person/blows.hpp"
#include "third_person/moves.hpp"

namespace footwork::third_person {
namespace {

static_assert(sizeof(HeroState) == offsetof(HeroState, spare) + sizeof(HeroState::spare));

/// Too slow to move anything, and yet not the zero that a state might set.
constexpr float least_fall = -1e-30F;

void look(HeroState& hero, const Tuning::Look& tuning, Vec2 aim) {
    if (aim == Vec2{}) return;
    const auto turn = static_cast<float>(aim.x.to_double() * tuning.yaw_sensitivity);
    const auto tilt = static_cast<float>(aim.y.to_double() * tuning.pitch_sensitivity);
    const auto pitch_limit = static_cast<float>(tuning.pitch_limit);
    const auto yaw_limit = static_cast<float>(tuning.yaw_limit);
    hero.view_pitch = std::clamp(hero.view_pitch + tilt, -pitch_limit, pitch_limit);
    const float old_yaw = hero.view_yaw;
    if (yaw_limit < 180) {
        const float from_home = wrap_degrees(hero.view_yaw - hero.home_yaw) + turn;
        hero.view_yaw = wrap_degrees(hero.home_yaw + std::clamp(from_home, -yaw_limit, yaw_limit));
    } else {
        hero.view_yaw = wrap_degrees(hero.view_yaw + turn);
    }
    if (tuning.turns_hero && hero.health.alive())
        hero.body.yaw = wrap_degrees(hero.body.yaw + wrap_degrees(hero.view_yaw - old_yaw));
}

/// Notes which buttons went down, and returns them.
Buttons press(HeroState& hero, const Tuning& tuning, Buttons held) {
    const Buttons pressed = held.without(hero.held);
    hero.held = held;
    for (auto button = hero.recent.begin(); !pressed.empty() && button != hero.recent.end();
         ++button) {
        if (pressed.has(*button)) std::rotate(hero.recent.begin(), button, button + 1);
    }
    hero.running =
        tuning.run.toggle ? hero.running != pressed.has(Button::run) : held.has(Button::run);
    return pressed;
}

void run_timers(HeroState& hero, const Context& now) {
    const Tuning::Jump& jump = now.tuning.jump;
    count_down(hero.jump_press_ticks, now.pressed.has(Button::jump), jump.buffer_seconds, now.rate);
    count_down(hero.coyote_ticks, now.on_ground(), jump.coyote_seconds, now.rate);
    MoveState& moves = hero.moves;
    if (moves.dash_ticks > 0) --moves.dash_ticks;
    if (moves.grip_ticks > 0) --moves.grip_ticks;
    if (moves.pull_up_ticks > 0) --moves.pull_up_ticks;
    if (now.on_ground()) refresh(moves);
    moves.locked = moves.locked && hero.held.has(lock_on_button);
}

/// Of two opposite keys the later wins, so that a held key never leaves the hero idle.
Vec3 key_direction(const HeroState& hero, bool four_directions) {
    Vec3 direction;
    for (const Button button : hero.recent) {
        if (!hero.held.has(button)) continue;
        const bool sideways = button == Button::left || button == Button::right;
        float& axis = sideways ? direction.x : direction.z;
        if (axis == 0) axis = button == Button::left || button == Button::up ? -1 : 1;
        if (four_directions) break;
    }
    return direction;
}

Wish wish_of(const HeroState& hero, const Tuning& tuning, const Input& input) {
    const bool tilted = (input.stick_x != 0 || input.stick_y != 0) && !tuning.move.four_directions;
    const Vec3 direction =
        tilted ? Vec3{input.horizontal().to_float(), 0, -input.vertical().to_float()}
               : key_direction(hero, tuning.move.four_directions);
    if (direction == Vec3{}) return {};
    return {wrap_degrees(hero.view_yaw + yaw_of(direction)), std::min(length(direction), 1.0F)};
}

/// Whether `point` is within a solid that has a volume, as a mesh has not.
bool fills(const World& world, SolidId id, Vec3 point) {
    const Capsule speck{point, 0.001F};
    std::vector<Touch> touches;
    if (const auto solid = world.physics().find(id, speck.box()))
        world.physics().overlap(*solid, speck, 0, touches);
    return !touches.empty();
}

}  // namespace

std::uint64_t HeroState::hash() const {
    return Hasher{}.add_bytes(std::as_bytes(std::span{this, 1})).value();
}

HeroController::HeroController(const Tuning& tuning, TickRate rate)
    : HeroController(tuning, rate, built_in_states(must_be_valid(tuning))) {}

HeroController::HeroController(const Tuning& tuning, TickRate rate, States states)
    : tuning_(must_be_valid(tuning)),
      rate_(rate),
      states_(std::move(states)),
      body_(tuning.body, rate) {}

HeroState HeroController::spawn(const World& world, Vec3 feet, float yaw, ActorId id) const {
    HeroState hero{.machine = states_.start(), .id = id};
    respawn(hero, world, feet, yaw);
    return hero;
}

void HeroController::respawn(HeroState& hero, const World& world, Vec3 feet, float yaw) const {
    MachineState machine = states_.start();
    machine.enabled = hero.machine.enabled;
    // What is held carries over, so that a respawn presses nothing.
    hero = {.body = body_.place(world, feet, yaw),
            .machine = machine,
            .health = {.points = tuning_.health.points, .team = Team::heroes},
            .id = hero.id,
            .view_yaw = wrap_degrees(yaw),
            .home_yaw = wrap_degrees(yaw),
            .held = hero.held,
            .recent = hero.recent,
            .running = hero.running,
            .swing = hero.swing};
}

void HeroController::teleport(HeroState& hero, const World& world, Vec3 feet) const {
    hero.body = body_.place(world, feet, hero.body.yaw);
    hero.moves.ducked = false;
}

void HeroController::step(HeroState& hero, const Input& input, const World& world, Events& events,
                          const Senses& senses) const {
    look(hero, tuning_.look, input.aim);
    const Buttons pressed = press(hero, tuning_, input.held());
    Context now{hero,    tuning_, world,        rate_,  hero.id, wish_of(hero, tuning_, input),
                pressed, &events, std::nullopt, &body_, senses};
    hero.striking = false;
    run_timers(hero, now);
    BodyState& body = hero.body;
    const bool in_air = !body.grounded();
    if (in_air && body.velocity.y == 0) body.velocity.y = least_fall;
    states_.step(hero.machine, now);

    hero.moves.holds_on = now.holds_on;
    if (hero.moves.ducked && !now.ducks) hero.moves.ducked = !now.resize(tuning_.body.height);
    const bool hovers = in_air && body.velocity.y == 0;
    if (hovers && body.velocity == Vec3{}) body.carried = {};
    const bool was_crushed = body.crushed != 0;
    const Impacts impacts = body_.move(body, world, now.stride.value_or(horizontal(body.velocity)),
                                       hovers ? Gravity::off : now.gravity);
    if (body.crushed != 0 && !was_crushed) now.report(EventKind::crush);
    if (impacts.landed) now.report(EventKind::land, impacts.speed, body.ground);
    if (impacts.bumped_head) now.report(EventKind::bump, impacts.speed);
    hero.health.tick();
}

HitResult HeroController::take_hit(HeroState& hero, const Hit& hit, Vec3 from,
                                   Events& events) const {
    const EventPlace place(events, hero.body.position);
    const Victim victim{hero.id, place.at()};
    const HitResult result =
        footwork::take_hit(hero.health, hit, tuning_.health, rate_, victim, events);
    if (result == HitResult::hurt) knock_back(hero.body, from, tuning_.health.knock_back_speed);
    return result;
}

void HeroController::kill(HeroState& hero, Events& events) {
    footwork::kill(hero.health, {hero.id, EventPlace(events, hero.body.position).at()}, 0, events);
}

std::optional<Hit> HeroController::strike(const HeroState& hero, const World& world, Vec3 feet,
                                          float radius, float height) const {
    if (!hero.striking || !hero.health.alive()) return std::nullopt;
    const auto own_radius = static_cast<float>(tuning_.body.radius);
    const auto own_height = body_.height(hero.body);
    const Vec3 offset = feet - hero.body.position;
    if (offset.y > own_height || offset.y < -height) return std::nullopt;

    // The swing is a fan 120 degrees wide, and always lands on what the hero is touching.
    const float distance = length(horizontal(offset));
    if (distance - radius > own_radius + static_cast<float>(tuning_.attack.reach)) {
        return std::nullopt;
    }
    if (dot(offset, direction_of(hero.body.yaw)) < (distance - radius) / 2) return std::nullopt;

    const Vec3 chest = hero.body.position + upward(own_height / 2);
    const Vec3 line = feet + upward(height / 2) - chest;
    // The target may itself be solid.
    if (const auto met = world.ray(chest, line)) {
        const bool in_target = length(horizontal(line)) * (1 - met->share) < radius * 0.9F;
        if (!in_target && !fills(world, met->solid, chest + line)) return std::nullopt;
    }
    return Hit{tuning_.attack.damage, hero.id, hero.health.team, hero.swing};
}

std::optional<Hit> HeroController::strike(const HeroState& hero, const World& world,
                                          const Box3& box) const {
    // A ball rests against the box where that is nearest.
    constexpr float radius = 0.05F;
    const Vec3 chest = body_.capsule(hero.body).middle;
    const Vec3 nearest = box.nearest(chest);
    const Vec3 ball = nearest + normalized(chest - nearest) * radius;
    return strike(hero, world, ball - upward(radius), radius, 2 * radius);
}

Pose HeroController::pose(const HeroState& hero, const World& world) const {
    HeroState copy = hero;
    return states_.pose(copy.machine, {.hero = copy,
                                       .tuning = tuning_,
                                       .world = world,
                                       .rate = rate_,
                                       .id = hero.id,
                                       .body = &body_});
}

}  // namespace footwork::third_person
