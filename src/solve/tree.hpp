#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <footwork/solve/search.hpp>

#include "solve/key_set.hpp"
#include "solve/workers.hpp"

namespace footwork::solver {

using NodeId = std::uint32_t;
/// Names a set of gained goals.
using HaulId = std::uint32_t;

inline constexpr std::uint32_t absent = UINT32_MAX;

/// A real state: the one that holding `buttons` for `ticks` leads to from `parent`.
struct Node {
    NodeId parent = absent;
    Buttons buttons;
    std::uint16_t ticks = 0;
    /// Since the root.
    std::uint32_t elapsed = 0;
    HaulId haul = 0;
    /// Where its state is kept, if it is. If not, it is simulated again from an ancestor.
    std::uint32_t slot = absent;
    Vec2 place;
    bool settled = false;
    bool last_chance = false;
};

/// Where a move led.
struct Child {
    Buttons buttons;
    std::uint16_t ticks = 0;
    Searchable::Tick last;
    Searchable::Summary summary;
    /// Only if it is not what the parent had.
    std::optional<Bits> gained;
};

/// A node to try moves from.
struct alignas(cache_line) Job {
    NodeId node = 0;
    std::size_t grain = 0;
    /// Also tries carrying on as before until settled.
    bool seeks_footing = false;

    std::vector<Child> children;
    /// Of the node itself.
    int toll = 0;
    std::int64_t ticks = 0;
    std::uint32_t slot = absent;
    bool cut_short = false;
};

/// Every state that was kept, and the simulation that makes more. It holds to the limits.
class Tree {
public:
    static constexpr NodeId root = 0;

    Tree(const Searchable& start, const SearchLimits& limits);

    [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_[id]; }
    [[nodiscard]] const Bits& haul(HaulId id) const { return hauls_[id]; }

    /// Fills in each job's children, the same on any number of threads. `other_bytes` is the
    /// memory that the caller holds. Says which limit was met, if one was.
    [[nodiscard]] std::optional<SearchEnd> expand(std::span<Job> jobs, std::size_t other_bytes);
    /// The haul that `child` has. It also notes the child's place and gains as reached.
    HaulId note(NodeId parent, const Child& child);
    NodeId add(NodeId parent, const Child& child, HaulId haul);

    /// Plays `route` on from `from`. `add_node(parent, child)` makes a node of every few ticks.
    void follow(NodeId from, std::span<const Input> route,
                const std::function<NodeId(NodeId, const Child&)>& add_node);

    /// The calling thread's game, put in the state of `id`.
    Searchable& game_at(NodeId id);
    /// Keeps that game's state as the one of `id`.
    void keep(NodeId id);
    /// That game, in whatever state it is.
    [[nodiscard]] Searchable& game() { return *hands_.front().game; }

    [[nodiscard]] std::vector<Input> route(NodeId id) const;
    [[nodiscard]] std::int64_t ticks() const { return ticks_; }
    void count_ticks(std::int64_t ticks) { ticks_ += ticks; }
    [[nodiscard]] SearchResult result(SearchEnd end, NodeId last) const;

private:
    /// What one thread works with.
    struct alignas(cache_line) Hand {
        std::unique_ptr<Searchable> game;
        std::vector<std::byte> state;
        std::vector<Searchable::Move> moves;
        std::vector<NodeId> lineage;
    };

    [[nodiscard]] std::span<std::byte> state_in(std::uint32_t slot);
    [[nodiscard]] std::uint32_t new_slot();
    [[nodiscard]] bool is_worth_keeping(NodeId id) const;
    [[nodiscard]] std::size_t bytes() const;
    HaulId haul_id(const Bits& gained);
    std::int64_t restore(Hand& hand, NodeId id);
    void work(Hand& hand, Job& job, std::int64_t allowance);

    const SearchLimits& limits_;
    std::size_t state_size_;
    std::size_t slots_per_page_;
    /// A state is kept at every so many nodes along a route.
    int stride_;
    Workers workers_;
    std::vector<Hand> hands_;

    std::deque<Node> nodes_;
    std::vector<std::vector<std::byte>> pages_;
    std::uint32_t slots_ = 0;
    std::deque<Bits> hauls_;
    std::map<std::vector<std::uint32_t>, HaulId> haul_ids_;
    Bits ever_gained_;
    KeySet seen_places_;
    std::vector<Vec2> places_;
    std::int64_t ticks_ = 0;
};

/// A hash of the tile that `place` is in.
[[nodiscard]] inline std::uint64_t tile_key(Vec2 place) {
    return mix(static_cast<std::uint64_t>(place.x.floor() * std::int64_t{65536} + place.y.floor()));
}

}  // namespace footwork::solver
