#include <footwork/third_person/hero.hpp>

#include <algorithm>

#include "third_person/blows.hpp"

namespace footwork::third_person {
namespace {

/// The most that a speed may change in `seconds`, given how long a change to running speed takes.
float allowance(const Tuning& tuning, double ramp_seconds, float seconds) {
    if (ramp_seconds == 0) return Box3::endless;
    return static_cast<float>(tuning.run.speed / ramp_seconds) * seconds;
}

/// Steers for part of a tick, and returns the mean velocity over that part.
Vec3 steer_for(float seconds, BodyState& body, const Tuning& tuning, Wish wish, float top_speed) {
    const Tuning::Move& move = tuning.move;
    const Vec3 before = horizontal(body.velocity);
    float target = top_speed * wish.strength;
    if (wish.strength > 0) {
        const float error = wrap_degrees(wish.yaw - body.yaw);
        const float most = static_cast<float>(move.turn_speed) * seconds;
        if (move.turn_speed == 0 || std::abs(error) <= most) {
            body.yaw = wish.yaw;
        } else {
            body.yaw = wrap_degrees(body.yaw + std::clamp(error, -most, most));
            // A sharp turn is made on the spot, so that it cannot swing the hero off a ledge.
            target *= std::max(0.0F, -direction_of(error).z);
        }
    }

    Vec3 after;
    float limit = 0;
    if (body.grounded() && body.velocity.y <= 0) {
        const float speed = length(before);
        limit = allowance(tuning, target < speed ? move.stop_seconds : move.start_seconds, seconds);
        after = direction_of(body.yaw) * std::clamp(target, speed - limit, speed + limit);
    } else {
        limit = allowance(tuning, move.air_seconds, seconds);
        const Vec3 wanted = direction_of(wish.yaw) * (top_speed * wish.strength);
        const Vec3 change = wanted - before;
        after = length(change) <= limit ? wanted : before + normalized(change) * limit;
    }
    body.velocity = after + upward(body.velocity.y);
    return limit == Box3::endless ? after : (before + after) / 2;
}

/// Works in slices of about the same length at every tick rate, so that the path is the same too.
Vec3 steer_tick(BodyState& body, const Tuning& tuning, TickRate rate, Wish wish, float top_speed) {
    const int slices = (TickRate::fastest + rate.hertz() - 1) / rate.hertz();
    const auto seconds = static_cast<float>(rate.tick_seconds() / slices);
    Vec3 sum;
    for (int slice = 0; slice < slices; ++slice) {
        const float yaw = body.yaw;
        const Vec3 before = body.velocity;
        const Vec3 mean = steer_for(seconds, body, tuning, wish, top_speed);
        if (slice == 0 && body.yaw == yaw && body.velocity == before) return mean;
        sum += mean;
    }
    return sum / static_cast<float>(slices);
}

}  // namespace

void Context::steer(double speed) {
    stride = steer_tick(hero.body, tuning, rate, wish, static_cast<float>(speed));
}

void Context::brake() { stride = steer_tick(hero.body, tuning, rate, {}, 0); }

void Context::duck(double height) {
    ducks = hero.moves.ducked = true;
    resize(std::min(height, tuning.body.height));
}

double Context::share_of(const RootMotion& motion, int ticks_ahead) const {
    const double seconds = (ticks_in_state() + ticks_ahead) * rate.tick_seconds();
    return seconds + 1e-6 < motion.seconds ? seconds / motion.seconds : 1;
}

Progress Context::follow(const RootMotion& motion) {
    const double share = share_of(motion, 1);
    const Vec3 move = turned(motion.at(share) - motion.at(share_of(motion)), hero.body.yaw);
    stride = move * static_cast<float>(rate.hertz());
    // With no wish to go on, it stops where the clip does.
    const bool stops = share == 1 && wish.strength == 0;
    hero.body.velocity = (stops ? Vec3{} : *stride) + upward(hero.body.velocity.y);
    return share == 1 ? Progress::complete : Progress::running;
}

void Context::report(EventKind kind, float amount, std::uint32_t whom) const {
    if (events == nullptr) return;
    events->push({kind, id, whom, EventPlace(*events, hero.body.position).at(), double{amount}});
}

}  // namespace footwork::third_person
