#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;

HeroTuning at_speed(double speed, HeroTuning tuning = classic()) {
    tuning.run.speed = speed;
    return tuning;
}

TEST(Seams, SeparateTilesAreOneFloor) {
    for (int offset = 0; offset < 16; ++offset) {
        const double start = 1 + offset / 16.0;
        Rig runner{separate_tiles(100), {start, 0}};
        for (int tick = 0; tick < 500; ++tick) {
            runner.hold({right});
            ASSERT_EQ(runner.y(), 0);
            ASSERT_FALSE(runner.hero.body.touches(Side::right));
        }
        EXPECT_NEAR(runner.x() - start, 80, 0.01);
        EXPECT_TRUE(runner.always_grounded);
    }
}

TEST(Seams, RoundingInALevelStopsNobody) {
    Rig runner{{block(-1, -1, 2, 0), block(2, -1, 4, 0.003), block(4.002, -1, 20, -0.0005)}, {}};
    runner.hold({right}, 50);
    EXPECT_NEAR(runner.x(), 8, 0.01);
    EXPECT_TRUE(runner.always_grounded);
}

TEST(Seams, SeparateTilesAreOneWall) {
    std::vector<Shape> wall;
    for (int y = -60; y < 60; ++y) wall.push_back(block(1, y, 2, y + 1));
    Rig faller{wall, {0.5, 30}, {}};
    Rig beside{{}, {0.5, 30}, {}};
    faller.hold({right}, 100);
    beside.hold({}, 100);
    EXPECT_EQ(faller.y(), beside.y());
}

TEST(Contacts, ADropOnACornerLandsOrFallsPast) {
    for (const int steps : {-1, 0, 1}) {
        Rig faller{{block(0, -1, 1, 0)}, {Fixed{1} + Fixed{0.8} / 2 + Fixed::from_raw(steps), 3}};
        faller.hold({}, 50);
        EXPECT_EQ(faller.grounded(), steps < 0) << "any part of the feet is enough";
        EXPECT_EQ(faller.vy(), steps < 0 ? 0 : -25);
        EXPECT_EQ(faller.y() < -10, steps >= 0);
    }
}

TEST(Contacts, FloorAndWallStayTrueWhilePushing) {
    for (const double speed : {0.01, 1.0, 8.0}) {
        Rig pusher{{ground(), block(5, 0, 6, 5)}, {4.59, 0}, at_speed(speed)};
        ASSERT_GT(pusher.hold_until({right}, [&] { return pusher.hero.body.touches(Side::right); }),
                  0);
        EXPECT_EQ(pusher.impacts[Side::right].solid, 2);
        EXPECT_NEAR(pusher.impacts[Side::right].speed.to_double(), speed, 1e-4);
        for (int tick = 0; tick < 200; ++tick) {
            pusher.hold({right});
            ASSERT_TRUE(pusher.grounded() && pusher.hero.body.touches(Side::right));
        }
        EXPECT_LE(pusher.count(EventKind::land), 1);
    }
}

TEST(Contacts, MovingPartlyDownwardKeepsTheFloorAndTheSpeed) {
    ListWorld world;
    world.pieces = {{ground()}};
    Body body;
    const MoveRules rules{TickRate{50}};
    for (int tick = 0; tick < 10000; ++tick) {
        move(body, rules.rate.per_tick(Vec2{3, -10}), rules, world);
        ASSERT_EQ(body.position.y, 0);
    }
    EXPECT_NEAR(body.position.x.to_double(), 600, 0.05);
}

TEST(Contacts, NoSpeedCrossesAThinWall) {
    for (const double speed : {25, 100, 500}) {
        for (int phase = 0; phase < 50; ++phase) {
            Rig runner{
                {ground(), block(20, 0, 20.05, 5)}, {phase * speed / 2500, 0}, at_speed(speed)};
            runner.hold({right}, 45);
            ASSERT_EQ(runner.hero.body.box().right, 20);
            ASSERT_TRUE(runner.always_clear);
        }
    }
}

TEST(Contacts, AFlyingBodyDoesNotRideUpACorner) {
    Rig flier{{block(1, -5, 5, 0)}, {0.3, -0.3}, at_speed(24)};
    flier.hold({right}, 3);
    EXPECT_EQ(flier.hero.body.box().right, 1);
    EXPECT_LT(flier.highest, -0.3);
}

