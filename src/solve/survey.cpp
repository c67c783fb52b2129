#include "solve/survey.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "solve/game_search.hpp"
#include "solve/tree.hpp"

// A breadth-first pass at the coarsest grain, which keeps every link that it tries. A place is a
// suspect if no chain of links leads from it to something that its hero still needs.
namespace footwork::solver {
namespace {

using Place = std::uint32_t;

/// Links between places, to be followed one way.
class Graph {
public:
    using Link = std::pair<Place, Place>;

    Graph(std::size_t places, const std::deque<Link>& links, bool backward)
        : firsts_(places + 2), targets_(links.size()) {
        for (const auto& [from, to] : links) ++firsts_[(backward ? to : from) + 2];
        for (std::size_t place = 2; place < firsts_.size(); ++place)
            firsts_[place] += firsts_[place - 1];
        for (const auto& [from, to] : links)
            targets_[firsts_[(backward ? to : from) + 1]++] = backward ? from : to;
    }

    /// Marks all that `open` leads to, stopping at what is marked already.
    void flood(std::vector<Place> open, std::vector<bool>& marked) const {
        for (const Place place : open) marked[place] = true;
        while (!open.empty()) {
            const Place place = open.back();
            open.pop_back();
            for (std::uint32_t link = firsts_[place]; link < firsts_[place + 1]; ++link) {
                if (marked[targets_[link]]) continue;
                marked[targets_[link]] = true;
                open.push_back(targets_[link]);
            }
        }
    }

private:
    std::vector<std::uint32_t> firsts_;
    std::vector<Place> targets_;
};

class Surveyor {
public:
    Surveyor(const Game& game, const Chart& chart, const SearchLimits& limits)
        : game_(game),
          chart_(chart),
          limits_(limits),
          start_(game, chart, GameSearch::Purpose::roam),
          tree_(start_, limits),
          taken_(start_.gained()) {}

    Survey run(std::span<const Input> route) {
        places_by_key_[start_.summary().keys[0]] = 0;
        nodes_.push_back(Tree::root);
        coarse_.push_back({Tree::root});
        const std::vector<Step> steps = follow(route);
        bool complete = roam(coarse_);
        // The route comes second, so that a place keeps the state that has collected least.
        Place from = 0;
        for (const Step& step : steps) from = link(from, step.key, [&] { return step.node; });
        complete = complete && roam(coarse_);

        Survey found{.complete = complete};
        if (complete) {
            found.suspects = suspects();
            look_closer();
        }
        found.ticks = tree_.ticks();
        found.places = tree_.result({}, Tree::root).places;
        for (std::size_t goal = 0; goal < start_.goal_count(); ++goal) {
            if (taken_.has(goal)) found.collected.push_back(start_.goal_things()[goal]);
        }
        return found;
    }

private:
    struct Step {
        NodeId node;
        std::uint64_t key;
    };

    HaulId note(NodeId parent, const Child& child) {
        for (std::size_t word = 0; child.gained && word < taken_.words.size(); ++word)
            taken_.words[word] |= child.gained->words[word];
        return tree_.note(parent, child);
    }

    std::vector<Step> follow(std::span<const Input> route) {
        std::vector<Step> steps;
        tree_.follow(Tree::root, route, [&](NodeId parent, const Child& child) {
            steps.push_back({tree_.add(parent, child, note(parent, child)), child.summary.keys[0]});
            return steps.back().node;
        });
        return steps;
    }

    template <class MakeNode>
    Place link(Place from, std::uint64_t key, const MakeNode& make_node) {
        const auto [found, is_new] =
            places_by_key_.try_emplace(key, static_cast<Place>(nodes_.size()));
        if (is_new) {
            nodes_.push_back(make_node());
            coarse_.push_back({.node = nodes_.back(), .tag = found->second});
        }
        if (from != found->second) links_.emplace_back(from, found->second);
        return found->second;
    }

    [[nodiscard]] bool is_near_something_left(Vec2 place) const {
        constexpr Fixed near_enough = 8;
        for (std::size_t goal = 0; goal < start_.goal_count(); ++goal) {
            const Box& box = chart_.fixtures()[start_.goal_things()[goal]].box;
            if (!taken_.has(goal) && box.grown(near_enough).contains(place)) return true;
        }
        return false;
    }

    void take_in(const Order& from, const Child& child) {
        if (child.last.outcome == Searchable::Outcome::lost) {
            deadly_.push_back(from.tag);
            return;
        }
        const HaulId haul = note(from.node, child);
        const auto make_node = [&] { return tree_.add(from.node, child, haul); };
        if (from.grain == 0) {
            link(from.tag, child.summary.keys[0], make_node);
        } else if (is_near_something_left(child.summary.place) &&
                   seen_.insert(child.summary.keys[from.grain])) {
            fine_.push_back({.node = make_node(), .grain = 1, .tag = from.tag});
        }
    }

    /// False if it met a limit.
    bool roam(std::deque<Order>& queue) {
        constexpr std::size_t place_bytes = 64;
        const auto take_in_all = [this](const Job& job) {
            for (const Child& child : job.children) take_in(job.order, child);
        };
        return tree_.flood(queue, take_in_all, [this] {
            return nodes_.size() * place_bytes + seen_.bytes() +
                   (2 * links_.size() + deadly_.size()) * sizeof(Graph::Link);
        });
    }

