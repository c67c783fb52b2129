#pragma once

#include <footwork/game/thing_kind.hpp>

namespace footwork::things {

class Door final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        return {.box = placed_box(thing, {1, 2}), .is_touched = true, .waits_in_place = true};
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        return {.box = thing.setup().box, .active = thing.is_open()};
    }
    void touch(ThingContext& thing, const Hero& /*hero*/) const override {
        const Thing& door = thing.level().things[thing.index()];
        if (!door.is_exit()) {
            if (thing.is_open()) thing.send();
        } else if (door.awaits.empty() || thing.is_open()) {
            // One that still waits must not hide another that is touched with it.
            thing.leave();
        }
    }
};

}  // namespace footwork::things
