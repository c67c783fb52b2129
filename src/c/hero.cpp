#include <cstring>

#include "c/characters.hpp"
#include "core/cache.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

FootworkHero new_hero(const FootworkTuning* tuning, const Units& units, FootworkPoint at,
                      ActorId id) {
    const auto& kind = given(tuning, "tuning").heroes;
    return {kind, kind->controller.spawn(units.given_place(at.x, at.y), given_id(id)), units};
}

void enter_grid(FootworkHero& own, const Units& units) {
    own.hero.body.position = units.same_place_as(own.hero.body.position, own.units);
    own.units = units;
}

void step_hero(FootworkHero& own, const FootworkInput& input, LevelWorld& level) {
    if (own.units != level.units()) enter_grid(own, level.units());
    const World& world = level.for_step(own.moves_seen);
    Hero& hero = own.hero;
    own.events.clear();
    own.deeds.blow.reset();
    own.controller().step(hero, input_of(input), world, own.events, {.deeds = &own.deeds});
    const Fixed reach = own.deeds.blow ? length(own.deeds.blow->area.size()) : hero.swing_reach;
    // A stomp reaches back up along the fall, to what the whole body has passed.
    own.walls.note(world, hero.body, greater(reach, hero.last_drop - hero.body.size.y));
}

FootworkMotion motion_of(const FootworkHero& own, const Units& units) {
    const Body& body = own.hero.body;
    return {.position = units.place(body.position),
            .velocity = units.vector(body.velocity),
            .state = static_cast<std::int32_t>(own.hero.machine.current),
            .facing = body.facing,
            .grounded = body.grounded() ? 1 : 0,
            .events = static_cast<std::int32_t>(own.events.size())};
}

/// The hero as it would be in `level`, whose grid may be another than that of its last step.
Hero hero_in(const FootworkHero* hero, const LevelWorld& level) {
    Hero placed = given(hero, "hero").hero;
    if (hero->units != level.units())
        placed.body.position = level.units().same_place_as(placed.body.position, hero->units);
    return placed;
}

struct SavedHero {
    static constexpr std::array<char, 4> our_magic{'F', 'W', 'H', '1'};

    std::array<char, 4> magic = our_magic;
    /// Each is the low half of a hash.
    std::uint32_t fingerprint = 0;
    std::uint32_t checksum = 0;
    Hero hero;
};
static_assert(Plain<SavedHero>);

SavedHero saved_as(const Hero& hero, const FootworkHero& own) {
    Hasher fingerprint;
    fingerprint.add(own.kind->layout).add(own.units.from_corner({}));
    return {.fingerprint = static_cast<std::uint32_t>(fingerprint.value()),
            .checksum = static_cast<std::uint32_t>(Hasher{}.add(hero).value()),
            .hero = hero};
}

}  // namespace

FootworkStatus footwork_hero_spawn(const FootworkTuning* tuning, const FootworkLevel* level,
                                   double x, double y, uint32_t id, FootworkHero** made) {
    return guarded([&] {
        FootworkHero hero = new_hero(tuning, given(level, "level").units, {x, y}, id);
        hero.moves_seen = level->solids.moves();
        hand_over(std::move(hero), made);
    });
}

FootworkStatus footwork_hero_create(const FootworkTuning* tuning, double x, double y, uint32_t id,
                                    FootworkHero** made) {
    return guarded([&] { hand_over(new_hero(tuning, {}, {x, y}, id), made); });
}

FootworkStatus footwork_hero_copy(const FootworkHero* hero, FootworkHero** made) {
    return guarded([&] { hand_over(given(hero, "hero"), made); });
}

void footwork_hero_destroy(FootworkHero* hero) { delete hero; }

FootworkStatus footwork_hero_step(FootworkHero* hero, const FootworkInput* input,
                                  const FootworkLevel* level) {
    return guarded([&] {
        LevelWorld world{level};
        step_hero(to_change(hero, "hero"), given(input, "input"), world);
    });
}

FootworkStatus footwork_heroes_step(FootworkHero* const* heroes, const FootworkInput* inputs,
                                    size_t count, const FootworkLevel* level,
                                    FootworkMotion* motions) {
    return guarded([&] {
        check_not_in_callback();
        LevelWorld world{level};
        given_list(inputs, count, "inputs");
        for (const FootworkHero* const hero : given_list(heroes, count, "heroes"))
            given(hero, "one of heroes");
        const Units units = world.units();
        for (std::size_t index = 0; index < count; ++index) {
            // They lie anywhere on the heap, so the CPU cannot guess which comes next.
            if (index + 1 < count) prefetch(*heroes[index + 1]);
            step_hero(*heroes[index], inputs[index], world);
            if (motions != nullptr) motions[index] = motion_of(*heroes[index], units);
        }
    });
}

FootworkStatus footwork_hero_get(const FootworkHero* hero, FootworkCharacter* character) {
    return guarded([&] {
        const FootworkHero& own = given(hero, "hero");
        given(character, "character") = character_of(own.hero, own.controller(), own.units);
    });
}

FootworkStatus footwork_hero_events(const FootworkHero* hero, FootworkEvent* events,
                                    size_t capacity, size_t* count) {
    return guarded([&] {
        const FootworkHero& own = given(hero, "hero");
        list_events(own.events, own.units, events, capacity, count);
    });
}

FootworkStatus footwork_hero_pose(const FootworkHero* hero, const FootworkLevel* level,
                                  FootworkPose* pose) {
    return guarded([&] {
        const LevelWorld world{level};
        const Hero placed = hero_in(hero, world);
        given(pose, "pose") = pose_of(placed, hero->controller(), world);
    });
}

