#include <gtest/gtest.h>

#include "rig.hpp"

namespace footwork::hammer {
namespace {

/// The command is renewed within a tick, and by then the gap to the target has closed a little.
constexpr double share_renewed = 0.025;

/// At 240 Hz, so that a tick is little more than one command.
Rig classic(const std::vector<Shape>& shapes = {ground()}) {
    return Rig{level_of(shapes, {50, 10}), *preset("classic"), TickRate{240}};
}

TEST(HammerClassic, TheHeadIsCommandedTenTimesTheVectorToTheTarget) {
    Rig rig = classic();
    rig.climb.restore({.pot = {{50, 10.5}}, .head = {{51, 11.5}}, .aim = {-1, 2}});
    rig.wait(1.0 / 240);
    EXPECT_NEAR(rig.head().velocity.x, -20, 20 * share_renewed);
    EXPECT_NEAR(rig.head().velocity.y, 10, 10 * share_renewed);
}

TEST(HammerClassic, TheHammerHasNoWeight) {
    Rig rig = classic();
    rig.move({2, 1}, 0.1);
    rig.wait(3);
    EXPECT_LT(length(rig.head().position - rig.pot().position - Point{2, 1}), 0.0002);
}

TEST(HammerClassic, TheHammerHasNoJoint) {
    Rig rig = classic();
    rig.place({50, 80}, {40, 80});
    for (int tick = 0; tick < 240; ++tick) rig.tick({tick % 40 < 20 ? 2.0 : -2.0, 1});
    EXPECT_EQ(rig.pot().position.x, 50);
    EXPECT_NEAR(rig.pot().velocity.y, -9.81, 0.001);
}

TEST(HammerClassic, WhileTheHeadTouchesThePotMovesAgainstTheCommandedVelocity) {
    Rig rig = classic();
    rig.climb.restore({.pot = {{50, 11}}, .head = {{51, 10.12}}, .aim = {1.2, -1.88}});
    rig.wait(1.0 / 240);
    // The floor stops the head, so it is the command that counts and not the head's own speed.
    EXPECT_NEAR(rig.head().velocity.y, 0, 0.1);
    EXPECT_NEAR(rig.pot().velocity.x, -2, 2 * share_renewed);
    EXPECT_NEAR(rig.pot().velocity.y, 10, 10 * share_renewed);
}

TEST(HammerClassic, ContactLastsWhenOneOfTwoTouchesEnds) {
    Rig rig = classic({ground(), {.bounds = {52, 10, 60, 20}}});
    rig.place({50.5, 11}, {51.88, 10.12});
    for (int tick = 0; tick < 5; ++tick) rig.tick({1.5, -1});

    // Out of the corner along the floor: the wall's touch ends and the floor's goes on.
    State state = rig.climb.state();
    state.head.position.x -= 0.2;
    state.aim = {1, -2};
    rig.climb.restore(state);
    for (int tick = 0; tick < 20; ++tick) {
        const Point command = (rig.pot().position + Point{1, -2} - rig.head().position) * 10;
        rig.tick({1, -2});
        EXPECT_NEAR(rig.pot().velocity.y, -command.y, 10 * share_renewed);
    }
}

TEST(HammerClassic, ThePotFallsUnderGravityAndRestsOnItsRadius) {
    Rig rig = classic();
    rig.place({50, 20}, {50, 22});
    rig.wait(1);
    EXPECT_NEAR(rig.pot().position.y, 20 - 9.81 / 2, 0.03);
    rig.wait(2);
    EXPECT_NEAR(rig.pot().position.y, 10.5, 0.001);
}

TEST(HammerClassic, APushOnTheFloorLiftsThePotToArmsLength) {
    Rig rig = classic();
    rig.move({0, -2.5}, 1);
    rig.wait(1);
    EXPECT_NEAR(rig.pot().position.y, 10.12 + 2.5, 0.01);
}

TEST(HammerPresets, APointerBeyondReachCountsAsTheNearestPointOnTheCircle) {
    for (const std::string_view name : preset_names) {
        Rig rig{level_of({ground()}, {50, 10}), *preset(name)};
        for (int tick = 0; tick < 120; ++tick) rig.tick({18000, 24000});
        EXPECT_LT(length(rig.head().position - rig.pot().position - Point{1.5, 2}), 0.005) << name;
    }
}

TEST(HammerPresets, TheHeadPassesThroughThePotAndCanRestAtItsCentre) {
    for (const std::string_view name : preset_names) {
        Rig rig{level_of({ground()}, {50, 10}), *preset(name)};
        rig.move({2, 0}, 0.5);
        rig.move({-2, 0}, 1);
        rig.move({0, 0}, 0.5);
        rig.wait(1);
        EXPECT_LT(length(rig.head().position - Point{50, 10.5}), 0.005) << name;
        EXPECT_LT(length(rig.pot().position - Point{50, 10.5}), 0.001) << name;
    }
}

}  // namespace
}  // namespace footwork::hammer
