#include <footwork/platformer/context.hpp>

#include <algorithm>

#include <footwork/platformer/controller.hpp>

namespace footwork {
namespace {

/// A speed that changes during one tick, in phases that may start and end between ticks. Summing
/// the mean of each phase makes distances the same at every tick rate.
class TickOfMotion {
public:
    TickOfMotion(Fixed& speed, TickRate rate) : speed_(speed), rate_(rate) {}

    /// Changes the speed toward `target`, until it gets there or the tick is over.
    void approach(Fixed target, Fixed acceleration) {
        if (left_ == 0 || speed_ == target) return;
        const Fixed in_a_tick = rate_.per_tick(acceleration);
        const Fixed needed = abs(target - speed_);
        if (needed < in_a_tick * left_) {
            pass(needed / in_a_tick, target);
        } else {
            pass(left_, speed_ + in_a_tick * left_ * sign(target - speed_));
        }
    }

    /// Accelerates until `seconds` run out or the tick is over, counting them down.
    void spend(Fixed& seconds, Fixed acceleration) {
        if (left_ == 0 || seconds == 0) return;
        const Fixed share = lesser(seconds * rate_.hertz(), left_);
        seconds = share < left_ ? 0 : greater(seconds - rate_.per_tick(share), 0);
        pass(share, speed_ + rate_.per_tick(acceleration) * share);
    }

    /// Goes no farther in this tick, though the speed may still change.
    void stay() { travels_ = false; }

    [[nodiscard]] Fixed mean() const { return travels_ ? sum_ + speed_ * left_ : sum_; }

private:
    void pass(Fixed share, Fixed end_speed) {
        if (travels_) sum_ += (speed_ + end_speed) / 2 * share;
        speed_ = end_speed;
        left_ -= share;
    }

