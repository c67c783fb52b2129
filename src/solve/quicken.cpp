#include <algorithm>
#include <list>
#include <map>

#include <footwork/solve/search.hpp>

#include "solve/tree.hpp"

// A sweep goes forward in time, and at each moment goes on from only so many states: those that
// have gained most and are nearest to the next goal. Each sweep is wider and finer than the last,
// and ends where the best win so far does. One that leaves no state out has found the quickest win
// that its grain can tell.
namespace footwork {
namespace solver {
namespace {

class Sweep {
public:
    Sweep(const Searchable& game, const SearchLimits& limits, std::size_t grain, std::size_t width)
        : game_(game),
          tree_(game, limits),
          grain_(static_cast<std::uint8_t>(grain)),
          width_(width) {}

    /// A win in fewer than `ticks`, if there is one.
    SearchResult run(std::size_t ticks) {
        best_ticks_ = ticks;
        bool goes_on = true;
        for (moments_[0].push_back({Tree::root});
             goes_on && !moments_.empty() && moments_.begin()->first + 1 < best_ticks_;) {
            std::deque<Order> orders =
                best_of(std::move(moments_.extract(moments_.begin()).mapped()));
            goes_on = tree_.flood(
                orders, [this](const Job& job) { take_in(job); }, [this] { return seen_.bytes(); });
        }
        return tree_.result(goes_on ? SearchEnd::exhausted : SearchEnd::out_of_ticks, best_);
    }

    [[nodiscard]] bool left_some_out() const { return left_some_out_; }

private:
    struct Entry {
        NodeId node = 0;
        std::uint64_t key = 0;
        std::uint32_t gains = 0;
        Fixed distance;
    };

    void take_in(const Job& job) {
        for (const Child& child : job.children) {
            const std::size_t elapsed = tree_[job.order.node].elapsed + child.ticks;
            if (child.last.outcome == Searchable::Outcome::lost || elapsed >= best_ticks_) continue;
            const HaulId haul = tree_.note(job.order.node, child);
            const std::uint64_t key = child.summary.keys[grain_] ^ mix(haul);
            const bool is_won = child.last.outcome == Searchable::Outcome::won;
            if (!is_won && seen_.contains(key)) continue;
            const NodeId node = tree_.add(job.order.node, child, haul);
            if (is_won) {
                best_ = node;
                best_ticks_ = elapsed;
            } else {
                moments_[elapsed].push_back({node, key, child.summary.gains});
            }
        }
    }

    /// Aiming is slow, so the last few aims are kept.
    Searchable& aimed_from(NodeId node) {
        const HaulId haul = tree_[node].haul;
        auto found = std::ranges::find(aims_, haul, &Aim::first);
        if (found == aims_.end()) {
            if (aims_.size() < 2 * most_hauls) aims_.emplace_back(haul, game_.copy());
            found = std::prev(aims_.end());
            found->first = haul;
            std::vector<std::byte> state(game_.state_size());
            tree_.game_at(node).save(state);
            found->second->load(state);
            Bits left = tree_.haul(haul);
            for (std::size_t goal = 0; goal < game_.goal_count(); ++goal)
                left.set(goal, !left.has(goal));
            found->second->aim(left);
        }
        aims_.splice(aims_.begin(), aims_, found);
        return *found->second;
    }

    std::deque<Order> best_of(std::vector<Entry> entries) {
        std::ranges::stable_sort(entries, std::greater{}, &Entry::gains);
        std::map<HaulId, std::vector<Entry>> by_haul;
        for (Entry& entry : entries) {
            const HaulId haul = tree_[entry.node].haul;
            if (by_haul.size() == most_hauls && !by_haul.contains(haul)) continue;
            entry.distance =
                aimed_from(entry.node)
                    .distance_in_space(tree_[entry.node].place, tree_[entry.node].height);
            by_haul[haul].push_back(entry);
        }
        std::deque<Order> orders;
        for (auto& [haul, alike] : by_haul) {
            std::ranges::stable_sort(alike, {}, &Entry::distance);
            std::size_t room = width_ / by_haul.size() + 1;
            for (const Entry& entry : alike) {
                left_some_out_ = left_some_out_ || room == 0;
                if (room == 0) break;
                if (!seen_.insert(entry.key)) continue;
                orders.push_back({entry.node, grain_});
                --room;
            }
        }
        return orders;
    }

    using Aim = std::pair<HaulId, std::unique_ptr<Searchable>>;
    static constexpr std::size_t most_hauls = 3;

    const Searchable& game_;
    Tree tree_;
    std::uint8_t grain_;
    std::size_t width_;
    /// By the ticks since the start.
    std::map<std::size_t, std::vector<Entry>> moments_;
    KeySet seen_;
    std::list<Aim> aims_;
    NodeId best_ = Tree::root;
    std::size_t best_ticks_ = 0;
    bool left_some_out_ = false;
};

}  // namespace
}  // namespace solver

SearchResult quicken(const Searchable& game, std::span<const Input> route,
                     const SearchLimits& limits) {
    SearchResult best{.end = SearchEnd::won, .route = {route.begin(), route.end()}};
    SearchLimits left = limits;
    left.progress = [&](const SearchProgress& now) {
        return !limits.progress || limits.progress({best.ticks_simulated + now.ticks_simulated});
    };
    std::size_t coarsest = 1;
    for (std::size_t width = 4; coarsest < Searchable::grains; width *= 4) {
        for (std::size_t grain = coarsest;
             grain <= std::max<std::size_t>(coarsest, 2) && grain < Searchable::grains; ++grain) {
            left.budget = limits.budget - best.ticks_simulated;
            solver::Sweep sweep{game, left, grain, width};
            SearchResult found = sweep.run(best.route.size());
            best.ticks_simulated += found.ticks_simulated;
            if (!found.route.empty()) best.route = std::move(found.route);
            if (found.end != SearchEnd::exhausted) return best;
            if (!sweep.left_some_out()) coarsest = grain + 1;
        }
    }
    return best;
}

}  // namespace footwork
