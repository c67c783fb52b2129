#pragma once

#include <footwork/platformer/controller.hpp>

namespace footwork::moves {

/// An action. From the ground, it makes the hero fall the other way.
struct Flip {
    [[nodiscard]] bool wants(const HeroContext& now) const {
        return now.pressed(Button::dash) && now.held(Button::up) && now.on_ground() &&
               !now.is_helpless();
    }
    void fixed_update(HeroContext& now) const {
        now.use_up(Button::dash);
        now.fall_toward(Gravity::up);
    }
};

}  // namespace footwork::moves