    /// Tries a finer grain round what was not collected.
    void look_closer() {
        for (const NodeId node : nodes_) {
            if (tree_[node].settled && is_near_something_left(tree_[node].place))
                fine_.push_back({.node = node, .grain = 1});
        }
        roam(fine_);
    }

    /// For each place, a needed thing that it does not lead to, or `absent`.
    [[nodiscard]] std::vector<std::uint32_t> cut_offs(const Graph& backward) const {
        std::vector<std::uint32_t> lost(nodes_.size(), absent);
        const auto check = [&](std::span<const std::size_t> things,
                               std::optional<std::size_t> goal) {
            std::vector<Place> near_it;
            for (const std::size_t thing : things) {
                const Box area =
                    feet_touching(chart_.fixtures()[thing].box, game_.controller()).grown(0.25);
                for (Place place = 0; place < nodes_.size(); ++place) {
                    const Node& node = tree_[nodes_[place]];
                    const bool has_it = goal && tree_.haul(node.haul).has(*goal);
                    const bool just_got_it =
                        has_it && place > 0 && !tree_.haul(tree_[node.parent].haul).has(*goal);
                    if (area.contains(node.place) || just_got_it) near_it.push_back(place);
                }
            }
            std::vector<bool> leads(nodes_.size());
            backward.flood(near_it, leads);
            for (Place place = 0; place < nodes_.size(); ++place) {
                const bool has_it = goal && tree_.haul(tree_[nodes_[place]].haul).has(*goal);
                if (!leads[place] && !has_it)
                    lost[place] = static_cast<std::uint32_t>(things.front());
            }
        };
        const Goal& win = game_.goal();
        for (std::size_t goal = 0; goal < start_.goal_count(); ++goal) {
            const std::size_t& thing = start_.goal_things()[goal];
            if (std::ranges::binary_search(win.needed, thing)) check({&thing, 1}, goal);
        }
        if (!win.exits.empty()) check(win.exits, std::nullopt);
        return lost;
    }

    /// A hero who is about to die is not stuck.
    bool can_stay(NodeId node) {
        const int wait = game_.rate().ticks(4);
        if (tree_.ticks() + 2 * std::int64_t{wait} > limits_.budget) return false;
        Searchable& game = tree_.game_at(node);
        int waited = 0;
        for (; waited < wait && game.tick().outcome == Searchable::Outcome::playing; ++waited)
            game.step({});
        tree_.count_ticks(waited);
        return waited == wait;
    }

    [[nodiscard]] Box area_from(Place start, const Graph& forward) const {
        const auto spot = [this](Place place) {
            return Box::around(tree_[nodes_[place]].place, tree_[nodes_[place]].place);
        };
        std::vector<bool> within(nodes_.size());
        forward.flood({start}, within);
        Box area = spot(start);
        for (Place place = 0; place < nodes_.size(); ++place) {
            if (within[place]) area = area.joined(spot(place));
        }
        return area;
    }

    [[nodiscard]] std::vector<SoftLock> suspects() {
        constexpr std::size_t most = 16;
        const Graph backward{nodes_.size(), links_, true};
        const Graph forward{nodes_.size(), links_, false};
        const std::vector<std::uint32_t> lost = cut_offs(backward);
        std::vector<bool> can_die(nodes_.size());
        backward.flood(deadly_, can_die);

        // What one suspect leads to, or is next to, is the same trap.
        std::vector<bool> covered(nodes_.size());
        std::vector<SoftLock> found;
        for (Place place = 0; place < nodes_.size() && found.size() < most; ++place) {
            const Node& node = tree_[nodes_[place]];
            if (lost[place] == absent || covered[place] || !node.settled ||
                !can_stay(nodes_[place]))
                continue;
            const auto is_beside = [&](const SoftLock& other) {
                return other.cut_off == lost[place] &&
                       Box::around(other.at, other.at).grown(4).contains(node.place);
            };
            if (std::ranges::none_of(found, is_beside)) {
                const Thing& cut_off = game_.level().things[lost[place]];
                found.push_back({node.place, tree_.route(nodes_[place]), lost[place],
                                 can_die[place], area_from(place, forward), cut_off.role,
                                 cut_off.box.feet()});
            }
            forward.flood({place}, covered);
        }
        return found;
    }

    const Game& game_;
    const Chart& chart_;
    const SearchLimits& limits_;
    GameSearch start_;
    Tree tree_;
    Bits taken_;

    std::unordered_map<std::uint64_t, Place> places_by_key_;
    /// For each place, the first state that came to it.
    std::vector<NodeId> nodes_;
    std::deque<Graph::Link> links_;
    /// Places from which a move killed.
    std::vector<Place> deadly_;
    KeySet seen_;
    /// Each is tagged with its place.
    std::deque<Order> coarse_;
    std::deque<Order> fine_;
};

}  // namespace

Survey survey(const Game& game, const Chart& chart, std::span<const Input> route,
              const SearchLimits& limits) {
    return Surveyor{game, chart, limits}.run(route);
}

}  // namespace footwork::solver
