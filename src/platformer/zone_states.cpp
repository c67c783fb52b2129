#include <footwork/platformer/states.hpp>

namespace footwork::states {
namespace {

/// A ladder that the middle line of the body meets, from `bottom` to `top` above the feet.
std::optional<Overlap> ladder_at(const HeroContext& now, Fixed bottom, Fixed top) {
    const Vec2 feet = now.body().position;
    const Fixed half = now.body().size.x / 4;
    return now.probe()
        .on(layer::ladder)
        .overlap({feet.x - half, feet.y + bottom, feet.x + half, feet.y + top});
}

std::optional<Overlap> ladder_in_reach(const HeroContext& now) {
    const Fixed below = now.held(Button::down) ? seam_tolerance : 0;
    return ladder_at(now, -below, now.body().size.y / 2);
}

bool water_at(const HeroContext& now, Fixed height) {
    const Vec2 point = now.body().position + Vec2{0, height};
    return now.probe()
        .on(layer::water)
        .overlap(Box::around(point, point).grown(Fixed::epsilon()))
        .has_value();
}

}  // namespace

bool Climb::wants(const HeroContext& now, const Memory& memory) const {
    const bool up = now.held(Button::up);
    const bool down = now.held(Button::down);
    if (!memory.holding && !up && !down) return false;
    if (air.ground_jump_due(now) || now.hero().drop_ticks > 1) return false;
    // A jump is let run its course, or holding up would catch the ladder again at once.
    if (!memory.holding && now.velocity().y > (now.hero().rise == Rise{} ? speed : 0)) return false;
    if (now.on_ground() && !up) {
        return down && now.on_one_way() && ladder_at(now, -seam_tolerance, 0);
    }
    return (memory.holding || up) && ladder_in_reach(now);
}

void Climb::enter(HeroContext& /*now*/, Memory& memory) const { memory.holding = true; }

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

void Climb::exit(HeroContext& /*now*/, Memory& memory) const { memory.holding = false; }

Pose Climb::update(const HeroContext& now) const {
    return {name_id("climb"), (length(now.velocity()) / speed).to_double()};
}

bool Swim::wants(const HeroContext& now) const {
    const bool leaping = now.hero().rise != Rise{};
    return !leaping && water_at(now, now.body().size.y / 2);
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