    Fixed& speed_;
    TickRate rate_;
    /// The share of the tick that is still to come.
    Fixed left_ = 1;
    Fixed sum_;
    bool travels_ = true;
};

/// Ice must be slippery even for a hero that starts and stops at once on rock.
Fixed with_friction(Fixed seconds, Fixed friction) {
    if (friction >= 1) return friction == 1 ? seconds : seconds / friction;
    return greater(seconds, 0.08) / greater(friction, 0.01);
}

/// Reaches `target` at the pace of one top speed in `seconds`.
void change_speed(TickOfMotion& motion, Fixed& speed, Fixed target, Fixed top_speed,
                  Fixed seconds) {
    constexpr Fixed hardest = 30000;
    if (seconds * hardest <= top_speed) {
        speed = target;
    } else {
        motion.approach(target, greater(top_speed, 1) / seconds);
    }
}

}  // namespace

bool HeroContext::wall_at(int direction, Fixed reach) const {
    const auto wall = probe_.through_one_way().sweep(body().box(), side_of(direction), reach);
    return wall && !build_.move.slope_limit.allows(wall->normal);
}

bool HeroContext::has_headroom(Fixed spare) const {
    Box above = body().box();
    above.bottom = above.top;
    above.top = body().position.y + build_.standing_size.y + spare;
    if (above.top <= above.bottom) return true;
    // Reaching a little way into the body catches a line that lies exactly on the head.
    above.bottom -= Fixed::epsilon();
    return !probe_.blocked(above);
}

bool HeroContext::on_one_way() const {
    return on_ground() && !probe_.through_one_way().sweep(body().box(), Side::down, seam_tolerance);
}

void HeroContext::set_velocity(Vec2 velocity) {
    knock_back(hero_, velocity);
    mean_velocity_ = velocity;
}

void HeroContext::accelerate_x(Fixed target, Fixed acceleration) {
    TickOfMotion motion{hero_.body.velocity.x, rate()};
    motion.approach(target, acceleration);
    mean_velocity_.x = motion.mean();
}

void HeroContext::accelerate_y(Fixed target, Fixed acceleration) {
    TickOfMotion motion{hero_.body.velocity.y, rate()};
    motion.approach(target, acceleration);
    mean_velocity_.y = motion.mean();
    hero_.rise = {};
    hero_.sprung = 0;
}

void HeroContext::steer_toward(const Steering& steering, Fixed target) {
    Fixed& speed = hero_.body.velocity.x;
    const Fixed friction = on_ground() ? body().ground.friction : 1;
    const Fixed start_seconds = with_friction(steering.start_seconds, friction);
    const Fixed stop_seconds = with_friction(steering.stop_seconds, friction);

    TickOfMotion motion{speed, rate()};
    if (sign(speed) == -sign(target) && speed != 0) {
        // Turning round is never slower than letting go would be.
        change_speed(motion, speed, 0, steering.speed, lesser(start_seconds, stop_seconds));
    }
    if (sign(speed) != -sign(target)) {
        change_speed(motion, speed, target, steering.speed,
                     abs(speed) > abs(target) ? stop_seconds : start_seconds);
    }
    mean_velocity_.x = motion.mean();
}

[[gnu::flatten]] void HeroContext::fall(const Falling& falling) {
    Fixed& speed = hero_.body.velocity.y;
    if (speed > -falling.apex_speed || speed > 0 || held(Button::down)) {
        rise_and_fall(falling);
        return;
    }
    // Most of any flight is a plain fall, in one phase.
    hero_.rise = {};
    TickOfMotion motion{speed, rate()};
    motion.approach(-falling.top_speed, falling.gravity);
    mean_velocity_.y = motion.mean();
}

[[gnu::flatten, gnu::noinline]] void HeroContext::rise_and_fall(const Falling& falling) {
    Fixed& speed = hero_.body.velocity.y;
    Rise& rise = hero_.rise;
    TickOfMotion motion{speed, rate()};
    if (speed > 0) {
        motion.spend(rise.coast_seconds, 0);
        if (!held(Button::jump)) rise.powered_seconds = 0;
        motion.spend(rise.powered_seconds, rise.thrust);
        if (speed > 0) motion.approach(0, rise.braking > 0 ? rise.braking : falling.gravity);
        // Ending a tick at the apex lets a ledge of exactly the jump's height be landed on.
        if (speed == 0) motion.stay();
    }
    if (speed <= 0) {
        rise = {};
        const bool diving = held(Button::down) && falling.fast_speed > falling.top_speed;
        const Fixed top_speed = diving ? falling.fast_speed : falling.top_speed;
        const Fixed apex_speed = lesser(falling.apex_speed, top_speed);
        if (held(Button::jump) && !diving && speed > -apex_speed)
            motion.approach(-apex_speed, falling.apex_gravity);
        motion.approach(-top_speed, diving ? falling.gravity * Fixed{1.5} : falling.gravity);
    }
    mean_velocity_.y = motion.mean();
}

void HeroContext::fly() {
    const HeroStates& states = controller_.states();
    if (!states.contains(states::air_id)) return controller_.air().fixed_update(*this);
    states.update_as(states::air_id, hero_.machine, *this, extras_.memory);
}

void HeroContext::jump(const JumpArc& arc) {
    // The mover lends a conveyor's speed from the next tick on, so this tick's share goes here.
    if (on_ground()) shift_.x += rate().per_tick(body().ground.conveyor_speed);
    launch(hero_, arc);
    mean_velocity_.y = velocity().y;
    hero_.ticks_since_jump_press = Hero::long_ago;
    report(EventKind::jump, velocity().y);
}

void HeroContext::drop_through(Fixed seconds) {
    hero_.drop_ticks = static_cast<std::uint8_t>(std::clamp(rate().ticks(seconds), 1, 255));
    hero_.ticks_since_jump_press = Hero::long_ago;
    hero_.ticks_since_ground = Hero::long_ago;
    hero_.body.set_touching(Side::down, false);
    // A sinking platform would otherwise leave the body behind, and be landed on again.
    hero_.body.velocity.y = lesser(lesser(velocity().y, body().carried.y), 0);
}

void HeroContext::begin_swing() {
    hero_.swing = next_swing(hero_.swing);
    report(EventKind::attack);
}

void HeroContext::report(EventKind kind, Fixed amount, std::uint32_t whom) {
    if (events_ != nullptr) events_->push({kind, hero_.id, whom, body().position, amount});
}

}  // namespace footwork
