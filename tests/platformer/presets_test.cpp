#include <cmath>

#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;

/// Every figure must hold at every tick rate.
class AtEachRate : public ::testing::TestWithParam<int> {
protected:
    static Rig rig(const HeroTuning& tuning = classic(), std::vector<Shape> shapes = {},
                   Vec2 feet = {}) {
        shapes.push_back(ground());
        return {shapes, feet, tuning, GetParam()};
    }
    /// The height of a jump whose button is held for `ticks`.
    static double jump_height(const HeroTuning& tuning, int ticks) {
        Rig jumper = rig(tuning);
        jumper.hold({jump}, ticks);
        jumper.hold_for({}, 3);
        return jumper.highest;
    }
    static double tick() { return 1.0 / GetParam(); }
};

INSTANTIATE_TEST_SUITE_P(Hero, AtEachRate, ::testing::ValuesIn(tick_rates),
                         ::testing::PrintToStringParamName());

TEST_P(AtEachRate, ClassicReachesAndLosesItsSpeedAtOnce) {
    Rig runner = rig();
    runner.hold({right});
    EXPECT_EQ(runner.vx(), 8);
    EXPECT_EQ(runner.state(), "run");
    runner.hold({right}, GetParam() - 1);
    EXPECT_NEAR(runner.x(), 8, 0.01);
    runner.hold({});
    EXPECT_EQ(runner.vx(), 0);
    EXPECT_NEAR(runner.x(), 8, 0.01);
    EXPECT_EQ(runner.state(), "idle");
}

TEST_P(AtEachRate, ClassicCrouchesWithItsFeetStayingPutAndCrawlsAtAThird) {
    Rig crawler = rig();
    EXPECT_EQ(crawler.hero.body.size, (Vec2{0.8, 1.9}));
    crawler.hold({down});
    EXPECT_EQ(crawler.state(), "kneel");
    EXPECT_EQ(crawler.hero.body.size, (Vec2{0.8, 0.95}));
    EXPECT_EQ(crawler.hero.body.position, Vec2{});
    crawler.hold_for({down, left}, 3);
    EXPECT_EQ(crawler.state(), "crawl");
    EXPECT_NEAR(crawler.x(), -8, 0.02);
}

TEST_P(AtEachRate, ClassicFallsUnderGravity50ToAtMost25) {
    Rig faller = rig(classic(), {}, {0, 100});
    faller.hold_for({}, 0.5);
    EXPECT_NEAR(faller.y(), 100 - 6.25, 0.01);
    faller.hold_for({down}, 1);
    EXPECT_EQ(faller.vy(), -25);
    EXPECT_NEAR(faller.y(), 100 - 6.25 - 25, 0.02);
}

TEST_P(AtEachRate, EveryPresetJumpsToItsHeightsInItsTime) {
    for (const std::string_view name : hero_preset_names) {
        SCOPED_TRACE(name);
        const HeroTuning tuning = preset(name);
        EXPECT_NEAR(jump_height(tuning, 1), std::min(tuning.jump.tap_height, tuning.jump.height),
                    0.004);
        EXPECT_NEAR(jump_height(tuning, GetParam()), tuning.jump.height, 0.004);
        Rig jumper = rig(tuning);
        const int rise = jumper.hold_until({jump}, [&] { return jumper.vy() <= 0; });
        EXPECT_NEAR(rise * tick(), tuning.jump.rise_seconds, tick() + 1e-3);
    }
}

TEST_P(AtEachRate, AJumpLandsWithinATickOfItsTrueTime) {
    for (const double height : {1.0, 2.41, 3.0, 4.0, 5.5}) {
        HeroTuning tuning = classic();
        tuning.jump.height = height;
        const double true_time =
            tuning.jump.rise_seconds + std::sqrt(2 * height / tuning.air.gravity);
        EXPECT_NEAR(rig(tuning).hold_until_grounded({jump}) * tick(), true_time, tick() * 1.1)
            << height;
    }
}

TEST_P(AtEachRate, ClassicHasTheFamiliarJumps) {
    EXPECT_NEAR(jump_height(classic(), 1), 0.42, 0.005);
    EXPECT_NEAR(jump_height(classic(), GetParam()), 2.41, 0.005);
    EXPECT_EQ(classic().jump.rise_seconds, 0.36);

    Rig jumper = rig();
    jumper.hold({down}, 3);
    jumper.hold({down, jump});
    EXPECT_EQ(jumper.state(), "air");
    EXPECT_EQ(jumper.hero.body.size.y, Fixed{1.9});
    jumper.hold_for({down, jump}, 1);
    EXPECT_NEAR(jumper.highest, 3.36, 0.005);
}

