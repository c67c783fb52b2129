#pragma once

#include <footwork/game/thing_kind.hpp>

namespace footwork::things {

/// An orb or a pickup.
class Collectable final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        return {.box = placed_box(thing, {0.8, 0.8}), .is_touched = true};
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        return {thing.setup().box, !thing.is_collected()};
    }
    void touch(ThingContext& thing, const Hero& /*hero*/) const override { thing.collect(); }
};

}  // namespace footwork::things
