#pragma once

#include <footwork/game/thing_kind.hpp>

namespace footwork::things {

class Checkpoint final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        return {.box = placed_box(thing, {1, 2}), .is_touched = true};
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        return {.box = thing.setup().box, .active = thing.game().tally.checkpoint == thing.index()};
    }
    void touch(ThingContext& thing, const Hero& /*hero*/) const override {
        thing.become_checkpoint();
    }
};

}  // namespace footwork::things
