#include "game/stage.hpp"

#include <algorithm>
#include <utility>

namespace footwork {
namespace {

std::vector<std::string> named_flags(const Thing& thing) {
    if (thing.role == Role::gate) return thing.properties.words("needs");
    if (is_collectable(thing.role)) return thing.properties.words("grants");
    return {};
}

bool is_trigger(Role role) {
    return is_collectable(role) || role == Role::checkpoint || role == Role::door ||
           role == Role::teleport;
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
    for (const Thing& thing : level.things) add_fixture(thing, collectables);

    start.haul.collected = Bits{collectables};
    start.haul.flags = Bits{flag_names.size()};
    start.haul_at_checkpoint = start.haul;
    set_goal();
    start.block_start_ticks.resize(blocks.size());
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
    flag_names = options.flags;
    for (const Thing& thing : level.things) {
        for (std::string& name : named_flags(thing)) {
            if (controller.states().find(name) == StateId::none)
                flag_names.push_back(std::move(name));
        }
    }
    std::ranges::sort(flag_names);
    flag_names.erase(std::unique(flag_names.begin(), flag_names.end()), flag_names.end());
}

void Stage::add_fixture(const Thing& thing, std::uint32_t& collectables) {
    const auto index = static_cast<std::uint32_t>(fixtures.size());
    game::Fixture& fixture = fixtures.emplace_back(game::fixture_of(thing, level));
    for (const std::string& name : named_flags(thing)) {
        if (const auto flag = flag_index(name)) {
            fixture.flags.push_back(static_cast<std::uint32_t>(*flag));
        } else {
            fixture.moves |= MachineState::bit(controller.states().find(name));
        }
    }

    for (const std::size_t awaited : thing.awaits) {
        const Role role = awaited < level.things.size() ? level.things[awaited].role : Role::none;
        if (role != Role::enemy && !is_collectable(role))
            detail::stop("Thing::awaits must list only orbs, pickups and enemies");
    }
    if (is_collectable(thing.role)) fixture.slot = collectables++;
    if (thing.role == Role::orb) ++start.haul.orbs_left;
    if (thing.role == Role::gate) gates.push_back(index);
    file_under_room(thing, index);
    if (thing.role == Role::falling_block) {
        fixture.slot = static_cast<std::uint32_t>(blocks.size());
        blocks.push_back(index);
    }
    if (thing.role == Role::crate) {
        start.crates.push_back(
            {.body = {.position = fixture.box.feet(), .size = fixture.box.size()}, .thing = index});
        layers |= layer::terrain;
        return;
    }

    layers |= fixture.layers;
    everything.insert(fixture.envelope, index);
    if (fixture.layers != 0) solids.insert(fixture.envelope, index);
    if (is_trigger(thing.role)) triggers.insert(fixture.envelope, index);
}

std::optional<std::size_t> Stage::flag_index(std::string_view name) const {
    const auto found = std::lower_bound(flag_names.begin(), flag_names.end(), name);
    if (found == flag_names.end() || *found != name) return std::nullopt;
    return static_cast<std::size_t>(found - flag_names.begin());
}

ThingState Stage::thing_state(std::size_t index, const GameState& state,
                              std::uint32_t ticks_ago) const {
    const game::Fixture& fixture = fixtures[index];
    const std::uint32_t tick = state.tally.level_tick - std::min(ticks_ago, state.tally.level_tick);
    const auto time_since = [&](std::uint32_t since) {
        return game::time_at(tick - std::min(since, tick), controller.rate());
    };
    switch (fixture.role) {
        case Role::orb:
        case Role::pickup: return {fixture.box, !state.haul.collected.has(fixture.slot)};
        case Role::gate: return {fixture.box, !fixture.is_opened_by(state.haul)};
        case Role::door: return {.box = fixture.box, .active = is_open(index, state)};
        case Role::checkpoint:
            return {.box = fixture.box, .active = state.tally.checkpoint == index};
        case Role::moving_platform: return {fixture.box_at(time_since(0))};
        case Role::hazard:
        case Role::blade:
            return {.box = fixture.box_at(time_since(0)),
                    .active = fixture.is_out_at(time_since(0)),
                    .pivot = fixture.box.centre() + Vec2{0, fixture.length}};
        case Role::falling_block: {
            const std::uint32_t started = state.block_start_ticks[fixture.slot];
            if (started == 0) return {fixture.box};
            const Box box = fixture.box_after_trigger(time_since(started));
            return {box, box.top > level.bounds.bottom - 1, time_since(started) < fixture.delay};
        }
        case Role::crate:
            return {std::ranges::find(state.crates, index, &Crate::thing)->body.box()};
        default: return {fixture.box};
    }
}

Player Stage::fresh_player(std::size_t player, const GameState& state) const {
    std::optional<std::size_t> place;
    if (!spawns.empty()) place = spawns[player % spawns.size()];
    if (state.tally.checkpoint != Tally::no_checkpoint) place = state.tally.checkpoint;

    const Box& first = level.bounds_of(0);
    const Vec2 feet = place ? fixtures[*place].box.feet() : Vec2{first.feet().x, first.top};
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
