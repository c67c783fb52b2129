// Looking at what is in a game, and changing it between steps.
#include <algorithm>

#include "c/handles.hpp"
#include "c/values.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

/// Calls `look(game, units)`.
template <class Look>
FootworkStatus looking(const FootworkGame* game, const Look& look) {
    return guarded([&] {
        const UsingUnits units{given(game, "game").units};
        look(game->game, game->units);
    });
}

template <class Change>
FootworkStatus changing(FootworkGame* game, const Change& change) {
    return guarded([&] {
        const UsingUnits units{to_change(game, "game").units};
        change(game->game, game->units);
    });
}

template <class AnyGame>
auto& hero_of(AnyGame& game, std::size_t player) {
    check_index(player, game.state().players.size(), "player");
    return game.hero(player);
}

bool is_hero(const Game& game, ActorId id) { return id >= 1 && id <= game.state().players.size(); }

template <class AnyGame>
auto& slot_of(AnyGame& game, ActorId id) {
    for (auto& slot : game.state().enemies) {
        if (slot.present() && slot.enemy.id() == id) return slot;
    }
    refuse(FOOTWORK_NOT_FOUND, "no hero or enemy has the id " + std::to_string(id));
}

void check_flag(const Game& game, const char* name) {
    const auto names = game.flag_names();
    if (std::ranges::find(names, given_text(name, "name")) != names.end()) return;
    refuse_unknown("flag", name, std::vector<std::string_view>{names.begin(), names.end()});
}

}  // namespace

FootworkStatus footwork_game_score(const FootworkGame* game, FootworkScore* score) {
    return looking(game, [&](const Game& played, const Units& /*units*/) {
        given(score, "score") = {played.state().tally.tick, played.orbs_left(), played.deaths(),
                                 played.won() ? 1 : 0, played.clock_seconds()};
    });
}

FootworkStatus footwork_game_hash(const FootworkGame* game, uint64_t* hash) {
    return guarded([&] { given(hash, "hash") = given(game, "game").game.state().hash(); });
}

FootworkStatus footwork_game_hero(const FootworkGame* game, size_t player,
                                  FootworkCharacter* hero) {
    return looking(game, [&](const Game& played, const Units& units) {
        given(hero, "hero") = character_of(hero_of(played, player), played.controller(), units);
    });
}

FootworkStatus footwork_game_enemies(const FootworkGame* game, FootworkCharacter* enemies,
                                     size_t capacity, size_t* count) {
    return looking(game, [&](const Game& played, const Units& units) {
        const auto present = std::ranges::count_if(played.enemies(), &EnemySlot::present);
        if (!wants_list(enemies, capacity, count, present)) return;
        for (const EnemySlot& slot : played.enemies()) {
            if (!slot.present()) continue;
            *enemies++ =
                character_of(slot.enemy, played.controller_of(slot), played.kind_of(slot), units);
        }
    });
}

FootworkStatus footwork_game_things(const FootworkGame* game, FootworkThing* things,
                                    size_t capacity, size_t* count) {
    return looking(game, [&](const Game& played, const Units& units) {
        const std::vector<Thing>& placed = played.level().things;
        if (!wants_list(things, capacity, count, placed.size())) return;
        for (std::size_t index = 0; index < placed.size(); ++index) {
            const ThingState now = played.thing(index);
            const Thing& thing = placed[index];
            things[index] = {units.box(now.box), now.present ? 1 : 0, now.active ? 1 : 0};
            copy_text(thing.role == Role::custom ? thing.kind : name_of(thing.role),
                      things[index].role);
        }
    });
}

FootworkStatus footwork_game_events(const FootworkGame* game, FootworkEvent* events,
                                    size_t capacity, size_t* count) {
    return looking(game, [&](const Game& played, const Units& units) {
        list_events(played.events(), units, events, capacity, count);
    });
}

FootworkStatus footwork_game_projectiles(const FootworkGame* game, FootworkProjectile* projectiles,
                                         size_t capacity, size_t* count) {
    return looking(game, [&](const Game& played, const Units& units) {
        const std::vector<Projectile>& slots = played.state().projectiles;
        const auto flying = std::ranges::count_if(slots, &Projectile::is_flying);
        if (!wants_list(projectiles, capacity, count, flying)) return;
        for (const Projectile& shot : slots) {
            if (!shot.is_flying()) continue;
            *projectiles++ = {units.place(shot.position), units.vector(shot.velocity),
                              units.length(shot.radius), shot.owner, shot.damage};
        }
    });
}

FootworkStatus footwork_game_room(const FootworkGame* game, size_t player, FootworkRoom* room) {
    return looking(game, [&](const Game& played, const Units& units) {
        check_index(player, played.state().players.size(), "player");
        const Level& level = played.level();
        const std::size_t index = played.room(player);
        given(room, "room") = {units.box(level.bounds_of(index)),
                               static_cast<std::uint32_t>(index)};
        copy_text(level.rooms.empty() ? level.name : level.rooms[index].name, room->name);
    });
}

