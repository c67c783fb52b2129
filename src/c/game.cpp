#include <algorithm>
#include <array>
#include <cstring>

#include <footwork/replay/replay.hpp>
#include <footwork/replay/snapshot.hpp>

#include "c/characters.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

constexpr int most_spare_enemies = 10'000;
static_assert(PlayersInputs{}.size() == ReplayHeader::most_players);

GameOptions options_of(const FootworkGameOptions& chosen, const FootworkTuning& tuning) {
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
            .enemy_kinds = tuning.enemies,
            .spare_enemies = chosen.spare_enemies,
            .thing_kinds = tuning.things};
}

[[noreturn]] void refuse_thing(const std::string& name, const FootworkTuning& tuning) {
    if (const auto advice = terrain_advice(name))
        refuse(FOOTWORK_NOT_FOUND, "'" + name + "' is terrain; " + *advice);
    std::vector<std::string_view> known = tuning.enemies.names();
    const std::vector<std::string> own = tuning.things.names();
    known.insert(known.end(), own.begin(), own.end());
    for (int role = static_cast<int>(Role::hazard); role < static_cast<int>(Role::custom); ++role) {
        const std::string_view word = name_of(static_cast<Role>(role));
        if (!terrain_advice(word) && word != "enemy") known.push_back(word);
    }
    refuse_unknown("role or kind of enemy", name, known);
}

/// A level file's slips get a warning and a boar. Here they can be put right at once.
void check_enemies(const Level& level, const FootworkTuning& tuning) {
    for (const Thing& thing : level.things) {
        if (thing.role != Role::enemy) continue;
        if (tuning.enemies.find(thing.kind) == nullptr) refuse_thing(thing.kind, tuning);
        std::vector<Error> refused;
        std::ignore = enemy_tuning(tuning.enemies, thing, &refused);
        if (!refused.empty()) refuse(FOOTWORK_BAD_ARGUMENT, refused.front().text());
    }
}

Level level_to_play(const FootworkLevel* level, const FootworkTuning& tuning) {
    const LevelWorld world{level};
    Level played = level->level;
    played.terrain = world.frozen();
    const std::vector<std::string> own = tuning.things.names();
    for (Thing& thing : played.things) {
        if (thing.role == Role::enemy && std::ranges::binary_search(own, thing.kind))
            thing.role = Role::custom;
    }
    check_enemies(played, tuning);
    return played;
}

/// A role that reads a number would find fault with a text in its place.
bool reads_number(Role role, const std::string& key) {
    return !check_properties(role, {{{key, std::string{}}}}).empty();
}

std::vector<std::string> warnings_of(const Level& level) {
    std::vector<std::string> warnings;
    for (std::size_t index = 0; index < level.things.size(); ++index) {
        const Thing& thing = level.things[index];
        if (thing.role == Role::enemy || thing.role == Role::custom) continue;
        const std::string name =
            "thing " + std::to_string(index) + " (" + std::string{name_of(thing.role)} + "): ";
        for (const Error& error : check_properties(thing.role, thing.properties))
            warnings.push_back(name + error.text());
        for (const auto& [key, value] : thing.properties.values) {
            if (std::holds_alternative<double>(value) && !reads_number(thing.role, key))
                warnings.push_back((name + key).append(": this role reads no such number"));
        }
    }
    return warnings;
}

/// Gives `next` the state of `game`, of which it is a changed copy.
void carry_on(Game& next, const Game& game) {
    const std::vector<EnemySlot> new_enemies = next.state().enemies;
    next.state() = game.state();
    // An enemy cannot carry on in another kind's body and states.
    if (next.enemy_kinds().hash() != game.enemy_kinds().hash()) next.state().enemies = new_enemies;
}

}  // namespace

std::span<const Input> c::given_inputs(const Game& game, const FootworkInput* inputs,
                                       std::size_t count, PlayersInputs& room) {
    const auto players = static_cast<double>(game.state().players.size());
    check_range(static_cast<double>(count), 0, players, "count");
    std::ranges::transform(given_list(inputs, count, "inputs"), room.begin(), input_of);
    return std::span{room}.first(count);
}

void c::step_game(FootworkGame& game, std::span<const Input> inputs) {
    const UsingUnits units{game.units};
    game.game.step(inputs);
}

