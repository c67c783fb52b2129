#include <footwork/collision/box_index.hpp>

#include <algorithm>
#include <bit>

namespace footwork {

void BoxIndex::insert(const Box& box, std::uint32_t value) {
    constexpr int most_buckets = 16;
    const auto buckets_touched = [&box](std::size_t tier) {
        return (bucket(box.right, tier) - bucket(box.left, tier) + 1) *
               (bucket(box.top, tier) - bucket(box.bottom, tier) + 1);
    };
    std::size_t tier = 0;
    while (tier + 1 < tiers_.size() && buckets_touched(tier) > most_buckets) ++tier;

    Tier& own = tiers_[tier];
    own.members.push_back(static_cast<std::uint32_t>(entries_.size()));
    own.listings += static_cast<std::size_t>(buckets_touched(tier));
    entries_.push_back({box, value, own.members.back()});
    tier_count_ = std::max(tier_count_, tier + 1);
    if (own.listings <= own.slots.size()) return list(tier, entries_.back());
    own.slots.assign(std::bit_ceil(own.listings + 1), {});
    for (const std::uint32_t member : own.members) list(tier, entries_[member]);
}

void BoxIndex::list(std::size_t tier, const Entry& entry) {
    Tier& own = tiers_[tier];
    for (int y = bucket(entry.box.bottom, tier); y <= bucket(entry.box.top, tier); ++y) {
        for (int x = bucket(entry.box.left, tier); x <= bucket(entry.box.right, tier); ++x) {
            std::vector<Entry>& slot = own.slots[own.slot_of(x, y)];
            if (slot.empty() || slot.back().number != entry.number) slot.push_back(entry);
        }
    }
}

}  // namespace footwork
