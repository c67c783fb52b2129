#include "solve/survey.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <unordered_map>

#include "solve/game_search.hpp"
#include "solve/place_graph.hpp"
#include "solve/used_up.hpp"

// A breadth-first pass at the coarsest grain, which keeps every link that it tries. A place is a
// suspect if no chain of links leads from it to something that its hero still needs.
namespace footwork::solver {
namespace {

class Surveyor {
public:
    Surveyor(const Game& game, const Chart& chart, const SearchLimits& limits)
        : game_(game),
          chart_(chart),
          limits_(limits),
          roaming_limits_{limits.budget - limits.budget / 16, limits.memory, limits.threads,
                          limits.progress},
          start_(game, chart,
                 is_world() ? GameSearch::Purpose::explore : GameSearch::Purpose::roam),
          tree_(start_, roaming_limits_),
          taken_(start_.gained()) {}

    Survey run(std::span<const Input> route, const Ledger& ledger) {
        places_by_key_[start_.summary().keys[0]] = 0;
        nodes_.push_back(Tree::root);
        coarse_.push_back({Tree::root});
        const std::vector<Step> steps = follow(route);
        route_haul_ = steps.empty() ? tree_[Tree::root].haul : tree_[steps.back().node].haul;
        bool complete = roam(coarse_);
        // The route comes second, so that a place keeps the state that has collected least.
        link_all(steps);
        complete = complete && roam(coarse_);
        for (std::size_t room = 0; complete && room < game_.level().rooms.size(); ++room) {
            if (rooms_met_.contains(room) || !ledger.is_reached(Ledger::of_room(room))) continue;
            link_all(follow(ledger.route_to(Ledger::of_room(room))));
            complete = roam(coarse_);
        }

        Survey found{.complete = complete};
        add_suspects(found);
        // A world has been explored at every grain already.
        if (complete && !is_world()) look_closer();
        SearchResult seen = tree_.result({}, Tree::root);
        found.ticks = seen.ticks_simulated;
        found.places = std::move(seen.places);
        found.footings = std::move(seen.footings);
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

    [[nodiscard]] bool is_world() const { return !game_.level().rooms.empty(); }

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
            const Node& node = tree_[nodes_.back()];
            if (node.settled) rooms_met_.insert(game_.level().room_at(node.place));
        }
        if (from != found->second) links_.emplace_back(from, found->second);
        return found->second;
    }

    void link_all(std::span<const Step> steps) {
        Place from = 0;
        for (const Step& step : steps) from = link(from, step.key, [&] { return step.node; });
    }

    [[nodiscard]] bool is_near_something_left(Vec2 place) const {
        constexpr Fixed near_enough = 8;
        for (std::size_t goal = 0; goal < start_.goal_count(); ++goal) {
            const Box& box = chart_.setups()[start_.goal_things()[goal]].box;
            if (!taken_.has(goal) && box.grown(near_enough).contains(place)) return true;
        }
        return false;
    }

