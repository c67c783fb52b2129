#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "solve/tree.hpp"

namespace footwork::solver {

/// Nodes that wait to be expanded, in two orders: nearest to a goal, and in the rarest place.
class Frontier {
public:
    struct Entry {
        NodeId node = 0;
        std::uint8_t grain = 0;
        bool taken = false;
    };
    enum class Order : std::uint8_t { nearest, rarest };

    /// With room for the lists to grow.
    static constexpr std::size_t entry_bytes = 2 * (sizeof(Entry) + 2 * sizeof(std::uint64_t));

    /// In each order the lowest comes first.
    void push(NodeId node, std::size_t grain, std::uint32_t cost, std::uint32_t rarity) {
        rank(nearest_, cost);
        rank(rarest_, rarity);
        entries_.push_back({node, static_cast<std::uint8_t>(grain)});
        ++waiting_;
        if (grain == 0) ++coarse_;
    }

    std::optional<Entry> pop(Order order) {
        Heap& heap = order == Order::nearest ? nearest_ : rarest_;
        while (!heap.empty()) {
            std::pop_heap(heap.begin(), heap.end(), std::greater<>{});
            Entry& entry = entries_[static_cast<std::uint32_t>(heap.back())];
            heap.pop_back();
            if (std::exchange(entry.taken, true)) continue;
            --waiting_;
            if (entry.grain == 0) --coarse_;
            return entry;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool empty() const { return waiting_ == 0; }
    /// Whether any waits at the coarsest grain.
    [[nodiscard]] bool has_coarse() const { return coarse_ > 0; }

private:
    /// No two ranks are equal, so every standard library pops them in the same order.
    using Heap = std::vector<std::uint64_t>;

    void rank(Heap& heap, std::uint32_t cost) const {
        heap.push_back(std::uint64_t{cost} << 32 | entries_.size());
        std::push_heap(heap.begin(), heap.end(), std::greater<>{});
    }

    std::vector<Entry> entries_;
    Heap nearest_;
    Heap rarest_;
    std::size_t waiting_ = 0;
    std::size_t coarse_ = 0;
};

}  // namespace footwork::solver
