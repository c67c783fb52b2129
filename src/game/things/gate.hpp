#pragma once

#include <footwork/game/thing_kind.hpp>

#include "game/things/surface.hpp"

namespace footwork::things {

class Gate final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        ThingSetup setup = surface(thing, layer::terrain, {1, 2});
        setup.changes = true;
        return setup;
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        return {thing.setup().box, !thing.has_needs()};
    }
};

}  // namespace footwork::things
