#pragma once

#include <algorithm>

#include <footwork/collision/probe.hpp>
#include <footwork/game/thing_kind.hpp>

#include "game/things/surface.hpp"

namespace footwork::things {

class FallingBlock final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& level) override {
        ThingSetup setup = surface(thing, layer::terrain);
        const Fixed out_of_sight = greater(setup.box.top - level.bounds.bottom + 2, 0);
        // Narrowed, so that rounding in a level cannot catch it on the wall beside it.
        Box narrowed = setup.box;
        narrowed.left += setup.box.width() / 64;
        narrowed.right -= setup.box.width() / 64;
        drop_ = Probe{level.terrain}.room(narrowed, Side::down, out_of_sight);
        setup.envelope = setup.box.joined(setup.box.moved({0, -drop_}));
        setup.memory = sizeof(Memory);
        setup.changes = true;
        setup.delay = duration(thing, "delay", 0.5);
        const std::int64_t respawn = duration(thing, "respawn", 3);
        setup.lifetime = respawn > 0 ? setup.delay + respawn : 0;
        return setup;
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        const ThingSetup& setup = thing.setup();
        const std::uint32_t started = thing.memory<Memory>().started;
        if (started == 0) return {setup.box};
        const std::int64_t time = thing.time(started);
        const Box box = setup.box.moved({0, -fallen_after(time - setup.delay)});
        return {box, box.top > thing.level().bounds.bottom - 1, time < setup.delay};
    }
    void step(ThingContext& thing) const override {
        const std::int64_t lifetime = thing.setup().lifetime;
        if (lifetime > 0 && thing.time(thing.memory<Memory>().started) >= lifetime)
            thing.remember(Memory{});
    }
    void press(ThingContext& thing, Hero& /*hero*/, Side side, Fixed /*speed*/) const override {
        if (side != Side::down || thing.memory<Memory>().started != 0) return;
        thing.remember(Memory{thing.tick()});
        thing.report(EventKind::crumble);
    }

private:
    struct Memory {
        /// The tick on which it was stood on, or 0.
        std::uint32_t started = 0;
    };

    [[nodiscard]] Fixed fallen_after(std::int64_t time) const {
        constexpr Fixed gravity = 40;
        constexpr Fixed top_speed = 20;
        // By this time it has fallen past the bottom of any level.
        constexpr std::int64_t longest_fall = std::int64_t{1620} * Fixed::scale;
        const Fixed falling = Fixed::from_raw(std::clamp<std::int64_t>(time, 0, longest_fall));
        const Fixed speeding = lesser(falling, top_speed / gravity);
        return lesser(gravity * speeding * speeding / 2 + top_speed * (falling - speeding), drop_);
    }

    Fixed drop_;
};

}  // namespace footwork::things
