#include "game/stage.hpp"

#include <algorithm>
#include <utility>

#include "game/crates.hpp"

namespace footwork {
namespace {

std::vector<std::string> needs_of(const Thing& thing, std::string_view key = "needs") {
    return can_need(thing.role) ? thing.properties.words(key) : std::vector<std::string>{};
}

std::vector<std::string> grants_of(const Thing& thing) {
    return can_grant(thing.role) ? thing.properties.words("grants") : std::vector<std::string>{};
}

}  // namespace

Stage::Stage(Level played, HeroController heroes, GameOptions chosen)
    : level(std::move(played)),
      controller(std::move(heroes)),
      options(std::move(chosen)),
      respawn_ticks(controller.rate().ticks(std::clamp(options.rules.respawn_seconds, 0.0, 60.0))) {
    if (options.players < 1) detail::stop("GameOptions::players must be at least 1");
    name_flags();
    index_edges();
    std::uint32_t takeables = 0;
    for (const Thing& thing : level.things) add_thing(thing, takeables);

    start.haul.collected = Bits{takeables};
    start.haul.flags = Bits{flag_names.size()};
    start.haul_at_checkpoint = start.haul;
    set_goal();
    std::ranges::stable_sort(start.crates, {}, [](const Crate& crate) {
        return std::pair{crate.body.position.y, crate.body.position.x};
    });
    for (int player = 0; player < options.players; ++player) {
        start.players.push_back(fresh_player(start.players.size(), start));
    }
    start.moves_changed_before_grant.resize(start.players.size());
    start.flags_to_report = start.haul.flags;
    if (!level.rooms.empty()) start.rooms.resize(start.players.size());
    // Baking links asks the world, which looks at the crates' stances, before enemies are counted.
    start.stances.resize(start.players.size() + level.things.size());
    game::breed_enemies(*this);
    make_room_for_bodies();
}

void Stage::make_room_for_bodies() {
    constexpr std::size_t shots_each = 4;
    const auto shoots = [](const StateTable& states) {
        return states.find("shoot") != StateId::none;
    };
    const std::size_t players = start.players.size();
    std::size_t shooters = shoots(controller.states()) ? players : 0;
    extra_memory_size_ = controller.states().extra_memory().size();
    for (const game::Breed& breed : bestiary.breeds) {
        const StateTable& states = breed.controller.states();
        extra_memory_size_ = std::max(extra_memory_size_, states.extra_memory().size());
        if (shoots(states) && &breed < bestiary.breeds.data() + bestiary.spawnable)
            shooters += static_cast<std::size_t>(options.spare_enemies);
    }
    start.stances.resize(players + start.enemies.size() + start.crates.size());
    start.state_memory.resize((players + start.enemies.size()) * extra_memory_size_);
    for (std::size_t player = 0; player < players; ++player)
        refresh_body(start, player, controller.states());
    for (std::size_t enemy = 0; enemy < bestiary.things.size(); ++enemy) {
        EnemySlot& slot = start.enemies[enemy];
        const StateTable& states = bestiary.breeds[slot.breed].controller.states();
        refresh_body(start, players + enemy, states);
        if (shoots(states)) ++shooters;
        if (setups[bestiary.things[enemy]].is_conditional)
            bestiary.waiting.emplace(enemy, std::exchange(slot, {}));
    }
    for (const Crate& crate : start.crates) {
        if (setups[crate.thing].is_conditional) stance_of(start, crate).hold = Hold::waiting;
    }
    start.projectiles.resize(shooters * shots_each +
                             static_cast<std::size_t>(std::max(options.projectiles, 0)));
    start.tiles.resize(static_cast<std::size_t>(std::max(options.changed_tiles, 0)));
    start.more_user.resize(options.memory - std::min(options.memory, start.tally.user.size()));
}

void Stage::refresh_body(GameState& state, std::size_t body, const StateTable& states) const {
    state.stances[body] = {};
    std::ranges::copy(states.extra_memory(), extra_memory(state, body).begin());
}

void Stage::name_flags() {
    for (const Thing& thing : level.things) {
        std::ranges::move(needs_of(thing), std::back_inserter(flag_names));
        std::ranges::move(needs_of(thing, "until"), std::back_inserter(flag_names));
        for (std::string& gift : grants_of(thing)) {
            controller.offer(gift);
            flag_names.push_back(std::move(gift));
        }
    }
    std::erase_if(flag_names, [this](const std::string& name) {
        return controller.states().find(name) != StateId::none;
    });
    std::ranges::copy(options.flags, std::back_inserter(flag_names));
    std::ranges::sort(flag_names);
    flag_names.erase(std::unique(flag_names.begin(), flag_names.end()), flag_names.end());
}

game::Gains Stage::gains_named(const std::vector<std::string>& names) const {
    game::Gains gains;
    for (const std::string& name : names) {
        if (const auto flag = flag_index(name)) {
            gains.flags.push_back(static_cast<std::uint32_t>(*flag));
        } else {
            gains.moves |= MachineState::bit(controller.states().find(name));
        }
    }
    return gains;
}

void Stage::add_thing(const Thing& thing, std::uint32_t& takeables) {
    const auto index = static_cast<std::uint32_t>(fixtures.size());
    game::Fixture& fixture = fixtures.emplace_back(
        game::Fixture{.kind = options.thing_kinds.make(thing),
                      .memory_start = static_cast<std::uint32_t>(start.thing_memory.size()),
                      .needs = gains_named(needs_of(thing)),
                      .grants = gains_named(grants_of(thing)),
                      .until = gains_named(needs_of(thing, "until"))});
    if (!fixture.kind) detail::stop("GameOptions::thing_kinds has no kind '" + thing.kind + "'");
    ThingSetup& setup = setups.emplace_back(fixture.kind->set_up(thing, level));
    setup.role = thing.role;
    setup.changes = setup.changes || thing.role == Role::custom;
    if (setup.envelope == Box{}) setup.envelope = setup.box;
    start.thing_memory.resize(fixture.memory_start + (setup.memory + 3) / 4);
    if (setup.memory > 0 || setup.always_steps) stepping.push_back(index);
    // These two kinds decide for themselves what their needs mean.
    if (thing.role != Role::gate && thing.role != Role::custom) make_conditional(index);

    for (const std::size_t awaited : thing.awaits) {
        const Role role = awaited < level.things.size() ? level.things[awaited].role : Role::none;
        if (role != Role::enemy && !is_collectable(role))
            detail::stop("Thing::awaits must list only orbs, pickups and enemies");
    }
    if (thing.role == Role::enemy && !fixture.grants.empty()) bosses.push_back(index);
    if (is_takeable(thing.role)) fixture.slot = takeables++;
    if (thing.role == Role::orb) ++start.haul.orbs_left;
    if (thing.role == Role::gate) gates.push_back(index);
    file_under_room(thing, index);
    if (thing.role == Role::crate) {
        fixture.slot = static_cast<std::uint32_t>(start.crates.size());
        start.crates.push_back(
            {.body = {.position = setup.box.feet(), .size = setup.box.size()}, .thing = index});
        layers |= game::crate_layers;
        return;
    }

    layers |= setup.layers;
    everything.insert(setup.envelope, index);
    if (setup.layers != 0) solids.insert(setup.envelope, index);
    if (setup.is_touched) triggers.insert(setup.envelope, index);
    if (setup.is_struck) struck.insert(setup.envelope, index);
    if (setup.pulls) pulling.insert(setup.envelope, index);
    has_pulls = has_pulls || setup.pulls;
}

void Stage::make_conditional(std::uint32_t index) {
    game::Fixture& fixture = fixtures[index];
    ThingSetup& setup = setups[index];
    if (fixture.needs.empty() && fixture.until.empty()) return;
    if (setup.envelope != setup.box || setup.period > 0 || setup.role == Role::enemy ||
        setup.role == Role::crate) {
        fixture.clock = static_cast<std::uint32_t>(start.thing_memory.size());
        start.thing_memory.push_back(0);
        clocked.push_back(index);
    }
    setup.is_conditional = setup.changes = true;
}

std::optional<std::size_t> Stage::flag_index(std::string_view name) const {
    const auto found = std::lower_bound(flag_names.begin(), flag_names.end(), name);
    if (found == flag_names.end() || *found != name) return std::nullopt;
    return static_cast<std::size_t>(found - flag_names.begin());
}

ThingView Stage::view_of(std::size_t index, const GameState& state, std::uint32_t ticks_ago) const {
    if (const std::optional<std::uint32_t>& clock = fixtures[index].clock) {
        const std::uint32_t word = state.thing_memory[*clock];
        return {*this, state, index, word / 2 - std::min(ticks_ago & word, word / 2)};
    }
    const std::uint32_t tick = state.tally.level_tick;
    return {*this, state, index, tick - std::min(ticks_ago, tick)};
}

ThingState Stage::thing_state(std::size_t index, const GameState& state,
                              std::uint32_t ticks_ago) const {
    ThingState now = fixtures[index].kind->state(view_of(index, state, ticks_ago));
    const ThingSetup& setup = setups[index];
    if (setup.is_conditional && setup.role == Role::crate) {
        now.present = state.thing_memory[*fixtures[index].clock] != 0;
    } else if (!is_on(index, state) && !setup.waits_in_place) {
        (setup.layers == layer::hazard ? now.active : now.present) = false;
    }
    return now;
}

Player Stage::fresh_player(std::size_t player, const GameState& state) const {
    std::optional<std::size_t> place;
    if (!spawns.empty()) place = spawns[player % spawns.size()];
    if (state.tally.checkpoint != Tally::no_checkpoint) place = state.tally.checkpoint;

    const Box& first = level.bounds_of(0);
    const Vec2 feet = place ? setups[*place].box.feet() : Vec2{first.feet().x, first.top};
    const Team team = player < options.teams.size() ? options.teams[player] : Team::heroes;
    Hero hero = controller.spawn(feet, static_cast<ActorId>(player + 1), team);
    if (place && level.things[*place].properties.text("facing") == "left") hero.body.facing = -1;
    return {hero, feet};
}

void Stage::grant_moves(GameState& state, std::uint32_t moves) const {
    const std::uint32_t fresh = moves & ~state.haul.moves;
    state.haul.moves |= moves;
    for (std::size_t player = 0; player < state.players.size(); ++player) {
        std::uint32_t& enabled = state.players[player].hero.machine.enabled;
        const std::uint32_t changed = enabled ^ start.players[player].hero.machine.enabled;
        state.moves_changed_before_grant[player] |= changed & fresh;
        enabled |= moves;
    }
}

void Stage::take_back_moves(GameState& state, std::uint32_t moves) const {
    for (std::size_t player = 0; player < state.players.size(); ++player) {
        std::uint32_t& changed = state.moves_changed_before_grant[player];
        const std::uint32_t before = start.players[player].hero.machine.enabled ^ changed;
        state.players[player].hero.machine.enabled &= before | ~moves;
        changed &= ~moves;
    }
}

}  // namespace footwork
