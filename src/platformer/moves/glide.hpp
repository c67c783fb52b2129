#pragma once

#include <footwork/platformer/controller.hpp>

namespace footwork::moves {

/// Holding jump slows a fall. Its gravity is light, so that a wind can lift it.
struct Glide {
    Fixed sink_speed;
    Fixed gravity;

    struct Memory {
        std::uint8_t is_open = 0;
    };

    [[nodiscard]] bool wants(const HeroContext& now, const Memory& memory) const {
        return now.held(Button::jump) && (memory.is_open != 0 || now.velocity().y < -sink_speed) &&
               !now.on_ground() && now.hero().rise == Rise{} && !now.is_carrying() &&
               !now.controller().air().ground_jump_due(now);
    }
    void enter(HeroContext& now, Memory& memory) const {
        memory.is_open = 1;
        now.report(EventKind::glide);
    }
    void fixed_update(HeroContext& now) const {
        const states::Air& air = now.controller().air();
        now.steer(air.steering);
        now.accelerate_y(-sink_speed,
                         now.velocity().y < -sink_speed ? air.falling.gravity * 2 : gravity);
    }
    void exit(HeroContext& /*now*/, Memory& memory) const { memory = {}; }
};

}  // namespace footwork::moves
