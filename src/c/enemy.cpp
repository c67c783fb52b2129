#include <footwork/enemy/stomp.hpp>

#include "c/characters.hpp"

using namespace footwork;
using namespace footwork::c;

struct FootworkEnemy {
    std::shared_ptr<const EnemyController> controller;
    std::string kind;
    Enemy enemy;
    Units units;
    /// As in `KeptSolids::moves`.
    std::uint64_t moves_seen = 0;
    Events events{events_a_tick};
    WallsInReach walls;
    /// Working room for a step.
    std::vector<Target> targets;
};

namespace {

FootworkEnemy new_enemy(const FootworkTuning* tuning, const Units& units, const char* kind,
                        FootworkPoint at, ActorId id) {
    const EnemyKinds& kinds = given(tuning, "tuning").enemies;
    const auto controller = std::make_shared<const EnemyController>(kinds.controller(
        kind_named(kinds, given_text(kind, "kind")), tuning->heroes->controller.rate()));
    return {controller, kind, controller->spawn(units.given_place(at.x, at.y), given_id(id)),
            units};
}

}  // namespace

FootworkStatus footwork_enemy_spawn(const FootworkTuning* tuning, const FootworkLevel* level,
                                    const char* kind, double x, double y, uint32_t id,
                                    FootworkEnemy** made) {
    return guarded([&] {
        FootworkEnemy enemy = new_enemy(tuning, given(level, "level").units, kind, {x, y}, id);
        enemy.moves_seen = level->solids.moves();
        hand_over(std::move(enemy), made);
    });
}

FootworkStatus footwork_enemy_create(const FootworkTuning* tuning, const char* kind, double x,
                                     double y, uint32_t id, FootworkEnemy** made) {
    return guarded([&] { hand_over(new_enemy(tuning, {}, kind, {x, y}, id), made); });
}

FootworkStatus footwork_enemy_copy(const FootworkEnemy* enemy, FootworkEnemy** made) {
    return guarded([&] { hand_over(given(enemy, "enemy"), made); });
}

void footwork_enemy_destroy(FootworkEnemy* enemy) { delete enemy; }

FootworkStatus footwork_enemy_step(FootworkEnemy* enemy, const FootworkLevel* level,
                                   const FootworkHero* const* heroes, size_t count) {
    return guarded([&] {
        FootworkEnemy& own = to_change(enemy, "enemy");
        LevelWorld geometry{level};
        check_same_grid(own.units, geometry.units());
        own.targets.clear();
        for (const FootworkHero* const handle : given_list(heroes, count, "heroes")) {
            const Hero& hero = given(handle, "one of heroes").hero;
            check_same_grid(own.units, handle->units);
            if (hero.health.alive())
                own.targets.push_back({hero.id, hero.body.box(), hero.health.team});
        }
        const World& world = geometry.for_step(own.moves_seen);
        own.events.clear();
        own.controller->step(own.enemy, {.world = world, .targets = own.targets}, own.events);
        own.walls.note(world, own.enemy.body, own.enemy.brain.strike_reach);
    });
}

FootworkStatus footwork_enemy_get(const FootworkEnemy* enemy, FootworkCharacter* character) {
    return guarded([&] {
        const FootworkEnemy& own = given(enemy, "enemy");
        given(character, "character") =
            character_of(own.enemy, *own.controller, own.kind, own.units);
    });
}

FootworkStatus footwork_enemy_events(const FootworkEnemy* enemy, FootworkEvent* events,
                                     size_t capacity, size_t* count) {
    return guarded([&] {
        const FootworkEnemy& own = given(enemy, "enemy");
        list_events(own.events, own.units, events, capacity, count);
    });
}

FootworkStatus footwork_enemy_pose(const FootworkEnemy* enemy, const FootworkLevel* level,
                                   FootworkPose* pose) {
    return guarded([&] {
        const FootworkEnemy& own = given(enemy, "enemy");
        const LevelWorld world{level};
        check_same_grid(own.units, world.units());
        given(pose, "pose") = pose_of(own.enemy, *own.controller, world);
    });
}

FootworkStatus footwork_enemy_hit(FootworkEnemy* enemy, int32_t damage, double x, double y) {
    return guarded([&] {
        FootworkEnemy& own = to_change(enemy, "enemy");
        own.controller->hit(own.enemy, given_blow(damage), own.units.given_place(x, y), own.events);
    });
}

FootworkStatus footwork_fight(FootworkHero* hero, FootworkEnemy* enemy) {
    return guarded([&] {
        const HeroController& heroes = to_change(hero, "hero").controller();
        const EnemyController& kind = *given(enemy, "enemy").controller;
        check_same_grid(hero->units, enemy->units);
        Hero& player = hero->hero;
        Enemy& foe = enemy->enemy;
        if (is_stomp(heroes, player, foe, hero->walls))
            stomp(heroes, player, kind, foe, enemy->events);
        const std::optional<Strike> strike = hero->strike();
        if (strike && strike->lands_on(foe.body.box(), hero->walls))
            kind.hit(foe, strike->hit, player.body.position, enemy->events);
        if (const auto blow = kind.blow_on(foe, player.body.box(), enemy->walls))
            heroes.hit(player, *blow, foe.body.position, hero->events);
    });
}
