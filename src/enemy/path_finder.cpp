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
constexpr std::uint32_t no_link = UINT32_MAX;
/// The `Visit::place` of a spot whose cost is final.
constexpr std::uint32_t closed = UINT32_MAX;

std::uint32_t cost_of(std::int64_t raw_distance) {
    return static_cast<std::uint32_t>(raw_distance * stride_cost / enemy::spot_spacing.raw());
}

std::int64_t squared_distance(Vec2 a, Vec2 b) {
    const std::int64_t x = (std::int64_t{a.x.raw()} - b.x.raw()) / 16;
    const std::int64_t y = (std::int64_t{a.y.raw()} - b.y.raw()) / 16;
    return x * x + y * y;
}

}  // namespace

PathFinder::PathFinder(const Navigation& navigation)
    : navigation_(&navigation),
      visits_(navigation.spots().size()),
      open_(visits_.size()),
      links_(visits_.size()) {}

// Ties are broken fully, so that the result is the same everywhere.
bool PathFinder::Open::is_before(const Open& other) const {
    return rank < other.rank + (spot < other.spot ? 1 : 0);
}

void PathFinder::put(std::uint32_t place, Open open) {
    open_[place] = open;
    visits_[open.spot].place = place;
}

void PathFinder::raise(std::uint32_t place, Open open) {
    for (; place > 0 && open.is_before(open_[(place - 1) / 2]); place = (place - 1) / 2) {
        put(place, open_[(place - 1) / 2]);
    }
    put(place, open);
}

void PathFinder::reach(SpotId spot, std::uint32_t cost, std::uint32_t link, Vec2 goal) {
    Visit& visit = visits_[spot];
    const bool is_new = visit.search != search_;
    if (!is_new && (visit.cost <= cost || visit.place == closed)) return;
    const std::uint32_t estimate =
        cost + cost_of(abs(navigation_->spots()[spot].feet.x - goal.x).raw());
    visit = {search_, cost, is_new ? open_size_++ : visit.place, link};
    // Of equal estimates, the one that has come farthest goes first.
    raise(visit.place, {std::uint64_t{estimate} << 32 | ~cost, spot});
}

// Sinking the hole all the way needs no branch that is hard to predict.
SpotId PathFinder::take_best() {
    const SpotId best = open_[0].spot;
    const Open last = open_[--open_size_];
    std::uint32_t place = 0;
    for (std::uint32_t child = 1; child < open_size_; child = place * 2 + 1) {
        child += static_cast<std::uint32_t>(
            open_[std::min(child + 1, open_size_ - 1)].is_before(open_[child]));
        put(place, open_[child]);
        place = child;
    }
    raise(place, last);
    visits_[best].place = closed;
    return best;
}

Path PathFinder::path_to(SpotId end, bool complete) {
    std::size_t first = links_.size();
    for (std::uint32_t link = visits_[end].link; link != no_link;
         link = visits_[navigation_->links()[link].from].link) {
        links_[--first] = link;
    }
    return {complete, end, std::span{links_}.subspan(first)};
}

[[gnu::flatten]] Path PathFinder::find(SpotId from, Vec2 goal) {
    const Navigation& map = *navigation_;
    const std::span<const Spot> spots = map.spots();
    const auto to = map.spot_under(goal);
    // Nothing crosses a distance faster than walking does.
    if (to && spots[*to].surface == spots[from].surface) return {true, *to};
    if (to) goal = spots[*to].feet;

    if (++search_ == 0) {
        std::ranges::fill(visits_, Visit{});
        search_ = 1;
    }
    open_size_ = 0;
    reach(from, 0, no_link, goal);
    const std::int64_t tick_distance = map.motor().rules.rate.per_tick(map.speed()).raw();
    const auto remoteness = [&](SpotId spot) {
        return std::pair{squared_distance(spots[spot].feet, goal), spot};
    };
    SpotId nearest = from;
    while (open_size_ > 0) {
        const SpotId spot = take_best();
        if (spot == to) return path_to(spot, true);
        if (remoteness(spot) < remoteness(nearest)) nearest = spot;

        const Visit visit = visits_[spot];
        for (const SpotId beside : {spot - 1, spot + 1}) {
            if (beside < spots.size() && spots[beside].surface == spots[spot].surface) {
                reach(beside, visit.cost + stride_cost, visit.link, goal);
            }
        }
        for (const Link& link : map.links_from(spot)) {
            reach(link.to, visit.cost + cost_of(link.ticks * tick_distance) + link_surcharge,
                  static_cast<std::uint32_t>(&link - map.links().data()), goal);
        }
    }
    return path_to(nearest, false);
}

}  // namespace footwork
