#include <footwork/enemy/navigation.hpp>

#include <algorithm>
#include <tuple>

#include "core/must_be_valid.hpp"
#include "enemy/baker.hpp"
#include "enemy/travel.hpp"

namespace footwork {
namespace {

/// Long enough for the feet to get below a one-way platform.
constexpr Fixed drop_seconds = 0.1;

}  // namespace

Navigation::Navigation(const EnemyTuning& tuning, TickRate rate, const World& world,
                       const Box& bounds)
    : motor_(must_be_valid(tuning), rate), speed_(tuning.chase.speed) {
    Baker{*this, tuning.navigation.jump_height, world, bounds}.bake();
}

bool Navigation::same_for(const EnemyTuning& a, const EnemyTuning& b) {
    const auto build = [](const EnemyTuning& kind) {
        const auto& [width, height, flies, gravity, fall_speed, step, slope] = kind.body;
        return std::tuple{width,   height,           flies,
                          gravity, fall_speed,       step,
                          slope,   kind.chase.speed, kind.navigation.jump_height};
    };
    return build(a) == build(b);
}

std::span<const SpotId> Navigation::column(int number) const {
    const auto index = static_cast<std::size_t>(number - first_column_);
    if (number < first_column_ || index + 1 >= column_starts_.size()) return {};
    return std::span{by_column_}.subspan(column_starts_[index],
                                         column_starts_[index + 1] - column_starts_[index]);
}

std::optional<SpotId> Navigation::spot_at(Vec2 feet) const {
    std::optional<SpotId> best;
    Fixed least = coordinate_limit;
    const int left = (feet.x * 2).floor();
    for (const int number : {left, left + 1}) {
        const Fixed across = abs(enemy::spot_spacing * number - feet.x);
        const Fixed slack =
            motor_.rules.slope_limit.drop_over(across) + motor_.rules.step_height + seam_tolerance;
        const std::span<const SpotId> ids = column(number);
        auto id = std::ranges::partition_point(
            ids, [&](SpotId spot) { return spots_[spot].feet.y < feet.y - slack; });
        for (; id != ids.end() && spots_[*id].feet.y <= feet.y + slack; ++id) {
            // Height counts for more, to tell a step from the ground beside it.
            const Fixed distance = across + abs(spots_[*id].feet.y - feet.y) * 4;
            if (distance >= least) continue;
            least = distance;
            best = *id;
        }
    }
    return best;
}

std::optional<SpotId> Navigation::spot_under(Vec2 feet) const {
    if (const auto spot = spot_at(feet)) return spot;
    const std::span<const SpotId> ids = column(enemy::column_of(feet.x));
    const auto above = std::ranges::partition_point(
        ids, [&](SpotId spot) { return spots_[spot].feet.y <= feet.y + enemy::spot_spacing; });
    if (above == ids.begin()) return std::nullopt;
    return *(above - 1);
}

Controls Navigation::controls(const Link& link, int tick, const Body& body) const {
    const TickRate rate = motor_.rules.rate;
    const Fixed x = tick < link.swerve_ticks ? link.swerve_x : spots_[link.to].feet.x;
    return {.velocity = {enemy::speed_toward(body, x, speed_, rate), 0},
            .jump_height = tick == 0 ? link.jump_height : 0,
            .drop = link.drops_through && tick < rate.ticks(drop_seconds)};
}

void Navigation::draw(const World& world, DebugDraw& draw) const {
    for (std::size_t first = 0, last = 1; last <= spots_.size(); ++last) {
        const bool goes_on = last < spots_.size() && spots_[last].surface == spots_[first].surface;
        if (goes_on && spots_[last].feet.y == spots_[first].feet.y) continue;
        if (last - 1 > first) draw.line(spots_[first].feet, spots_[last - 1].feet, walk_colour);
        if (goes_on) draw.line(spots_[last - 1].feet, spots_[last].feet, walk_colour);
        first = last;
    }

    const int ticks_a_line = motor_.rules.rate.ticks(0.07);
    for (const Link& link : links_) {
        Body body = enemy::standing_at(spots_[link.from].feet, motor_, world);
        Vec2 drawn = body.position;
        for (int tick = 1; tick <= link.ticks; ++tick) {
            motor_.drive(body, controls(link, tick - 1, body), world);
            if (tick % ticks_a_line != 0 && tick != link.ticks) continue;
            draw.line(drawn, body.position, link.jump_height > 0 ? jump_colour : drop_colour);
            drawn = body.position;
        }
    }
}

}  // namespace footwork
