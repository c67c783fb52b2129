#include <algorithm>
#include <array>
#include <cstring>

#include <footwork/replay/replay.hpp>
#include <footwork/replay/snapshot.hpp>

#include "c/handles.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

constexpr int most_spare_enemies = 10'000;

GameOptions options_of(const FootworkGameOptions& chosen, const EnemyKinds& kinds) {
    check_range(chosen.players, 1, ReplayHeader::most_players, "players");
    check_range(chosen.spare_enemies, 0, most_spare_enemies, "spare_enemies");
    check_range(chosen.rules_off, 0, 2 * FOOTWORK_RULE_COLLECTING_WINS - 1, "rules_off");
    const auto on = [&](unsigned rule) { return (chosen.rules_off & rule) == 0; };
    return {.players = chosen.players,
            .rules = {.walls_at_edges = on(FOOTWORK_RULE_WALLS_AT_EDGES),
                      .traps_kill = on(FOOTWORK_RULE_TRAPS_KILL),
                      .falls_kill = on(FOOTWORK_RULE_FALLS_KILL),
                      .crushing_kills = on(FOOTWORK_RULE_CRUSHING_KILLS),
                      .door_needs_orbs = on(FOOTWORK_RULE_DOOR_NEEDS_ORBS),
                      .death_returns_orbs = on(FOOTWORK_RULE_DEATH_RETURNS_ORBS),
                      .collecting_wins = on(FOOTWORK_RULE_COLLECTING_WINS)},
            .enemy_kinds = kinds,
            .spare_enemies = chosen.spare_enemies};
}

[[noreturn]] void refuse_thing(const std::string& name, const EnemyKinds& kinds) {
    if (const auto advice = terrain_advice(name))
        refuse(FOOTWORK_NOT_FOUND, "'" + name + "' is terrain; " + *advice);
    std::vector<std::string_view> known = kinds.names();
    for (int role = static_cast<int>(Role::hazard); role < static_cast<int>(Role::enemy); ++role) {
        const std::string_view word = name_of(static_cast<Role>(role));
        if (!terrain_advice(word)) known.push_back(word);
    }
    refuse_unknown("role or kind of enemy", name, known);
}

/// A level file's slips get a warning and a boar. Here there is nobody to warn.
void check_enemies(const Level& level, const EnemyKinds& kinds) {
    for (const Thing& thing : level.things) {
        if (thing.role != Role::enemy) continue;
        if (kinds.find(thing.kind) == nullptr) refuse_thing(thing.kind, kinds);
        std::vector<Error> refused;
        std::ignore = enemy_tuning(kinds, thing, &refused);
        if (!refused.empty()) refuse(FOOTWORK_BAD_ARGUMENT, refused.front().text());
    }
}

template <class Handle>
auto& game_in(Handle* handle) {
    return given(handle, "game").game;
}

void check_flag(const Game& game, const char* name) {
    const auto names = game.flag_names();
    if (std::ranges::find(names, given_text(name, "name")) != names.end()) return;
    refuse_unknown("flag", name, std::vector<std::string_view>{names.begin(), names.end()});
}

}  // namespace

FootworkStatus footwork_game_create(const FootworkLevel* level, const FootworkTuning* tuning,
                                    const FootworkGameOptions* options, FootworkGame** made) {
    return guarded([&] {
        const auto& [heroes, enemies] = given(tuning, "tuning");
        check_enemies(given(level, "level").level, enemies);
        const auto chosen = options != nullptr ? *options : FootworkGameOptions{.players = 1};
        hand_over({Game{level->level, *heroes, options_of(chosen, enemies)}}, made);
    });
}

FootworkStatus footwork_game_copy(const FootworkGame* game, FootworkGame** made) {
    return guarded([&] { hand_over(given(game, "game"), made); });
}

void footwork_game_destroy(FootworkGame* game) { delete game; }

FootworkStatus footwork_game_step(FootworkGame* game, const FootworkInput* inputs, size_t count) {
    return guarded([&] {
        Game& played = game_in(game);
        const auto players = static_cast<double>(played.state().players.size());
        check_range(static_cast<double>(count), 0, players, "count");
        std::array<Input, ReplayHeader::most_players> held;
        std::ranges::transform(given_list(inputs, count, "inputs"), held.begin(), input_of);
        played.step(std::span{held}.first(count));
    });
}

