#include "third_person_game/play.hpp"

#include <algorithm>

#include "third_person/blows.hpp"
#include "third_person_game/spawn.hpp"

namespace footwork::third_person {

Game::Play::Play(std::shared_ptr<const Plan> shared,
                 std::shared_ptr<const HeroController> controller)
    : plan(std::move(shared)),
      fixtures(*plan),
      hero(fixtures.world(), std::move(controller)),
      props(plan->props.size()),
      flags(plan->flag_names.size()),
      enemies(plan->enemies.size()),
      finders_(plan->navigations.begin(), plan->navigations.end()) {}

void Game::Play::begin() {
    const auto marked = std::ranges::find(plan->stage.props, Role::spawn, &Prop::role);
    if (marked != plan->stage.props.end()) {
        spawn = Spawn{marked->feet, yaw_of(marked->facing)};
    } else if (const auto feet = choose_spawn(hero.world(), hero.tuning().body, plan->stage)) {
        spawn = Spawn{.feet = *feet, .guessed = true};
    }
    restart();
}

void Game::Play::step(Game& game, const Input& input) {
    events.clear(++score.tick);
    if (score.won == 0) ++score.clock_ticks;
    step_props(game);
    const Vec3 from = hero.state().body.position;
    hero.step(score.won == 0 ? input : Input{.aim = input.aim}, events, sense(input));
    if (hero.state().moves.carrying || load != no_load) carry_load();
    bounce();

    step_enemies();
    if (score.dead_ticks == 0 && score.won == 0) {
        strike_props(game);
        land_throws(game);
        touch_props(game, from);
        step_switches();
        if (is_lost(hero.state().body)) hero.kill(events);
    }
    if (rules().after_step) rules().after_step(game);
    if (hero.state().health.alive()) return;
    if (score.dead_ticks++ == 0) ++score.deaths;
    if (static_cast<int>(score.dead_ticks) > plan->options.rate.ticks(rules().respawn_seconds)) {
        restart();
        emit(EventKind::respawn, 0);
    }
}

void Game::Play::show_solids() {
    hero.see_through(load != no_load ? fixtures.solid_of(load) : no_solid);
    for (const std::size_t prop : plan->barriers) fixtures.set_solid(prop, !props[prop].done);
}

bool Game::Play::is_lost(const BodyState& body) const {
    return (rules().crushing_kills && body.crushed != 0) ||
           (rules().falls_kill && body.position.y < plan->bottom);
}

void Game::Play::emit(EventKind kind, std::size_t prop) {
    events.push({kind, hero.id(), static_cast<std::uint32_t>(prop),
                 EventPlace(events, hero.state().body.position).at()});
}

void Game::Play::list_obstacles() {
    obstacles_.clear();
    for (const std::size_t prop : plan->barriers) {
        if (!props[prop].done) obstacles_.push_back(plan->props[prop].box);
    }
    for (const std::size_t prop : plan->crates) obstacles_.push_back(box_of(prop));
}

Box3 Game::Play::box_of(std::size_t prop) const {
    return plan->props[prop].box.moved(fixtures.whereabouts(prop, props[prop]).feet -
                                       plan->stage.props[prop].feet);
}

void Game::Play::step_enemies() {
    if (!finders_.empty()) list_obstacles();
    for (Enemy& enemy : enemies) {
        if (enemy.brain.gone != 0) continue;
        const EnemyController& controller = *plan->props[enemy.prop].controller;
        const std::optional<std::size_t> navigation = plan->props[enemy.prop].navigation;
        controller.step(enemy, plan->stage.props[enemy.prop], hero,
                        navigation ? &finders_[*navigation] : nullptr, obstacles_, events);
        if (score.won == 0) controller.fight(enemy, hero, events);
        if (is_lost(enemy.body)) {
            const EventPlace place(events, enemy.body.position);
            kill(enemy.brain.health, {enemy.brain.id, place.at()}, 0, events);
        }
    }
}

void Game::Play::restart() {
    const Stage3& stage = plan->stage;
    std::optional<Spawn> start = spawn;
    const bool keeps_all = !rules().death_returns_orbs;
    load = no_load;
    score.dead_ticks = 0;
    score.orbs_left = 0;
    for (std::size_t index = 0; index < props.size(); ++index) {
        const Prop& prop = stage.props[index];
        PropState& state = props[index];
        const bool kept = keeps_all ? state.done : state.done_at_checkpoint;
        state = {state.clock, state.running, kept, state.done_at_checkpoint};
        if (prop.role == Role::orb && !kept) ++score.orbs_left;
        if (prop.role == Role::checkpoint && kept) start = Spawn{prop.feet, yaw_of(prop.facing)};
    }
    for (std::size_t flag = 0; flag < flags.size() && !keeps_all; ++flag)
        set_flag(flag, flags[flag].on_at_checkpoint);
    show_solids();
    fixtures.return_crates(Box3::endless);
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        const std::size_t prop = plan->enemies[index];
        enemies[index] = plan->props[prop].controller->spawn(hero.world(), stage.props[prop]);
        enemies[index].brain.id = hero.id() + 1 + static_cast<ActorId>(index);
        enemies[index].prop = static_cast<std::uint32_t>(prop);
    }
    if (!start) start = Spawn{stage.box().feet() + upward(stage.box().size().y + 1)};
    hero.spawn(start->feet, start->yaw);
}

}  // namespace footwork::third_person
