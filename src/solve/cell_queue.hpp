#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "solve/chart.hpp"

namespace footwork::solver {

/// Cells that wait, by a small rank, with no sorting: there is a list for each rank.
class CellQueue {
public:
    /// The rank of an empty queue.
    static constexpr std::uint32_t none = UINT32_MAX;

    /// Calls `forget(cell)` for each that was ever pushed.
    template <class Forget>
    void clear(const Forget& forget) {
        for (const Entry& entry : entries_) forget(entry.cell);
        firsts_.clear();
        entries_.clear();
        lowest_ = 0;
    }

    void push(Chart::Cell cell, std::uint32_t rank) {
        if (rank >= firsts_.size()) firsts_.resize(rank + 64, none);
        entries_.push_back({cell, firsts_[rank]});
        firsts_[rank] = static_cast<std::uint32_t>(entries_.size() - 1);
        lowest_ = std::min(lowest_, rank);
    }

    [[nodiscard]] std::uint32_t lowest_rank() {
        while (lowest_ < firsts_.size() && firsts_[lowest_] == none) ++lowest_;
        return lowest_ < firsts_.size() ? lowest_ : none;
    }

    /// Calls `take(cell)` for each that now waits with `rank`. It may push more, of any rank.
    template <class Take>
    void take_all(std::uint32_t rank, const Take& take) {
        for (std::uint32_t next = std::exchange(firsts_[rank], none); next != none;) {
            const Entry entry = entries_[next];
            next = entry.next;
            take(entry.cell);
        }
    }

private:
    struct Entry {
        Chart::Cell cell;
        std::uint32_t next;
    };

    std::vector<std::uint32_t> firsts_;
    std::vector<Entry> entries_;
    std::uint32_t lowest_ = 0;
};

}  // namespace footwork::solver
