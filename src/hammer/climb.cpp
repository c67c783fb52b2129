#include <footwork/hammer/climb.hpp>

#include <algorithm>
#include <bit>

#include <footwork/jolt/start.hpp>

#include "hammer/physics.hpp"
#include "hammer/terrain.hpp"

namespace footwork::hammer {
namespace {

/// The bodies move at least this often, whatever the tick rate.
constexpr int substep_hertz = 480;
/// How quickly the arm makes up a shortfall of speed, per second, where it is strong enough.
constexpr double arm_gain = 240;
/// A head that is held bears the pot as stiffly as if it had at least this share of their mass.
constexpr double least_head_share = 5.0 / 45;
/// A ball this near a surface touches it.
constexpr double touch_gap = 0.004;
/// Slower meetings make no event.
constexpr double least_impact = 0.4;
/// How far below the level the pot falls before it starts again.
constexpr double fall_depth = 6;
constexpr double earth_gravity = 9.81;

std::vector<Box> flags_of(const Level& level) {
    std::vector<Box> flags;
    for (const Thing& thing : level.things) {
        if (thing.role != Role::door) continue;
        const bool is_point = thing.box.size() == Vec2{};
        flags.push_back(is_point ? Box::standing_at(thing.box.feet(), {1, 2}) : thing.box);
    }
    return flags;
}

bool overlaps(const Box& box, Point centre, double radius) {
    const Point nearest{std::clamp(centre.x, box.left.to_double(), box.right.to_double()),
                        std::clamp(centre.y, box.bottom.to_double(), box.top.to_double())};
    return length(centre - nearest) < radius;
}

/// Written so that a NaN fails it.
bool is_sensible(const Ball& ball) {
    constexpr double farthest = coordinate_limit + 1000;
    return std::abs(ball.position.x) < farthest && std::abs(ball.position.y) < farthest &&
           length(ball.velocity) <= Physics::speed_limit;
}

}  // namespace

std::uint64_t State::hash() const {
    Hasher hasher;
    for (const Point point : {pot.position, pot.velocity, head.position, head.velocity, aim,
                              Point{best_height, seconds}}) {
        hasher.add(std::bit_cast<std::uint64_t>(point.x));
        hasher.add(std::bit_cast<std::uint64_t>(point.y));
    }
    return hasher.add(tick).add(falls).add(won).value();
}

struct Climb::Parts {
    Tuning tuning;
    TickRate rate;
    std::shared_ptr<const Terrain> terrain;
    Physics physics;
    std::vector<Box> flags;
    double floor = 0;
    State start;
    State state;

    [[nodiscard]] std::optional<Touch> touch_of(const Ball& ball, double radius) const {
        std::optional<Touch> best;
        terrain->for_each_touch(ball.position, radius + touch_gap, [&](Touch touch) {
            if (!best || touch.normal.y > best->normal.y) best = touch;
        });
        return best;
    }

    /// True if the pot is on ground that would hold it still, and the head is free.
    [[nodiscard]] bool is_braced() const {
        const auto ground = touch_of(state.pot, tuning.pot.radius);
        if (!ground) return false;
        const double friction = tuning.pot.friction * ground->material.friction.to_double();
        return std::abs(ground->normal.x) <= friction * ground->normal.y + 0.001 &&
               !touch_of(state.head, tuning.head.radius);
    }

    [[nodiscard]] Point wanted_velocity(Point aim) const {
        return (state.pot.position + aim - state.head.position) * tuning.arm.response;
    }

    /// As much of a force on the head as the surfaces that it touches can take.
    [[nodiscard]] Point held_part(Point force) const {
        Point held;
        // A second surface can take what a first has turned aside, and the first more after that.
        for (int round = 0; round < 8; ++round) {
            terrain->for_each_touch(
                state.head.position, tuning.head.radius + touch_gap, [&](Touch touch) {
                    const Point rest = force - held;
                    const double pressure = -dot(rest, touch.normal);
                    if (pressure <= 0) return;
                    const double grip = tuning.head.friction * touch.material.friction.to_double();
                    const Point inward = touch.normal * -pressure;
                    held = held + inward + limited(rest - inward, grip * pressure);
                });
        }
        return held;
    }

