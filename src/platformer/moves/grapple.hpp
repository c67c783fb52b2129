#pragma once

#include <optional>
#include <tuple>

#include <footwork/platformer/controller.hpp>

namespace footwork::moves {

/// Swings on a rope from the nearest anchor above, for as long as grab is held.
struct Grapple {
    Fixed reach;
    Fixed pump;
    Fixed reel_speed;

    struct Memory {
        Vec2 anchor;
        /// Zero while it holds no rope.
        Fixed length;
    };

    [[nodiscard]] bool wants(const HeroContext& now, const Memory& memory) const {
        if (!now.held(grab_button) || now.on_ground() || now.is_carrying()) return false;
        if (memory.length == 0) return now.pressed(grab_button) && find_anchor(now);
        // A teleport, or a turn of gravity, leaves the anchor behind.
        return length(now.body().box().centre() - memory.anchor) <= reach + 1;
    }
    void enter(HeroContext& now, Memory& memory) const {
        memory.anchor = find_anchor(now).value_or(memory.anchor);
        memory.length = greater(length(now.body().box().centre() - memory.anchor), shortest);
        now.report(EventKind::grab);
    }
    void fixed_update(HeroContext& now, Memory& memory) const {
        const states::Air& air = now.controller().air();
        if (memory.length == 0 || now.jump_pressed_within(0)) {
            if (memory.length != 0) now.jump(air.standing_jump);
            memory = {};
            return now.fall(air.falling);
        }
        const TickRate rate = now.rate();
        const Vec2 rope = now.body().box().centre() - memory.anchor;
        memory.length -= rate.per_tick(reel_speed * now.input().vertical());
        // A wall that holds the body back must not wind the rope up like a catapult.
        memory.length = greater(clamp(memory.length, shortest, reach), length(rope) - Fixed{0.25});

        const Vec2 pull{pump * now.input().horizontal(), -air.falling.gravity};
        Vec2 next = rope + rate.per_tick(now.velocity() + rate.per_tick(pull));
        if (const Fixed stretched = length(next); stretched > memory.length)
            next = {scaled(next.x, memory.length, stretched),
                    scaled(next.y, memory.length, stretched)};
        now.set_velocity((next - rope) * rate.hertz());
        now.face(sign(now.input().horizontal()));
    }
    void exit(HeroContext& /*now*/, Memory& memory) const { memory = {}; }
    [[nodiscard]] Pose update(const HeroContext& /*now*/, const Memory& memory) const {
        if (memory.length == 0) return {name_id("air")};
        return {.clip = name_id("grapple"), .tether = memory.anchor};
    }

private:
    static constexpr Fixed shortest = 1;

    [[nodiscard]] std::optional<Vec2> find_anchor(const HeroContext& now) const {
        const Vec2 hands = now.body().box().centre();
        const auto rank = [&](Vec2 point) {
            const bool is_behind = sign(point.x - hands.x) == -now.facing();
            return std::tuple{is_behind, length(point - hands), point.y};
        };
        std::optional<Vec2> best;
        now.probe()
            .on(layer::anchor)
            .for_each({hands.x - reach, hands.y, hands.x + reach, hands.y + reach},
                      [&](const Solid& anchor) {
                          const Vec2 point = anchor.bounds.centre();
                          if (point.y <= hands.y || length(point - hands) > reach) return;
                          if (best && rank(*best) <= rank(point)) return;
                          if (!now.probe().through_one_way().ray(hands, point)) best = point;
                      });
        return best;
    }
};

}  // namespace footwork::moves
