#pragma once

#include <deque>
#include <map>
#include <unordered_map>
#include <vector>

#include "solve/game_search.hpp"
#include "solve/ledger.hpp"
#include "solve/tree.hpp"

namespace footwork::solver {

/// Floods a level at the coarsest grain from real states. A place is flooded once for each set of
/// moves, and again only where a gate nearby has opened. A flood stops at each new gain.
class GroundCovered {
public:
    /// All must outlive it, and it must outlive the routes that it notes in `ledger`.
    GroundCovered(const Game& game, const Chart& chart, Ledger& ledger, const SearchLimits& limits);

    /// Plays `route` on from `from`, and gives a node for every few ticks of it.
    [[nodiscard]] std::vector<NodeId> follow(NodeId from, std::span<const Input> route);
    /// Floods from those of `starts` that are somewhere new. False if it met a limit.
    bool flood(std::span<const NodeId> starts);

    [[nodiscard]] const Held& held_at(NodeId node) const { return held_.at(node); }
    [[nodiscard]] const Game& game_at(NodeId node);
    /// For each thing that granted something new, the first state that had it.
    [[nodiscard]] const std::map<std::size_t, NodeId>& gifts() const { return gifts_; }
    /// The gates that have been touched, but never while open.
    [[nodiscard]] std::vector<std::size_t> gates_met_shut() const;
    /// The latest state that was at rest in `cell`, if any was.
    [[nodiscard]] std::optional<NodeId> resting_in(Chart::Cell cell) const;
    [[nodiscard]] bool has_been_to(std::size_t landmark) const { return been_to_[landmark]; }

    [[nodiscard]] Tree& tree() { return tree_; }

private:
    /// What is held at each node, which is what its parent held unless it gained something.
    struct Holdings {
        std::deque<Held> kinds{Held{}};
        std::deque<std::uint32_t> by_node{0};

        [[nodiscard]] const Held& at(NodeId node) const { return kinds[by_node[node]]; }
    };

    /// Notes what `child` came to. It gets a node if `is_wanted`, or if that is news.
    std::optional<NodeId> take_in(NodeId parent, const Child& child, bool is_wanted);
    void note_gates(Vec2 feet, const Held& held);
    [[nodiscard]] std::size_t room_of(Vec2 feet);

    const Game& game_;
    const Chart& chart_;
    Ledger& ledger_;
    GameSearch start_;
    Tree tree_;
    Holdings held_;
    /// Of the nodes that `follow` made, and of those at which a flood stopped.
    std::unordered_map<NodeId, std::uint64_t> keys_;
    KeySet seen_;

    std::vector<bool> been_to_;
    std::map<std::size_t, NodeId> gifts_;
    /// Where the feet are when the hero touches each gate, and whether one that was met was open.
    BoxIndex by_gates_;
    std::map<std::size_t, bool> gates_met_;
    std::unordered_map<Chart::Cell, NodeId> resting_;
    std::size_t last_room_ = 0;
};

/// A hero who touches this is as near to the gate `box` as it can come while that is shut.
[[nodiscard]] inline Box doorstep_of(const Box& box) { return box.grown(0.25); }

/// Whether `held` has all that `gate` needs, given that `game` may have begun with some.
[[nodiscard]] bool opens(const Game& game, const Held& held, std::size_t gate);

}  // namespace footwork::solver
