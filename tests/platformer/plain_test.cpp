#include <gtest/gtest.h>
#include <footwork/platformer/feel.hpp>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;

/// A Phaser game's numbers, and what Phaser 3.90's Arcade physics made of them, all in pixels.
struct PhaserGame {
    double tile, width, height, run_speed, gravity, jump_speed;
    double jump_height;
    /// Phaser rounds a corner one way for a tile map, and another for static sprites.
    double gap_between_tiles, gap_between_sprites;

    [[nodiscard]] Feel feel() const {
        HeroTuning tuning = preset("plain");
        tuning.body.width = width / tile;
        tuning.body.height = height / tile;
        tuning.run.speed = run_speed / tile;
        tuning.air.gravity = gravity / tile;
        tuning.jump.speed = jump_speed / tile;
        return measure_feel(HeroController{tuning});
    }
};

TEST(Plain, MatchesPhasersJumpAndWidestGap) {
    for (const PhaserGame& game : {PhaserGame{16, 12, 16, 160, 900, 330, 57.75, 128, 129.3},
                                   {32, 32, 48, 160, 300, 330, 178.75, 378.45, 383.95},
                                   {32, 18, 24, 300, 1000, 500, 120.83, 312.95, 317.95},
                                   {70, 66, 92, 200, 500, 500, 245.83, 457.65, 465.95},
                                   {64, 48, 64, 200, 500, 350, 119.58, 322.15, 327.95}}) {
        const Feel feel = game.feel();
        SCOPED_TRACE(game.jump_height);
        EXPECT_NEAR(feel.jump_height * game.tile / game.jump_height, 1, 0.003);
        EXPECT_NEAR(feel.widest_gap.size * game.tile / game.gap_between_tiles, 1, 0.02);
        EXPECT_NEAR(feel.widest_gap.size * game.tile / game.gap_between_sprites, 1, 0.02);
    }
}

TEST(Plain, AShortJumpLiesBetweenPhasersTwoGaps) {
    const PhaserGame game{8, 6, 8, 70, 600, 170, 22.67, 42.8, 46.8};
    const Feel feel = game.feel();
    EXPECT_NEAR(feel.jump_height * game.tile / game.jump_height, 1, 0.003);
    EXPECT_GT(feel.widest_gap.size * game.tile, game.gap_between_tiles);
    EXPECT_LT(feel.widest_gap.size * game.tile, game.gap_between_sprites);
}

TEST(Plain, OnlyRunsAndJumps) {
    const Feel feel = measure_feel(HeroController{preset("plain")});
    EXPECT_NEAR(feel.highest_ledge.size, feel.jump_height, 0.011);
    for (const MoveFeel& move : feel.moves) EXPECT_EQ(move.height, feel.jump_height) << move.name;

    HeroTuning armed = preset("plain");
    armed.attack.enabled = true;
    Rig rig{{ground()}, {}, armed};
    for (const Buttons buttons : {Buttons{down}, {down, right}, {down, attack}}) {
        rig.hold(buttons, 5);
        EXPECT_EQ(rig.hero.crouched, 0);
    }
}

TEST(JumpSpeed, KeepsAShortTapAndRefusesWhatGravityCannotBringDown) {
    HeroTuning tuning;
    tuning.jump.speed = 20;
    const Feel feel = measure_feel(HeroController{tuning});
    EXPECT_NEAR(feel.jump_height, 2.777, 0.004);
    EXPECT_NEAR(feel.moves[1].height, tuning.jump.tap_height, 0.004);
    tuning.jump.speed = 330;
    EXPECT_EQ(validate(tuning)->place, "jump.speed");
}

}  // namespace
}  // namespace footwork::test