FootworkStatus footwork_game_pose(const FootworkGame* game, uint32_t id, FootworkPose* pose) {
    return looking(game, [&](const Game& played, const Units& /*units*/) {
        if (is_hero(played, id)) {
            given(pose, "pose") = pose_of(played.hero(id - 1), played.controller(), played.world());
            return;
        }
        const EnemySlot& slot = slot_of(played, id);
        given(pose, "pose") = pose_of(slot.enemy, played.controller_of(slot), played.world());
    });
}

FootworkStatus footwork_game_contacts(const FootworkGame* game, size_t player,
                                      FootworkContacts* contacts) {
    return looking(game, [&](const Game& played, const Units& units) {
        fill_sized(contacts, "contacts",
                   contacts_of(hero_of(played, player), played.world(), units));
    });
}

FootworkStatus footwork_game_strike(const FootworkGame* game, size_t player,
                                    FootworkStrike* strike) {
    return looking(game, [&](const Game& played, const Units& units) {
        given(strike, "strike") = strike_of(played.strike(hero_of(played, player).id - 1), units);
    });
}

FootworkStatus footwork_game_raycast(const FootworkGame* game, double from_x, double from_y,
                                     double to_x, double to_y, FootworkRayHit* hit) {
    return looking(game, [&](const Game& played, const Units& units) {
        const GameWorld world = played.world();
        given(hit, "hit") = cast_ray(Probe{world}, {from_x, from_y}, {to_x, to_y}, units);
    });
}

FootworkStatus footwork_game_draw(const FootworkGame* game, const FootworkBox* area,
                                  FootworkLine* lines, size_t capacity, size_t* count) {
    return looking(game, [&](const Game& played, const Units& units) {
        const Box seen = units.given_box(area, "area");
        const GameWorld world = played.world();
        Lines drawn{units};
        drawn.solids(world, seen);
        for (const Player& player : played.state().players) {
            if (player.hero.body.box().touches(seen))
                played.controller().draw_senses(player.hero, world, drawn);
        }
        for (const EnemySlot& slot : played.enemies()) {
            if (slot.present() && slot.enemy.body.box().touches(seen))
                played.controller_of(slot).draw_senses(slot.enemy, world, drawn);
        }
        drawn.list(lines, capacity, count);
    });
}

FootworkStatus footwork_game_hit(FootworkGame* game, uint32_t id, int32_t damage, double x,
                                 double y) {
    return changing(game, [&](Game& played, const Units& units) {
        const Hit blow = given_blow(damage);
        const Vec2 source = units.given_place(x, y);
        if (is_hero(played, id)) {
            played.controller().hit(played.hero(id - 1), blow, source, played.events());
            return;
        }
        EnemySlot& slot = slot_of(played, id);
        played.controller_of(slot).hit(slot.enemy, blow, source, played.events());
    });
}

FootworkStatus footwork_game_heal(FootworkGame* game, size_t player, int32_t points) {
    return changing(game, [&](Game& played, const Units& /*units*/) {
        heal(hero_of(played, player), played.controller(), points);
    });
}

FootworkStatus footwork_game_kill(FootworkGame* game, size_t player) {
    return changing(game, [&](Game& played, const Units& /*units*/) {
        Hero& hero = hero_of(played, player);
        kill(hero.health, {hero.id, hero.body.position}, 0, played.events());
    });
}

FootworkStatus footwork_game_knock_back(FootworkGame* game, size_t player, double x, double y) {
    return changing(game, [&](Game& played, const Units& units) {
        knock_back(hero_of(played, player), units.given_vector(x, y, speed_limit));
    });
}

FootworkStatus footwork_game_enable(FootworkGame* game, size_t player, const char* state,
                                    int32_t on) {
    return changing(game, [&](Game& played, const Units& /*units*/) {
        enable(hero_of(played, player), played.controller(), state, on != 0);
    });
}

FootworkStatus footwork_game_teleport(FootworkGame* game, size_t player, double x, double y) {
    return changing(game, [&](Game& played, const Units& units) {
        teleport(hero_of(played, player), units.given_place(x, y));
    });
}

FootworkStatus footwork_game_spawn_enemy(FootworkGame* game, const char* kind, double x, double y,
                                         uint32_t* id) {
    return changing(game, [&](Game& played, const Units& units) {
        kind_named(played.enemy_kinds(), given_text(kind, "kind"));
        const ActorId spawned = played.spawn_enemy(kind, units.given_place(x, y));
        if (spawned == 0) refuse(FOOTWORK_NO_ROOM, "no slot is free; raise spare_enemies");
        if (id != nullptr) *id = spawned;
    });
}

FootworkStatus footwork_game_remove_enemy(FootworkGame* game, uint32_t id) {
    return changing(game, [&](Game& played, const Units& /*units*/) {
        if (!played.remove_enemy(id))
            refuse(FOOTWORK_NOT_FOUND, "no enemy has the id " + std::to_string(id));
    });
}

FootworkStatus footwork_game_flag(const FootworkGame* game, const char* name, int32_t* on) {
    return looking(game, [&](const Game& played, const Units& /*units*/) {
        check_flag(played, name);
        given(on, "on") = played.flag(name) ? 1 : 0;
    });
}

FootworkStatus footwork_game_set_flag(FootworkGame* game, const char* name, int32_t on) {
    return changing(game, [&](Game& played, const Units& /*units*/) {
        check_flag(played, name);
        played.set_flag(name, on != 0);
    });
}
