#include "solve/ground_covered.hpp"

#include <algorithm>

namespace footwork::solver {

bool opens(const Game& game, const Held& held, std::size_t gate) {
    return !game.thing(gate).present ||
           std::ranges::all_of(game.level().things[gate].properties.words("needs"),
                               [&](const std::string& need) {
                                   return std::ranges::count(held, need) > 0 || game.flag(need);
                               });
}

GroundCovered::GroundCovered(const Game& game, const Chart& chart, Ledger& ledger,
                             const SearchLimits& limits)
    : game_(game),
      chart_(chart),
      ledger_(ledger),
      start_(game, chart, GameSearch::Purpose::explore),
      tree_(start_, limits),
      been_to_(ledger.size()),
      last_room_(game.room()) {
    keys_[Tree::root] = start_.summary().keys[0];
    for (std::uint32_t index = 0; index < chart.setups().size(); ++index) {
        const ThingSetup& setup = chart.setups()[index];
        if (setup.role == Role::gate && game.thing(index).present)
            by_gates_.insert(feet_touching(doorstep_of(setup.box), game.controller()), index);
    }
}

const Game& GroundCovered::game_at(NodeId node) {
    return static_cast<const GameSearch&>(tree_.game_at(node)).game();
}

std::vector<std::size_t> GroundCovered::gates_met_shut() const {
    std::vector<std::size_t> gates;
    for (const auto& [gate, was_open] : gates_met_) {
        if (!was_open) gates.push_back(gate);
    }
    return gates;
}

std::optional<NodeId> GroundCovered::resting_in(Chart::Cell cell) const {
    const auto found = resting_.find(cell);
    return found != resting_.end() ? std::optional{found->second} : std::nullopt;
}

void GroundCovered::note_gates(Vec2 feet, const Held& held) {
    by_gates_.for_each(Box::around(feet, feet), [&](std::uint32_t gate) {
        bool& was_open = gates_met_[gate];
        was_open = was_open || opens(game_, held, gate);
    });
}

std::size_t GroundCovered::room_of(Vec2 feet) {
    const Level& level = game_.level();
    const Vec2 middle = feet + Vec2{0, game_.controller().build().standing_size.y / 2};
    if (level.rooms[last_room_].bounds.contains(middle)) return last_room_;
    const std::size_t nearest = level.room_at(middle);
    // The sky and the pits belong to a room that the hero has been in already.
    if (level.rooms[nearest].bounds.contains(middle)) last_room_ = nearest;
    return last_room_;
}

std::optional<NodeId> GroundCovered::take_in(NodeId parent, const Child& child, bool is_wanted) {
    const HaulId haul = tree_.note(parent, child);
    std::optional<NodeId> node;
    const auto add_node = [&] {
        if (!node) {
            node = tree_.add(parent, child, haul);
            held_.by_node.push_back(held_.by_node[parent]);
        }
        return *node;
    };
    const Held* held = &held_.at(parent);
    const auto reach = [&](std::size_t landmark) {
        been_to_[landmark] = true;
        if (ledger_.is_news(landmark, *held))
            ledger_.note(landmark, *held, [this, last = add_node()] { return tree_.route(last); });
    };

    if (!game_.level().rooms.empty()) reach(Ledger::of_room(room_of(child.summary.place)));
    const Bits& had = tree_.haul(tree_[parent].haul);
    for (std::size_t goal = 0; child.gained && goal < start_.goal_count(); ++goal) {
        if (had.has(goal) || !child.gained->has(goal)) continue;
        const std::size_t thing = start_.goal_things()[goal];
        reach(ledger_.of_thing(thing));
        Held more = *held;
        if (!add_grants(game_.level().things[thing], more)) continue;
        if (gifts_.contains(thing) && !is_wanted) return std::nullopt;
        gifts_.try_emplace(thing, add_node());
        keys_[add_node()] = child.summary.keys[0];
        held_.by_node.back() = static_cast<std::uint32_t>(held_.kinds.size());
        held = &held_.kinds.emplace_back(std::move(more));
    }
    if (child.last.outcome == Searchable::Outcome::won) reach(Ledger::of_win());
    note_gates(child.summary.place, *held);
    if (is_wanted) return add_node();

    const bool goes_on =
        child.last.outcome == Searchable::Outcome::playing && held == &held_.at(parent);
    if (!goes_on || !seen_.insert(child.summary.keys[0])) return std::nullopt;
    if (child.last.settled) resting_[chart_.cell_at(child.summary.place)] = add_node();
    return add_node();
}

std::vector<NodeId> GroundCovered::follow(NodeId from, std::span<const Input> route) {
    std::vector<NodeId> nodes;
    tree_.follow(from, route, [&](NodeId parent, const Child& child) {
        const NodeId node = take_in(parent, child, true).value_or(parent);
        if (child.last.outcome == Searchable::Outcome::playing) {
            keys_[node] = child.summary.keys[0];
            nodes.push_back(node);
        }
        return node;
    });
    return nodes;
}

bool GroundCovered::flood(std::span<const NodeId> starts) {
    std::deque<Order> queue;
    for (const NodeId node : starts) {
        if (seen_.insert(keys_.at(node))) queue.push_back({node});
    }
    constexpr std::size_t entry_bytes = 48;
    const auto take_in_all = [&](const Job& job) {
        for (const Child& child : job.children) {
            if (child.last.outcome == Searchable::Outcome::lost) continue;
            if (const auto node = take_in(job.order.node, child, false)) queue.push_back({*node});
        }
    };
    return tree_.flood(queue, take_in_all, [this] {
        return seen_.bytes() + (keys_.size() + resting_.size()) * entry_bytes +
               held_.by_node.size() * sizeof(NodeId);
    });
}

}  // namespace footwork::solver
