#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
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
        for (std::size_t tier = 0; tier < tiers_.size(); ++tier) {
            if (!tiers_[tier].empty()) search(tier, area, visit);
        }
    }

private:
    struct Entry {
        Box box;
        std::uint32_t value;
    };
    /// A box is listed in each bucket that it touches, in the finest tier where those are few.
    using Buckets = std::unordered_map<std::uint32_t, std::vector<Entry>>;

    /// Below this many boxes, or for an area wider than this, looking at every box is quicker.
    static constexpr std::size_t few = 12;
    static constexpr int wide = 256;

    static int bucket(Fixed coordinate, std::size_t tier) {
        return coordinate.floor() >> (2 + 3 * tier);
    }
    static std::uint32_t key(int x, int y) {
        return static_cast<std::uint32_t>(y) * 65521U + static_cast<std::uint32_t>(x);
    }

    template <class Visit>
    void search(std::size_t tier, const Box& area, const Visit& visit) const {
        for (int y = bucket(area.bottom, tier); y <= bucket(area.top, tier); ++y) {
            for (int x = bucket(area.left, tier); x <= bucket(area.right, tier); ++x) {
                const auto found = tiers_[tier].find(key(x, y));
                if (found == tiers_[tier].end()) continue;
                for (const Entry& entry : found->second) {
                    // Of the buckets that the two share, only the first reports the box.
                    if (entry.box.touches(area) &&
                        bucket(greater(entry.box.left, area.left), tier) == x &&
                        bucket(greater(entry.box.bottom, area.bottom), tier) == y) {
                        visit(entry.value);
                    }
                }
            }
        }
    }

    std::vector<Entry> entries_;
    std::array<Buckets, 5> tiers_;
};

}  // namespace footwork
