#pragma once

#include <footwork/game/thing_kind.hpp>

#include "game/things/surface.hpp"

namespace footwork::things {

/// Solid until it is broken. It stays broken for as long as a pickup would stay collected.
class Breakable final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        by_head_ = thing.is_set_off_by("head");
        by_pound_ = thing.is_set_off_by("pound");
        by_dash_ = thing.is_set_off_by("dash");
        ThingSetup setup = surface(thing, layer::terrain);
        setup.is_struck = thing.is_set_off_by("strike") || !(by_head_ || by_pound_ || by_dash_);
        setup.changes = true;
        return setup;
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        return {thing.setup().box, !thing.is_collected()};
    }
    void press(ThingContext& thing, Hero& hero, Side side, Fixed speed) const override {
        const std::string_view move = thing.heroes().state_name(hero);
        const bool is_pounded = by_pound_ && side == Side::down && move == "pound";
        const bool is_dashed = by_dash_ && speed > 0 && move == "dash";
        if (!is_pounded && !is_dashed && !(by_head_ && side == Side::up && speed > 0)) return;
        shatter(thing);
        if (side != Side::down) return;
        // So that it goes on through whatever is below.
        hero.body.set_touching(Side::down, false);
        hero.body.support = 0;
    }
    void strike(ThingContext& thing, const Hero& /*hero*/, const Hit& /*hit*/) const override {
        shatter(thing);
    }
    [[nodiscard]] std::uint64_t key(const ThingView& thing) const override {
        return thing.is_collected() ? 1 : 0;
    }

private:
    static void shatter(ThingContext& thing) {
        if (!thing.is_collected()) thing.report(EventKind::shatter);
        thing.collect();
    }

    bool by_head_ = false;
    bool by_pound_ = false;
    bool by_dash_ = false;
};

}  // namespace footwork::things
