#include "enemy/pilot.hpp"

#include "enemy/travel.hpp"

namespace footwork {
namespace {

/// A target must move this far to count as having moved, so that no enemy jitters under it.
constexpr Fixed dead_band = 0.25;
constexpr Fixed arrival_gap = 1.0 / 64;
/// A patrol point is seldom placed exactly on the ground.
constexpr Fixed arrival_height = 1.5;

Vec2 within_reach(Vec2 way) {
    return {clamp(way.x, -coordinate_limit, coordinate_limit),
            clamp(way.y, -coordinate_limit, coordinate_limit)};
}

}  // namespace

Percepts EnemyController::Pilot::perceive() {
    if (kind_.motor_.flies && enemy_.brain.machine.current == StateId::none) pick_waypoint();
    Percepts percepts{.blocked = enemy_.blocked != 0, .on_ground = body_.grounded()};
    if (!enemy_.alive()) return percepts;
    if (const auto point = patrol_point()) percepts.arrived = is_at(*point);

    const Target* target = kind_.senses_.choose(body_, around_.world, around_.targets, enemy_.id(),
                                                enemy_.brain.health.team);
    if (target == nullptr) return percepts;
    percepts.target = target->id;
    percepts.target_distance = gap_between(body_.box(), target->box);

    // A flier goes for the middle of a body.
    const Vec2 feet =
        kind_.motor_.flies ? target->box.centre() - Vec2{0, body_.size.y / 2} : target->box.feet();
    if (abs(feet.x - enemy_.quarry.x) > dead_band) enemy_.quarry.x = feet.x;
    enemy_.quarry.y = feet.y;
    return percepts;
}

bool EnemyController::Pilot::finds_its_way() const {
    return around_.paths != nullptr && kind_.tuning_.navigation.enabled && !kind_.motor_.flies;
}

std::optional<Vec2> EnemyController::Pilot::patrol_point() const {
    const std::span<const Vec2> points = around_.patrol_points;
    if (points.empty()) return kind_.motor_.flies ? std::optional{enemy_.waypoint} : std::nullopt;
    // Stop 0 is home. Past the last point, the stops count back down.
    const std::size_t stops = kind_.tuning_.route.loop ? points.size() + 1 : points.size() * 2;
    std::size_t stop = (enemy_.leg + std::size_t{1}) % stops;
    if (stop > points.size()) stop = stops - stop;
    return stop == 0 ? enemy_.home : points[stop - 1];
}

bool EnemyController::Pilot::is_at(Vec2 point) const {
    const Vec2 way = point - body_.position;
    if (abs(way.x) > arrival_gap) return false;
    if (kind_.motor_.flies) return abs(way.y) <= arrival_gap;
    return !finds_its_way() || (body_.grounded() && abs(way.y) <= arrival_height);
}

void EnemyController::Pilot::pick_waypoint() {
    const Fixed degrees = enemy_.random.fixed(0, 360);
    const Fixed distance = kind_.wander_radius_ * sqrt(enemy_.random.fixed(0, 0.999));
    enemy_.waypoint = enemy_.home + Vec2{cos_degrees(degrees), sin_degrees(degrees)} * distance;
}

void EnemyController::Pilot::begin_next_leg() {
    const std::size_t points = around_.patrol_points.size();
    if (points > 0) {
        const std::size_t legs = kind_.tuning_.route.loop ? points + 1 : points * 2;
        enemy_.leg = static_cast<std::uint16_t>((enemy_.leg + std::size_t{1}) % legs);
    } else if (kind_.motor_.flies) {
        pick_waypoint();
    } else {
        face(-body_.facing);
    }
}

void EnemyController::Pilot::face(int direction) {
    if (direction != 0) body_.facing = static_cast<std::int16_t>(direction);
}

void EnemyController::Pilot::face_toward(Vec2 point) {
    const Fixed way = point.x - body_.position.x;
    if (abs(way) > dead_band) face(sign(way));
}

Controls EnemyController::Pilot::go_ahead(Fixed speed, bool heeds_cliffs) {
    const Fixed wanted = kind_.rate().per_tick(speed);
    if (wanted <= 0) return {};
    Fixed room = kind_.senses_.room_ahead(body_, probe_, wanted);
    if (heeds_cliffs && body_.grounded() && !kind_.motor_.flies) {
        room = kind_.senses_.ground_ahead(body_, probe_, room);
    }
    if (room == wanted) return {{speed * body_.facing, 0}};
    enemy_.blocked = 1;
    return {{room * kind_.rate().hertz() * body_.facing, 0}};
}

Controls EnemyController::Pilot::go_to(Vec2 point, Fixed speed, bool heeds_cliffs) {
    const Vec2 way = within_reach(point - body_.position);
    if (finds_its_way()) {
        const enemy::Progression next =
            enemy::travel(enemy_.journey, body_, point, speed, *around_.paths, around_.world);
        // Shuffling the last inch to a take-off point is not worth turning for.
        if (abs(next.controls.velocity.x) * 2 > speed) face(sign(next.controls.velocity.x));
        if (next.at_end) face_toward(point);
        enemy_.blocked = next.at_end && !is_at(point) ? 1 : 0;
        return next.controls;
    }
    if (kind_.motor_.flies) {
        face_toward(point);
        const Fixed distance = length(way);
        if (distance <= kind_.rate().per_tick(speed)) return {way * kind_.rate().hertz()};
        return {{scaled(speed, way.x, distance), scaled(speed, way.y, distance)}};
    }
    if (abs(way.x) <= arrival_gap) return {};
    face(sign(way.x));
    return go_ahead(abs(enemy::speed_toward(way.x, speed, kind_.rate())), heeds_cliffs);
}

Controls EnemyController::Pilot::controls_for(const Intent& intent) {
    const Fixed speed = clamp(intent.speed, 0, speed_limit);
    const bool heeds_cliffs = intent.jump_height <= 0;
    switch (intent.heading) {
        case Heading::stand: break;
        case Heading::ahead: return go_ahead(speed, heeds_cliffs);
        case Heading::target: return go_to(enemy_.quarry, speed, heeds_cliffs);
        case Heading::patrol:
            if (!body_.grounded() && !kind_.motor_.flies && !finds_its_way()) break;
            if (const auto point = patrol_point()) return go_to(*point, speed, heeds_cliffs);
            return go_ahead(speed, heeds_cliffs);
        case Heading::drift:
            // The mean speed of this tick, so that the distance is the same at every tick rate.
            return {{approach(body_.velocity.x, 0, kind_.drag_ / 2), 0}};
    }
    return {};
}

Controls EnemyController::Pilot::obey(const Intent& intent) {
    if (intent.turn_round) face(-body_.facing);
    if (intent.next_leg) begin_next_leg();
    if (intent.face_target) face_toward(enemy_.quarry);
    const bool travels = intent.heading == Heading::target || intent.heading == Heading::patrol;
    if (!travels || intent.next_leg) enemy_.journey = {};

    enemy_.blocked = 0;
    Controls controls = controls_for(intent);
    if (intent.jump_height > 0) controls.jump_height = lesser(intent.jump_height, 64);
    const Motor& motor = enemy_.alive() ? kind_.motor_ : kind_.corpse_motor_;
    motor.drive(body_, controls, probe_);

    if (intent.heading == Heading::drift) {
        body_.velocity.x = approach(body_.velocity.x, 0, kind_.drag_ / 2);
    } else if (!(travels && finds_its_way())) {
        const Vec2 pushed = controls.velocity;
        const bool met_wall = pushed.x != 0 && body_.touches(side_of(sign(pushed.x)));
        const bool met_floor = pushed.y != 0 && body_.touches(pushed.y > 0 ? Side::up : Side::down);
        if (met_wall || met_floor) enemy_.blocked = 1;
    }
    return controls;
}

}  // namespace footwork
