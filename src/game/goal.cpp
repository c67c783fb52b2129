#include <array>

#include "game/stage.hpp"

namespace footwork {

std::string_view name_of(Goal::Kind kind) {
    constexpr std::array<std::string_view, 4> names{"none", "door", "collect", "defeat"};
    return names[static_cast<std::size_t>(kind)];
}

void Stage::set_goal() {
    const Rules& rules = options.rules;
    const std::vector<Thing>& things = level.things;
    std::vector<std::size_t> exits_awaiting(things.size());
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (!things[index].is_exit()) continue;
        goal.exits.push_back(index);
        for (const std::size_t awaited : things[index].awaits) ++exits_awaiting[awaited];
    }
    has_exit_ = !goal.exits.empty();
    const auto is_needed = [&](std::size_t index) {
        const Thing& thing = things[index];
        if (has_exit_)
            return exits_awaiting[index] >= goal.exits.size() ||
                   (thing.role == Role::orb && rules.door_needs_orbs);
        return rules.collecting_wins && is_collectable(thing.role) &&
               (level.rooms.empty() || !level.rooms[level.room_of(thing)].is_earlier_level);
    };
    needed_slots_ = start.haul.collected;
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (!is_needed(index)) continue;
        const bool is_enemy = things[index].role == Role::enemy;
        (is_enemy ? goal.enemies : goal.needed).push_back(index);
        if (!is_enemy) needed_slots_.set(fixtures[index].slot);
    }
    const auto is_everywhere = [&](std::size_t exit) {
        const Box& box = things[exit].box;
        return !things[exit].awaits.empty() && box.joined(level.bounds) == box;
    };
    if (std::ranges::all_of(goal.exits, is_everywhere)) goal.exits.clear();
    using enum Goal::Kind;
    goal.kind = !goal.exits.empty()     ? door
                : !goal.enemies.empty() ? defeat
                : goal.needed.empty()   ? none
                                        : collect;
}

bool Stage::is_taken(std::size_t index, const GameState& state) const {
    const game::Fixture& fixture = fixtures[index];
    if (is_takeable(setups[index].role)) return state.haul.collected.has(fixture.slot);
    if (setups[index].role != Role::enemy) return false;
    if (fixture.clock && state.thing_memory[*fixture.clock] == 0) return false;
    const EnemySlot& slot = state.enemies[fixture.slot];
    return !slot.present() || !slot.enemy.alive();
}

bool Stage::is_won_by_collecting(const GameState& state) const {
    const auto holds = [](std::uint32_t held, std::uint32_t needed) {
        return (needed & ~held) == 0;
    };
    return goal.kind == Goal::Kind::collect && !has_exit_ &&
           std::ranges::equal(state.haul.collected.words, needed_slots_.words, holds);
}

const Goal& Game::goal() const { return stage_->goal; }

bool Game::won() const { return state_.tally.won != 0 || stage_->is_won_by_collecting(state_); }

}  // namespace footwork
