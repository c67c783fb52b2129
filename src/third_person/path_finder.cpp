#include <algorithm>

#include <footwork/third_person/navigation.hpp>

// Costs are in centimetres of walking.
namespace footwork::third_person {
namespace {

/// Makes walking win a tie with jumping.
constexpr std::uint32_t flight_surcharge = 50;
constexpr double seconds_between_searches = 0.25;

std::uint32_t centimetres(double metres) { return static_cast<std::uint32_t>(metres * 100); }

/// Whether a body that takes `link` would pass through an obstacle.
bool is_shut(const Navigation& map, const Navigation::Link& link, std::span<const Box3> obstacles) {
    if (obstacles.empty()) return false;
    const BodyTuning& body = map.body().tuning();
    const auto width = static_cast<float>(2 * body.radius);
    const Vec3 from = map.spots()[link.from];
    const Vec3 to = map.spots()[link.to];
    const auto rise = static_cast<float>(link.launch_speed * link.launch_speed / body.gravity / 2);
    // Its own spot is left out, so that a body can walk away from what has come up against it.
    const Vec3 next = lerp(from, to, std::min(1.0F, Navigation::spacing / length(to - from)));
    Box3 passed =
        Box3::standing_at(to + upward(0.05F), {width, static_cast<float>(body.height), width});
    passed.add(next + upward(0.05F));
    passed.add(lerp(from, to, 0.3F) + upward(static_cast<float>(body.height) + rise));
    return std::ranges::any_of(obstacles, [&](const Box3& box) { return box.touches(passed); });
}

struct GraphToGoal {
    const Navigation& map;
    Vec3 goal;
    std::span<const Box3> obstacles;

    [[nodiscard]] std::uint32_t estimate(SpotId spot) const {
        const Vec3 offset = map.spots()[spot] - goal;
        const auto [less, more] = std::minmax({std::abs(offset.x), std::abs(offset.z)});
        return centimetres(more + 0.41 * less);
    }
    [[nodiscard]] float remoteness(SpotId spot) const {
        const Vec3 offset = map.spots()[spot] - goal;
        return dot(offset, offset);
    }
    template <class Go>
    void each_way(SpotId spot, std::uint32_t /*last*/, const Go& go) const {
        const Navigation::Options& options = map.options();
        for (const Navigation::Link& link : map.links_from(spot)) {
            if (is_shut(map, link, obstacles)) continue;
            const std::uint32_t cost =
                link.flies ? centimetres(link.ticks * options.rate.tick_seconds() * options.speed) +
                                 flight_surcharge
                           : centimetres(length(map.spots()[link.to] - map.spots()[spot]));
            go(link.to, cost, static_cast<std::uint32_t>(&link - map.links().data()));
        }
    }
};

}  // namespace

void PathFinder::plan(Journey& journey, const BodyState& state, const World& world, Vec3 goal,
                      std::span<const Box3> obstacles) {
    const Navigation& map = *navigation_;
    journey = {.ticks =
                   static_cast<std::uint16_t>(map.options().rate.ticks(seconds_between_searches))};
    const std::optional<SpotId> from = map.spot_near(world, state.position, 0.6F);
    if (!from) return;
    const std::optional<SpotId> to = map.spot_near(world, goal, 4);
    const PathSearch::End end =
        search_.run(GraphToGoal{map, to ? map.spots()[*to] : goal, obstacles}, *from, to);
    path_.clear();
    for (SpotId spot = end.spot; spot != *from; spot = map.links()[path_.back()].from)
        path_.push_back(search_.link_to(spot));
    const std::size_t count = std::min(path_.size(), journey.links.size());
    std::ranges::copy(std::span{path_}.last(count), journey.links.begin());
    journey.count = static_cast<std::uint16_t>(count);
    journey.is_cut_off = count == 0 && !end.complete && length(goal - state.position) > 2;
    journey.is_joining = count > 0;
    if (count > 0) journey.ticks = 0;
}

std::optional<Vec3> PathFinder::steer(Journey& journey, BodyState& state, const World& world,
                                      Vec3 goal, double speed, std::span<const Box3> obstacles) {
    const Navigation& map = *navigation_;
    const auto link = [&]() -> const Navigation::Link& {
        return map.links()[journey.links[journey.count - 1]];
    };
    if (journey.count > 0 && !journey.is_joining && map.stands_at(state, link().to)) {
        --journey.count;
        journey.ticks = 0;
    }
    if (journey.count > 0 && state.grounded()) {
        const double slowness = std::max(1.0, map.options().speed / std::max(speed, 0.1));
        const bool is_late =
            journey.ticks > (link().ticks + map.options().rate.ticks(0.3)) * slowness;
        if (is_late || is_shut(map, link(), obstacles)) journey = {};
    }
    if (journey.count == 0 && journey.ticks == 0 && state.grounded())
        plan(journey, state, world, goal, obstacles);
    if (journey.count == 0) {
        if (journey.ticks > 0) --journey.ticks;
        return journey.is_cut_off ? std::optional{Vec3{}} : std::nullopt;
    }

    if (journey.is_joining && map.stands_at(state, link().from)) {
        journey.is_joining = false;
        journey.ticks = 0;
    }
    // A leap begins at the very point from which it was tried, or as near as the body can get.
    const Vec3 take_off = map.spots()[link().from];
    if (journey.ticks == 0 && link().flies && length(horizontal(state.achieved)) > 0.1F &&
        length(horizontal(take_off - state.position)) > 0.002F)
        return map.stride_to(state, take_off, map.options().speed);
    const bool sets_off = journey.ticks++ == 0;
    if (journey.is_joining) return map.stride_to(state, map.spots()[link().from], speed);
    if (sets_off) state.velocity.y = link().launch_speed;
    return map.stride_to(state, map.spots()[link().to], link().flies ? map.options().speed : speed);
}

}  // namespace footwork::third_person
