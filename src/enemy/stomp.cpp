#include <footwork/enemy/stomp.hpp>

namespace footwork {
namespace {

constexpr Fixed seconds_to_get_clear = 0.25;

}  // namespace

bool is_stomp(const HeroController& heroes, const Hero& hero, const Enemy& enemy) {
    if (hero.last_drop <= 0 || !heroes.tuning().stomp.enabled) return false;
    if (!hero.health.alive() || !enemy.alive()) return false;
    if (!hostile(hero.health.team, enemy.brain.health.team)) return false;
    // The whole drop counts, so that no fall is fast enough to miss.
    const Box now = hero.body.box();
    const Box before = now.moved({0, hero.last_drop});
    const Box box = enemy.body.box();
    return before.bottom >= box.centre().y && now.joined(before).overlaps(box);
}

bool is_stomp(const HeroController& heroes, const Hero& hero, const Enemy& enemy,
              const World& world) {
    return is_stomp(heroes, hero, enemy) &&
           can_reach(hero.body.box(), enemy.body.box(), world, hero.body.mask);
}

HitResult stomp(const HeroController& heroes, Hero& hero, const EnemyController& kind, Enemy& enemy,
                Events& events) {
    const HeroTuning& tuning = heroes.tuning();
    events.push({EventKind::stomp, hero.id, enemy.id(), hero.body.position});
    const JumpArc bounce = JumpArc::thrown(tuning.stomp.bounce_height, tuning.air.gravity);
    if (hero.sprung != 0 && hero.body.velocity.y > 0) {
        hero.body.velocity.y = greater(hero.body.velocity.y, bounce.launch_speed);
    } else {
        launch(hero, bounce);
    }
    enemy.harmless_ticks = static_cast<std::uint8_t>(kind.rate().ticks(seconds_to_get_clear));
    return kind.hit(enemy, {tuning.stomp.damage, hero.id, hero.health.team}, hero.body.position,
                    events);
}

}  // namespace footwork
