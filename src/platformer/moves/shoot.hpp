#pragma once

#include <footwork/platformer/controller.hpp>

namespace footwork::moves {

/// An action that fires ahead, or with up held upward, for as long as its button is held.
struct Shoot {
    /// For a hero that faces right.
    Shot shot;
    Fixed period_seconds;

    [[nodiscard]] bool wants(const HeroContext& now) const {
        return now.held(shoot_button) && !now.is_helpless();
    }
    void enter(HeroContext& now) const {
        const int across = sign(now.input().horizontal());
        const Vec2 way =
            now.held(Button::up) ? Vec2{across, 1} : Vec2{across != 0 ? across : now.facing(), 0};
        Shot aimed = shot;
        aimed.velocity = normalized(way) * shot.velocity.x;
        now.shoot(aimed);
    }
    Progress fixed_update(HeroContext& now) const { return now.complete_after(period_seconds); }
};

}  // namespace footwork::moves
