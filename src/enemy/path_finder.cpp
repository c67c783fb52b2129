#include <algorithm>
#include <utility>

#include <footwork/enemy/navigation.hpp>

#include "enemy/travel.hpp"

// Costs are in sixteenths of the walk from one spot to the next.
namespace footwork {
namespace {

constexpr std::uint32_t stride_cost = 16;
/// Makes walking win a tie with jumping.
constexpr std::uint32_t link_surcharge = 8;

std::uint32_t cost_of(std::int64_t raw_distance) {
    return static_cast<std::uint32_t>(raw_distance * stride_cost / enemy::spot_spacing.raw());
}

std::int64_t squared_distance(Vec2 a, Vec2 b) {
    const std::int64_t x = (std::int64_t{a.x.raw()} - b.x.raw()) / 16;
    const std::int64_t y = (std::int64_t{a.y.raw()} - b.y.raw()) / 16;
    return x * x + y * y;
}

struct GraphToGoal {
    const Navigation& map;
    Vec2 goal;
    std::int64_t tick_distance = map.motor().rules.rate.per_tick(map.speed()).raw();

    [[nodiscard]] std::uint32_t estimate(SpotId spot) const {
        return cost_of(abs(map.spots()[spot].feet.x - goal.x).raw());
    }
    [[nodiscard]] std::pair<std::int64_t, SpotId> remoteness(SpotId spot) const {
        return {squared_distance(map.spots()[spot].feet, goal), spot};
    }
    template <class Go>
    void each_way(SpotId spot, std::uint32_t last, const Go& go) const {
        const std::span<const Spot> spots = map.spots();
        for (const SpotId beside : {spot - 1, spot + 1}) {
            if (beside < spots.size() && spots[beside].surface == spots[spot].surface)
                go(beside, stride_cost, last);
        }
        for (const Link& link : map.links_from(spot)) {
            go(link.to, cost_of(link.ticks * tick_distance) + link_surcharge,
               static_cast<std::uint32_t>(&link - map.links().data()));
        }
    }
};

}  // namespace

PathFinder::PathFinder(const Navigation& navigation)
    : navigation_(&navigation),
      search_(navigation.spots().size()),
      links_(navigation.spots().size()) {}

[[gnu::flatten]] Path PathFinder::find(SpotId from, Vec2 goal) {
    const Navigation& map = *navigation_;
    const std::span<const Spot> spots = map.spots();
    const auto to = map.spot_under(goal);
    // Nothing crosses a distance faster than walking does.
    if (to && spots[*to].surface == spots[from].surface) return {true, *to};
    if (to) goal = spots[*to].feet;

    const PathSearch::End end = search_.run(GraphToGoal{map, goal}, from, to);
    std::size_t first = links_.size();
    for (std::uint32_t link = search_.link_to(end.spot); link != PathSearch::no_link;
         link = search_.link_to(map.links()[link].from)) {
        links_[--first] = link;
    }
    return {end.complete, end.spot, std::span{links_}.subspan(first)};
}

}  // namespace footwork
