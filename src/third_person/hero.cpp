#include <footwork/third_person/hero.hpp>

#include "third_person/queries.hpp"

#include <algorithm>
#include <cstddef>

#include "third_person/blows.hpp"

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

}  // namespace

std::uint64_t HeroState::hash() const {
    return Hasher{}.add_bytes(std::as_bytes(std::span{this, 1})).value();
}

Result<Hero> Hero::create(const World& world, const Tuning& tuning, const HeroOptions& options) {
    if (auto error = validate(tuning)) return *error;
    return create(world, tuning, options, built_in_states(tuning));
}

Result<Hero> Hero::create(const World& world, const Tuning& tuning, const HeroOptions& options,
                          States states) {
    if (world.system == nullptr || world.allocator == nullptr) {
        return Error{.message = "a hero's world needs a physics system and an allocator"};
    }
    if (auto error = validate(tuning)) return *error;
    return Hero(world, tuning, options, std::move(states));
}

Hero::Hero(const World& world, const Tuning& tuning, const HeroOptions& options, States states)
    : tuning_(tuning),
      options_(options),
      states_(std::move(states)),
      body_(world, tuning.body, options.rate, options.solid_to_others),
      state_{.machine = states_.start()} {
    spawn({});
}

void Hero::spawn(Vec3 feet, float yaw) {
    MachineState machine = states_.start();
    machine.enabled = state_.machine.enabled;
    // What is held carries over, so that a respawn presses nothing.
    state_ = {.body = body_.place(feet, yaw),
              .machine = machine,
              .health = {.points = tuning_.health.points, .team = Team::heroes},
              .view_yaw = wrap_degrees(yaw),
              .home_yaw = wrap_degrees(yaw),
              .held = state_.held,
              .recent = state_.recent,
              .running = state_.running,
              .swing = state_.swing};
}

void Hero::teleport(Vec3 feet) { state_.body = body_.place(feet, state_.body.yaw); }

void Hero::step(const Input& input, Events& events) {
    look(state_, tuning_.look, input.aim);
    const Buttons pressed = press(state_, tuning_, input.held());
    Context now{state_,        tuning_,     world(),
                options_.rate, options_.id, wish_of(state_, tuning_, input),
                pressed,       &events};
    state_.striking = false;
    BodyState& body = state_.body;
    const bool in_air = !body.grounded();
    if (in_air && body.velocity.y == 0) body.velocity.y = least_fall;
    states_.step(state_.machine, now);

    const bool hovers = in_air && body.velocity.y == 0;
    if (hovers && body.velocity == Vec3{}) body.carried = {};
    const bool was_crushed = body.crushed != 0;
    const Impacts impacts = body_.move(body, now.stride.value_or(horizontal(body.velocity)),
                                       hovers ? Gravity::off : Gravity::on);
    if (body.crushed != 0 && !was_crushed) now.report(EventKind::crush);
    if (impacts.landed) now.report(EventKind::land, impacts.speed, body.ground);
    if (impacts.bumped_head) now.report(EventKind::bump, impacts.speed);
    state_.health.tick();
}

HitResult Hero::take_hit(const Hit& hit, Vec3 from, Events& events) {
    const EventPlace place(events, state_.body.position);
    const Victim victim{options_.id, place.at()};
    const HitResult result =
        footwork::take_hit(state_.health, hit, tuning_.health, options_.rate, victim, events);
    if (result == HitResult::hurt) knock_back(state_.body, from, tuning_.health.knock_back_speed);
    return result;
}

void Hero::kill(Events& events) {
    footwork::kill(state_.health, {options_.id, EventPlace(events, state_.body.position).at()}, 0,
                   events);
}

std::optional<Hit> Hero::strike(Vec3 feet, float radius, float height) const {
    if (!state_.striking || !state_.health.alive()) return std::nullopt;
    const auto own_radius = static_cast<float>(tuning_.body.radius);
    const auto own_height = static_cast<float>(tuning_.body.height);
    const Vec3 offset = feet - state_.body.position;
    if (offset.y > own_height || offset.y < -height) return std::nullopt;

    // The swing is a fan 120 degrees wide, and always lands on what the hero is touching.
    const float distance = length(horizontal(offset));
    if (distance - radius > own_radius + static_cast<float>(tuning_.attack.reach)) {
        return std::nullopt;
    }
    if (dot(offset, direction_of(state_.body.yaw)) < (distance - radius) / 2) return std::nullopt;

    const Vec3 chest = state_.body.position + upward(own_height / 2);
    const Vec3 line = feet + upward(height / 2) - chest;
    // The target may itself be solid.
    if (const auto met = world().ray(chest, line)) {
        const bool in_target = length(horizontal(line)) * (1 - met->share) < radius * 0.9F;
        if (!in_target && !fills(world(), met->solid, chest + line)) return std::nullopt;
    }
    return Hit{tuning_.attack.damage, options_.id, state_.health.team, state_.swing};
}

void Hero::restore(const HeroState& state) {
    state_ = state;
    body_.show_at(state.body);
}

Pose Hero::pose() const {
    HeroState copy = state_;
    return states_.pose(copy.machine, {copy, tuning_, world(), options_.rate, options_.id});
}

}  // namespace footwork::third_person
