#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include <footwork/core/geometry.hpp>

namespace footwork {

/// Finds which of many fixed boxes touch an area, in time that does not grow with the map's size
/// and with memory in step with their number. Searching allocates nothing.
class BoxIndex {
public:
    /// `value` is what searches report for this box.
    void insert(const Box& box, std::uint32_t value);

    [[nodiscard]] bool empty() const { return entries_.empty(); }

    /// Calls `visit(value)` once for each box that overlaps or touches `area`, in an order that
    /// depends only on the boxes, the order they were inserted in, and the area.
    template <class Visit>
    void for_each(const Box& area, const Visit& visit) const {
        if (entries_.size() <= few || area.width() > wide || area.height() > wide) {
            for (const Entry& entry : entries_) {
                if (entry.box.touches(area)) visit(entry.value);
            }
            return;
        }
        // Hits are gathered with no branch, since no CPU can predict them.
        std::array<std::uint32_t, 32> hits;
        std::size_t count = 0;
        const auto flush = [&] {
            for (std::size_t hit = 0; hit < count; ++hit) visit(hits[hit]);
            count = 0;
        };
        for (std::size_t tier = 0; tier < tier_count_; ++tier) {
            if (is_clear(tiers_[tier], area)) continue;
            search(tier, area, [&](std::uint32_t value, bool is_hit) {
                hits[count] = value;
                count += is_hit ? 1 : 0;
                if (count == hits.size()) flush();
            });
        }
        flush();
    }

private:
    struct Entry {
        Box box;
        std::uint32_t value;
        /// Its place in `entries_`.
        std::uint32_t number;
    };
    /// A box is listed in each bucket that it touches, in the finest tier where those are few.
    struct Tier {
        /// A power of two of them. Buckets that share one cost time, but change no answer.
        std::vector<std::vector<Entry>> slots;
        std::vector<std::uint32_t> members;
        std::size_t listings = 0;

        [[nodiscard]] std::size_t slot_of(int x, int y) const {
            const std::uint32_t row = static_cast<std::uint32_t>(y) * 0x9e3779b1U >> 8;
            return (row + static_cast<std::uint32_t>(x)) & (slots.size() - 1);
        }
    };

    /// Below this many boxes, or for an area wider than this, looking at every box is quicker.
    static constexpr std::size_t few = 12;
    static constexpr int wide = 256;
    static constexpr std::size_t few_in_a_tier = 4;

    static int bucket(Fixed coordinate, std::size_t tier) {
        return coordinate.floor() >> (2 + 3 * tier);
    }
    void list(std::size_t tier, const Entry& entry);
    /// A coarse tier often holds only a level's floor and walls, which are quicker to rule out.
    [[nodiscard]] bool is_clear(const Tier& tier, const Box& area) const {
        const auto touches = [&](std::uint32_t member) {
            return entries_[member].box.touches(area);
        };
        return tier.members.size() <= few_in_a_tier && std::ranges::none_of(tier.members, touches);
    }

    template <class Offer>
    void search(std::size_t tier, const Box& area, const Offer& offer) const {
        const Tier& own = tiers_[tier];
        const int first = bucket(area.left, tier);
        const int last = bucket(area.right, tier);
        for (int y = bucket(area.bottom, tier), top = bucket(area.top, tier); y <= top; ++y) {
            for (int x = first; x <= last; ++x) {
                for (const Entry& entry : own.slots[own.slot_of(x, y)]) {
                    // Of the buckets that the two share, only the first reports the box.
                    const Box shared{
                        greater(entry.box.left, area.left), greater(entry.box.bottom, area.bottom),
                        lesser(entry.box.right, area.right), lesser(entry.box.top, area.top)};
                    const int misses =
                        (shared.right - shared.left).raw() | (shared.top - shared.bottom).raw();
                    offer(entry.value, ((bucket(shared.left, tier) ^ x) |
                                        (bucket(shared.bottom, tier) ^ y) | misses >> 31) == 0);
                }
            }
        }
    }

    std::vector<Entry> entries_;
    std::array<Tier, 5> tiers_;
    std::size_t tier_count_ = 0;
};

}  // namespace footwork