TEST_P(AtEachRate, AnyJumpShapeKeepsItsHeights) {
    Random random{static_cast<std::uint32_t>(GetParam())};
    for (int trial = 0; trial < 40; ++trial) {
        HeroTuning tuning;
        auto& shape = tuning.jump;
        shape.height = random.fixed(0.5, 12).to_double();
        shape.rise_seconds = random.fixed(0.2, 1).to_double();
        // A tap lasts a thirtieth of a second, in which a quick jump has already gone some way.
        shape.tap_height = shape.height * random.fixed(0.35, 1).to_double();
        shape.release_gravity = random.between(1, 2000);
        SCOPED_TRACE(::testing::Message{} << shape.height << " in " << shape.rise_seconds
                                          << ", tap " << shape.tap_height);
        EXPECT_NEAR(jump_height(tuning, GetParam()), shape.height, tolerance(shape.height));
        EXPECT_NEAR(jump_height(tuning, 1), shape.tap_height, 2 * tolerance(shape.height));
    }
}

TEST_P(AtEachRate, HoldingLongerNeverJumpsLower) {
    for (const HeroTuning& tuning : {classic(), HeroTuning{}}) {
        double last = 0;
        int between = 0;
        for (int ticks = 1; ticks < GetParam() / 2; ++ticks) {
            const double height = jump_height(tuning, ticks);
            EXPECT_GE(height, last - 1e-3);
            between +=
                height > tuning.jump.tap_height + 0.1 && height < tuning.jump.height - 0.1 ? 1 : 0;
            last = height;
        }
        EXPECT_GE(between, 2);
    }
}

TEST(Hero, AJumpReleasedPartWayIsTheSameAtEveryRate) {
    const auto height_at = [](int hertz) {
        Rig jumper{{ground()}, {}, HeroTuning{}, hertz};
        jumper.hold_for({jump}, 0.2);
        jumper.hold_for({}, 1);
        return jumper.highest;
    };
    for (const int hertz : {30, 50, 120, 240})
        EXPECT_NEAR(height_at(hertz), height_at(60), 0.01) << hertz;
}

TEST_P(AtEachRate, ClassicLeapsFromAHangTheSameWhetherTappedOrHeld) {
    for (const int held : {1, GetParam()}) {
        Rig hanger = rig(classic(), {block(0.5, 0, 5, 6)}, {0, 6});
        ASSERT_GT(hanger.hold_until_state({}, "hang"), 0);
        const double start = hanger.y();
        hanger.highest = start;
        hanger.hold({jump, right});
        EXPECT_EQ(hanger.state(), "air");
        hanger.hold({jump, right}, std::min(held - 1, hanger.ticks(0.4)));
        hanger.hold_until_grounded({right});
        EXPECT_NEAR(hanger.highest - start, 2.1, 0.005);
        EXPECT_EQ(hanger.y(), 6);
    }
}

TEST_P(AtEachRate, ClassicHasCoyoteTimeOfFiveHundredths) {
    const auto jumps_after = [](int air_ticks) {
        Rig runner = rig(classic(), {block(-5, 0, 1, 20)}, {0, 20});
        runner.hold_until({right}, [&] { return !runner.grounded(); });
        runner.hold({right}, air_ticks - 1);
        runner.hold({right, jump});
        return runner.count(EventKind::jump) == 1;
    };
    int last = 0;
    while (jumps_after(last + 1)) ++last;
    EXPECT_NEAR(last * tick(), 0.05, tick() / 2 + 1e-9);
}

TEST_P(AtEachRate, ClassicBuffersAPressForATenthAndNoLonger) {
    const int fall_ticks = rig(classic(), {}, {0, 5}).hold_until_grounded();
    const auto jumps_if_early_by = [&](int early) {
        Rig faller = rig(classic(), {}, {0, 5});
        faller.hold({}, fall_ticks - early);
        faller.hold_for({jump}, 2);
        return faller.count(EventKind::jump) == 1;
    };
    int last = 0;
    while (last < fall_ticks && jumps_if_early_by(last + 1)) ++last;
    EXPECT_NEAR(last * tick(), 0.1, tick() / 2 + 1e-9);
}

TEST_P(AtEachRate, BasicSlidesToAStopAndHasOneJump) {
    const HeroTuning basic = preset("basic");
    Rig runner = rig(basic);
    runner.hold_for({right}, 1);
    EXPECT_EQ(runner.vx(), 5);
    runner.hold_for({}, 1);
    EXPECT_NEAR(runner.x(), 5 + 0.625, 0.01);
    EXPECT_EQ(runner.state(), "idle");

    runner.hold({jump});
    EXPECT_NEAR(runner.vy(), 17 - 40 * tick(), 0.01);
    EXPECT_NEAR(jump_height(basic, 1), 17.0 * 17 / 80, 0.005);
    EXPECT_NEAR(jump_height(basic, GetParam()), 17.0 * 17 / 80, 0.005);

    Rig faller = rig(basic, {block(0.5, 0, 5, 6)}, {0, 6});
    faller.hold_until_grounded({right});
    EXPECT_EQ(faller.count(EventKind::grab), 0);
}

