#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <footwork/solve/search.hpp>

#include "solve/workers.hpp"

namespace footwork::solver {

using NodeId = std::uint32_t;

/// No move is held for longer.
inline constexpr Fixed longest_flight_seconds = 2;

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
struct Order {
    NodeId node = 0;
    std::uint8_t grain = 0;
    /// Also tries carrying on as before until settled.
    bool seeks_footing = false;
    /// For whoever gave the order.
    std::uint32_t tag = 0;
};

/// How to come to a node's state: from one that was kept, by holding some inputs.
struct Way {
    struct Hold {
        Buttons buttons;
        std::uint16_t ticks = 0;
    };

    std::span<const std::byte> from;
    /// The last comes first.
    std::vector<Hold> holds;

    /// Returns the ticks that it took.
    std::int64_t play(Searchable& game) const;
};

/// An order with all that it takes to carry it out, since the tree grows meanwhile.
struct alignas(cache_line) Job {
    Order order;
    Way way;
    /// What the node was come to with.
    Buttons held;
    /// The most ticks that it may take.
    std::int64_t allowance = 0;
    bool has_all_that_is_left = false;
    /// Where to keep the node's state, if it is to be kept.
    std::span<std::byte> keep_in;
    std::uint32_t slot = 0;

    std::vector<Child> children;
    /// Of the node itself.
    int toll = 0;
    std::int64_t ticks = 0;
    bool cut_short = false;
};

/// What one thread works with.
class alignas(cache_line) Hand {
public:
    explicit Hand(const Searchable& start);

    [[nodiscard]] Searchable& game() { return *game_; }
    /// Tries the job's next move. True when none is left, and only then may another job begin.
    bool work(Job& job);

private:
    void begin(Job& job);
    void try_move(Job& job, const Searchable::Move& move);

    std::unique_ptr<Searchable> game_;
    /// Room for the longest move, and as much again for finding the way back to a node.
    int reserve_;
    std::vector<std::byte> state_;
    /// Of the job in hand: its node, and the moves from there.
    Child from_;
    std::vector<Searchable::Move> moves_;
    bool is_busy_ = false;
};

}  // namespace footwork::solver