TEST(Slopes, AreWalkedUpAndDownAtFullSpeedWithNoHopOrSlip) {
    for (const int hertz : {30, 50, 240}) {
        for (const double degrees : {1.0, 10.0, 26.565, 30.0, 44.0, 45.0, 46.0}) {
            SCOPED_TRACE(::testing::Message{} << degrees << " degrees at " << hertz);
            const Shape hill = ramp(2, 4, degrees);
            Rig walker{{ground(), hill, block(6, 0, 30, hill.bounds.top)}, {}, classic(), hertz};
            walker.hold_for({right}, 0.5);
            const Vec2 half_way = walker.hero.body.position;
            walker.hold_for({}, 1);
            EXPECT_EQ(walker.hero.body.position, half_way);
            walker.hold_for({right}, 0.5);
            EXPECT_NEAR(walker.x(), 8, 0.01);
            EXPECT_EQ(walker.hero.body.position.y, hill.bounds.top);
            walker.hold_for({left}, 1);
            EXPECT_NEAR(walker.x(), 0, 1e-9);
            EXPECT_TRUE(walker.always_grounded && walker.always_clear);
        }
    }
}

TEST(Slopes, ARoundHillOfManyPiecesIsCrossedAtAnySpeed) {
    std::vector<Vec2> outline{{40, -1}, {0, -1}};
    for (int x = 0; x <= 40; ++x) outline.push_back({x, Fixed{2} - cos_degrees(x * 27) * 2});
    std::vector<Shape> hills = convex_pieces(outline);
    hills.push_back(ground());
    for (const double speed : {1.0, 8.0, 60.0}) {
        Rig walker{hills, {-1, 0}, at_speed(speed)};
        walker.hold_for({right}, 48 / speed);
        EXPECT_NEAR(walker.x(), 47, 0.02) << speed;
        EXPECT_TRUE(walker.always_grounded && walker.always_clear) << speed;
    }
}

TEST(Slopes, AOneWaySlopeIsWalkedUpFromItsFootAndPassedFromBelow) {
    const Shape stairs = one_way(polygon({{2, 0}, {8, 4}}));
    Rig climber{{ground(), stairs}, {}};
    climber.hold({right}, 40);
    EXPECT_GT(climber.y(), 3);
    EXPECT_TRUE(climber.always_grounded);

    Rig passer{{ground(), stairs}, {9, 0}};
    passer.hold({left}, 60);
    EXPECT_EQ(passer.highest, 0);
    EXPECT_LT(passer.x(), 0);
}

TEST(Slopes, TooSteepAOneIsAWallWithNoJitterAtItsFoot) {
    for (const HeroTuning& tuning : {classic(), HeroTuning{}}) {
        for (const double degrees : {47, 60, 89}) {
            // The steep slope stands on a gentle one, part way along it.
            Rig pusher{{ground(), ramp(1, 20, 20), ramp(3, 4, degrees)}, {}, tuning};
            pusher.hold({right}, 60);
            const Vec2 foot = pusher.hero.body.position;
            pusher.hold({right}, 100);
            EXPECT_NEAR(pusher.y(), foot.y.to_double(), 0.001) << degrees;
            EXPECT_LT(pusher.y(), 1.2) << degrees;
            EXPECT_TRUE(pusher.always_grounded && pusher.hero.body.touches(Side::right)) << degrees;
        }
    }
}

TEST(Slopes, TooSteepAOneIsSlidDownEvenAgainstTheStick) {
    Rig slider{{ground(), ramp(0, 6, 60)}, {4, 9}};
    ASSERT_GT(slider.hold_until_grounded({right}), 0);
    EXPECT_EQ(slider.y(), 0);
    EXPECT_TRUE(slider.always_clear);
}

TEST(Slopes, ABodyWedgedInASteepPitCanJumpOut) {
    Rig wedged{{ramp(0, 3, 60), polygon({{0, 0}, {-1, 0}, {-1, 5}})}, {0.7, 5}};
    ASSERT_GT(wedged.hold_until_grounded(), 0);
    wedged.always_grounded = true;
    wedged.hold({left}, 20);
    wedged.hold({right}, 20);
    EXPECT_TRUE(wedged.always_grounded);
    const double bottom = wedged.y();
    wedged.hold({jump}, 18);
    EXPECT_NEAR(wedged.y() - bottom, 2.41, 0.02);
}

TEST(Slopes, AJumpWhileRunningUphillIsNotCancelled) {
    for (const double launch_speed : {6.3, 15.0}) {
        HeroTuning tuning = classic();
        tuning.jump.height = tuning.jump.tap_height = launch_speed * launch_speed / 100;
        tuning.jump.rise_seconds = launch_speed / 50;
        Rig runner{{ground(), ramp(1, 40, 45)}, {}, tuning};
        runner.hold({right}, 20);
        runner.hold({right, jump});
        EXPECT_FALSE(runner.grounded());
        runner.hold({right, jump}, 80);
        EXPECT_EQ(runner.count(EventKind::jump), 1);
        EXPECT_NEAR(runner.x(), 101 * 0.16, 0.01);
        EXPECT_TRUE(runner.always_clear);
    }
}

