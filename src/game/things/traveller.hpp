#pragma once

#include <footwork/game/thing_kind.hpp>

#include "game/route.hpp"
#include "game/things/surface.hpp"

namespace footwork::things {

/// A kind that follows its thing's path.
class Traveller : public ThingKind {
protected:
    void follow_path(const Thing& thing, ThingSetup& setup) {
        std::vector<Vec2> stops;
        setup.envelope = setup.box;
        for (const Vec2 stop : thing.path) {
            stops.push_back(stop - thing.box.feet());
            setup.envelope = setup.envelope.joined(setup.box.moved(stops.back()));
        }
        route_ = {stops,
                  {.speed = property(thing, "speed", 3),
                   .wait_seconds = property(thing, "wait", 0.5),
                   .loops = thing.properties.is_on("loop")}};
        phase_ = duration(thing, "phase", 0);
        setup.changes = route_.moves();
        setup.path_period = route_.period();
        setup.path_speed = route_.speed();
    }
    /// With its head start.
    [[nodiscard]] game::Time own_time(const ThingView& thing) const {
        return thing.time() + phase_;
    }
    [[nodiscard]] Box box_at(const ThingView& thing, game::Time time) const {
        return thing.setup().box.moved(route_.offset_at(time));
    }

private:
    game::Route route_;
    game::Time phase_ = 0;
};

}  // namespace footwork::things
