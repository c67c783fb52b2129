#include <algorithm>

#include <footwork/enemy/stomp.hpp>

#include "c/handles.hpp"

using namespace footwork;
using namespace footwork::c;

namespace footwork::c {

constexpr std::size_t events_a_tick = 32;

/// The walls that a character's blows could meet after its last step. `footwork_fight` is given no
/// level, and no handle refers to another, so they are copied.
class WallsInReach final : public World {
public:
    void note(const World& world, const Body& body, Fixed reach) {
        shapes_.clear();
        if (reach <= 0) return;
        Probe{world, body.mask}.for_each(body.box().grown(reach), [this](const Solid& solid) {
            shapes_.push_back({solid.bounds,
                               {solid.points.begin(), solid.points.end()},
                               solid.layers,
                               solid.one_way});
        });
    }
    void query(const Query& /*query*/, SolidSink report) const override {
        for (const Shape& shape : shapes_) report(shape.solid(0));
    }

private:
    std::vector<Shape> shapes_;
};

}  // namespace footwork::c

struct FootworkHero {
    std::shared_ptr<const HeroController> controller;
    Hero hero;
    Events events{events_a_tick};
    WallsInReach walls;
};

struct FootworkEnemy {
    std::shared_ptr<const EnemyController> controller;
    std::string kind;
    Enemy enemy;
    Events events{events_a_tick};
    WallsInReach walls;
    /// Working room for a step.
    std::vector<Target> targets;
};