    /// The arm is a force on the head and its opposite on the pot, so it gives no lift in the air.
    void drive_jointed(Point aim, double seconds) {
        const double total_mass = tuning.pot.mass + tuning.head.mass;
        const double reduced_mass = tuning.pot.mass * tuning.head.mass / total_mass;
        const Point shortfall = limited(wanted_velocity(aim), tuning.arm.speed) -
                                (state.head.velocity - state.pot.velocity);
        const double most = tuning.arm.strength * total_mass * earth_gravity;
        const Point force = limited(shortfall * (reduced_mass * arm_gain), most);
        // A greater force would shake a light head, so the rest goes only where the ground takes
        // it.
        if (tuning.head.mass / total_mass < least_head_share) {
            const Point needed =
                limited(shortfall * (tuning.pot.mass * least_head_share * arm_gain), most);
            state.pot.velocity =
                state.pot.velocity - held_part(needed - force) * (seconds / tuning.pot.mass);
        }
        if (!tuning.arm.brace || !is_braced()) {
            state.pot.velocity = state.pot.velocity - force * (seconds / tuning.pot.mass);
        }
        state.head.velocity = state.head.velocity + force * (seconds / tuning.head.mass);
    }

    void drive_classic(Point aim) {
        state.head.velocity = wanted_velocity(aim);
        if (touch_of(state.head, tuning.head.radius)) state.pot.velocity = -state.head.velocity;
    }

    /// Reports the hardest meeting with a surface that the ball was not already on `before`.
    void report_impact(EventKind kind, const Ball& before, const Ball& after, double radius,
                       Events& events) const {
        const double near_enough = radius + touch_gap;
        Event event{.kind = kind, .who = climber, .amount = least_impact};
        bool met = false;
        terrain->for_each_touch(after.position, near_enough, [&](Touch touch) {
            const Fixed speed = -dot(before.velocity, touch.normal);
            if (speed <= event.amount) return;
            bool is_new = true;
            terrain->for_each_touch(before.position, near_enough, [&](Touch earlier) {
                is_new = is_new && dot(earlier.normal, touch.normal) < 0.95;
            });
            if (!is_new) return;
            event.whom = static_cast<std::uint32_t>(touch.material.tag);
            event.at = to_vec2(touch.at);
            event.amount = speed;
            met = true;
        });
        if (met) events.push(event);
    }

    void substep(Point aim, double seconds, Events& events) {
        if (tuning.arm.jointed) {
            drive_jointed(aim, seconds);
        } else {
            drive_classic(aim);
        }
        const Ball pot = state.pot;
        const Ball head = state.head;
        physics.advance(state.pot, state.head, seconds);
        report_impact(EventKind::strike, head, state.head, tuning.head.radius, events);
        report_impact(EventKind::land, pot, state.pot, tuning.pot.radius, events);
    }

    void announce(EventKind kind, Events& events) const {
        events.push({.kind = kind, .who = climber, .at = to_vec2(state.pot.position)});
    }

