#pragma once

#include <algorithm>

#include <footwork/game/thing_kind.hpp>

#include "game/things/surface.hpp"

namespace footwork::things {

/// Sets the flags that it grants while it is on.
class Switch final : public ThingKind {
public:
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        by_weight_ = thing.is_set_off_by("weight");
        const bool by_strike = thing.is_set_off_by("strike");
        toggles_ = thing.properties.is_on("toggle");
        lasts_ = duration(thing, "seconds", 0);
        stays_on_ = thing.properties.is_on("once", !by_weight_ && !toggles_ && lasts_ == 0);
        return {.box = placed_box(thing, by_weight_ ? Vec2{1, 0.25} : Vec2{0.8, 1}),
                .is_touched = thing.is_set_off_by("touch") || !(by_weight_ || by_strike),
                .is_struck = by_strike,
                .memory = stays_on_ ? 0 : sizeof(Memory),
                .always_steps = by_weight_};
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        return {.box = thing.setup().box, .active = is_on(thing)};
    }
    void step(ThingContext& thing) const override {
        if (by_weight_ && is_weighed_down(thing)) return set_off(thing);
        if (stays_on_) return;
        const std::uint32_t last = thing.memory<Memory>().last_set_off;
        if (last == 0 || thing.tick() <= last + 1 || thing.time(last) < lasts_) return;
        thing.remember(Memory{});
        if (springs_back()) turn(thing, false);
    }
    void strike(ThingContext& thing, const Hero& /*hero*/, const Hit& /*hit*/) const override {
        set_off(thing);
    }
    void touch(ThingContext& thing, const Hero& /*hero*/) const override { set_off(thing); }
    void restart(ThingContext& thing) const override {
        if (springs_back()) thing.revoke();
    }
    /// The time that is left, to the half second.
    [[nodiscard]] std::uint64_t key(const ThingView& thing) const override {
        const std::uint32_t last = stays_on_ ? 0 : thing.memory<Memory>().last_set_off;
        return last == 0 ? 0 : 1 + static_cast<std::uint64_t>(thing.time(last) >> 15);
    }

private:
    struct Memory {
        /// A tick, or 0 if that no longer matters.
        std::uint32_t last_set_off = 0;
    };

    [[nodiscard]] bool springs_back() const { return !stays_on_ && (!toggles_ || lasts_ > 0); }
    [[nodiscard]] static bool is_on(const ThingView& thing) {
        return thing.has_granted() && (thing.grants_something() || thing.is_collected());
    }
    [[nodiscard]] static bool is_weighed_down(const ThingView& thing) {
        const Box& plate = thing.setup().box;
        const auto presses = [&](const Body& body) {
            return body.grounded() && body.box().overlaps(plate);
        };
        const GameState& game = thing.game();
        return std::ranges::any_of(game.crates, presses, &Crate::body) ||
               std::ranges::any_of(game.players, [&](const Player& player) {
                   return player.hero.health.alive() && presses(player.hero.body);
               });
    }

    void set_off(ThingContext& thing) const {
        if (stays_on_) return turn(thing, true);
        // A touch or a swing that lasts for several ticks counts once.
        const std::uint32_t last = thing.memory<Memory>().last_set_off;
        const bool is_new = last == 0 || thing.tick() > last + 1;
        thing.remember(Memory{thing.tick()});
        if (is_new || !toggles_) turn(thing, !toggles_ || !is_on(thing));
    }
    static void turn(ThingContext& thing, bool on) {
        if (on != is_on(thing)) thing.report(on ? EventKind::switch_on : EventKind::switch_off);
        if (!on) return thing.revoke();
        thing.collect();
        thing.grant();
    }

    bool by_weight_ = false;
    bool toggles_ = false;
    bool stays_on_ = true;
    /// How long it is on after it was last set off.
    std::int64_t lasts_ = 0;
};

}  // namespace footwork::things
