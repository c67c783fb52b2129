#include <footwork/collision/box_index.hpp>

namespace footwork {

void BoxIndex::insert(const Box& box, std::uint32_t value) {
    constexpr int most_buckets = 16;
    const auto buckets_touched = [&box](std::size_t tier) {
        return (bucket(box.right, tier) - bucket(box.left, tier) + 1) *
               (bucket(box.top, tier) - bucket(box.bottom, tier) + 1);
    };
    std::size_t tier = 0;
    while (tier + 1 < tiers_.size() && buckets_touched(tier) > most_buckets) ++tier;

    entries_.push_back({box, value});
    for (int y = bucket(box.bottom, tier); y <= bucket(box.top, tier); ++y) {
        for (int x = bucket(box.left, tier); x <= bucket(box.right, tier); ++x) {
            tiers_[tier][key(x, y)].push_back(entries_.back());
        }
    }
}

}  // namespace footwork
