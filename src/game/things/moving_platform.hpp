#pragma once

#include <footwork/game/thing_kind.hpp>

#include "game/things/traveller.hpp"

namespace footwork::things {

class MovingPlatform final : public Traveller {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        ThingSetup setup = surface(thing, layer::terrain, {3, 0.5});
        follow_path(thing, setup);
        setup.waits_in_place = true;
        return setup;
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        return {box_at(thing, own_time(thing))};
    }
};

}  // namespace footwork::things
