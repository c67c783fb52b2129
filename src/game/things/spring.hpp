#pragma once

#include <footwork/game/thing_kind.hpp>

#include "game/things/surface.hpp"

namespace footwork::things {

class Spring final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        ThingSetup setup = surface(thing, layer::terrain, {1, 0.25});
        setup.material.bounce_height = property(thing, "height", 7);
        return setup;
    }
};

}  // namespace footwork::things
