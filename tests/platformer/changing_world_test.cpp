#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;

double top_of(const Rig& rig, std::size_t piece) { return rig.bounds(piece).top.to_double(); }

TEST(Platforms, ALiftIsNeverFallenThroughOrLeftBehind) {
    for (const bool is_one_way : {false, true}) {
        for (const int speed : {1, 5, 20}) {
            for (const int drop : {0, 3}) {
                Shape lift = block(-1.5, -0.25, 1.5, 0);
                lift.one_way = is_one_way;
                Rig rider{{lift}, {0, drop}};
                rider.world.pieces[0].velocity = {0, speed};
                ASSERT_GT(rider.hold_until_grounded(), 0);
                for (int tick = 0; tick < 120; ++tick) {
                    if (tick % 30 == 29)
                        rider.world.pieces[0].velocity = -rider.world.pieces[0].velocity;
                    rider.hold({});
                    ASSERT_EQ(rider.y(), top_of(rider, 0)) << speed;
                    ASSERT_TRUE(rider.grounded());
                }
            }
        }
    }
}

TEST(Platforms, RisingTilesAreOneFloor) {
    for (const int speed : {2, 10, 30}) {
        Rig runner{separate_tiles(20), {1, 0}};
        for (auto& piece : runner.world.pieces) piece.velocity = {0, speed};
        runner.hold({right}, 100);
        EXPECT_NEAR(runner.x(), 17, 0.01);
        EXPECT_TRUE(runner.always_clear && runner.always_grounded);
    }
}

TEST(Platforms, AJumpKeepsThePlatformsSpeedAndLandsOnTheSameSpot) {
    Rig rider{{block(-1, -1, 1, 0)}, {}};
    rider.hold({});
    rider.world.pieces[0].velocity = {12, 0};
    rider.hold({}, 10);
    ASSERT_GT(rider.hold_until_grounded({jump}), 30);
    EXPECT_NEAR(rider.x(), rider.bounds(0).feet().x.to_double(), 0.001);
}

TEST(Platforms, ARisingOneAddsToAJumpAndASinkingOneTakesNothing) {
    const auto rise_from = [](int speed) {
        Rig rider{{block(-1, -1, 1, 0)}, {}};
        rider.hold({});
        rider.world.pieces[0].velocity = {0, speed};
        rider.hold({}, 10);
        rider.hold({jump});
        const double start = top_of(rider, 0);
        rider.hold_until({jump}, [&] { return rider.vy() <= 0; });
        return rider.y() - start;
    };
    EXPECT_GT(rise_from(5), 2.41 + 5 * 0.36);
    EXPECT_NEAR(rise_from(-5), 2.41, 0.01);
}

TEST(Platforms, AWallPushesAtAnySpeedAndEvenAThinOneDoesNotPass) {
    for (const int speed : {1, 10, 90}) {
        Rig pushed{{ground(), block(-1.05, 0, -1, 3)}, {}};
        pushed.world.pieces[1].velocity = {speed, 0};
        pushed.hold({}, 100);
        EXPECT_EQ(pushed.hero.body.box().left, pushed.bounds(1).right);
        EXPECT_TRUE(pushed.always_clear);
    }
}

TEST(Platforms, AWallBrushesARiderOffWithoutHarm) {
    Rig rider{{block(-1, -1, 1, 0), block(3, 0, 4, 5)}, {}};
    rider.world.pieces[0].velocity = {4, 0};
    rider.hold({}, 100);
    EXPECT_LT(rider.y(), -5);
    EXPECT_TRUE(rider.always_clear);
}

TEST(Platforms, ALedgeThatMovesCarriesWhoeverHangsFromIt) {
    Rig hanger{{block(0.5, 0, 3, 5)}, {0, 5}};
    ASSERT_GT(hanger.hold_until_state({}, "hang"), 0);
    for (const Vec2 velocity : {Vec2{3, 0}, Vec2{-3, 20}, Vec2{0, -20}}) {
        hanger.world.pieces[0].velocity = velocity;
        hanger.hold({}, 30);
        EXPECT_EQ(hanger.state(), "hang");
        EXPECT_EQ(hanger.head(), top_of(hanger, 0));
        EXPECT_EQ(hanger.bounds(0).left - hanger.hero.body.box().right, Fixed{0.05});
    }
    EXPECT_EQ(hanger.count(EventKind::grab), 1);
}

TEST(Crushing, HappensOnceWhenTheGapIsTooSmallWheneverTheHeroJumps) {
    for (int jump_tick = 0; jump_tick < 40; ++jump_tick) {
        Rig victim{{ground(), block(-5, 3, 5, 6)}, {}};
        victim.world.pieces[1].velocity = {0, -2};
        for (int tick = 0; tick < 75; ++tick) {
            victim.hold(tick >= jump_tick ? Buttons{jump} : Buttons{});
            ASSERT_GE(victim.y(), 0);
            ASSERT_EQ(victim.count(EventKind::crush), victim.bounds(1).bottom < Fixed{1.9} ? 1 : 0);
        }
    }
}

