#include <gtest/gtest.h>

#include <algorithm>

#include <footwork/core/random.hpp>

#include "rig.hpp"

namespace footwork::hammer {
namespace {

Point random_aim(Random& random) { return to_point({random.fixed(-3, 3), random.fixed(-3, 3)}); }

/// A cliff whose lip is at (50, `top`), with the pot at its foot.
Level cliff(int top, Material material = rock) {
    return level_of({ground(), {.bounds = {50, 10, 100, top}, .material = material}}, {49, 10});
}

/// How high a push on the floor that takes `seconds` lifts the pot.
double lift_of_push(double seconds, int hertz = 60) {
    Rig rig{level_of({ground()}, {50, 10}), {}, TickRate{hertz}};
    rig.move({0, -0.3}, 0.5);
    rig.wait(0.5);
    rig.move({0, -2.5}, seconds);
    rig.wait(1.5);
    return rig.climb.state().best_height;
}

/// How far the head slides in two seconds with the pot hanging from it, on a slope.
double slip_on(Material material, double rise_per_metre) {
    const Point top{60, 50 + 20 * rise_per_metre};
    Shape slope = Shape::convex(std::vector<Vec2>{{40, 50}, to_vec2(top), {60, 49.9}, {40, 49.9}});
    slope.material = material;
    slope.one_way = true;
    Rig rig{level_of({ground(), slope}, {10, 10})};
    const Edge surface{{40, 50}, top};
    const Point hold = Point{50, 50 + 10 * rise_per_metre} + surface.normal() * 0.12;
    rig.place(hold - Point{0, 2}, hold);
    rig.wait(2);
    return length(rig.head().position - hold);
}

TEST(HammerArm, AHangOfTenSecondsCreepsUnderACentimetre) {
    for (const Point aim : {Point{0.8, 2.0}, Point{0.7, 0.6}, Point{1.5, 1.5}, Point{0.7, 2.4}}) {
        Rig rig{cliff(30)};
        const Point hold{50.15, 30.12};
        rig.place(hold - aim, hold);
        rig.wait(1);
        const State before = rig.climb.state();
        rig.wait(10);
        EXPECT_TRUE(rig.climb.head_touch());
        EXPECT_LT(length(rig.head().position - before.head.position), 0.001);
        EXPECT_LT(length(rig.pot().position - before.pot.position), 0.001);
    }
}

TEST(HammerArm, HoldsItsPoseAtAnyRatioOfMasses) {
    for (const double pot_mass : {10, 40, 200}) {
        for (const double head_mass : {1, 5, 20}) {
            SCOPED_TRACE(::testing::Message() << pot_mass << " kg on " << head_mass);
            const Tuning tuning{.pot = {.mass = pot_mass}, .head = {.mass = head_mass}};
            const auto expect_held = [](Rig& rig) {
                rig.wait(1);
                const State before = rig.climb.state();
                EXPECT_LT(length(rig.head().position - rig.pot().position - before.aim), 0.02);
                rig.wait(1);
                EXPECT_LT(length(rig.pot().position - before.pot.position), 0.001);
            };
            Rig standing{level_of({ground()}, {50, 10}), tuning};
            standing.move({0, -0.3}, 0.5);
            standing.move({0, -2}, 2);
            expect_held(standing);

            Rig hanging{cliff(30), tuning};
            hanging.place({48.65, 28.62}, {50.15, 30.12});
            expect_held(hanging);

            Rig cornered{cliff(30, ice), tuning};
            cornered.place({48.6, 11.6}, {49.88, 10.12});
            cornered.move({1, -1.5}, 0.5);
            expect_held(cornered);
        }
    }
}

TEST(HammerArm, HooksALedgeAndPullsItselfOver) {
    Rig rig{cliff(12)};
    rig.move({0, 2.4}, 0.5);
    rig.move({1.6, 1.9}, 0.5);
    rig.move({1.6, 1.2}, 0.4);
    rig.move({1.3, -0.7}, 1);
    rig.move({-0.6, -0.7}, 1);
    rig.move({-0.6, 0.5}, 1);
    rig.wait(1);
    EXPECT_NEAR(rig.climb.height(), 2, 0.002);
    EXPECT_GT(rig.pot().position.x, 50.5);
    EXPECT_TRUE(rig.climb.pot_touch());
}

TEST(HammerArm, AFastPushFlingsAMetreHigherThanASlowOne) {
    const double slow = lift_of_push(2);
    EXPECT_NEAR(slow, 2.12, 0.05);
    EXPECT_GT(lift_of_push(0.5), slow + 0.2);
    EXPECT_GT(lift_of_push(0.1), slow + 2);
}

TEST(HammerArm, AFlingIsAsHighAtEveryTickRate) {
    for (const double seconds : {1.0 / 6, 0.5}) {
        const double usual = lift_of_push(seconds);
        for (const int hertz : {30, 48, 90, 120, 144, 210, 234, 240}) {
            EXPECT_NEAR(lift_of_push(seconds, hertz), usual, usual * 0.01) << hertz << " Hz";
        }
    }
}

TEST(HammerArm, TheHeadSlipsOnIceWhereItHoldsOnRock) {
    EXPECT_LT(slip_on(rock, 0.2), 0.01);
    EXPECT_LT(slip_on(wood, 0.2), 0.01);
    EXPECT_GT(slip_on(ice, 0.2), 1);
    EXPECT_LT(slip_on(rock, 1), 0.01);
    EXPECT_GT(slip_on(wood, 1), 1);
}

TEST(HammerArm, SwingingInTheAirLeavesTheCentreOfMassFallingFreely) {
    const auto centre_after = [](bool swinging) {
        Rig rig{level_of({ground()}, {50, 10})};
        rig.place({50, 90}, {51, 90});
        Random random{7};
        for (int swing = 0; swing < 30; ++swing) {
            rig.move(swinging ? random_aim(random) : Point{1, 0}, 0.1);
        }
        return (rig.pot().position * 40 + rig.head().position * 5) * (1.0 / 45);
    };
    EXPECT_NEAR(centre_after(false).y, 90 - 9.81 * 3 * 3 / 2, 0.1);
    EXPECT_LT(length(centre_after(true) - centre_after(false)), 0.002);
}

TEST(HammerArm, SwingingAboveTheGroundLeavesThePotWhereItIs) {
    const auto drift = [](const Tuning& tuning) {
        Rig rig{level_of({ground()}, {50, 10}), tuning};
        double farthest = 0;
        rig.watch = [&] {
            farthest = std::max(farthest, length(rig.pot().position - Point{50, 10.5}));
        };
        for (int swing = 0; swing < 20; ++swing) {
            rig.move({2.2, 1}, 0.1);
            rig.move({0, 2.5}, 0.4);
            rig.move({-2.2, 1}, 0.4);
        }
        return farthest;
    };
    EXPECT_LT(drift({}), 0.005);
    EXPECT_GT(drift({.arm = {.brace = false}}), 0.1);
}

TEST(HammerArm, ASlowMovePutsTheHeadWhereThePointerIs) {
    Rig rig{level_of({ground()}, {50, 10})};
    for (const Point aim : {Point{1, 1}, Point{-2, 0.5}, Point{0, 0}, Point{0, 2.4}}) {
        rig.move(aim, 1);
        rig.wait(0.4);
        EXPECT_LT(length(rig.head().position - rig.pot().position - aim), 0.005);
    }
}

TEST(HammerArm, TenThousandSwingsNeverPassThroughAThinSlab) {
    // A closed cell of slabs 5 cm thick, small enough that most swings hit one.
    Rig rig{level_of({{.bounds = {48, 49.95, 52, 50}},
                      {.bounds = {48, 53, 52, 53.05}},
                      {.bounds = {47.95, 49.95, 48, 53.05}},
                      {.bounds = {52, 49.95, 52.05, 53.05}}},
                     {50, 50})};
    double deepest = 0;
    rig.watch = [&] {
        for (const auto& [ball, radius] : {std::pair{rig.head(), 0.12}, {rig.pot(), 0.5}}) {
            const Point at = ball.position;
            deepest =
                std::max(deepest, radius - std::min({at.x - 48, 52 - at.x, at.y - 50, 53 - at.y}));
        }
    };
    Random random{1};
    for (int swing = 0; swing < 10000; ++swing) {
        const Point aim = random_aim(random);
        for (int tick = random.between(2, 10); tick > 0; --tick) rig.tick(aim);
    }
    EXPECT_LT(deepest, 0.001);
    EXPECT_GT(rig.all(EventKind::strike).size(), 1000U);
}

TEST(HammerArm, AThrowAtAnySpeedStopsAtAThinWall) {
    for (const std::string_view name : preset_names) {
        Rig rig{level_of({ground(), {.bounds = {60, 10, 60.05, 100}}}, {50, 10}), *preset(name),
                TickRate{50}};
        double deepest = -1;
        rig.watch = [&] {
            deepest = std::max(
                {deepest, rig.head().position.x + 0.12 - 60, rig.pot().position.x + 0.5 - 60});
        };
        for (const double speed : {25, 100, 500}) {
            for (int phase = 0; phase < 50; ++phase) {
                const Point from{56 - speed / 50 * phase / 50, 80};
                rig.place(from, from + Point{phase % 2 == 0 ? 2.0 : -2.0, 0.5}, {speed, 0});
                rig.wait(0.4);
            }
        }
        EXPECT_NEAR(deepest, 0, 0.001) << name;
    }
}

TEST(HammerArm, AHookedHeadIsNotDraggedThroughTheLedgeByAFallingPot) {
    Rig rig{level_of({ground(), {.bounds = {50, 60, 55, 60.05}}}, {50, 10})};
    rig.place({49.4, 59}, {50.2, 60.3}, {0, -40});
    rig.watch = [&] { EXPECT_GT(rig.climb.clearance(rig.head().position, 1), 0.119); };
    rig.wait(2);
    EXPECT_FALSE(rig.all(EventKind::strike).empty());
}

}  // namespace
}  // namespace footwork::hammer
