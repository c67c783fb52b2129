#include <footwork/game/game.hpp>

#include <utility>

#include "game/crates.hpp"
#include "game/forces.hpp"
#include "game/triggers.hpp"

// A game's heroes: their step, and the deeds that it leaves to the game.
namespace footwork {
namespace {

/// The way in the world that a hero who falls toward `own` calls `seen`.
Gravity in_world(Gravity seen, Gravity own) {
    const Vec2 way = to_world(to_world(Vec2{0, -1}, seen), own);
    if (way.x != 0) return way.x < 0 ? Gravity::left : Gravity::right;
    return way.y < 0 ? Gravity::down : Gravity::up;
}

}  // namespace

void Game::step_hero(std::size_t index, const Input& input, const GameWorld& geometry,
                     Triggers& things) {
    const Stage& stage = *stage_;
    Player& player = state_.players[index];
    Hero& hero = player.hero;
    Stance& stance = state_.stances[index];
    player.previous_position = hero.body.position;
    if (game::feels_forces(stage, stance) &&
        game::apply_forces(stage, state_, geometry, hero.body, stance)) {
        hero.rise = {};
        hero.ticks_since_ground = Hero::long_ago;
        events_.push({EventKind::gravity, hero.id, 0, hero.body.box().centre()});
    }

    const Gravity gravity = stance.gravity;
    Deeds& deeds = deeds_[index] = {};
    Impacts impacts;
    {
        const game::InView seen{hero.body, gravity, &events_};
        impacts = stage.controller.step(
            hero, to_view(input, gravity), game::ViewOf{geometry, gravity}, events_,
            {stage.extra_memory(state_, index), stance.hold == Hold::held, &deeds});
    }
    if (hero.health.alive()) things.press(hero, impacts);

    if (deeds.gravity) stance.own_gravity = in_world(*deeds.gravity, gravity);
    if (deeds.shot) fire(*deeds.shot, hero.body, gravity, hero.id, hero.health.team);
    if (deeds.lift != 0) game::lift_crate(stage, state_, index, deeds.lift, events_);
    if (stance.hold == Hold::held) game::carry_crate(stage, state_, index, deeds.release, events_);
}

Pose Game::pose(std::size_t player) const {
    const Gravity falls = gravity(player);
    Hero seen = hero(player);
    seen.body = to_view(seen.body, falls);
    const GameWorld geometry = world();
    Pose pose = controller().pose(seen, game::ViewOf{geometry, falls}, extra_memory(player));
    if (pose.tether) pose.tether = to_world(*pose.tether, falls);
    return pose;
}

std::optional<Strike> Game::strike(std::size_t player) const {
    const Hero& attacker = hero(player);
    const std::optional<Blow>& blow = deeds_[player].blow;
    if (!blow && attacker.swing_reach == 0) return std::nullopt;
    const Gravity falls = gravity(player);
    Hero seen = attacker;
    seen.body = to_view(seen.body, falls);
    std::optional<Strike> strike = controller().strike(seen, blow);
    if (!strike) return strike;
    strike->area = to_world(strike->area, falls);
    strike->from = attacker.body.box();
    if (auto& knock_back = strike->hit.knock_back) knock_back = to_world(*knock_back, falls);
    return strike;
}

bool Game::would_run(StateId id, Buttons buttons, std::size_t player) const {
    const Stance& stance = state_.stances[player];
    Hero seen = hero(player);
    seen.body = to_view(seen.body, stance.gravity);
    const Buttons pressed = buttons.without(std::exchange(seen.held, buttons));
    const Input input{buttons};
    const GameWorld geometry = world();
    const game::ViewOf view{geometry, stance.gravity};
    const HeroExtras extras{.is_carrying = stance.hold == Hold::held};
    const HeroContext now{controller(), seen, input, pressed, view, nullptr, extras};
    return controller().states().wants(id, seen.machine, now, extra_memory(player));
}

std::span<const std::byte> Game::extra_memory(std::size_t player) const {
    return stage_->extra_memory(state_, player);
}

}  // namespace footwork
