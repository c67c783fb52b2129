#include "enemy/travel.hpp"

namespace footwork::enemy {
namespace {

/// A goal that keeps moving is planned for no more often than this.
constexpr Fixed seconds_between_plans = 0.25;
/// How high it hops when something that was not baked, such as a crate, is in its way.
constexpr Fixed hop_height = 1.25;

class Traveller {
public:
    Traveller(Journey& journey, const Body& body, Vec2 goal, Fixed speed, PathFinder& paths,
              const World& world)
        : journey_(journey),
          body_(body),
          goal_(goal),
          speed_(speed),
          paths_(paths),
          map_(paths.navigation()),
          rate_(map_.motor().rules.rate),
          probe_(world, body.mask) {}

    Progression go() {
        if (journey_.ticks_until_plan > 0) --journey_.ticks_until_plan;
        if (journey_.link_ticks > 0) {
            if (const auto controls = follow_link()) return {*controls};
            journey_ = {};
        }
        // In the air with no link it was knocked or has hopped, and carries on the way it was
        // going.
        if (!body_.grounded()) return {{{hopping_speed(), 0}}};
        const auto here = map_.spot_at(body_.position);
        if (!here) return find_footing();
        if (needs_plan(*here)) plan(*here);
        return walk();
    }

private:
    [[nodiscard]] const Link* link() const {
        return journey_.link < map_.links().size() ? &map_.links()[journey_.link] : nullptr;
    }

    std::optional<Controls> follow_link() {
        const Link* taken = link();
        if (taken == nullptr) return std::nullopt;
        if (journey_.link_ticks >= taken->ticks && body_.grounded()) return std::nullopt;
        const Controls controls = map_.controls(*taken, journey_.link_ticks, body_);
        if (journey_.link_ticks < UINT16_MAX) ++journey_.link_ticks;
        return controls;
    }

    [[nodiscard]] Fixed hopping_speed() const {
        if (journey_.stop >= map_.spots().size()) return 0;
        return speed_toward(body_, walk_end(), speed_, rate_);
    }

    /// It stands on something that was not baked. It steps off toward the goal once that is safe.
    Progression find_footing() {
        journey_ = {};
        const int direction = sign(goal_.x - body_.position.x);
        const Vec2 beyond = body_.position + Vec2{body_.size.x * direction, 0};
        const bool is_safe =
            map_.spot_under(beyond) ||
            probe_.sweep(Box::standing_at(beyond, body_.size), Side::down, seam_tolerance);
        if (!is_safe) return {};
        return {{{speed_toward(body_, goal_.x, speed_, rate_), 0}}};
    }

    bool needs_plan(SpotId here) {
        const std::span<const Spot> spots = map_.spots();
        if (journey_.stop >= spots.size()) return true;
        if (spots[journey_.stop].surface != spots[here].surface) return true;
        if (journey_.ticks_until_plan > 0) return false;
        const auto goal = map_.spot_under(goal_);
        return goal && *goal != journey_.goal;
    }

    void plan(SpotId here) {
        const Path path = paths_.find(here, goal_);
        journey_ = {
            .goal = map_.spot_under(goal_).value_or(Journey::none),
            .stop = path.end,
            .ticks_until_plan = static_cast<std::uint16_t>(rate_.ticks(seconds_between_plans))};
        if (path.links.empty()) return;
        journey_.link = path.links.front();
        journey_.stop = link()->from;
    }

    /// The last stretch leads to the goal itself, as far as that is over this surface.
    [[nodiscard]] Fixed walk_end() const {
        const std::span<const Spot> spots = map_.spots();
        const Spot& stop = spots[journey_.stop];
        if (link() != nullptr || journey_.stop != journey_.goal) return stop.feet.x;
        const Fixed way = goal_.x - stop.feet.x;
        const std::int64_t beside = std::int64_t{journey_.stop} +
                                    column_of(goal_.x + spot_spacing / 2 * sign(way)) -
                                    column_of(stop.feet.x);
        const bool is_over = beside >= 0 && beside < std::ssize(spots) &&
                             spots[static_cast<std::size_t>(beside)].surface == stop.surface;
        return is_over ? goal_.x : stop.feet.x;
    }

    Progression walk() {
        const Fixed end = walk_end();
        if (stands_at(body_, end) && link() != nullptr) {
            journey_.link_ticks = 1;
            return {map_.controls(*link(), 0, body_)};
        }
        Controls controls{{speed_toward(body_, end, speed_, rate_), 0}};
        if (stands_at(body_, end)) return {controls, true};

        const Side side = side_of(sign(end - body_.position.x));
        if (body_.touches(side)) {
            const Box raised = body_.box().moved({0, hop_height});
            if (probe_.blocked(raised) || probe_.sweep(raised, side, seam_tolerance)) {
                return {controls, true};
            }
            controls.jump_height = hop_height;
        }
        return {controls};
    }

    Journey& journey_;
    const Body& body_;
    Vec2 goal_;
    Fixed speed_;
    PathFinder& paths_;
    const Navigation& map_;
    TickRate rate_;
    Probe probe_;
};

}  // namespace

Fixed speed_toward(const Body& body, Fixed x, Fixed speed, TickRate rate) {
    const Fixed belt = body.grounded() ? rate.per_tick(body.ground.conveyor_speed) : 0;
    return speed_toward(x - body.position.x - belt, speed, rate);
}

[[gnu::noinline]] Progression travel(Journey& journey, const Body& body, Vec2 goal, Fixed speed,
                                     PathFinder& paths, const World& world) {
    return Traveller{journey, body, goal, speed, paths, world}.go();
}

}  // namespace footwork::enemy