namespace {

ActorId given_id(ActorId id) {
    if (id == 0) refuse(FOOTWORK_BAD_ARGUMENT, "id must not be 0");
    return id;
}

Hit given_blow(int damage) {
    check_range(damage, 1, 10'000, "damage");
    return {.damage = damage};
}

}  // namespace

FootworkStatus footwork_hero_create(const FootworkTuning* tuning, double x, double y, uint32_t id,
                                    FootworkHero** made) {
    return guarded([&] {
        const auto& controller = given(tuning, "tuning").heroes;
        hand_over({controller, controller->spawn(given_point(x, y), given_id(id))}, made);
    });
}

FootworkStatus footwork_hero_copy(const FootworkHero* hero, FootworkHero** made) {
    return guarded([&] { hand_over(given(hero, "hero"), made); });
}

void footwork_hero_destroy(FootworkHero* hero) { delete hero; }

FootworkStatus footwork_hero_step(FootworkHero* hero, const FootworkInput* input,
                                  const FootworkLevel* level) {
    return guarded([&] {
        const Input held = input_of(given(input, "input"));
        const World& world = given(level, "level").level.terrain;
        given(hero, "hero").events.clear();
        hero->controller->step(hero->hero, held, world, hero->events);
        // A stomp reaches back up along the fall, to what the whole body has passed.
        const Hero& moved = hero->hero;
        hero->walls.note(world, moved.body,
                         greater(moved.swing_reach, moved.last_drop - moved.body.size.y));
    });
}

FootworkStatus footwork_hero_get(const FootworkHero* hero, FootworkCharacter* character) {
    return guarded([&] {
        const FootworkHero& own = given(hero, "hero");
        given(character, "character") = character_of(own.hero, *own.controller);
    });
}

FootworkStatus footwork_hero_events(const FootworkHero* hero, FootworkEvent* events,
                                    size_t capacity, size_t* count) {
    return guarded([&] { list_events(given(hero, "hero").events, events, capacity, count); });
}

FootworkStatus footwork_hero_teleport(FootworkHero* hero, double x, double y) {
    return guarded([&] { teleport(given(hero, "hero").hero, given_point(x, y)); });
}

FootworkStatus footwork_hero_knock_back(FootworkHero* hero, double x, double y) {
    return guarded([&] { knock_back(given(hero, "hero").hero, given_point(x, y, speed_limit)); });
}

FootworkStatus footwork_hero_enable(FootworkHero* hero, const char* state, int32_t on) {
    return guarded([&] {
        const HeroStates& states = given(hero, "hero").controller->states();
        const StateId found = states.find(given_text(state, "state"));
        if (found == StateId::none) {
            std::vector<std::string_view> names;
            for (const StateId id : states.ids()) names.push_back(states.name(id));
            refuse_unknown("state", state, names);
        }
        hero->hero.machine.enable(found, on != 0);
    });
}

FootworkStatus footwork_hero_hit(FootworkHero* hero, int32_t damage, double x, double y) {
    return guarded([&] {
        FootworkHero& own = given(hero, "hero");
        own.controller->hit(own.hero, given_blow(damage), given_point(x, y), own.events);
    });
}

FootworkStatus footwork_enemy_create(const FootworkTuning* tuning, const char* kind, double x,
                                     double y, uint32_t id, FootworkEnemy** made) {
    return guarded([&] {
        const auto& [heroes, kinds] = given(tuning, "tuning");
        const auto controller = std::make_shared<const EnemyController>(
            kinds.controller(kind_named(kinds, given_text(kind, "kind")), heroes->rate()));
        hand_over({controller, kind, controller->spawn(given_point(x, y), given_id(id))}, made);
    });
}

FootworkStatus footwork_enemy_copy(const FootworkEnemy* enemy, FootworkEnemy** made) {
    return guarded([&] { hand_over(given(enemy, "enemy"), made); });
}

void footwork_enemy_destroy(FootworkEnemy* enemy) { delete enemy; }

FootworkStatus footwork_enemy_step(FootworkEnemy* enemy, const FootworkLevel* level,
                                   const FootworkHero* const* heroes, size_t count) {
    return guarded([&] {
        FootworkEnemy& own = given(enemy, "enemy");
        const World& world = given(level, "level").level.terrain;
        own.targets.clear();
        for (const FootworkHero* const handle : given_list(heroes, count, "heroes")) {
            const Hero& hero = given(handle, "one of heroes").hero;
            if (hero.health.alive())
                own.targets.push_back({hero.id, hero.body.box(), hero.health.team});
        }
        own.events.clear();
        own.controller->step(own.enemy, {.world = world, .targets = own.targets}, own.events);
        own.walls.note(world, own.enemy.body, own.enemy.brain.strike_reach);
    });
}

FootworkStatus footwork_enemy_get(const FootworkEnemy* enemy, FootworkCharacter* character) {
    return guarded([&] {
        const FootworkEnemy& own = given(enemy, "enemy");
        given(character, "character") = character_of(own.enemy, *own.controller, own.kind);
    });
}

FootworkStatus footwork_enemy_events(const FootworkEnemy* enemy, FootworkEvent* events,
                                     size_t capacity, size_t* count) {
    return guarded([&] { list_events(given(enemy, "enemy").events, events, capacity, count); });
}

FootworkStatus footwork_enemy_hit(FootworkEnemy* enemy, int32_t damage, double x, double y) {
    return guarded([&] {
        FootworkEnemy& own = given(enemy, "enemy");
        own.controller->hit(own.enemy, given_blow(damage), given_point(x, y), own.events);
    });
}

FootworkStatus footwork_fight(FootworkHero* hero, FootworkEnemy* enemy) {
    return guarded([&] {
        const HeroController& heroes = *given(hero, "hero").controller;
        const EnemyController& kind = *given(enemy, "enemy").controller;
        Hero& player = hero->hero;
        Enemy& foe = enemy->enemy;
        if (is_stomp(heroes, player, foe, hero->walls))
            stomp(heroes, player, kind, foe, enemy->events);
        const std::optional<Strike> strike = heroes.strike(player);
        if (strike && strike->lands_on(foe.body.box(), hero->walls))
            kind.hit(foe, strike->hit, player.body.position, enemy->events);
        if (const auto blow = kind.blow_on(foe, player.body.box(), enemy->walls))
            heroes.hit(player, *blow, foe.body.position, hero->events);
    });
}
