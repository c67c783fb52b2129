#pragma once

#include <algorithm>

#include <footwork/game/thing_kind.hpp>

#include "game/crates.hpp"
#include "game/things/surface.hpp"

namespace footwork::things {

/// The game moves a crate's body, as it does an enemy's. This passes a hero's push on to it.
class PushedCrate final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        return surface(thing, 0);
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        return {std::ranges::find(thing.game().crates, thing.index(), &Crate::thing)->body.box()};
    }
    void press(ThingContext& thing, Hero& hero, Side side, Fixed speed) const override {
        const int facing = hero.body.facing;
        if (!hero.body.grounded() || side != side_of(facing)) return;
        const Fixed push = lesser(speed, game::crate_push_speed) * facing;
        std::ranges::find(thing.game().crates, thing.index(), &Crate::thing)->push += push;
        // A hero that had to start again from rest would lose touch with it on every other tick.
        hero.body.velocity.x = push;
    }
};

}  // namespace footwork::things