FootworkStatus footwork_hero_contacts(const FootworkHero* hero, const FootworkLevel* level,
                                      FootworkContacts* contacts) {
    return guarded([&] {
        const LevelWorld world{level};
        fill_sized(contacts, "contacts", contacts_of(hero_in(hero, world), world, world.units()));
    });
}

FootworkStatus footwork_hero_strike(const FootworkHero* hero, FootworkStrike* strike) {
    return guarded([&] {
        const FootworkHero& own = given(hero, "hero");
        given(strike, "strike") = strike_of(own.strike(), own.units);
    });
}

FootworkStatus footwork_hero_lands_on(const FootworkHero* hero, const FootworkBox* victim,
                                      int32_t* lands) {
    return guarded([&] {
        const FootworkHero& own = given(hero, "hero");
        const Box box = own.units.given_box(victim, "victim");
        const std::optional<Strike> strike = own.strike();
        given(lands, "lands") = strike && strike->lands_on(box, own.walls) ? 1 : 0;
    });
}

FootworkStatus footwork_hero_draw(const FootworkHero* hero, const FootworkLevel* level,
                                  FootworkLine* lines, size_t capacity, size_t* count) {
    return guarded([&] {
        const LevelWorld world{level};
        const Hero placed = hero_in(hero, world);
        Lines drawn{world.units()};
        hero->controller().draw_senses(placed, world, drawn);
        drawn.list(lines, capacity, count);
    });
}

FootworkStatus footwork_hero_hash(const FootworkHero* hero, uint64_t* hash) {
    return guarded([&] {
        const FootworkHero& own = given(hero, "hero");
        const Body& body = own.hero.body;
        Hasher hasher;
        hasher.add(own.units.from_corner(body.position)).add(body.velocity).add(body.size);
        hasher.add(body.facing).add(body.grounded()).add(own.hero.health.points);
        given(hash, "hash") = hasher.add_text(own.controller().state_name(own.hero)).value();
    });
}

FootworkStatus footwork_hero_teleport(FootworkHero* hero, double x, double y) {
    return guarded([&] {
        FootworkHero& own = to_change(hero, "hero");
        teleport(own.hero, own.units.given_place(x, y));
    });
}

FootworkStatus footwork_hero_knock_back(FootworkHero* hero, double x, double y) {
    return guarded([&] {
        FootworkHero& own = to_change(hero, "hero");
        knock_back(own.hero, own.units.given_vector(x, y, speed_limit));
    });
}

FootworkStatus footwork_hero_enable(FootworkHero* hero, const char* state, int32_t on) {
    return guarded([&] {
        FootworkHero& own = to_change(hero, "hero");
        enable(own.hero, own.controller(), state, on != 0);
    });
}

FootworkStatus footwork_hero_hit(FootworkHero* hero, int32_t damage, double x, double y) {
    return guarded([&] {
        FootworkHero& own = to_change(hero, "hero");
        own.controller().hit(own.hero, given_blow(damage), own.units.given_place(x, y), own.events);
    });
}

FootworkStatus footwork_hero_heal(FootworkHero* hero, int32_t points) {
    return guarded([&] {
        FootworkHero& own = to_change(hero, "hero");
        heal(own.hero, own.controller(), points);
    });
}

FootworkStatus footwork_hero_kill(FootworkHero* hero) {
    return guarded([&] {
        FootworkHero& own = to_change(hero, "hero");
        kill(own.hero.health, {own.hero.id, own.hero.body.position}, 0, own.events);
    });
}

FootworkStatus footwork_hero_revive(FootworkHero* hero, double x, double y) {
    return guarded([&] {
        FootworkHero& own = to_change(hero, "hero");
        Hero fresh = own.controller().spawn(own.units.given_place(x, y), own.hero.id);
        copy_changed_moves(own.hero, own.controller(), fresh, own.controller());
        own.hero = fresh;
        own.events.push({.kind = EventKind::respawn, .who = fresh.id, .at = fresh.body.position});
    });
}

FootworkStatus footwork_hero_retune(FootworkHero* hero, const FootworkTuning* tuning) {
    return guarded([&] {
        FootworkHero& own = to_change(hero, "hero");
        const auto& kind = given(tuning, "tuning").heroes;
        retune(own.hero, own.controller(), kind->controller, kind->layout == own.kind->layout);
        own.kind = kind;
    });
}

FootworkStatus footwork_hero_save(const FootworkHero* hero, uint8_t* bytes, size_t capacity,
                                  size_t* count) {
    return guarded([&] {
        const FootworkHero& own = given(hero, "hero");
        const SavedHero saved = saved_as(own.hero, own);
        if (wants_list(bytes, capacity, count, sizeof saved))
            std::memcpy(bytes, &saved, sizeof saved);
    });
}

FootworkStatus footwork_hero_load(FootworkHero* hero, const uint8_t* bytes, size_t count) {
    return guarded([&] {
        FootworkHero& own = to_change(hero, "hero");
        SavedHero saved{.magic = {}};
        if (count == sizeof saved)
            std::memcpy(static_cast<void*>(&saved), &given(bytes, "bytes"), sizeof saved);
        const SavedHero expected = saved_as(saved.hero, own);
        if (saved.magic != expected.magic || saved.checksum != expected.checksum)
            refuse(FOOTWORK_BAD_DATA, "these bytes are damaged, or are no hero of this release");
        if (saved.fingerprint != expected.fingerprint)
            refuse(FOOTWORK_BAD_DATA, "that hero had other states, or was in another grid");
        own.hero = saved.hero;
        own.events.clear();
    });
}
