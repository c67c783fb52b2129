// Adds a glide to the hero without touching the library, and tests it with the ASCII kit.
#include <cstdint>
#include <iostream>

#include <footwork/footwork.hpp>
#include <footwork/testing.hpp>

namespace {

namespace fw = footwork;

/// Holding a spare button slows a fall, for a limited time between landings.
struct Glide {
    fw::Steering steering{.speed = 9, .start_seconds = 0.3, .stop_seconds = 0.3};
    fw::Fixed sink_speed = 1.5;
    fw::Fixed seconds = 2;

    /// All that changes during play. It is copied, hashed and rewound with the hero.
    struct Memory {
        std::uint16_t ticks_used = 0;
    };

    /// Runs every tick, whichever state is current.
    void observe(const fw::HeroContext& now, Memory& memory) const {
        if (now.on_ground()) memory.ticks_used = 0;
    }
    [[nodiscard]] bool wants(const fw::HeroContext& now, const Memory& memory) const {
        return now.held(fw::Button::user0) && now.velocity().y < 0 &&
               memory.ticks_used < now.rate().ticks(seconds);
    }
    void fixed_update(fw::HeroContext& now, Memory& memory) const {
        ++memory.ticks_used;
        now.steer(steering);
        now.accelerate_y(-sink_speed, 80);
    }
};

constexpr auto chasm = R"(
    .@........................
    ###.......................
    ###.......................
    ###.......................
    ###.......................
    ###...............########
)";

}  // namespace

int main() {
    fw::HeroController controller;
    controller.states().add(Glide{}, {.name = "glide",
                                      .priority = fw::states::priority::air + 1,
                                      .buttons = {fw::Button::user0}});

    fw::testing::Scene falling{chasm, controller};
    fw::testing::Scene gliding{chasm, controller};
    falling.hold({fw::Button::right}, 3);
    gliding.hold({fw::Button::right, fw::Button::user0}, 3);
    std::cout << gliding;
    return falling.game().deaths() > 0 && gliding.game().deaths() == 0 ? 0 : 1;
}
