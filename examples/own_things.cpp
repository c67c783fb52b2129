// Adds a lever, a cracked block and a ground pound that breaks it, and gets the whole program for
// them: try `play`, `solve` or `info` with examples/own_things.tmx. Link footwork::app.
#include <cstdint>
#include <vector>

#include <footwork/app.hpp>
#include <footwork/footwork.hpp>

namespace {

namespace fw = footwork;

/// A swing pulls it, which sets the flag in its `grants` property.
struct Lever : fw::ThingKind {
    fw::ThingSetup set_up(const fw::Thing& thing, const fw::Level& /*level*/) override {
        return {.box = placed_box(thing), .is_struck = true};
    }
    [[nodiscard]] fw::ThingState state(const fw::ThingView& thing) const override {
        return {.box = thing.setup().box, .active = thing.has_granted()};
    }
    void strike(fw::ThingContext& thing, const fw::Hero& /*hero*/,
                const fw::Hit& /*hit*/) const override {
        thing.grant();
    }
};

/// Solid until a hero lands on it faster than any plain fall.
struct CrackedBlock : fw::ThingKind {
    double breaking_speed = 40;

    /// All that changes during play. It is copied, hashed and rewound with the game.
    struct Memory {
        std::uint32_t is_broken = 0;
    };

    std::vector<fw::Field> fields() override {
        return {{"breaking_speed", &breaking_speed, 0, 100, "tiles/s"}};
    }
    fw::ThingSetup set_up(const fw::Thing& thing, const fw::Level& /*level*/) override {
        return {.box = placed_box(thing), .layers = fw::layer::terrain, .memory = sizeof(Memory)};
    }
    [[nodiscard]] fw::ThingState state(const fw::ThingView& thing) const override {
        return {.box = thing.setup().box, .present = thing.memory<Memory>().is_broken == 0};
    }
    void press(fw::ThingContext& thing, fw::Hero& /*hero*/, fw::Side side,
               fw::Fixed speed) const override {
        if (side != fw::Side::down || speed < fw::Fixed{breaking_speed}) return;
        thing.remember(Memory{1});
        thing.report(fw::EventKind::crumble);
    }
};

/// Down and a spare button, in the air.
struct GroundPound {
    [[nodiscard]] bool wants(const fw::HeroContext& now) const {
        return !now.on_ground() && now.held(fw::Button::down) && now.held(fw::Button::user0);
    }
    void fixed_update(fw::HeroContext& now) const { now.set_velocity({0, -45}); }
};

void add_pound(fw::HeroController& heroes) {
    heroes.states().add(GroundPound{}, {.name = "pound",
                                        .priority = fw::states::priority::air + 1,
                                        .buttons = {fw::Button::down, fw::Button::user0}});
}

}  // namespace

int main(int argc, char** argv) {
    fw::session::Extensions game{.add_states = add_pound};
    game.options.thing_kinds.add("lever", Lever{});
    game.options.thing_kinds.add("cracked_block", CrackedBlock{});
    return fw::app::main(argc, argv, game, FOOTWORK_ASSETS);
}
