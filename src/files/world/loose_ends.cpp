#include <algorithm>
#include <set>

#include <footwork/platformer/controller.hpp>

#include "files/text.hpp"
#include "files/world/world.hpp"

namespace footwork::files {
namespace {

using Names = std::set<std::string, std::less<>>;

const Names& move_names() {
    static const Names names = [] {
        const HeroController controller;
        Names all{"double_jump"};
        for (const StateId id : controller.states().ids())
            all.emplace(controller.states().name(id));
        all.insert(optional_move_names.begin(), optional_move_names.end());
        return all;
    }();
    return names;
}

class LooseEnds {
public:
    LooseEnds(const LevelFile& file, Notes& notes) : notes_(notes) {
        for (const LoadedLevel& loaded : file.levels) {
            for (const Thing& thing : loaded.level.things) {
                if (can_grant(thing.role)) add(thing, "grants", granted_);
                if (can_need(thing.role)) add(thing, "needs", needed_);
                if (can_need(thing.role)) add(thing, "until", needed_);
            }
        }
    }

    /// `where` has the file and the place.
    void check_needs(const Thing& thing, const Error& where) const {
        const std::vector<std::string> needs = thing.properties.words("needs");
        const bool is_gate = thing.role == Role::gate;
        if (is_gate && needs.empty() && thing.properties.words("until").empty() &&
            thing.properties.is_on("locked", true))
            warn(where, "needs nothing, so it is always open; give it a 'needs' property");
        for (const std::string& need : needs) {
            if (granted_.contains(need) || notes_.is_full()) continue;
            const std::vector<std::string_view> gifts{granted_.begin(), granted_.end()};
            warn(where,
                 "needs " + in_quotes(need) + ", which nothing grants, so it never " +
                     (is_gate ? "opens; " : "starts; ") +
                     (gifts.empty() ? "give a pickup a 'grants' property" : suggest(need, gifts)));
        }
    }

    void check_gifts(const Thing& thing, const Error& where) const {
        for (const std::string& gift : thing.properties.words("grants")) {
            // A key is granted by its name alone, in games with no gate too.
            if (gift == "key" || needed_.contains(gift) || is_move(gift)) continue;
            const std::string idle =
                "grants " + in_quotes(gift) + ", which is no move and opens no gate";
            const auto meant = std::ranges::find_if(
                move_names(), [&](const std::string& move) { return is_slip_of(gift, move); });
            if (meant == move_names().end()) {
                warn(where, idle);
            } else {
                notes_.fault({where.file, where.place, idle + "; did you mean '" + *meant + "'?"});
            }
        }
    }

    void warn(const Error& where, std::string message) const {
        notes_.warn({where.file, where.place, std::move(message)});
    }

private:
    static void add(const Thing& thing, std::string_view key, Names& names) {
        for (std::string& name : thing.properties.words(key)) names.insert(std::move(name));
    }

    Notes& notes_;
    Names granted_;
    Names needed_;
};

}  // namespace

bool is_move(std::string_view gift) { return move_names().contains(gift); }

void check_one_game(std::span<const MadeLevel> made, const LevelFile& file, const MapSettings& maps,
                    const WorldPlan& plan, Notes& notes) {
    const auto tuner_of = [&](std::size_t level) -> const LevelSettings& {
        return maps.stating(level,
                            [](const LevelSettings& own) { return tunes_a_hero(own.tuning); });
    };
    const std::size_t first = plan.rooms.front().level;
    std::set<std::size_t> with_shared_place;
    for (const WorldPlan::Room& room : plan.rooms) {
        const LevelSettings* const goal_from = made[room.level].ending.goal_from;
        if (goal_from == &maps.whole() && goal_from->goal->place)
            with_shared_place.insert(room.level);

        const TuningFile& tuning = file.levels[room.level].tuning;
        // The settings beside the first map give a hero to the maps that have none.
        const bool takes_any = !tunes_a_hero(tuning) && tuner_of(first).level.empty();
        if (takes_any || is_same_hero(tuning, file.levels[first].tuning)) continue;
        const LevelSettings& own = tuner_of(room.level);
        notes.fault(setting_error(
            &own != &maps.whole() ? own : tuner_of(first), "tuning",
            "differs from the rest of the world, which has only one hero; state it once, "
            "for all its rooms, in the settings beside the world's file"));
    }
    for (const Passage& passage : plan.passages) {
        if (passage.is_implied) with_shared_place.erase(passage.from);
    }
    if (with_shared_place.size() > 1)
        notes.fault(
            setting_error(maps.whole(), "goal",
                          "would be in every room of the world; write it under [levels.NAME]"));
}

void find_loose_ends(const LevelFile& file, const std::filesystem::path& path,
                     std::span<const Passage> passages, Notes& notes) {
    const LooseEnds ends{file, notes};
    std::set<std::pair<std::size_t, std::size_t>> lead_elsewhere;
    for (const Passage& passage : passages) lead_elsewhere.emplace(passage.from, passage.thing);

    for (std::size_t number = 0; number < file.levels.size(); ++number) {
        const Level& level = file.levels[number].level;
        for (std::size_t index = 0; index < level.things.size() && !notes.is_full(); ++index) {
            const Thing& thing = level.things[index];
            const auto where = [&] {
                return Error{path.string(),
                             "level " + in_quotes(level.name) + ", " + describe(thing)};
            };
            if (thing.role == Role::gate ||
                (can_need(thing.role) && thing.properties.values.contains("needs")))
                ends.check_needs(thing, where());
            if (can_grant(thing.role) && thing.role != Role::custom &&
                thing.properties.values.contains("grants"))
                ends.check_gifts(thing, where());
            if (thing.role == Role::teleport && thing.path.empty() &&
                !lead_elsewhere.contains({number, index})) {
                ends.warn(where(),
                          "leads nowhere; give it a reference to another object, or that object's "
                          "name in 'target'");
            }
        }
    }
}

}  // namespace footwork::files
