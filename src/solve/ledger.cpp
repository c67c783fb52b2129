#include "solve/ledger.hpp"

#include <algorithm>
#include <map>

#include "solve/game_search.hpp"

namespace footwork::solver {

std::vector<Input> joined(std::span<const Input> trunk, std::span<const Input> branch) {
    std::vector<Input> route{trunk.begin(), trunk.end()};
    route.insert(route.end(), branch.begin(), branch.end());
    return route;
}

bool add_grants(const Thing& thing, Held& held) {
    const std::size_t before = held.size();
    for (std::string& gift : thing.properties.words("grants")) {
        if (std::ranges::count(held, gift) == 0) held.push_back(std::move(gift));
    }
    return held.size() > before;
}

Ledger::Ledger(const Game& game) : game_(game), by_thing_(game.level().things.size()) {
    const Level& level = game.level();
    entries_.push_back({{.role = Role::door}});
    for (const Room& room : level.rooms) entries_.push_back({{.room = room.name}});
    for (std::size_t index = 0; index < level.things.size(); ++index) {
        const Thing& thing = level.things[index];
        if (!is_landmark(thing)) continue;
        const Room room = level.rooms.empty() ? Room{} : level.rooms[level.room_of(thing)];
        by_thing_[index] = entries_.size();
        entries_.push_back(
            {{room.name, thing.role, thing.name, thing.box.feet() - room.bounds.corner()}});
        if (game.is_taken(index)) note(by_thing_[index], {});
    }
    if (!level.rooms.empty()) note(of_room(game.room()), {});
}

bool Ledger::is_news(std::size_t landmark, const Held& held) const {
    const Landmark& mark = entries_[landmark].mark;
    return !mark.reached || held.size() < mark.held.size();
}

void Ledger::note(std::size_t landmark, const Held& held, LazyRoute rest,
                  std::span<const Input> trunk) {
    if (!is_news(landmark, held)) return;
    Entry& entry = entries_[landmark];
    entry.mark.reached = true;
    entry.mark.held = held;
    entry.rest = std::move(rest);
    entry.trunk = trunk;
}

Ledger::Route Ledger::route_to(std::size_t landmark) const {
    return joined(entries_[landmark].trunk, entries_[landmark].rest());
}

RouteBranch Ledger::Entry::branch_of(std::span<const Input> main) const {
    // Most routes are a part of `main` itself, and to compare them all would take quadratic time.
    const std::size_t shared =
        trunk.data() == main.data() ? std::min(trunk.size(), main.size()) : 0;
    const Route tail = joined(trunk.subspan(shared), rest());
    const auto fork = std::ranges::mismatch(tail, main.subspan(shared)).in1;
    return {shared + static_cast<std::size_t>(fork - tail.begin()), {fork, tail.end()}};
}

void Ledger::step(Walk& walk, const Input& input) {
    walk.game.step(input);
    const auto reach = [&](std::size_t landmark) {
        walk.brought_news = walk.brought_news || is_news(landmark, walk.held);
        note(
            landmark, walk.held, [branch = walk.branch] { return joined({}, branch); }, walk.trunk);
    };
    for (const Event& event : walk.game.events()) {
        if (event.kind == EventKind::room) reach(of_room(event.whom));
        if (event.kind == EventKind::win) reach(of_win());
        const bool takes = event.kind == EventKind::orb || event.kind == EventKind::pickup ||
                           event.kind == EventKind::switch_on || event.kind == EventKind::shatter;
        if (!takes || event.whom >= by_thing_.size() || of_thing(event.whom) == of_win()) continue;
        reach(of_thing(event.whom));
        const std::size_t had = walk.held.size();
        add_grants(game_.level().things[event.whom], walk.held);
        for (std::size_t gain = had; gain < walk.held.size(); ++gain)
            walk.gains.push_back(
                {walk.held[gain], event.whom, walk.trunk.size() + walk.branch.size() - 1});
    }
}

std::vector<RouteGain> Ledger::follow(std::span<const Input> route,
                                      const std::function<void(std::size_t, const Game&)>& watch) {
    Walk walk{game_};
    watch(0, walk.game);
    for (std::size_t tick = 0; tick < route.size(); ++tick) {
        walk.trunk = route.first(tick + 1);
        step(walk, route[tick]);
        watch(tick + 1, walk.game);
    }
    return std::move(walk.gains);
}

std::int64_t Ledger::try_routes(const Solution& baseline) {
    const std::span<const Input> trunk = baseline.route;
    std::multimap<std::size_t, std::span<const Input>> branches{{trunk.size(), {}}};
    for (const Landmark& mark : baseline.landmarks) {
        if (mark.route.after <= trunk.size() && !mark.route.inputs.empty())
            branches.emplace(mark.route.after, mark.route.inputs);
    }
    std::int64_t ticks = 0;
    Walk along{game_};
    const auto goes_on = [](const Walk& walk) {
        return walk.game.hero().health.alive() && !walk.game.won();
    };
    for (const auto& [after, branch] : branches) {
        for (; along.trunk.size() < after && goes_on(along); ++ticks) {
            along.trunk = trunk.first(along.trunk.size() + 1);
            step(along, along.trunk.back());
        }
        Walk walk = along;
        for (; walk.trunk.size() == after && walk.branch.size() < branch.size() && goes_on(walk);
             ++ticks) {
            walk.branch = branch.first(walk.branch.size() + 1);
            step(walk, walk.branch.back());
        }
        if (walk.brought_news)
            old_routes_.emplace_back(
                [first = walk.trunk, then = walk.branch] { return joined(first, then); });
        along.brought_news = false;
    }
    return ticks;
}

void Ledger::write_out(std::span<const Input> trunk) {
    for (Entry& entry : entries_) {
        if (!entry.rest) continue;
        RouteBranch branch = entry.branch_of(trunk);
        entry.trunk = trunk.first(branch.after);
        entry.rest = [inputs = std::move(branch.inputs)] { return inputs; };
    }
}

std::vector<Landmark> Ledger::landmarks(std::span<const Input> trunk) const {
    std::vector<Landmark> marks;
    for (const Entry& entry : entries_) {
        marks.push_back(entry.mark);
        if (entry.rest) marks.back().route = entry.branch_of(trunk);
    }
    return marks;
}

}  // namespace footwork::solver
