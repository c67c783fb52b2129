#include <array>

#include "game/stage.hpp"

namespace footwork {

std::string_view name_of(Goal::Kind kind) {
    constexpr std::array<std::string_view, 3> names{"none", "door", "collect"};
    return names[static_cast<std::size_t>(kind)];
}

void Stage::set_goal() {
    const Rules& rules = options.rules;
    const bool has_exit = std::ranges::any_of(level.things, &Thing::is_exit);
    const auto is_needed = [&](const Thing& thing) {
        if (has_exit) return thing.role == Role::orb && rules.door_needs_orbs;
        return rules.collecting_wins && is_collectable(thing.role) &&
               (level.rooms.empty() || !level.rooms[level.room_of(thing)].is_earlier_level);
    };
    needed_slots_ = start.haul.collected;
    for (std::size_t index = 0; index < level.things.size(); ++index) {
        if (level.things[index].is_exit()) goal.exits.push_back(index);
        if (!is_needed(level.things[index])) continue;
        goal.needed.push_back(index);
        needed_slots_.set(fixtures[index].slot);
    }
    using enum Goal::Kind;
    goal.kind = has_exit ? door : goal.needed.empty() ? none : collect;
}

bool Stage::is_won_by_collecting(const GameState& state) const {
    const auto holds = [](std::uint32_t held, std::uint32_t needed) {
        return (needed & ~held) == 0;
    };
    return goal.kind == Goal::Kind::collect &&
           std::ranges::equal(state.haul.collected.words, needed_slots_.words, holds);
}

const Goal& Game::goal() const { return stage_->goal; }

bool Game::won() const { return state_.tally.won != 0 || stage_->is_won_by_collecting(state_); }

}  // namespace footwork
