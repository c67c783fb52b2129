#include "third_person_game/enemy_controller.hpp"

#include <algorithm>

#include "third_person/blows.hpp"

namespace footwork::third_person {
namespace {

constexpr float arrival_distance = 0.3F;
/// The upward part of the normal of ground that counts as a slope, and as flat.
constexpr float least_enemy_rise = 0.69F;
constexpr float flat = 0.99F;

void face(BodyState& body, Vec3 point) {
    const Vec3 toward = horizontal(point - body.position);
    if (length(toward) > 0.05F) body.yaw = yaw_of(toward);
}

/// It is only for show, so it may take a moment over each bend of a path.
void turn_along(BodyState& body, Vec3 stride, TickRate rate) {
    if (stride == Vec3{}) return;
    const auto most = static_cast<float>(720 * rate.tick_seconds());
    body.yaw =
        wrap_degrees(body.yaw + std::clamp(wrap_degrees(yaw_of(stride) - body.yaw), -most, most));
}

}  // namespace

EnemyShape::EnemyShape(const EnemyTuning& tuning) {
    const EnemyTuning::Body& flat_body = tuning.body;
    const double radius = std::max(std::min(flat_body.width, flat_body.height) / 2, 0.1);
    body = {.radius = radius,
            .height = std::max(flat_body.height, 2 * radius),
            .step_height = flat_body.step_height,
            .slope_limit = std::max(flat_body.slope_limit, 5.0),
            .gravity = flat_body.gravity,
            .fall_speed = flat_body.fall_speed,
            .push_force = 0};
    half_length = static_cast<float>(std::max(flat_body.width / 2, radius));

    const EnemyTuning::Sight& eyes = tuning.sight;
    const Vec3 middle{0, static_cast<float>(body.height / 2 + eyes.offset_y),
                      static_cast<float>(-eyes.offset_x)};
    const auto across = static_cast<float>(eyes.radius > 0 ? eyes.radius : eyes.height / 2);
    const auto along = static_cast<float>(eyes.radius > 0 ? eyes.radius : eyes.width / 2);
    sight = {middle - Vec3{across, across, along}, middle + Vec3{across, across, along}};
    if (eyes.radius == 0) sight.low.z -= static_cast<float>(eyes.distance);
}

std::array<Feeler, 2> feelers(const BodyState& body, const EnemyShape& shape) {
    const Vec3 to_nose = direction_of(body.yaw) * shape.half_length;
    const auto step = static_cast<float>(shape.body.step_height) + 0.02F;
    const float reach = step + shape.half_length;
    return {{{body.position + upward(step), to_nose},
             {body.position + to_nose + upward(reach), upward(-2 * reach)}}};
}

EnemyController::EnemyController(EnemyTuning tuning, TickRate rate)
    : tuning_(std::move(tuning)),
      shape_(tuning_),
      rate_(rate),
      states_(brain_states(tuning_)),
      body_(shape_.body, rate) {}

Enemy EnemyController::spawn(const World& world, const Prop& prop) const {
    return {.body = body_.place(world, prop.feet, yaw_of(prop.facing)),
            .brain = {.machine = states_.start(),
                      .health = {.points = tuning_.health.points, .team = Team::enemies}}};
}

bool EnemyController::sees(const BodyState& body, const Hero& hero) const {
    if (!hero.state().health.alive()) return false;
    if (tuning_.sight.always) return true;
    const auto radius = static_cast<float>(hero.tuning().body.radius);
    const auto height = hero.height();
    const Vec3 offset = hero.state().body.position - body.position;
    const Vec3 ahead = direction_of(body.yaw);
    const Vec3 local{dot(offset, cross(ahead, upward(1))), offset.y, -dot(offset, ahead)};
    if (!shape_.sight.touches(Box3::standing_at(local, {2 * radius, height, 2 * radius})))
        return false;

    const Vec3 eye = shape_.sight.centre();
    const Vec3 nearest = upward(std::max(radius, std::min(eye.y - offset.y, height - radius)));
    if (tuning_.sight.radius > 0 && length(local + nearest - eye) - radius > tuning_.sight.radius)
        return false;
    return tuning_.sight.through_walls ||
           !hero.world().ray(body.position + upward(eye.y), offset + nearest - upward(eye.y));
}

bool EnemyController::blocked(const BodyState& body, const World& world) const {
    if (!body.grounded()) return false;
    const auto [wall_feeler, ground_feeler] = feelers(body, shape_);
    const auto wall = world.ray(wall_feeler.from, wall_feeler.along);
    if (wall && wall->normal.y < least_enemy_rise) return true;
    const auto ground = world.ray(ground_feeler.from, ground_feeler.along);
    if (!ground) return true;
    const float drop =
        body.position.y - (ground_feeler.from + ground_feeler.along * ground->share).y;
    const bool sloping = ground->normal.y < flat || body.ground_normal.y < flat;
    if (drop > 0 && ground->normal.y < least_enemy_rise) return true;
    if (!sloping && drop > shape_.body.step_height + 0.01) return true;
    // Something that the feelers missed has held it back.
    const float meant = dot(body.velocity, direction_of(body.yaw));
    return meant > 0 && dot(body.achieved, direction_of(body.yaw)) < meant / 3;
}

float EnemyController::gap(const BodyState& body, const Hero& hero) const {
    const BodyTuning& other = hero.tuning().body;
    const Vec3 offset = hero.state().body.position - body.position;
    const Vec3 ahead = direction_of(body.yaw);
    const float spine = shape_.half_length - static_cast<float>(shape_.body.radius);
    const Vec3 from_spine =
        horizontal(offset) - ahead * std::clamp(dot(offset, ahead), -spine, spine);
    const double beside = std::max(0.0, length(from_spine) - shape_.body.radius - other.radius);
    const double above =
        std::max({0.0, offset.y - shape_.body.height, double{-offset.y - hero.height()}});
    return static_cast<float>(std::sqrt(beside * beside + above * above));
}

bool EnemyController::is_walled_off(const BodyState& body, const Hero& hero) const {
    const BodyTuning& other = hero.tuning().body;
    const Vec3 middle = body.position + upward(static_cast<float>(shape_.body.height / 2));
    const Vec3 feet = hero.state().body.position;
    const auto open_to = [&](double height) {
        return !hero.world().ray(middle, feet + upward(static_cast<float>(height)) - middle);
    };
    return !open_to(hero.height() / 2) &&
           !open_to(std::clamp<double>(middle.y - feet.y, other.radius,
                                       std::max(hero.height() - other.radius, other.radius)));
}

std::optional<Vec3> EnemyController::patrol_point(const Enemy& enemy, const Prop& prop) const {
    if (enemy.is_sent != 0) return enemy.post;
    const std::size_t last = prop.path.size();
    if (last == 0) return std::nullopt;
    std::size_t stop = (enemy.leg + 1) % (tuning_.route.loop ? last + 1 : 2 * last);
    if (stop > last) stop = 2 * last - stop;
    return stop == 0 ? prop.feet : prop.path[stop - 1];
}

void EnemyController::turn(Enemy& enemy, const Prop& prop, const Intent& intent) const {
    BodyState& body = enemy.body;
    if (intent.next_leg && !prop.path.empty() && enemy.is_sent == 0) ++enemy.leg;
    const std::optional<Vec3> point = patrol_point(enemy, prop);
    if (intent.turn_round || (intent.next_leg && !point)) body.yaw = wrap_degrees(body.yaw + 180);
    if (point && (intent.next_leg || intent.heading == Heading::patrol)) face(body, *point);
    if (intent.face_target || intent.heading == Heading::target) face(body, enemy.last_seen);
}

Vec3 EnemyController::go_straight(Enemy& enemy, const Prop& prop, const World& world,
                                  const Intent& intent, const Percepts& percepts) const {
    BodyState& body = enemy.body;
    const float old_yaw = body.yaw;
    turn(enemy, prop, intent);
    const bool at_post =
        enemy.is_sent != 0 && percepts.arrived && intent.heading == Heading::patrol;
    const bool stopped = intent.heading == Heading::stand || at_post ||
                         (body.yaw == old_yaw ? percepts.blocked : blocked(body, world));
    return stopped ? Vec3{} : direction_of(body.yaw) * intent.speed.to_float();
}

void EnemyController::step(Enemy& enemy, const Prop& prop, const Hero& hero, PathFinder* finder,
                           std::span<const Box3> obstacles, Events& events) const {
    const World& world = hero.world();
    BodyState& body = enemy.body;
    Percepts percepts{.blocked = enemy.journey.count == 0 && blocked(body, world),
                      .on_ground = body.grounded()};
    if (sees(body, hero)) {
        percepts.target = hero.id();
        percepts.target_distance = std::min<double>(gap(body, hero), coordinate_limit);
        enemy.last_seen = hero.state().body.position;
    }
    const std::optional<Vec3> point = patrol_point(enemy, prop);
    percepts.arrived = point && length(horizontal(*point - body.position)) < arrival_distance &&
                       (finder == nullptr || std::abs(point->y - body.position.y) < 2);

    const Health stun = enemy.brain.health;
    const EventPlace place(events, body.position);
    BrainContext now{enemy.brain, percepts, rate_, events, place.at()};
    const Intent intent = think(states_, now);
    std::optional<Vec3> goal;
    if (intent.heading == Heading::target) goal = enemy.last_seen;
    if (intent.heading == Heading::patrol && !percepts.arrived) goal = point;
    // A leap is finished, whatever the brain now wants.
    const bool is_leaping = enemy.journey.count > 0 && !body.grounded();
    std::optional<Vec3> stride;
    if (intent.heading == Heading::drift) {
        enemy.journey = {};
        stride = skid(body, stun);
    } else {
        if (finder != nullptr && (goal || is_leaping)) {
            stride = finder->steer(enemy.journey, body, world, goal.value_or(body.position),
                                   intent.speed.to_double(), obstacles);
        } else {
            enemy.journey = {};
        }
        if (stride) turn_along(body, *stride, rate_);
        if (!stride) stride = go_straight(enemy, prop, world, intent, percepts);
        body.velocity = *stride + upward(body.velocity.y);
    }
    const bool was_crushed = body.crushed != 0;
    body_.move(body, world, *stride);
    if (body.crushed != 0 && !was_crushed) now.report(EventKind::crush);
}

bool EnemyController::take_blow(Enemy& enemy, const Hit& hit, const Box3& box,
                                Events& events) const {
    BodyState& body = enemy.body;
    if (!enemy.brain.health.alive() || !box.touches(body_.capsule(body).box())) return false;
    const HitResult result = take_hit(enemy.brain, hit, tuning_.health, rate_,
                                      EventPlace(events, body.position).at(), events);
    if (result == HitResult::hurt) knock_back(body, box.centre(), tuning_.health.knock_back_speed);
    return true;
}

void EnemyController::fight(Enemy& enemy, Hero& hero, Events& events) const {
    Brain& brain = enemy.brain;
    BodyState& body = enemy.body;
    if (!brain.health.alive()) return;
    const auto radius = (shape_.half_length + static_cast<float>(shape_.body.radius)) / 2;
    const auto hit = hero.strike(body.position, radius, static_cast<float>(shape_.body.height));
    const float apart = gap(body, hero);
    if ((!hit && apart > brain.strike_reach.to_float()) || is_walled_off(body, hero)) return;
    if (hit) {
        const HitResult result = take_hit(brain, *hit, tuning_.health, rate_,
                                          EventPlace(events, body.position).at(), events);
        if (result == HitResult::hurt)
            knock_back(body, hero.state().body.position, tuning_.health.knock_back_speed);
        if (result == HitResult::killed) return;
    }
    if (brain.strike_reach > 0 && apart <= brain.strike_reach.to_float())
        hero.take_hit(brain.blow(), body.position, events);
    if (apart == 0)
        hero.take_hit({tuning_.touch.damage, brain.id, brain.health.team}, body.position, events);
}

Pose EnemyController::pose(const Enemy& enemy) const {
    Brain copy = enemy.brain;
    Events unused(0);
    return states_.pose(copy.machine, BrainContext{copy, {}, rate_, unused});
}

}  // namespace footwork::third_person
