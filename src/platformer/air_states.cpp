#include <algorithm>

#include <footwork/core/remap.hpp>
#include <footwork/platformer/states.hpp>

#include "platformer/senses.hpp"

namespace footwork::states {
namespace {

constexpr Fixed drop_through_seconds = 0.1;

}  // namespace

bool Air::ground_jump_due(const HeroContext& now) const {
    return states::ground_jump_due(*this, now);
}

[[gnu::flatten]] void Air::fixed_update(HeroContext& now) const {
    if (drop_due(*this, now)) {
        now.drop_through(drop_through_seconds);
    } else if (ground_jump_due(now)) {
        const bool from_crouch =
            now.on_ground() && now.held(Button::down) && crouched_jump.launch_speed > 0;
        now.jump(from_crouch ? crouched_jump : standing_jump);
    }
    if (!keeps_speed || now.input().horizontal() != 0) now.steer(steering);
    now.fall(falling);
}

Pose Air::update(const HeroContext& now) const {
    const Range speeds{clip_start_speed.to_double(), clip_end_speed.to_double()};
    return {.clip = name_id("air"),
            .scrub = remap(now.velocity().y.to_double(), speeds, {0, 1}, Clamp::yes)};
}

void WallSlide::fixed_update(HeroContext& now) const {
    const Air& air = now.controller().air();
    // The wall brakes a fast fall harder than gravity would speed up a slow one.
    const bool braking = now.velocity().y < -speed;
    now.steer(air.steering);
    now.accelerate_y(-speed, air.falling.gravity * (braking ? 3 : 1));
}

void WallJump::enter(HeroContext& now) const {
    const int away = -wall_side(now, reach);
    now.face(away);
    now.set_velocity({speed * away, 0});
    now.jump(arc);
}

Progress WallJump::fixed_update(HeroContext& now) const {
    // Reaching the far wall of a narrow shaft gives control back early.
    if (now.on_ground() || (now.ticks_in_state() > 0 && now.wall_ahead())) {
        now.fly();
        return Progress::complete;
    }
    now.fall(now.controller().air().falling);
    return now.complete_after(push_seconds);
}

void AirJump::observe(const HeroContext& now, Memory& memory) const {
    if (has_footing(now)) memory.spent = 0;
}

Progress AirJump::fixed_update(HeroContext& now, Memory& memory) const {
    if (wants(now, memory)) {
        ++memory.spent;
        now.jump(arc);
    }
    now.fly();
    return now.velocity().y > 0 ? Progress::running : Progress::complete;
}

void Dash::observe(const HeroContext& now, Memory& memory) const {
    if (memory.cooldown_ticks > 0) --memory.cooldown_ticks;
    if (has_footing(now)) memory.spent = 0;
}

void Dash::enter(HeroContext& now, Memory& memory) const {
    const auto direction = [&now](Button negative, Button positive) {
        return static_cast<std::int16_t>(static_cast<int>(now.held(positive)) -
                                         static_cast<int>(now.held(negative)));
    };
    memory.x = direction(Button::left, Button::right);
    memory.y = direction(Button::down, Button::up);
    if (!eight_way || (memory.y < 0 && (now.on_ground() || now.thrown_by_spring()))) memory.y = 0;
    if (memory.x == 0 && memory.y == 0) memory.x = now.body().facing;
    now.face(memory.x);
    now.report(EventKind::dash, speed);
}

Progress Dash::fixed_update(HeroContext& now, Memory& memory) const {
    // Set on every tick, so that dashing off an edge uses the charge too.
    memory.spent = 1;
    memory.cooldown_ticks = static_cast<std::uint16_t>(now.rate().ticks(cooldown_seconds) + 1);

    const bool is_thrown = now.thrown_by_spring();
    if (is_thrown && memory.y < 0) {
        // It has dived onto the spring.
        memory.y = 0;
        if (memory.x == 0) {
            now.fall({});
            return Progress::complete;
        }
    }

    const Vec2 heading = normalized({memory.x, memory.y});
    const int ticks = std::max(1, now.rate().ticks(seconds));
    const bool is_last = now.ticks_in_state() + 1 >= ticks;
    // Sharing the distance among whole ticks makes it the same at every tick rate.
    const Vec2 travel = heading * (speed * seconds / ticks);
    const Vec2 velocity = heading * (is_last ? lesser(exit_speed, speed) : speed);
    if (is_thrown) {
        // The dash adds to the throw, whose own gravity brakes it.
        now.steer({.speed = abs(velocity.x)}, memory.x);
        now.fall({});
        now.shift({travel.x - now.rate().per_tick(velocity.x), travel.y});
    } else {
        now.set_velocity(velocity);
        now.shift(travel - now.rate().per_tick(velocity));
    }
    return is_last ? Progress::complete : Progress::running;
}

}  // namespace footwork::states