    void apply_rules(Events& events) {
        if (state.pot.position.y < floor || !is_sensible(state.pot) || !is_sensible(state.head)) {
            state.pot = start.pot;
            state.head = start.head;
            ++state.falls;
            announce(EventKind::respawn, events);
        }
        state.best_height =
            std::max(state.best_height, state.pot.position.y - start.pot.position.y);
        if (state.won) return;
        state.seconds += rate.tick_seconds();
        state.won = std::ranges::any_of(flags, [&](const Box& flag) {
            return overlaps(flag, state.pot.position, tuning.pot.radius);
        });
        if (state.won) announce(EventKind::win, events);
    }
};

Result<Climb> Climb::create(const Level& level, const Tuning& tuning, TickRate rate) {
    if (auto error = validate(tuning)) return *std::move(error);
    if (auto error = start_jolt()) return *std::move(error);

    const auto spawn = std::ranges::find(level.things, Role::spawn, &Thing::role);
    if (spawn == level.things.end()) {
        return Error{.place = level.name,
                     .message = "there is nowhere to start; add an object named 'spawn'"};
    }
    auto terrain = std::make_unique<const Terrain>(level);
    const auto place = terrain->room_near(to_point(spawn->box.feet()) + Point{0, tuning.pot.radius},
                                          tuning.pot.radius);
    if (!place) {
        return Error{.place = level.name,
                     .message = "the pot has no room near the spawn; move the spawn into the open"};
    }
    auto physics = Physics::create(*terrain, tuning);
    if (!physics) return physics.error();

    // Heights count from here, so a spawn just above the ground is put down on it.
    const Ball ball{terrain->settled(*place, tuning.pot.radius)};
    const State start{.pot = ball, .head = ball};
    return Climb{std::make_unique<Parts>(
        Parts{tuning, rate, std::move(terrain), *std::move(physics), flags_of(level),
              level.bounds.bottom.to_double() - fall_depth, start, start})};
}

Climb::Climb(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Climb::Climb(const Climb& other) {
    const Parts& own = *other.parts_;
    parts_ = std::make_unique<Parts>(Parts{own.tuning, own.rate, own.terrain,
                                           *Physics::create(*own.terrain, own.tuning), own.flags,
                                           own.floor, own.start, own.state});
}
Climb::Climb(Climb&&) noexcept = default;
Climb& Climb::operator=(Climb&&) noexcept = default;
Climb::~Climb() = default;

void Climb::step(const Input& input, Events& events) {
    State& state = parts_->state;
    const Point aim = limited(to_point(input.aim), tuning().arm.reach);
    const int hertz = parts_->rate.hertz();
    const int substeps = (substep_hertz + hertz - 1) / hertz;
    // The aim glides through the tick, so that a slow tick rate is not a series of jerks.
    for (int done = 1; done <= substeps; ++done) {
        parts_->substep(state.aim + (aim - state.aim) * (static_cast<double>(done) / substeps),
                        1.0 / (hertz * substeps), events);
    }
    state.aim = aim;
    ++state.tick;
    parts_->apply_rules(events);
}

const State& Climb::state() const { return parts_->state; }
const State& Climb::start() const { return parts_->start; }
void Climb::restore(const State& state) { parts_->state = state; }

bool Climb::resume(State state) {
    if (!is_sensible(state.pot) || !is_sensible(state.head) ||
        !std::isfinite(length(state.aim) + state.best_height + state.seconds) ||
        state.seconds < 0) {
        return false;
    }
    const auto& [pot, head, arm] = tuning();
    const auto place = parts_->terrain->room_near(state.pot.position, pot.radius);
    if (!place) return false;

    // The arm gives a little under load, and the classic head trails far behind a falling pot.
    const double longest = arm.jointed ? arm.reach * 1.1 : Physics::speed_limit;
    const auto head_place = parts_->terrain->room_near(state.head.position, head.radius);
    const bool head_stays = head_place && length(*head_place - *place) <= longest;
    state.pot.position = *place;
    state.head = head_stays ? Ball{*head_place, state.head.velocity} : state.pot;
    if (length(state.aim) > longest) state.aim = limited(state.aim, arm.reach);
    restore(state);
    return true;
}

double Climb::height() const { return state().pot.position.y - start().pot.position.y; }

std::optional<Touch> Climb::head_touch() const {
    return parts_->touch_of(state().head, tuning().head.radius);
}

std::optional<Touch> Climb::pot_touch() const {
    return parts_->touch_of(state().pot, tuning().pot.radius);
}

double Climb::clearance(Point point, double limit) const {
    return parts_->terrain->clearance(point, limit);
}

const Tuning& Climb::tuning() const { return parts_->tuning; }
TickRate Climb::rate() const { return parts_->rate; }
std::span<const Edge> Climb::outline() const { return parts_->terrain->outline(); }
std::span<const Box> Climb::flags() const { return parts_->flags; }

void Climb::draw(DebugDraw& sink) const {
    constexpr double view_radius = 24;
    constexpr Colour guide{255, 255, 255, 110};
    constexpr Colour goal{255, 220, 64};
    const Vec2 pot = to_vec2(state().pot.position);
    const Vec2 head = to_vec2(state().head.position);
    const Vec2 target = pot + to_vec2(state().aim);

    parts_->terrain->for_each_edge(state().pot.position, view_radius, [&](const Edge& edge) {
        sink.line(to_vec2(edge.from), to_vec2(edge.to), {120, 200, 255});
    });
    for (const Box& flag : flags()) sink.box(flag, goal);
    sink.circle(pot, tuning().arm.reach, guide);
    sink.line(head, target, goal);
    sink.circle(target, 0.06, goal);
    sink.circle(pot, tuning().pot.radius, sense_colour(pot_touch().has_value()));
    sink.circle(head, tuning().head.radius, sense_colour(head_touch().has_value()));
}

}  // namespace footwork::hammer
