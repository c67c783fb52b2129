#pragma once

#include <footwork/game/thing_kind.hpp>

#include "game/things/traveller.hpp"

namespace footwork::things {

class Hazard final : public Traveller {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        ThingSetup setup = surface(thing, layer::hazard, {0.8, 0.5});
        follow_path(thing, setup);
        period_ = setup.period = duration(thing, "period", 0);
        active_ = duration(thing, "active", Fixed::from_raw(period_ / 2).to_double());
        setup.changes = setup.changes || period_ > 0;
        return setup;
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        const game::Time time = own_time(thing);
        return {.box = box_at(thing, time), .active = period_ == 0 || time % period_ < active_};
    }

private:
    game::Time period_ = 0;
    /// How much of each period it is out for.
    game::Time active_ = 0;
};

}  // namespace footwork::things
