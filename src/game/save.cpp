#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <footwork/game/game.hpp>

#include "game/triggers.hpp"

namespace footwork {
namespace {

Save::Mark mark_of(const Level& level, const Thing& thing) {
    const std::size_t room = level.room_of(thing);
    return {thing.role, level.rooms.empty() ? "" : level.rooms[room].name, thing.name,
            thing.box.feet() - level.bounds_of(room).corner()};
}

std::string describe(const Save::Mark& mark) {
    const std::string thing = describe(
        Thing{.role = mark.role, .box = Box::around(mark.place, mark.place), .name = mark.name});
    return mark.room.empty() ? thing : thing + " in room '" + mark.room + "'";
}

/// Gives each thing of a level to at most one mark.
class MarkFinder {
public:
    explicit MarkFinder(const Level& level) {
        for (std::size_t index = 0; index < level.things.size(); ++index) {
            const Save::Mark mark = mark_of(level, level.things[index]);
            left_[group_of(mark)].emplace(std::pair{mark.place.x, mark.place.y}, index);
            ++named_[std::pair{mark.role, mark.name}];
        }
    }

    std::optional<std::size_t> take_in_place(const Save::Mark& mark) {
        Places& places = left_[group_of(mark)];
        return take(places, places.find({mark.place.x, mark.place.y}));
    }
    /// One that was nudged, or the only one of its name wherever that now is.
    std::optional<std::size_t> take_moved(const Save::Mark& mark) {
        constexpr Fixed nudge = 0.9;
        if (!mark.name.empty() && named_[{mark.role, mark.name}] == 1) {
            for (auto& [group, places] : left_) {
                if (std::get<0>(group) == mark.role && std::get<1>(group) == mark.name &&
                    !places.empty())
                    return take(places, places.begin());
            }
        }
        Places& places = left_[group_of(mark)];
        auto near = places.lower_bound({mark.place.x - nudge, -coordinate_limit});
        for (; near != places.end() && near->first.first <= mark.place.x + nudge; ++near) {
            if (abs(near->first.second - mark.place.y) <= nudge) return take(places, near);
        }
        return std::nullopt;
    }

private:
    using Group = std::tuple<Role, std::string, std::string>;
    using Places = std::multimap<std::pair<Fixed, Fixed>, std::size_t>;

    static Group group_of(const Save::Mark& mark) { return {mark.role, mark.name, mark.room}; }
    static std::optional<std::size_t> take(Places& places, Places::iterator found) {
        if (found == places.end()) return std::nullopt;
        return places.extract(found).mapped();
    }

    std::map<Group, Places> left_;
    std::map<std::pair<Role, std::string>, int> named_;
};

/// The thing that heroes start at: the save's checkpoint, or else the spawn of its room.
std::uint32_t find_start(const Level& level, const Save& save, std::vector<std::string>& lost) {
    MarkFinder finder{level};
    if (const auto& mark = save.checkpoint) {
        std::optional<std::size_t> thing = finder.take_in_place(*mark);
        if (!thing) thing = finder.take_moved(*mark);
        const bool can_start = mark->role == Role::checkpoint || mark->role == Role::spawn ||
                               mark->role == Role::custom;
        if (thing && can_start) return static_cast<std::uint32_t>(*thing);
        lost.push_back(describe(*mark) + " is gone");
    }
    const auto spawn = std::ranges::find_if(level.things, [&](const Thing& thing) {
        return thing.role == Role::spawn && mark_of(level, thing).room == save.room;
    });
    if (!save.room.empty() && std::ranges::count(level.rooms, save.room, &Room::name) == 0)
        lost.push_back("room '" + save.room + "' is gone");
    return spawn == level.things.end() || level.room_of(*spawn) == 0
               ? Tally::no_checkpoint
               : static_cast<std::uint32_t>(spawn - level.things.begin());
}

void take_again(const Stage& stage, const Save& save, Haul& haul, std::vector<std::string>& lost) {
    MarkFinder finder{stage.level};
    const auto take = [&](std::optional<std::size_t> thing) {
        if (!thing || !is_takeable(stage.setups[*thing].role)) return false;
        haul.collected.set(stage.fixtures[*thing].slot);
        if (stage.setups[*thing].role == Role::orb) --haul.orbs_left;
        return true;
    };
    // Those that have stayed come first, so that none is given to a neighbour's mark.
    std::vector<Save::Mark> moved = save.taken;
    std::erase_if(moved, [&](const Save::Mark& mark) { return take(finder.take_in_place(mark)); });
    for (const Save::Mark& mark : moved) {
        if (!take(finder.take_moved(mark))) lost.push_back(describe(mark) + " is gone");
    }
}

}  // namespace

Save Game::save() const {
    const Level& played = level();
    Save save{.deaths = deaths(), .seconds = clock_seconds()};
    if (const std::uint32_t start = state_.tally.checkpoint; start != Tally::no_checkpoint)
        save.checkpoint = mark_of(played, played.things[start]);
    if (!played.rooms.empty()) save.room = played.rooms[room()].name;
    for (const std::string& name : flag_names()) {
        if (flag(name)) save.flags.push_back(name);
    }
    const HeroStates& states = controller().states();
    const std::uint32_t gained =
        state_.haul.moves | (hero().machine.enabled & ~states.start().enabled);
    for (const StateId id : states.ids()) {
        if ((gained & MachineState::bit(id)) != 0) save.moves.emplace_back(states.name(id));
    }
    for (std::size_t index = 0; index < played.things.size(); ++index) {
        if (is_takeable(played.things[index].role) && is_taken(index))
            save.taken.push_back(mark_of(played, played.things[index]));
    }
    return save;
}

std::vector<std::string> Game::load(const Save& save) {
    const Stage& stage = *stage_;
    std::vector<std::string> lost;
    state_ = stage.start;
    Tally& tally = state_.tally;
    tally.checkpoint = find_start(stage.level, save, lost);
    tally.deaths = static_cast<std::uint32_t>(std::max(save.deaths, 0));
    const double ticks = save.seconds * rate().hertz() + 0.5;
    tally.clock_ticks = ticks > 0 ? static_cast<std::uint32_t>(std::min(ticks, 4e9)) : 0;
    for (std::size_t player = 0; player < state_.players.size(); ++player) {
        state_.players[player] = stage.fresh_player(player, state_);
        if (state_.rooms.empty()) continue;
        state_.rooms[player] =
            static_cast<std::uint32_t>(stage.level.room_at(hero(player).body.box().centre()));
    }

    // A name may have been a flag and now be a move, or the reverse.
    for (const auto* names : {&save.flags, &save.moves}) {
        for (const std::string& name : *names) {
            if (const auto index = stage.flag_index(name)) {
                state_.haul.flags.set(*index);
            } else if (const StateId id = controller().states().find(name); id != StateId::none) {
                stage.grant_moves(state_, MachineState::bit(id));
            } else {
                lost.push_back((names == &save.flags ? "flag '" : "move '") + name +
                               "' is no longer used");
            }
        }
    }
    take_again(stage, save, state_.haul, lost);
    Triggers{stage, state_, events_}.restart_things();
    events_.clear();
    state_.haul_at_checkpoint = state_.haul;
    return lost;
}

}  // namespace footwork
