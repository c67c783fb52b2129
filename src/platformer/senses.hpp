#pragma once

#include <optional>

#include <footwork/platformer/controller.hpp>

/// What the built-in states ask both in choosing and in acting.
namespace footwork::states {

inline bool ground_jump_due(const Air& air, const HeroContext& now) {
    return now.jump_pressed_within(air.buffer_seconds) &&
           now.on_ground_within(air.coyote_seconds) && air.standing_jump.launch_speed > 0 &&
           !(now.on_ground() && now.body().ground.bounce_height > 0) &&
           now.has_headroom(air.headroom);
}

inline bool drop_due(const Air& air, const HeroContext& now) {
    return air.drops_through && now.held(Button::down) &&
           now.jump_pressed_within(air.buffer_seconds) && now.on_one_way();
}

/// On the ground, a ladder or a ledge, or as good as: what gives back air jumps and the dash.
inline bool has_footing(const HeroContext& now) {
    return now.on_ground_within(0) || now.body().support != 0;
}

/// 1 or -1 for the side on which a wall can be jumped from, or 0.
inline int wall_side(const HeroContext& now, Fixed reach) {
    if (now.wall_at(now.facing(), reach)) return now.facing();
    return now.wall_at(-now.facing(), reach) ? -now.facing() : 0;
}

inline bool leaps(const Hang& hang, const HeroContext& now) {
    return now.jump_pressed_within(hang.buffer_seconds) && now.has_headroom(hang.headroom);
}

/// A ladder that the middle line of the body meets, from `bottom` to `top` above the feet.
inline std::optional<Overlap> ladder_at(const HeroContext& now, Fixed bottom, Fixed top) {
    const Vec2 feet = now.body().position;
    const Fixed half = now.body().size.x / 4;
    return now.probe()
        .on(layer::ladder)
        .overlap({feet.x - half, feet.y + bottom, feet.x + half, feet.y + top});
}

inline std::optional<Overlap> ladder_in_reach(const HeroContext& now) {
    const Fixed below = now.held(Button::down) ? seam_tolerance : 0;
    return ladder_at(now, -below, now.body().size.y / 2);
}

/// For a body going down `ladder`: how far sideways it must go to be as near the ladder's middle as
/// the walls just under its feet allow. Nothing if it cannot pass through there.
std::optional<Fixed> way_down(const HeroContext& now, const Box& ladder);

inline bool water_at(const HeroContext& now, Fixed height) {
    const Vec2 point = now.body().position + Vec2{0, height};
    return now.probe()
        .on(layer::water)
        .overlap(Box::around(point, point).grown(Fixed::epsilon()))
        .has_value();
}

}  // namespace footwork::states
