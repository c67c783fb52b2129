#include "game/stage.hpp"

#include <algorithm>
#include <utility>

namespace footwork {
namespace {

std::vector<std::string> needs_of(const Thing& thing) {
    return can_need(thing.role) ? thing.properties.words("needs") : std::vector<std::string>{};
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
    std::uint32_t collectables = 0;
    for (const Thing& thing : level.things) add_thing(thing, collectables);

    start.haul.collected = Bits{collectables};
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
    game::breed_enemies(*this);
}

void Stage::name_flags() {
    for (const Thing& thing : level.things) {
        std::ranges::move(needs_of(thing), std::back_inserter(flag_names));
        std::ranges::move(grants_of(thing), std::back_inserter(flag_names));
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

void Stage::add_thing(const Thing& thing, std::uint32_t& collectables) {
    const auto index = static_cast<std::uint32_t>(fixtures.size());
    game::Fixture& fixture = fixtures.emplace_back(
        game::Fixture{.kind = options.thing_kinds.make(thing),
                      .memory_start = static_cast<std::uint32_t>(start.thing_memory.size()),
                      .needs = gains_named(needs_of(thing)),
                      .grants = gains_named(grants_of(thing))});
    if (!fixture.kind) detail::stop("GameOptions::thing_kinds has no kind '" + thing.kind + "'");
    ThingSetup& setup = setups.emplace_back(fixture.kind->set_up(thing, level));
    setup.role = thing.role;
    setup.changes = setup.changes || thing.role == Role::custom;
    if (setup.envelope == Box{}) setup.envelope = setup.box;
    start.thing_memory.resize(fixture.memory_start + (setup.memory + 3) / 4);
    if (setup.memory > 0) remembering.push_back(index);

    for (const std::size_t awaited : thing.awaits) {
        const Role role = awaited < level.things.size() ? level.things[awaited].role : Role::none;
        if (role != Role::enemy && !is_collectable(role))
            detail::stop("Thing::awaits must list only orbs, pickups and enemies");
    }
    if (is_collectable(thing.role)) fixture.slot = collectables++;
    if (thing.role == Role::orb) ++start.haul.orbs_left;
    if (thing.role == Role::gate) gates.push_back(index);
    file_under_room(thing, index);
    if (thing.role == Role::crate) {
        start.crates.push_back(
            {.body = {.position = setup.box.feet(), .size = setup.box.size()}, .thing = index});
        layers |= layer::terrain;
        return;
    }

    layers |= setup.layers;
    everything.insert(setup.envelope, index);
    if (setup.layers != 0) solids.insert(setup.envelope, index);
    if (setup.is_touched) triggers.insert(setup.envelope, index);
    if (setup.is_struck) struck.insert(setup.envelope, index);
}

std::optional<std::size_t> Stage::flag_index(std::string_view name) const {
    const auto found = std::lower_bound(flag_names.begin(), flag_names.end(), name);
    if (found == flag_names.end() || *found != name) return std::nullopt;
    return static_cast<std::size_t>(found - flag_names.begin());
}

ThingState Stage::thing_state(std::size_t index, const GameState& state,
                              std::uint32_t ticks_ago) const {
    const std::uint32_t tick = state.tally.level_tick - std::min(ticks_ago, state.tally.level_tick);
    return fixtures[index].kind->state({*this, state, index, tick});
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
