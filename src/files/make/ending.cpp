#include "files/make/ending.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <footwork/collision/probe.hpp>

#include "files/roles/rules.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

/// A goal that is a point is touched from this near.
constexpr double point_reach = 1.0 / 8;

std::optional<EdgeRule> rule_for(const MapSettings& maps, std::size_t level, Side side) {
    const auto rule_in = [side](const LevelSettings& settings) {
        return settings.edges[static_cast<std::size_t>(side)];
    };
    return rule_in(maps.stating(level, rule_in));
}

Box exit_along(const Box& bounds, Side side) {
    // A hero may walk out along the top of the highest ground.
    const Fixed top = bounds.top + 1;
    switch (side) {
        case Side::left: return {bounds.left, bounds.bottom, bounds.left + exit_depth, top};
        case Side::right: return {bounds.right - exit_depth, bounds.bottom, bounds.right, top};
        case Side::down:
            return {bounds.left, bounds.bottom, bounds.right, bounds.bottom + exit_depth};
        case Side::up: break;
    }
    return {bounds.left, bounds.top - exit_depth, bounds.right, bounds.top};
}

bool is_plural_of(const std::string& many, const std::string& one) {
    return many == one + "s" || many == one + "es" ||
           (one.ends_with('y') && many == one.substr(0, one.size() - 1) + "ies");
}

/// All that a goal may call a thing by.
std::vector<std::string> names_of(const Part& part) {
    const Verdict& verdict = part.verdict;
    std::vector<std::string> names{std::string{name_of(verdict.role)}, verdict.kind,
                                   std::string{verdict.word}};
    if (part.tile != nullptr) names.push_back(std::to_string(part.tile->number));
    for (Key& key : keys_of(part)) names.push_back(std::move(key.match));
    std::erase(names, "");
    return names;
}

void drop_own_exits(const std::set<std::size_t>& leading_on, LoadedLevel& loaded) {
    std::vector<Thing>& things = loaded.level.things;
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (things[index].is_exit() && !leading_on.contains(index)) things[index].role = Role::none;
    }
    if (std::ranges::count(things, Role::door, &Thing::role) > 0) return;
    for (RoleGuess& guess : loaded.guesses) {
        if (guess.role != Role::door) continue;
        guess.role = Role::none;
        guess.reason += ", but the settings file states another goal";
        guess.guessed = guess.doubtful = false;
    }
}

}  // namespace

Edges edges_of(const MapSettings& maps, std::size_t level) {
    const auto edge = [&](Side side, Edge usual) {
        const std::optional<EdgeRule> rule = rule_for(maps, level, side);
        return !rule                    ? usual
               : rule == EdgeRule::open ? Edge::open
               : rule == EdgeRule::kill ? Edge::kill
                                        : Edge::wall;
    };
    constexpr Edges usual;
    return {edge(Side::left, usual.left), edge(Side::right, usual.right),
            edge(Side::down, usual.bottom), edge(Side::up, usual.top)};
}

Point stated_place(const LevelSettings& settings, Point written, const LoadedLevel& loaded) {
    if (settings.units == Units::tiles) return written * loaded.scale;
    return Placement{loaded.corner_pixels, loaded.tiles_per_pixel()}.point(written);
}

std::string how_to_count(const LevelSettings& settings) {
    return settings.units == Units::tiles
               ? "count cells from the bottom-left corner, or write units = \"pixels\""
               : "count pixels as the editor does, with y down";
}

std::optional<Box> EndingMaker::place_of(const LevelSettings& settings, const Making& making,
                                         const LoadedLevel& loaded) {
    const StatedGoal& goal = *settings.goal;
    const Level& level = loaded.level;
    const auto unusable = [&](const std::string& what, const std::string& remedy) {
        const bool is_for_all = &settings == &maps_.whole() && making.document.levels.size() > 1;
        notes_.fault(setting_error(
            settings, "goal",
            what + " level " + in_quotes(level.name) + "; " + remedy +
                (is_for_all
                     ? ". Here it holds for every level; for one, write it under [levels.NAME]"
                     : "")));
        return std::nullopt;
    };
    const Point first = stated_place(settings, *goal.place, loaded);
    const Point second = stated_place(settings, *goal.place + goal.size, loaded);
    const auto is_near = [&](Point point) {
        const double margin = std::max(loaded.scale, 1.0);
        return point.x >= -margin && point.x <= level.bounds.right.to_double() + margin &&
               point.y >= -margin && point.y <= level.bounds.top.to_double() + margin;
    };
    if (!is_near(first)) return unusable("lies outside", how_to_count(settings));
    if (!is_near(second))
        return unusable("reaches outside", "a rectangle is [x, y, width, height]");
    Box box = Box::around({first.x, first.y}, {second.x, second.y});
    if (goal.size == Point{}) box = box.grown(point_reach);
    if (!box.overlaps(level.bounds))
        return unusable("lies outside", "to leave by an edge, make it an \"exit\" under [edges]");
    if (goal.size != Point{}) return box;

    const Probe probe{level.terrain};
    const auto is_buried = [&](Vec2 corner) {
        return probe.blocked(Box::around(corner, corner).grown(Fixed::epsilon()));
    };
    const std::array<Vec2, 4> corners{{{box.left, box.bottom},
                                       {box.right, box.bottom},
                                       {box.left, box.top},
                                       {box.right, box.top}}};
    if (std::ranges::all_of(corners, is_buried))
        return unusable("is inside the ground of", how_to_count(settings));
    return box;
}

