#include <algorithm>
#include <tuple>
#include <utility>

#include <footwork/enemy/stomp.hpp>
#include <footwork/game/game.hpp>

#include "game/triggers.hpp"

// A game's enemies, and all of its fighting.
namespace footwork {
namespace {

/// Blows land in an order that comes from where the heroes are, never from who is which player.
auto precedence(const Hero& hero) {
    const Body& body = hero.body;
    return std::tuple{body.position.x, body.position.y,  body.facing,       body.velocity.x,
                      body.velocity.y, hero.health.team, hero.health.points};
}

/// The hardest of the blows that enemies deal to one hero on a tick.
class WorstBlow {
public:
    explicit WorstBlow(Vec2 victim) : victim_(victim) {}

    void offer(const Hit& hit, Vec2 source) {
        if (hit_ && rank(hit, source) <= rank(*hit_, source_)) return;
        hit_ = hit;
        source_ = source;
    }
    void land(const HeroController& heroes, Hero& hero, Events& events) const {
        if (hit_) heroes.hit(hero, *hit_, source_, events);
    }

private:
    [[nodiscard]] std::tuple<int, Fixed, Fixed> rank(const Hit& hit, Vec2 source) const {
        return {hit.damage, -abs(source.x - victim_.x), source.x};
    }

    Vec2 victim_;
    std::optional<Hit> hit_;
    Vec2 source_;
};

}  // namespace

void Game::make_room_to_fight() {
    targets_.resize(state_.players.size());
    attackers_.resize(state_.players.size());
    for (const Navigation& navigation : stage_->bestiary.navigations)
        paths_.emplace_back(navigation);
}

void Game::step_enemies(const GameWorld& geometry) {
    if (state_.enemies.empty()) return;
    std::size_t living = 0;
    for (const Player& player : state_.players) {
        const Hero& hero = player.hero;
        if (hero.health.alive() && state_.tally.won == 0)
            targets_[living++] = {hero.id, hero.body.box(), hero.health.team};
    }

    const game::Bestiary& bestiary = stage_->bestiary;

    for (std::size_t index = 0; index < state_.enemies.size(); ++index) {
        EnemySlot& slot = state_.enemies[index];
        if (!slot.present()) continue;
        Enemy& enemy = slot.enemy;
        slot.previous_position = enemy.body.position;
        if (!stage_->is_awake(state_, enemy.body.position)) continue;
        const game::Breed& breed = bestiary.breeds[slot.breed];
        Surroundings around{geometry, std::span{targets_}.first(living)};
        if (index < bestiary.things.size())
            around.patrol_points = stage_->level.things[bestiary.things[index]].path;
        if (breed.navigation) around.paths = &paths_[*breed.navigation];

        breed.controller.step(enemy, around, events_);
        const Rules& rules = stage_->options.rules;
        if ((rules.falls_kill &&
             stage_->has_fallen_out(enemy.body.box(), slot.previous_position)) ||
            (rules.crushing_kills && enemy.body.crushed != 0)) {
            kill(enemy.brain.health, {enemy.id(), enemy.body.position}, 0, events_);
        }
        if (enemy.gone()) slot = {};
    }
}

// Every swing is noted before any lands, so that two heroes can hit each other at once.
void Game::deal_heroes_blows(const World& walls, Triggers& things) {
    const HeroController& heroes = stage_->controller;
    std::size_t count = 0;
    for (std::size_t player = 0; player < state_.players.size(); ++player) {
        const Hero& attacker = hero(player);
        const auto strike = heroes.strike(attacker);
        if (!strike && attacker.last_drop <= 0) continue;
        std::size_t place = count++;
        for (; place > 0 && precedence(attacker) < precedence(hero(attackers_[place - 1].player));
             --place) {
            attackers_[place] = attackers_[place - 1];
        }
        attackers_[place] = {player, strike};
    }

    const auto attackers = std::span{attackers_}.first(count);
    for (const auto& [player, strike] : attackers) {
        Hero& attacker = hero(player);
        if (strike) things.strike(attacker, *strike, walls);
        for (EnemySlot& slot : state_.enemies) {
            if (!slot.present()) continue;
            Enemy& enemy = slot.enemy;
            if (is_stomp(heroes, attacker, enemy, walls)) {
                stomp(heroes, attacker, controller_of(slot), enemy, events_);
            }
            if (strike && strike->lands_on(enemy.body.box(), walls)) {
                controller_of(slot).hit(enemy, strike->hit, attacker.body.position, events_);
            }
        }
    }
    for (const auto& [player, strike] : attackers) {
        for (std::size_t other = 0; strike && other < state_.players.size(); ++other) {
            if (other == player || !strike->lands_on(hero(other).body.box(), walls)) continue;
            heroes.hit(hero(other), strike->hit, hero(player).body.position, events_);
        }
    }
}

void Game::deal_enemies_blows(const World& walls) {
    for (Player& player : state_.players) {
        Hero& victim = player.hero;
        if (!victim.health.alive() || victim.health.invulnerable()) continue;
        const Box box = victim.body.box();
        WorstBlow worst{victim.body.position};
        for (const EnemySlot& slot : state_.enemies) {
            if (!slot.present()) continue;
            const auto hit = controller_of(slot).blow_on(slot.enemy, box, walls);
            if (hit && hostile(hit->team, victim.health.team))
                worst.offer(*hit, slot.enemy.body.position);
        }
        worst.land(stage_->controller, victim, events_);
    }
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
    return slot->enemy.id();
}

bool Game::remove_enemy(ActorId id) {
    EnemySlot* slot = find_enemy(id);
    if (slot != nullptr) *slot = {};
    return slot != nullptr;
}

}  // namespace footwork
