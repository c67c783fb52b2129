#pragma once

#include <footwork/game/thing_kind.hpp>

#include "game/things/surface.hpp"

namespace footwork::things {

/// It hangs from the top of its box, or from its point.
class Blade final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        constexpr Fixed head_radius = 0.45;
        const double drawn_length = (thing.box.height() - head_radius).to_double();
        pivot_ = {thing.box.feet().x, thing.box.top};
        length_ = property(thing, "length", drawn_length > 1 ? drawn_length : 3);
        degrees_ = property(thing, "angle", 60);
        phase_ = duration(thing, "phase", 0);

        const Box hub = Box::around(pivot_, pivot_).grown(head_radius);
        ThingSetup setup = surface(thing, layer::hazard);
        setup.box = hub.moved({0, -length_});
        setup.envelope = hub.grown(length_);
        setup.changes = true;
        setup.period = duration(thing, "period", 2.5);
        return setup;
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        const ThingSetup& setup = thing.setup();
        const Fixed swing =
            degrees_ * sin_degrees(cycle_degrees(thing.time() + phase_, setup.period));
        const Vec2 swung{length_ * sin_degrees(swing), length_ - length_ * cos_degrees(swing)};
        return {.box = setup.box.moved(swung), .active = true, .pivot = pivot_};
    }

private:
    Vec2 pivot_;
    Fixed length_;
    /// How far it swings to each side.
    Fixed degrees_;
    std::int64_t phase_ = 0;
};

}  // namespace footwork::things
