#pragma once

#include <footwork/game/thing_kind.hpp>

namespace footwork::things {

class Teleport final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        return {.box = placed_box(thing, {1, 2}), .is_touched = true};
    }
    void touch(ThingContext& thing, const Hero& /*hero*/) const override { thing.send(); }
};

}  // namespace footwork::things