TEST(Crushing, HappensAgainstAWallAndACeilingButNotOnAOneWayLift) {
    Rig sideways{{ground(), block(2, 0, 2.05, 5), block(-3, 0, -1, 3)}, {}};
    sideways.world.pieces[2].velocity = {4, 0};
    sideways.hold({}, 35);
    EXPECT_EQ(sideways.count(EventKind::crush), 1);
    EXPECT_LE(sideways.hero.body.box().right, 2);

    for (const bool is_one_way : {false, true}) {
        Shape lift = block(-2, -1, 2, 0);
        lift.one_way = is_one_way;
        Rig rider{{lift, block(-5, 3, 5, 4)}, {}};
        rider.world.pieces[0].velocity = {0, 2};
        rider.hold({}, 50);
        EXPECT_EQ(rider.count(EventKind::crush), is_one_way ? 0 : 1);
    }
}

TEST(Crushing, ACornerThatBarelyCatchesTheBodySqueezesItOut) {
    Rig lucky{{ground(), block(0.3, 3, 5, 6)}, {}};
    lucky.world.pieces[1].velocity = {0, -2};
    lucky.hold({}, 70);
    EXPECT_EQ(lucky.count(EventKind::crush), 0);
    EXPECT_EQ(lucky.hero.body.box().right, Fixed{0.3});
    EXPECT_TRUE(lucky.always_clear);
}

TEST(ChangingWorld, AFloorOrLedgeThatVanishesLetsTheHeroFall) {
    Rig stander{{ground()}, {}};
    Rig hanger{{block(0.5, 0, 3, 5)}, {0, 5}};
    stander.hold({}, 5);
    ASSERT_GT(hanger.hold_until_state({}, "hang"), 0);
    for (Rig* rig : {&stander, &hanger}) {
        const double start = rig->y();
        rig->world.pieces.clear();
        rig->hold({}, 3);
        EXPECT_EQ(rig->state(), "air");
        EXPECT_LT(rig->y(), start);
    }
}

TEST(ChangingWorld, ABlockThatAppearsInsideABodyMovesItTheShortestWayButNotThroughAWall) {
    Rig stander{{ground()}, {}};
    stander.hold({}, 5);
    stander.world.pieces.push_back({block(0.1, 0, 1.1, 1)});
    stander.hold({});
    EXPECT_NEAR(stander.x(), -0.3, 1e-4);

    Rig cornered{{ground(), block(-0.45, 0, -0.4, 9), block(-0.4, 0, 4, 3)}, {}};
    cornered.hold({});
    EXPECT_EQ(cornered.hero.body.position, (Vec2{0, 3}));
    EXPECT_TRUE(stander.always_clear && cornered.always_clear);
}

TEST(ChangingWorld, SpawningOrTeleportingIntoRockFindsTheNearestFreePlace) {
    TileWorld rock{40, 40};
    for (int y = 0; y < 40; ++y) {
        for (int x = 0; x < 40; ++x) {
            const bool cave = x >= 10 && x < 14 && y >= 10 && y < 13;
            if (!cave) rock.tiles().set(x, y, TileKind::solid);
        }
    }
    const HeroController controller{classic()};
    Random random{3};
    for (int trial = 0; trial < 100; ++trial) {
        Hero hero = controller.spawn({12, 10});
        controller.step(hero, {}, rock);
        const Vec2 target{random.fixed(7, 17), random.fixed(6, 15)};
        teleport(hero, target);
        controller.step(hero, {}, rock);
        EXPECT_NEAR(hero.body.position.x.to_double(), clamp(target.x, 10.4, 13.6).to_double(), 1e-3)
            << target;
        EXPECT_NEAR(hero.body.position.y.to_double(), clamp(target.y, 10, 11.1).to_double(), 0.01)
            << target;
    }
}

TEST(ChangingWorld, AHeroWithNoWayOutIsCrushedOnceAndFreedWhenTheRockGoes) {
    Rig buried{{block(-50, -50, 50, 50)}, {}};
    buried.hold({right, jump}, 10);
    EXPECT_EQ(buried.count(EventKind::crush), 1);
    EXPECT_EQ(buried.hero.body.position, Vec2{});
    buried.world.pieces.clear();
    buried.hold({right});
    EXPECT_GT(buried.x(), 0);
}

TEST(ChangingWorld, ABodyMeetsOnlyTheLayersOfItsMask) {
    Shape red_wall = block(2, 0, 3, 5);
    red_wall.layers = layer::user0;
    Rig ghost{{ground(), red_wall}, {}};
    Rig red = ghost;
    red.hero.body.mask |= layer::user0;
    ghost.hold({right}, 50);
    red.hold({right}, 50);
    EXPECT_GT(ghost.x(), 7);
    EXPECT_EQ(red.hero.body.box().right, 2);
}

TEST(KnockBack, ThrowsAwayFromTheBlowWithNoControlUntilTheStunIsOver) {
    Rig victim{{ground()}, {}};
    victim.hold({}, 2);
    EXPECT_EQ(victim.controller.hit(victim.hero, {.damage = 10}, {1, 0}, victim.events),
              HitResult::hurt);
    victim.hold({right});
    EXPECT_EQ(victim.state(), "hurt");
    EXPECT_EQ(victim.vx(), -8);
    EXPECT_EQ(victim.hold_until({right}, [&] { return victim.state() != "hurt"; }),
              victim.ticks(0.3));
    EXPECT_LT(victim.x(), -1.5);
}

}  // namespace
}  // namespace footwork::test