    void take_in(const Order& from, const Child& child) {
        if (child.last.outcome == Searchable::Outcome::lost) {
            const std::uint32_t restart = child.summary.restart;
            if (restart != Tally::no_checkpoint && !deaths_.contains(restart))
                deaths_[restart] = tree_.add(from.node, child, tree_[from.node].haul);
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
            is_left_.resize(nodes_.size());
            if (job.order.grain == 0 && !job.cut_short) is_left_[job.order.tag] = true;
        };
        return tree_.flood(queue, take_in_all, [this] {
            return nodes_.size() * place_bytes + seen_.bytes() +
                   2 * links_.size() * sizeof(Graph::Link);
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

    [[nodiscard]] bool has_gained(Place place, std::size_t goal) const {
        return tree_.haul(tree_[nodes_[place]].haul).has(goal);
    }

    [[nodiscard]] std::vector<Place> places_touching(std::size_t thing) const {
        std::vector<Place> found;
        index_.for_each(feet_touching(chart_.setups()[thing].box, game_.controller()).grown(0.25),
                        [&found](Place place) { found.push_back(place); });
        return found;
    }

    /// The places in each gate that `key` helps to open. In a world, a place is the same with the
    /// key as without it, so a way to the key must not pass these.
    [[nodiscard]] std::vector<Place> places_in_gates_of(std::size_t key) const {
        const std::vector<std::string> grants =
            game_.level().things[key].properties.words("grants");
        std::vector<Place> found;
        for (std::size_t index = 0; index < chart_.gates().size() && is_world() && !grants.empty();
             ++index) {
            const std::size_t gate = chart_.gates()[index];
            const std::vector<std::string> needs =
                game_.level().things[gate].properties.words("needs");
            if (std::ranges::find_first_of(needs, grants) != needs.end())
                std::ranges::copy(places_touching(gate), std::back_inserter(found));
        }
        return found;
    }

    /// For each place, a needed thing that it does not lead to, or `absent`. A place that was not
    /// left may lead anywhere.
    [[nodiscard]] std::vector<std::uint32_t> cut_offs(const Graph& backward) const {
        std::vector<Place> unknown;
        std::vector<Place> closed;
        std::vector<bool> is_open(nodes_.size());
        std::map<std::size_t, std::vector<Place>> just_gained;
        for (Place place = 0; place < nodes_.size(); ++place) {
            if (place >= is_left_.size() || !is_left_[place]) unknown.push_back(place);
            const Node& node = tree_[nodes_[place]];
            if (place == 0 || node.haul == tree_[node.parent].haul) continue;
            for (std::size_t goal = 0; goal < start_.goal_count(); ++goal) {
                if (has_gained(place, goal) && !tree_.haul(tree_[node.parent].haul).has(goal))
                    just_gained[goal].push_back(place);
            }
        }
        backward.flood(unknown, is_open);
        for (Place place = 0; place < nodes_.size(); ++place) {
            if (!is_open[place]) closed.push_back(place);
        }

        std::vector<std::uint32_t> lost(nodes_.size(), absent);
        const auto check = [&](std::span<const std::size_t> things,
                               std::optional<std::size_t> goal) {
            std::vector<Place> near_it = goal ? just_gained[*goal] : std::vector<Place>{};
            for (const std::size_t thing : things)
                std::ranges::copy(places_touching(thing), std::back_inserter(near_it));
            std::vector<bool> leads = is_open;
            for (const Place place : places_in_gates_of(things.front())) leads[place] = true;
            backward.flood(near_it, leads);
            for (const Place place : closed) {
                if (!leads[place] && !(goal && has_gained(place, *goal)))
                    lost[place] = static_cast<std::uint32_t>(things.front());
            }
        };
        const Goal& win = game_.goal();
        for (std::size_t goal = 0; goal < start_.goal_count(); ++goal) {
            const std::size_t& thing = start_.goal_things()[goal];
            const bool is_key = is_world() && tree_.haul(route_haul_).has(goal) &&
                                !game_.level().things[thing].properties.words("grants").empty();
            if (is_key || std::ranges::binary_search(win.needed, thing)) check({&thing, 1}, goal);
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

    void add_suspects(Survey& found) {
        for (Place place = 0; place < nodes_.size(); ++place) {
            const Vec2 feet = tree_[nodes_[place]].place;
            index_.insert(Box::around(feet, feet), place);
        }
        const std::size_t most = 16 + game_.level().rooms.size();
        found.suspects = closed_places(most);
        found.has_more_suspects = found.suspects.size() == most;
        for (const auto& [restart, node] : deaths_)
            found.suspects.push_back(
                {.route = tree_.route(node), .cause = SoftLock::Cause::restart});
        std::vector<SoftLock> spent =
            states_with_something_used_up(tree_, nodes_, chart_, limits_, 2 * most);
        found.has_more_suspects = found.has_more_suspects || spent.size() >= 2 * most;
        std::ranges::move(spent, std::back_inserter(found.suspects));
    }

    [[nodiscard]] std::vector<SoftLock> closed_places(std::size_t most) {
        const Graph forward{nodes_.size(), links_, false};
        const std::vector<std::uint32_t> lost = cut_offs(Graph{nodes_.size(), links_, true});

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
                found.push_back({.at = node.place,
                                 .route = tree_.route(nodes_[place]),
                                 .cut_off = lost[place],
                                 .area = area_from(place, forward)});
            }
            forward.flood({place}, covered);
        }
        return found;
    }

    const Game& game_;
    const Chart& chart_;
    const SearchLimits& limits_;
    /// They leave some for looking at suspects.
    SearchLimits roaming_limits_;
    GameSearch start_;
    Tree tree_;
    Bits taken_;

    std::unordered_map<std::uint64_t, Place> places_by_key_;
    /// For each place, the first state that came to it.
    std::vector<NodeId> nodes_;
    std::deque<Graph::Link> links_;
    /// Whether all the moves from a place have been tried.
    std::vector<bool> is_left_;
    BoxIndex index_;
    std::set<std::size_t> rooms_met_;
    HaulId route_haul_ = 0;
    /// For each checkpoint, a death that leads back to it.
    std::map<std::uint32_t, NodeId> deaths_;
    KeySet seen_;
    /// Each is tagged with its place.
    std::deque<Order> coarse_;
    std::deque<Order> fine_;
};

}  // namespace

Survey survey(const Game& game, const Chart& chart, std::span<const Input> route,
              const Ledger& ledger, const SearchLimits& limits) {
    return Surveyor{game, chart, limits}.run(route, ledger);
}

}  // namespace footwork::solver
