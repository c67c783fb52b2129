#pragma once

#include <footwork/platformer/controller.hpp>

namespace footwork::moves {

/// Stops in the air, and then drops straight down, hurting what is under it.
struct Pound {
    Fixed speed;
    Fixed wind_up_seconds;
    int damage = 0;

    [[nodiscard]] bool wants(const HeroContext& now) const {
        return now.pressed(Button::dash) && now.held(Button::down) && !now.on_ground();
    }
    void enter(HeroContext& now) const {
        now.set_velocity({});
        now.begin_swing();
    }
    Progress fixed_update(HeroContext& now) const {
        if (now.on_ground()) {
            now.report(EventKind::pound, speed, now.body().support);
            return Progress::complete;
        }
        // A spring or a stomp has thrown it back up.
        if (now.velocity().y > 0 && now.hero().rise != Rise{}) {
            now.fly();
            return Progress::complete;
        }
        const bool drops = now.seconds_in_state() >= wind_up_seconds;
        now.set_velocity({0, drops ? -speed : 0});
        const Fixed half = now.body().size.x / 2;
        if (drops) now.strike({.area = {-half, -0.25, half, 0.25}, .damage = damage});
        return Progress::running;
    }
};

}  // namespace footwork::moves