TEST(Slopes, ARampAddsNothingToAJump) {
    Rig runner{{ground(), ramp(1, 6, 30)}, {}};
    runner.hold_until({right}, [&] { return runner.x() > 6.7; });
    const double top = runner.y();
    runner.hold({right, jump}, 40);
    EXPECT_NEAR(runner.highest - top, 2.41, 0.01);
}

TEST(Steps, AreWalkedUpAndDownUpToTheirLimitAtAnyRateAndSpeed) {
    std::vector<Shape> stairs{ground()};
    for (int step = 1; step <= 8; ++step)
        stairs.push_back(block(0.7 + 0.3 * step, 0, 30, 0.25 * step));
    for (const int hertz : {30, 50, 240}) {
        for (const double speed : {0.5, 3.0, 9.0}) {
            Rig walker{stairs, {}, at_speed(speed, {}), hertz};
            walker.hold_for({right}, 4.5 / speed);
            EXPECT_EQ(walker.y(), 2);
            walker.hold_for({left}, 5.5 / speed);
            EXPECT_EQ(walker.y(), 0);
            EXPECT_TRUE(walker.always_grounded) << hertz << " Hz, speed " << speed;
        }
    }
    for (const double height : {0.29, 0.31}) {
        Rig walker{{ground(), block(1, 0, 30, height)}, {}, {}};
        walker.hold({right}, 50);
        EXPECT_EQ(walker.y() > 0, height < 0.3);
    }
}

TEST(OneWay, IsNotGroundWhilePassingUpThroughIt) {
    const Shape wall = block(0.4, 0, 2, 10);
    Rig plain{{ground(), wall}, {}};
    Rig passer{{ground(), wall, one_way(block(-3, 1.4, 0.4, 1.5))}, {}};
    plain.hold_until_grounded({right, jump});
    passer.hold_until({right, jump}, [&] { return passer.grounded() || passer.vy() <= 0; });
    EXPECT_FALSE(passer.grounded());
    passer.hold_until_grounded({right, jump});
    EXPECT_EQ(passer.highest, plain.highest);
    EXPECT_EQ(passer.y(), 1.5);
}

TEST(OneWay, DownAndJumpDropThroughOneAtATime) {
    Rig dropper{{ground(), one_way(block(-3, 1, 3, 2)), one_way(block(-3, 2, 3, 3))}, {0, 3}};
    dropper.hold({down}, 20);
    EXPECT_EQ(dropper.y(), 3);
    dropper.hold({down, jump}, 50);
    EXPECT_EQ(dropper.y(), 2);
    EXPECT_EQ(dropper.count(EventKind::jump), 0);

    Rig half_on_rock{{one_way(block(-3, -1, 0.3, 0)), block(0.3, -1, 3, 0)}, {}};
    half_on_rock.hold({down, jump}, 5);
    EXPECT_EQ(half_on_rock.count(EventKind::jump), 1);
}

TEST(Materials, IceIsSlipperyForEveryPresetAndAtEveryRate) {
    Shape ice = ground();
    ice.material.friction = 0.1;
    for (const std::string_view name : hero_preset_names) {
        const auto slide = [&](const Shape& floor, int hertz) {
            Rig runner{{floor}, {}, preset(name), hertz};
            runner.hold_for({right}, 2);
            const double start = runner.x();
            runner.hold_for({}, 4);
            return runner.x() - start;
        };
        EXPECT_GT(slide(ice, 60), slide(ground(), 60) + 2) << name;
        EXPECT_NEAR(slide(ice, 30), slide(ice, 240), 0.02) << name;
    }
}

TEST(Materials, AConveyorCarriesAndLendsItsSpeedToAJump) {
    Shape belt = ground();
    belt.material.conveyor_speed = 3;
    Rig rider{{belt}, {}};
    rider.hold({}, 50);
    EXPECT_NEAR(rider.x(), 3, 0.01);
    rider.hold({jump}, 50);
    EXPECT_NEAR(rider.x(), 6, 0.01);
    rider.hold({left}, 50);
    EXPECT_NEAR(rider.x(), 1, 0.01);
}

TEST(Materials, ASpringThrowsToItsHeightWhateverIsHeld) {
    Shape spring = ground();
    spring.material.bounce_height = 7;
    for (const Buttons buttons : {Buttons{}, Buttons{jump}, Buttons{down}}) {
        Rig bouncer{{spring}, {0, 1}, {}};
        bouncer.hold(buttons, 45);
        EXPECT_NEAR(bouncer.highest, 7, 0.01);
        EXPECT_EQ(bouncer.count(EventKind::bounce), 1);
    }
}

}  // namespace
}  // namespace footwork::test
