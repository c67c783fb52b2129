#include <footwork/platformer/states.hpp>

#include "platformer/senses.hpp"

namespace footwork::states {
namespace {

/// On a ladder this wide, nobody drifts to the middle.
constexpr Fixed wide_ladder = 2;

}  // namespace

std::optional<Fixed> way_down(const HeroContext& now, const Box& ladder) {
    const Probe walls = now.probe().through_one_way();
    const Vec2 feet = now.body().position;
    const Fixed half = now.body().size.x / 2;
    const Fixed margin =
        ladder.width() < wide_ladder ? ladder.width() / 2 : lesser(half, ladder.width() / 2);
    const Fixed middle = greater(lesser(feet.x, ladder.right - margin), ladder.left + margin);
    const Box under{middle, feet.y - seam_tolerance * 2, middle + Fixed::epsilon(), feet.y};
    if (walls.blocked(under)) return std::nullopt;

    const Fixed leftmost = under.left - walls.room(under, Side::left, half * 2) + half;
    const Fixed rightmost = under.right + walls.room(under, Side::right, half * 2) - half;
    if (leftmost > rightmost) return std::nullopt;
    const Fixed way = clamp(middle, leftmost, rightmost) - feet.x;
    if (walls.room(now.body().box(), side_of(way.raw()), abs(way)) < abs(way)) return std::nullopt;
    return way;
}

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
        const bool drifts = velocity.x == 0 && velocity.y != 0;
        const Fixed drift =
            velocity.y < 0 ? way_down(now, ladder->bounds).value_or(off_centre) : off_centre;
        if (now.on_ground() && velocity.y < 0 && !now.on_one_way()) {
            // The floor round the hole still holds it up.
            const Fixed stride = now.rate().per_tick(speed);
            now.shift({clamp(drift, -stride, stride), 0});
            velocity = {};
        } else if (drifts && ladder->bounds.width() < wide_ladder) {
            velocity.x = clamp(drift * hertz, -speed, speed);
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
