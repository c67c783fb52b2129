#pragma once

#include <algorithm>

#include <footwork/platformer/controller.hpp>

namespace footwork::moves {

/// Holds a wall for as long as its stamina lasts, which the ground gives back.
struct WallClimb {
    Fixed speed;
    Fixed stamina_seconds;

    struct Memory {
        std::uint16_t ticks_used = 0;
    };

    void observe(const HeroContext& now, Memory& memory) const {
        if (now.on_ground()) memory = {};
    }
    [[nodiscard]] bool wants(const HeroContext& now, const Memory& memory) const {
        if (!now.held(grab_button) || now.is_carrying()) return false;
        // A jump is let run its course, or the wall would be caught again at once.
        return (!now.on_ground() || now.held(Button::up)) && now.hero().rise == Rise{} &&
               memory.ticks_used < now.rate().ticks(stamina_seconds) && now.wall_ahead();
    }
    void enter(HeroContext& now) const { now.report(EventKind::grab); }
    void fixed_update(HeroContext& now, Memory& memory) const {
        ++memory.ticks_used;
        if (now.jump_pressed_within(0)) return leap(now, memory);
        now.set_velocity({0, now.input().vertical() * speed});
        const auto wall =
            now.probe().sweep(now.body().box(), side_of(now.facing()), seam_tolerance);
        if (wall && wall->motion != Vec2{}) now.hold_on_to(wall->solid);
    }
    /// Having climbed past the top, it hops onto it.
    void exit(HeroContext& now) const {
        if (now.velocity().y > 0 && now.hero().rise == Rise{} && !now.wall_ahead() &&
            !now.hero().health.stunned())
            now.set_velocity({speed * now.facing(), speed});
    }
    [[nodiscard]] Pose update(const HeroContext& now) const {
        return {name_id("wall_climb"), (abs(now.velocity().y) / speed).to_double()};
    }

private:
    /// Straight up is tiring; away from the wall is not.
    void leap(HeroContext& now, Memory& memory) const {
        const states::Air& air = now.controller().air();
        const bool leaves = sign(now.input().horizontal()) == -now.facing();
        if (leaves) now.face(-now.facing());
        const int cost = leaves ? 0 : now.rate().ticks(air.standing_jump.launch_speed / speed / 4);
        memory.ticks_used = static_cast<std::uint16_t>(std::min(memory.ticks_used + cost, 65535));
        now.set_velocity({leaves ? air.steering.speed * now.facing() : 0, 0});
        now.jump(air.standing_jump);
        now.fall(air.falling);
    }
};

}  // namespace footwork::moves
