#pragma once

#include <footwork/platformer/controller.hpp>

namespace footwork::moves {

/// An action. Grab lifts the crate ahead or underfoot; grab again throws it, or with down held puts
/// it down.
struct Carry {
    /// For a hero that faces right.
    Vec2 throw_velocity;

    [[nodiscard]] bool wants(const HeroContext& now) const {
        return now.is_carrying() ||
               (now.pressed(grab_button) && !now.is_helpless() && load_at(now) != 0);
    }
    void fixed_update(HeroContext& now) const {
        if (now.is_helpless()) return now.release({});
        if (!now.pressed(grab_button)) return;
        now.use_up(grab_button);
        if (!now.is_carrying()) return now.lift(load_at(now));
        constexpr Vec2 set_down{5, 0};
        const Vec2 velocity = now.held(Button::down) ? set_down : throw_velocity;
        now.release({velocity.x * now.facing(), velocity.y});
    }

private:
    [[nodiscard]] static SolidId load_at(const HeroContext& now) {
        constexpr Fixed arms = 0.5;
        const Probe loads = now.probe().on(layer::loose);
        const Box box = now.body().box();
        const auto ahead = loads.sweep(box, side_of(now.facing()), arms);
        if (ahead && now.probe().room(box, side_of(now.facing()), arms) == ahead->distance)
            return ahead->solid;
        const auto under = loads.sweep(box, Side::down, seam_tolerance);
        return under ? under->solid : 0;
    }
};

}  // namespace footwork::moves
