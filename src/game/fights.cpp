#include <algorithm>
#include <tuple>

#include <footwork/enemy/stomp.hpp>
#include <footwork/game/game.hpp>

#include "game/forces.hpp"
#include "game/triggers.hpp"

// All of a game's blows: swings, stomps, touches, projectiles and thrown crates.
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
    void land(Game& game, std::size_t player) const {
        if (hit_) game.hit(player, *hit_, source_);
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

HitResult Game::hit(std::size_t player, Hit blow, Vec2 source) {
    const Gravity falls = gravity(player);
    if (blow.knock_back) blow.knock_back = to_view(*blow.knock_back, falls);
    const game::InView seen{hero(player).body, falls, &events_};
    return controller().hit(hero(player), blow, to_view(source, falls), events_);
}

HitResult Game::hit(EnemySlot& slot, Hit blow, Vec2 source) {
    const Gravity falls = gravity(slot);
    if (blow.knock_back) blow.knock_back = to_view(*blow.knock_back, falls);
    const game::InView seen{slot.enemy.body, falls, &events_};
    return controller_of(slot).hit(slot.enemy, blow, to_view(source, falls), events_);
}

bool Game::fire(const Shot& shot, Vec2 from, ActorId owner, Team team) {
    if (state_.projectiles.empty()) detail::stop("to shoot, set GameOptions::projectiles");
    const auto spent = std::ranges::find(state_.projectiles, false, &Projectile::is_flying);
    if (spent == state_.projectiles.end()) return false;
    *spent = Projectile::fired(shot, from, owner, team, rate());
    events_.push({EventKind::shoot, owner, 0, from, length(shot.velocity)});
    return true;
}

void Game::fire(Shot shot, const Body& shooter, Gravity falls, ActorId owner, Team team) {
    shot.velocity = to_world(shot.velocity, falls);
    fire(shot, shooter.box().centre(), owner, team);
}

bool Game::strike_enemies(const Strike& strike, Vec2 source, const World& walls) {
    bool has_landed = false;
    for (EnemySlot& slot : state_.enemies) {
        const Enemy& enemy = slot.enemy;
        if (!slot.present() || !strike.lands_on(enemy.body.box(), walls)) continue;
        has_landed =
            has_landed || (enemy.alive() && hostile(strike.hit.team, enemy.brain.health.team));
        hit(slot, strike.hit, source);
    }
    return has_landed;
}

void Game::stomp_enemies(std::size_t player, const World& walls) {
    const Gravity falls = gravity(player);
    Hero& attacker = hero(player);
    const game::ViewOf view{walls, falls};
    const game::InView seen{attacker.body, falls, &events_};
    for (EnemySlot& slot : state_.enemies) {
        if (!slot.present()) continue;
        const game::InView seen_too{slot.enemy.body, falls};
        if (is_stomp(controller(), attacker, slot.enemy, view))
            stomp(controller(), attacker, controller_of(slot), slot.enemy, events_);
    }
}

// Every swing is noted before any lands, so that two heroes can hit each other at once.
void Game::deal_heroes_blows(const World& walls, Triggers& things) {
    std::size_t count = 0;
    for (std::size_t player = 0; player < state_.players.size(); ++player) {
        const Hero& attacker = hero(player);
        const std::optional<Strike> swing = strike(player);
        if (!swing && attacker.last_drop <= 0) continue;
        std::size_t place = count++;
        for (; place > 0 && precedence(attacker) < precedence(hero(attackers_[place - 1].player));
             --place) {
            attackers_[place] = attackers_[place - 1];
        }
        attackers_[place] = {player, swing};
    }

    const auto attackers = std::span{attackers_}.first(count);
    for (const auto& [player, swing] : attackers) {
        Hero& attacker = hero(player);
        const bool has_struck_thing = swing && things.strike(attacker, *swing, walls);
        if (attacker.last_drop > 0) stomp_enemies(player, walls);
        if (!swing) continue;
        const bool has_struck_enemy = strike_enemies(*swing, attacker.body.position, walls);
        if (swing->bounce_height == 0 || to_view(attacker.body.velocity, gravity(player)).y > 0)
            continue;
        if (has_struck_thing || has_struck_enemy ||
            Probe{walls, layer::hazard}.overlap(swing->area)) {
            const game::InView seen{attacker.body, gravity(player), &events_};
            launch(attacker,
                   JumpArc::thrown(swing->bounce_height, controller().air().falling.gravity));
            events_.push({EventKind::bounce, attacker.id, 0, attacker.body.position,
                          attacker.body.velocity.y});
        }
    }
    for (const auto& [player, swing] : attackers) {
        for (std::size_t other = 0; swing && other < state_.players.size(); ++other) {
            if (other != player && swing->lands_on(hero(other).body.box(), walls))
                hit(other, swing->hit, hero(player).body.position);
        }
    }
}

void Game::deal_crates_blows(const World& walls, Triggers& things) {
    constexpr Fixed harmless_speed = 6;
    for (const Crate& crate : state_.crates) {
        const Stance& stance = stage_->stance_of(state_, crate);
        if (stance.hold != Hold::thrown || length(crate.body.velocity) <= harmless_speed) continue;
        const Hero& thrower = hero(stance.holder);
        const Box box = crate.body.box();
        // It reaches as far as it goes in a tick, so as to strike what is about to stop it.
        const Strike strike{
            box.joined(box.moved(rate().per_tick(crate.body.velocity))).grown(seam_tolerance),
            {controller().tuning().carry.damage, thrower.id, thrower.health.team},
            box};
        things.strike(thrower, strike, walls);
        strike_enemies(strike, crate.body.position - crate.motion, walls);
    }
}

void Game::fly_projectiles(const World& walls, Triggers& things) {
    for (Projectile& projectile : state_.projectiles) {
        if (!projectile.is_flying()) continue;
        const Box start = projectile.box();
        const bool has_met_wall = projectile.fly(Probe{walls}, rate()).has_value();
        const Vec2 source = start.centre() - normalized(projectile.velocity);
        const Strike strike{start.joined(projectile.box()), projectile.hit(), start};

        // Only heroes' shots set things off.
        const std::size_t owner = projectile.owner - 1;
        bool has_landed =
            owner < state_.players.size() && things.strike(hero(owner), strike, walls);
        for (EnemySlot& slot : state_.enemies) {
            const Enemy& enemy = slot.enemy;
            if (has_landed || !slot.present() || enemy.id() == projectile.owner) continue;
            has_landed = enemy.alive() && hostile(projectile.team, enemy.brain.health.team) &&
                         strike.lands_on(enemy.body.box(), walls);
            if (has_landed) hit(slot, strike.hit, source);
        }
        for (std::size_t player = 0; player < state_.players.size() && !has_landed; ++player) {
            const Hero& victim = hero(player);
            has_landed = player != owner && victim.health.alive() &&
                         hostile(projectile.team, victim.health.team) &&
                         strike.lands_on(victim.body.box(), walls);
            if (has_landed) hit(player, strike.hit, source);
        }
        if (!has_landed && !has_met_wall && projectile.is_flying()) continue;
        events_.push({EventKind::impact, projectile.owner, 0, projectile.position});
        projectile = {};
    }
}

void Game::deal_enemies_blows(const World& walls) {
    for (std::size_t player = 0; player < state_.players.size(); ++player) {
        const Hero& victim = hero(player);
        if (!victim.health.alive() || victim.health.invulnerable()) continue;
        const Box box = victim.body.box();
        WorstBlow worst{victim.body.position};
        for (const EnemySlot& slot : state_.enemies) {
            if (!slot.present()) continue;
            const auto blow = controller_of(slot).blow_on(slot.enemy, box, walls);
            if (blow && hostile(blow->team, victim.health.team))
                worst.offer(*blow, slot.enemy.body.position);
        }
        worst.land(*this, player);
    }
}

}  // namespace footwork
