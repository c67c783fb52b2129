#include <footwork/platformer/states.hpp>

#include "platformer/senses.hpp"

namespace footwork::states {

void Climb::enter(HeroContext& /*now*/, Memory& memory) const { memory.holding = 1; }

void Climb::fixed_update(HeroContext& now) const {
    const Input& input = now.input();
    const auto ladder = ladder_in_reach(now);
    Vec2 velocity{input.horizontal() * speed / 2, input.vertical() * speed};
    if (ladder) {
        const int hertz = now.rate().hertz();
        const Fixed above_feet = ladder->bounds.top - now.body().position.y;
        const Fixed off_centre = ladder->bounds.feet().x - now.body().position.x;
        if (above_feet <= now.rate().per_tick(velocity.y)) {
            now.shift({0, above_feet});
            velocity.y = 0;
        }
        // Drifting to the middle gets the body through the hole that a ladder usually has.
        if (velocity.x == 0 && velocity.y != 0 && ladder->bounds.width() < 2) {
            velocity.x = clamp(off_centre * hertz, -speed, speed);
        }
    }
    now.set_velocity(velocity);
    now.face(sign(input.horizontal()));
    if (velocity.y < 0) now.drop_through(0);
    now.count_as_grounded();
}

void Climb::exit(HeroContext& /*now*/, Memory& memory) const { memory.holding = 0; }

Pose Climb::update(const HeroContext& now) const {
    return {name_id("climb"), (length(now.velocity()) / speed).to_double()};
}

void Swim::enter(HeroContext& now) const { now.report(EventKind::splash, abs(now.velocity().y)); }

void Swim::fixed_update(HeroContext& now) const {
    now.steer(steering);
    const bool at_surface = now.velocity().y >= 0 && !water_at(now, now.body().size.y);
    if (at_surface && now.held(Button::jump) && leap.launch_speed > 0 && now.has_headroom(0.5)) {
        now.jump(leap);
        return;
    }
    const Fixed axis = now.held(Button::jump) ? 1 : now.input().vertical();
    Fixed target = axis != 0 ? axis * steering.speed : -sink_speed;
    // Treading water keeps the body from bobbing in and out of it.
    const bool treading = target > 0 && !water_at(now, now.body().size.y * Fixed{0.9});
    if (treading) target = 0;
    const Fixed pace = steering.speed / greater(steering.start_seconds, 0.01);
    // Water brakes a plunge much harder than a stroke speeds the body up.
    const bool plunging = abs(now.velocity().y) > steering.speed;
    now.accelerate_y(target, plunging || treading ? greater(pace, 120) : pace);
    now.count_as_grounded();
}

void Swim::exit(HeroContext& now) const { now.report(EventKind::splash, abs(now.velocity().y)); }

}  // namespace footwork::states