FootworkStatus footwork_game_score(const FootworkGame* game, FootworkScore* score) {
    return guarded([&] {
        const Game& played = game_in(game);
        given(score, "score") = {played.state().tally.tick, played.orbs_left(), played.deaths(),
                                 played.won() ? 1 : 0, played.clock_seconds()};
    });
}

FootworkStatus footwork_game_hash(const FootworkGame* game, uint64_t* hash) {
    return guarded([&] { given(hash, "hash") = game_in(game).state().hash(); });
}

FootworkStatus footwork_game_hero(const FootworkGame* game, size_t player,
                                  FootworkCharacter* hero) {
    return guarded([&] {
        const Game& played = game_in(game);
        check_index(player, played.state().players.size(), "player");
        given(hero, "hero") = character_of(played.hero(player), played.controller());
    });
}

FootworkStatus footwork_game_enemies(const FootworkGame* game, FootworkCharacter* enemies,
                                     size_t capacity, size_t* count) {
    return guarded([&] {
        const Game& played = game_in(game);
        const auto present = std::ranges::count_if(played.enemies(), &EnemySlot::present);
        if (!wants_list(enemies, capacity, count, present)) return;
        for (const EnemySlot& slot : played.enemies()) {
            if (slot.present())
                *enemies++ =
                    character_of(slot.enemy, played.controller_of(slot), played.kind_of(slot));
        }
    });
}

FootworkStatus footwork_game_things(const FootworkGame* game, FootworkThing* things,
                                    size_t capacity, size_t* count) {
    return guarded([&] {
        const Game& played = game_in(game);
        const std::vector<Thing>& placed = played.level().things;
        if (!wants_list(things, capacity, count, placed.size())) return;
        for (std::size_t index = 0; index < placed.size(); ++index) {
            const ThingState now = played.thing(index);
            things[index] = {box_of(now.box), now.present ? 1 : 0, now.active ? 1 : 0};
            copy_text(name_of(placed[index].role), things[index].role);
        }
    });
}

FootworkStatus footwork_game_events(const FootworkGame* game, FootworkEvent* events,
                                    size_t capacity, size_t* count) {
    return guarded([&] { list_events(game_in(game).events(), events, capacity, count); });
}

FootworkStatus footwork_game_teleport(FootworkGame* game, size_t player, double x, double y) {
    return guarded([&] {
        Game& played = game_in(game);
        check_index(player, played.state().players.size(), "player");
        teleport(played.hero(player), given_point(x, y));
    });
}

FootworkStatus footwork_game_spawn_enemy(FootworkGame* game, const char* kind, double x, double y,
                                         uint32_t* id) {
    return guarded([&] {
        Game& played = game_in(game);
        kind_named(played.enemy_kinds(), given_text(kind, "kind"));
        const ActorId spawned = played.spawn_enemy(kind, given_point(x, y));
        if (spawned == 0) refuse(FOOTWORK_NO_ROOM, "no slot is free; raise spare_enemies");
        if (id != nullptr) *id = spawned;
    });
}

FootworkStatus footwork_game_remove_enemy(FootworkGame* game, uint32_t id) {
    return guarded([&] {
        if (!game_in(game).remove_enemy(id))
            refuse(FOOTWORK_NOT_FOUND, "no enemy has the id " + std::to_string(id));
    });
}

FootworkStatus footwork_game_flag(const FootworkGame* game, const char* name, int32_t* on) {
    return guarded([&] {
        check_flag(game_in(game), name);
        given(on, "on") = game->game.flag(name) ? 1 : 0;
    });
}

FootworkStatus footwork_game_set_flag(FootworkGame* game, const char* name, int32_t on) {
    return guarded([&] {
        check_flag(game_in(game), name);
        game->game.set_flag(name, on != 0);
    });
}

FootworkStatus footwork_game_save(const FootworkGame* game, uint8_t* bytes, size_t capacity,
                                  size_t* count) {
    return guarded([&] {
        const std::vector<std::byte> saved = save_snapshot(game_in(game));
        if (wants_list(bytes, capacity, count, saved.size()))
            std::memcpy(bytes, saved.data(), saved.size());
    });
}

FootworkStatus footwork_game_load(FootworkGame* game, const uint8_t* bytes, size_t count) {
    return guarded([&] {
        const auto saved = std::as_bytes(given_list(bytes, count, "bytes"));
        if (const auto error = load_snapshot(game_in(game), saved))
            refuse(FOOTWORK_BAD_DATA, error->text());
    });
}