std::vector<std::size_t> EndingMaker::find_all(const LevelSettings& settings, const Making& making,
                                               const ThingIndex& things, const Level& level) {
    if (goals_.empty() || goals_.back() != &settings) goals_.push_back(&settings);
    const auto is_wanted = [&](const Part& part) {
        const Role role = part.verdict.role;
        if (role != Role::enemy && !is_collectable(role)) return false;
        bool is_named = false;
        for (const std::string& name : names_of(part)) {
            names_.insert(name);
            for (const std::string& wanted : settings.goal->all_of) {
                if (wanted != name && !is_plural_of(wanted, name) && !is_plural_of(name, wanted))
                    continue;
                found_.emplace(&settings, wanted);
                is_named = true;
            }
        }
        return is_named;
    };
    std::set<std::size_t> all;
    for (const LayerCast& cast : making.cast.layers) {
        std::set<const Part*> wanted;
        for (const Part& part : cast.parts) {
            if (is_wanted(part)) wanted.insert(&part);
        }
        const doc::Layer* const layer = cast.layer;
        for (auto made = things.lower_bound({layer, 0});
             made != things.end() && made->first.first == layer; ++made) {
            const std::size_t index = made->first.second;
            if (wanted.contains(layer->objects.empty() ? &cast.part_of(layer->cells[index])
                                                       : &cast.parts[index]))
                all.insert(made->second);
        }
    }
    std::erase_if(all, [&](std::size_t thing) { return level.things[thing].role == Role::none; });
    return {all.begin(), all.end()};
}

Ending EndingMaker::add(std::size_t index, const Making& making, const ThingIndex& things,
                        const std::set<std::size_t>& leading_on, LoadedLevel& loaded) {
    Level& level = loaded.level;
    Ending ending{.has_way_out = std::ranges::count(level.things, Role::door, &Thing::role) > 0};
    const LevelSettings& settings =
        maps_.stating(index, [](const LevelSettings& own) { return own.goal.has_value(); });
    std::optional<Box> place;
    std::vector<std::size_t> awaited;
    if (settings.goal && settings.goal->place) place = place_of(settings, making, loaded);
    if (settings.goal && !settings.goal->all_of.empty()) {
        awaited = find_all(settings, making, things, level);
        // A room with no start of its own is never played alone.
        if (awaited.empty() && !loaded.spawn_guessed && making.document.levels.size() > 1) {
            notes_.warn(
                setting_error(settings, "goal",
                              "level " + in_quotes(level.name) +
                                  " has none of those; by itself, it is won as with no goal"));
        }
    }
    if (place || !awaited.empty()) {
        ending.goal_from = &settings;
        drop_own_exits(leading_on, loaded);
    }

    const auto add_door = [&](const Box& box, std::string name) {
        level.things.push_back({.role = Role::door,
                                .box = box,
                                .name = std::move(name),
                                .awaits = awaited,
                                .is_unseen = true});
    };
    for (const Side side : {Side::left, Side::right, Side::down, Side::up}) {
        if (rule_for(maps_, index, side) != EdgeRule::exit) continue;
        ending.exit_edges.emplace_back(side, level.things.size());
        add_door(exit_along(level.bounds, side),
                 std::string{edge_names[static_cast<std::size_t>(side)]} + " edge");
    }
    if (place) add_door(*place, "goal");
    if (!awaited.empty() && ending.exit_edges.empty()) add_door(level.bounds, "goal");
    ending.has_way_out = ending.has_way_out || place || !ending.exit_edges.empty();
    return ending;
}

void EndingMaker::finish() {
    const std::vector<std::string_view> names{names_.begin(), names_.end()};
    for (const LevelSettings* settings : goals_) {
        for (const std::string& wanted : settings->goal->all_of) {
            if (found_.contains({settings, wanted}) || notes_.is_full()) continue;
            notes_.fault(setting_error(
                *settings, "goal",
                "no pickup or enemy is called " + in_quotes(wanted) + "; " +
                    (names.empty() ? "give some that role first" : suggest(wanted, names)) +
                    " (to win by touching an object, give it the role \"exit\")"));
        }
    }
}

}  // namespace footwork::files