TEST_P(AtEachRate, BasicRunsOnWithDownHeldAndKeepsItsSpeedInTheAir) {
    Rig runner = rig(preset("basic"));
    runner.hold_for({down}, 0.2);
    EXPECT_EQ(runner.state(), "kneel");
    runner.hold_for({right, down}, 0.5);
    EXPECT_EQ(runner.state(), "run");
    runner.hold({right, down, attack});
    EXPECT_EQ(runner.vx(), 5);
    EXPECT_EQ(runner.hero.crouched, 0);

    runner.hold({right, jump});
    runner.hold_for({}, 0.7);
    EXPECT_FALSE(runner.grounded());
    EXPECT_EQ(runner.vx(), 5);
    runner.hold_until_state({down}, "kneel");
    EXPECT_EQ(runner.state(), "kneel");
    EXPECT_LT(runner.vx(), 0.1);
}

TEST_P(AtEachRate, DefaultGoesTheSameDistanceWhileSpeedingUpTurningAndStopping) {
    const auto play = [](Rig runner) {
        runner.hold_for({right}, 0.5);
        runner.hold_for({left}, 1);
        runner.hold_for({}, 0.5);
        return runner.x();
    };
    EXPECT_NEAR(play(rig({})), play(Rig{{ground()}, {}, {}, 60}), 0.01);
}

TEST_P(AtEachRate, DefaultPassesOneTileGapsAndLandsFourUp) {
    Rig walker = rig({}, {block(2, 1, 6, 5)});
    walker.hold_for({right}, 1.5);
    EXPECT_GT(walker.x(), 7);

    Rig faller = rig({}, {block(-5, 2, -0.5, 4), block(0.5, 2, 5, 4)}, {0, 5});
    faller.hold_until_grounded();
    EXPECT_EQ(faller.y(), 0);

    Rig jumper = rig({}, {block(1, 0, 20, 4)});
    jumper.hold_until_grounded({right, jump});
    EXPECT_EQ(jumper.y(), 4);
    EXPECT_EQ(jumper.count(EventKind::grab), 0);
}

TEST_P(AtEachRate, ALedgeOfExactlyTheJumpsHeightCanBeLandedOn) {
    Rig jumper = rig(classic(), {block(0.5, 0, 20, 2.41)});
    jumper.hold_until_grounded({right, jump});
    EXPECT_NEAR(jumper.y(), 2.41, 1e-4);
}

TEST(Hero, ClassicAndBasicHaveNoAssists) {
    for (const auto* name : {"classic", "basic"}) {
        Rig walker{{ground(), block(1, 0, 5, 0.05)}, {}, preset(name)};
        walker.hold({right}, 50);
        EXPECT_EQ(walker.y(), 0);

        Rig bumper{{ground(), block(0.35, 3, 5, 4)}, {}, preset(name)};
        bumper.hold_until_grounded({jump});
        EXPECT_EQ(bumper.count(EventKind::bump), 1);
        EXPECT_EQ(bumper.x(), 0);

        Rig masher{{block(0.4, -200, 5, 200)}, {}, preset(name)};
        for (int press = 0; press < 20; ++press) {
            masher.hold({right, jump, dash});
            masher.hold({right});
        }
        EXPECT_TRUE(masher.events.empty());
        EXPECT_EQ(masher.vy(), -25);
    }
}

TEST(Tuning, ABadOneStopsTheProgramInEveryBuild) {
    EXPECT_DEATH(HeroController({.run = {.speed = -1}}), "bad tuning: run.speed: is -1");
    EXPECT_DEATH(TickRate{0}, "from 30 to 240");
}

TEST(Tuning, PresetsAreValidAndBadValuesNameTheirKey) {
    for (const std::string_view name : hero_preset_names)
        EXPECT_FALSE(validate(preset(name))) << name;
    HeroTuning tuning;
    tuning.jump.height = -1;
    EXPECT_EQ(validate(tuning)->text(), "jump.height: is -1; it must be from 0 to 64 tiles");
    EXPECT_EQ(hero_preset("clasic").error().message,
              "unknown preset 'clasic'; did you mean 'classic'?");
}

// Under the sanitizers this finds overflow and division by zero.
TEST(Tuning, AnyMixOfExtremeValuesPlaysWithoutFault) {
    Random random{7};
    for (int trial = 0; trial < 150; ++trial) {
        HeroTuning tuning = preset("precision");
        for (const Field& field : fields(tuning)) {
            // A speed stands for a height and a time, and is held to their ranges.
            if (field.key == "jump.speed" || !random.one_in(3)) continue;
            ASSERT_FALSE(field.set(random.one_in(2) ? field.lowest : field.highest));
        }
        Shape water = block(-40, 0, -20, 30);
        water.layers = layer::water;
        Shape ice = block(0, -1, 20, 0.001);
        ice.material.friction = 0.01;
        Rig player{{ground(), block(20, 0, 30, 30), ramp(-15, 5, 40), water, ice},
                   {0, 0.01},
                   tuning,
                   random.one_in(2) ? 30 : 240};
        for (int span = 0; span < 40; ++span) {
            const int ticks = random.between(1, 12);
            player.hold(Buttons::from_bits(random.next()), ticks);
        }
        ASSERT_TRUE(player.always_clear) << trial;
    }
}

}  // namespace
}  // namespace footwork::test
