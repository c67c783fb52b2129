#include <algorithm>

#include <footwork/game/game.hpp>

#include "game/forces.hpp"

// A game's enemies.
namespace footwork {

void Game::step_enemies(const GameWorld& geometry) {
    if (state_.enemies.empty()) return;
    std::size_t living = 0;
    for (const Player& player : state_.players) {
        const Hero& hero = player.hero;
        if (hero.health.alive() && state_.tally.won == 0)
            targets_[living++] = {hero.id, hero.body.box(), hero.health.team};
    }

    for (EnemySlot& slot : state_.enemies) {
        if (!slot.present()) continue;
        Enemy& enemy = slot.enemy;
        slot.previous_position = enemy.body.position;
        if (!stage_->is_awake(state_, enemy.body.position)) continue;
        step_enemy(slot, std::span{targets_}.first(living), geometry);
        const Rules& rules = stage_->options.rules;
        if ((rules.falls_kill &&
             stage_->has_fallen_out(enemy.body.box(), slot.previous_position)) ||
            (rules.crushing_kills && enemy.body.crushed != 0)) {
            kill(enemy.brain.health, {enemy.id(), enemy.body.position}, 0, events_);
        }
        if (enemy.gone()) slot = {};
    }
}

void Game::step_enemy(EnemySlot& slot, std::span<const Target> targets, const GameWorld& geometry) {
    const game::Bestiary& bestiary = stage_->bestiary;
    const game::Breed& breed = bestiary.breeds[slot.breed];
    const std::size_t number = body_number(slot);
    Enemy& enemy = slot.enemy;
    Stance& stance = state_.stances[number];
    if (game::feels_forces(*stage_, stance) && !breed.controller.motor().flies &&
        game::apply_forces(*stage_, state_, geometry, enemy.body, stance))
        enemy.journey = {};

    std::optional<Shot> shot;
    const game::ViewOf view{geometry, stance.gravity};
    Surroundings around{.world = view,
                        .targets = targets,
                        .extra_memory = stage_->extra_memory(state_, number),
                        .shot = &shot};
    if (stance.gravity == Gravity::down) {
        const std::size_t index = number - state_.players.size();
        if (index < bestiary.things.size())
            around.patrol_points = stage_->level.things[bestiary.things[index]].path;
        if (breed.navigation) around.paths = &paths_[*breed.navigation];
    } else {
        // Its patrol points and links were laid for the usual gravity, so it only walks.
        around.targets = std::span{targets_in_view_}.first(targets.size());
        std::ranges::transform(targets, targets_in_view_.begin(), [&](const Target& target) {
            return Target{target.id, to_view(target.box, stance.gravity), target.team};
        });
    }
    {
        const game::InView seen{enemy.body, stance.gravity, &events_};
        breed.controller.step(enemy, around, events_);
    }
    if (shot) fire(*shot, enemy.body, stance.gravity, enemy.id(), enemy.brain.health.team);
}

Pose Game::pose(const EnemySlot& slot) const {
    Enemy seen = slot.enemy;
    seen.body = to_view(seen.body, gravity(slot));
    const GameWorld geometry = world();
    return controller_of(slot).pose(seen, game::ViewOf{geometry, gravity(slot)},
                                    stage_->extra_memory(state_, body_number(slot)));
}

std::size_t Game::breed_count() const { return stage_->bestiary.breeds.size(); }

const EnemyController& Game::controller_of(const EnemySlot& slot) const {
    return stage_->bestiary.breeds[slot.breed].controller;
}

std::string_view Game::kind_of(const EnemySlot& slot) const {
    return stage_->bestiary.breeds[slot.breed].kind;
}

const Navigation* Game::navigation_of(const EnemySlot& slot) const {
    const auto index = stage_->bestiary.breeds[slot.breed].navigation;
    return index ? &stage_->bestiary.navigations[*index] : nullptr;
}

const EnemyKinds& Game::enemy_kinds() const { return stage_->options.enemy_kinds; }

EnemySlot* Game::find_enemy(ActorId id) {
    const auto found = std::ranges::find(state_.enemies, id,
                                         [](const EnemySlot& slot) { return slot.enemy.id(); });
    return id == 0 || found == state_.enemies.end() ? nullptr : &*found;
}

ActorId Game::spawn_enemy(std::string_view kind, Vec2 feet, Team team) {
    const game::Bestiary& bestiary = stage_->bestiary;
    const auto breeds = std::span{bestiary.breeds}.first(bestiary.spawnable);
    const auto breed = std::ranges::find(breeds, kind, &game::Breed::kind);
    const auto spares = std::span{state_.enemies}.subspan(bestiary.things.size());
    const auto slot = std::ranges::find(spares, false, &EnemySlot::present);
    if (breed == breeds.end() || slot == spares.end()) return 0;
    *slot = {breed->controller.spawn(feet, ++state_.tally.last_id, team), feet,
             static_cast<std::uint32_t>(breed - breeds.begin())};
    stage_->refresh_body(state_, body_number(*slot), breed->controller.states());
    return slot->enemy.id();
}

bool Game::remove_enemy(ActorId id) {
    EnemySlot* slot = find_enemy(id);
    if (slot != nullptr) *slot = {};
    return slot != nullptr;
}

}  // namespace footwork