FootworkStatus footwork_game_create(const FootworkLevel* level, const FootworkTuning* tuning,
                                    const FootworkGameOptions* options, FootworkGame** made) {
    return guarded([&] {
        Level played = level_to_play(level, given(tuning, "tuning"));
        const auto chosen = options != nullptr ? *options : FootworkGameOptions{.players = 1};
        const FootworkGame::Origin origin{*tuning, warnings_of(played)};
        const UsingUnits units{level->units};
        hand_over({Game{std::move(played), tuning->heroes->controller, options_of(chosen, *tuning)},
                   level->units, std::make_shared<const FootworkGame::Origin>(origin)},
                  made);
    });
}

FootworkStatus footwork_game_copy(const FootworkGame* game, FootworkGame** made) {
    return guarded([&] { hand_over(given(game, "game"), made); });
}

void footwork_game_destroy(FootworkGame* game) { delete game; }

FootworkStatus footwork_game_restore(FootworkGame* game, const FootworkGame* from) {
    return guarded([&] { to_change(game, "game") = given(from, "from"); });
}

FootworkStatus footwork_game_warnings(const FootworkGame* game, char* text, size_t capacity,
                                      size_t* count) {
    return guarded([&] {
        std::string lines;
        for (const std::string& warning : given(game, "game").origin->warnings)
            lines.append(warning).append("\n");
        fill_text(text, capacity, count, lines);
    });
}

FootworkStatus footwork_game_tuning(const FootworkGame* game, FootworkTuning** made) {
    return guarded([&] { hand_over(given(game, "game").origin->tuning, made); });
}

FootworkStatus footwork_game_retune(FootworkGame* game, const FootworkTuning* tuning) {
    return guarded([&] {
        const Game& played = to_change(game, "game").game;
        const HeroKind& heroes = *given(tuning, "tuning").heroes;
        FootworkGame::Origin origin = *game->origin;
        if (heroes.layout != origin.tuning.heroes->layout ||
            heroes.controller.rate() != played.rate())
            refuse(FOOTWORK_BAD_ARGUMENT, "this tuning has other states or another tick rate");
        GameOptions options = played.options();
        options.enemy_kinds = tuning->enemies;
        if (options.enemy_kinds.hash() != played.enemy_kinds().hash())
            check_enemies(played.level(), *tuning);

        const UsingUnits units{game->units};
        Game next{played.level(), heroes.controller, std::move(options)};
        carry_on(next, played);
        for (Player& player : next.state().players)
            retune(player.hero, played.controller(), next.controller(), true);
        origin.tuning = {tuning->heroes, tuning->enemies, tuning->states, origin.tuning.things};
        game->origin = std::make_shared<const FootworkGame::Origin>(std::move(origin));
        game->game = std::move(next);
    });
}

FootworkStatus footwork_game_set_terrain(FootworkGame* game, const FootworkLevel* level) {
    return guarded([&] {
        const Game& played = to_change(game, "game").game;
        const LevelWorld world{level};
        check_same_grid(game->units, world.units());
        Level changed = played.level();
        changed.terrain = world.frozen();
        Game next{std::move(changed), played.controller(), played.options()};
        carry_on(next, played);
        // Their plans name places on the old ground.
        for (EnemySlot& slot : next.state().enemies) slot.enemy.journey = {};
        game->game = std::move(next);
    });
}

FootworkStatus footwork_game_step(FootworkGame* game, const FootworkInput* inputs, size_t count) {
    return guarded([&] {
        FootworkGame& own = to_change(game, "game");
        PlayersInputs room;
        step_game(own, given_inputs(own.game, inputs, count, room));
    });
}

FootworkStatus footwork_game_save(const FootworkGame* game, uint8_t* bytes, size_t capacity,
                                  size_t* count) {
    return guarded([&] {
        const std::vector<std::byte> saved = save_snapshot(given(game, "game").game);
        if (wants_list(bytes, capacity, count, saved.size()))
            std::memcpy(bytes, saved.data(), saved.size());
    });
}

FootworkStatus footwork_game_load(FootworkGame* game, const uint8_t* bytes, size_t count) {
    return guarded([&] {
        const auto saved = std::as_bytes(given_list(bytes, count, "bytes"));
        if (const auto error = load_snapshot(to_change(game, "game").game, saved))
            refuse(FOOTWORK_BAD_DATA, error->text());
    });
}
