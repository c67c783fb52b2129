#include <gtest/gtest.h>
#include <footwork/testing.hpp>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;
using footwork::testing::Scene;

HeroTuning precision() { return preset("precision"); }

constexpr auto ladder = R"(
    ...a....
    ###H####
    ...H....
    ...H....
    ...H....
    .@.H....
    ########
)";

TEST(Ladder, IsClimbedThroughItsHoleAndStoodOnAndClimbedDown) {
    for (const HeroTuning& tuning : {classic(), HeroTuning{}}) {
        Scene scene{ladder, HeroController{tuning}};
        ASSERT_TRUE(scene.hold_until_state("climb", {right, up}, 1)) << scene;
        scene.hold({up}, 0.3);
        const double part_way = scene.y();
        scene.hold({}, 0.5);
        EXPECT_EQ(scene.y(), part_way);

        scene.hold({up}, 2);
        EXPECT_EQ(scene.state_name(), "idle") << scene;
        EXPECT_EQ(scene.highest(), 6) << "no hop at the top";
        scene.hold({down}, 2);
        EXPECT_EQ(scene.y(), 1) << scene;
        EXPECT_EQ(scene.state_name(), "kneel");
    }
}

TEST(Ladder, IsWalkedPastJumpedFromAndSteppedOff) {
    Scene scene{ladder};
    scene.hold({right}, 0.6);
    EXPECT_EQ(scene.highest(), 1);
    ASSERT_TRUE(scene.hold_until_state("climb", {left, up}, 1)) << scene;
    scene.hold({up}, 0.2);
    scene.hold({jump, up}, 0.1);
    EXPECT_EQ(scene.state_name(), "air");
    EXPECT_EQ(scene.count(EventKind::jump), 1);
    ASSERT_TRUE(scene.hold_until_state("climb", {up}, 1)) << scene;
    scene.hold({down}, 0.3);
    scene.hold({right}, 1);
    EXPECT_EQ(scene.y(), 1) << scene;
}

TEST(Water, SlowsAPlungeIsSwumInAndIsLeaptOutOf) {
    Scene scene{R"(
        ..@.......
        ..........
        ..........
        ..........
        #~~~~~####
        #~~~~~####
        #~~~~~####
        #~~~~~####
        #~~~~~####
        ##########
    )"};
    ASSERT_TRUE(scene.hold_until_state("swim", {}, 2));
    scene.hold({}, 0.6);
    EXPECT_EQ(scene.body().velocity.y, -1) << scene;
    scene.hold({up}, 2);
    EXPECT_EQ(scene.count(EventKind::splash), 1) << "it treads water at the surface" << scene;
    EXPECT_GT(scene.y(), 5);
    scene.hold({right}, 0.7);
    scene.hold({right, jump}, 1.5);
    EXPECT_EQ(scene.y(), 6) << scene;
}

TEST(WallSlide, SlowsAFallOnlyWhilePushing) {
    Rig slider{{block(0.35, -500, 5, 500)}, {}, precision()};
    slider.hold({}, 30);
    EXPECT_EQ(slider.vy(), -20);
    slider.hold({right}, 10);
    EXPECT_EQ(slider.state(), "wall_slide");
    EXPECT_EQ(slider.vy(), -4);
}

TEST(WallJump, ClimbsAShaftWithoutSpendingAirJumps) {
    Rig climber{{ground(), block(-3, 0, -1.5, 99), block(1.5, 0, 3, 99)}, {}, precision()};
    climber.hold({right, jump}, 15);
    for (int leap = 0; leap < 6; ++leap) {
        const Button toward_far_wall = leap % 2 == 0 ? left : right;
        climber.hold({});
        climber.hold({toward_far_wall, jump});
        ASSERT_EQ(climber.state(), "wall_jump") << leap;
        climber.hold({toward_far_wall, jump}, 15);
    }
    EXPECT_GT(climber.y(), 3.3 + 6 * 2.5);
}

TEST(WallJump, PushesAwayWhateverIsHeld) {
    Rig jumper{{block(0.35, -500, 5, 500)}, {}, precision()};
    jumper.hold({right}, 10);
    jumper.hold({right, jump}, jumper.ticks(0.2));
    EXPECT_NEAR(jumper.x(), -11 * 0.2, 0.01);
    EXPECT_EQ(jumper.hero.body.facing, -1);
}

TEST(WallJump, DoesNotTakeOverTheLeapFromALedge) {
    Rig hanger{{block(0.4, -50, 5, 0)}, {0, -0.4}, precision()};
    ASSERT_GT(hanger.hold_until_state({right}, "hang"), 0);
    hanger.hold_until_grounded({right, jump});
    EXPECT_EQ(hanger.count(EventKind::jump), 1);
    EXPECT_NEAR(hanger.highest, 2.1 - 0.95, 0.005);
}

TEST(AirJump, GivesItsCountAndHeightAndComesBackOnLanding) {
    HeroTuning tuning = precision();
    tuning.air_jump.count = 2;
    Rig jumper{{ground()}, {}, tuning};
    for (int round = 1; round <= 2; ++round) {
        for (const double height : {3.3, 2.6, 2.6, 0.0}) {
            jumper.hold({});
            const double start = jumper.highest = jumper.y();
            jumper.hold_until({jump}, [&] { return jumper.vy() <= 0; });
            EXPECT_NEAR(jumper.highest - start, height, 0.005);
        }
        EXPECT_EQ(jumper.count(EventKind::jump), 3 * round);

        jumper.hold_until_grounded();
    }
}

TEST(Dash, GoesTheSameDistanceAtEveryRateAndIgnoresGravity) {
    for (const int hertz : tick_rates) {
        Rig dasher{{}, {}, precision(), hertz};
        dasher.hold_for({dash}, 0.15);
        EXPECT_EQ(dasher.state(), "dash");
        EXPECT_NEAR(dasher.x(), 4.5, 0.01) << hertz;
        EXPECT_EQ(dasher.y(), 0);
        dasher.hold({});
        EXPECT_EQ(dasher.state(), "air");
    }
}

TEST(Dash, IsNoLongerOnADiagonalAndIsSpentUntilALanding) {
    Rig dasher{{ground()}, {0, 20}, precision()};
    dasher.hold_for({dash, left, up}, 0.15);
    EXPECT_NEAR(length(dasher.hero.body.position - Vec2{0, 20}).to_double(), 4.5, 0.01);
    dasher.hold({}, 25);
    dasher.hold({dash});
    EXPECT_EQ(dasher.count(EventKind::dash), 1);
    dasher.hold_until_grounded();
    dasher.hold({dash});
    EXPECT_EQ(dasher.count(EventKind::dash), 2);
}

TEST(Dash, CanBeSwitchedOnForOneHero) {
    Rig dasher{{ground()}, {}, {}};
    dasher.hold({dash});
    EXPECT_EQ(dasher.state(), "idle");
    dasher.hold({});
    dasher.hero.machine.enable(dasher.controller.states().find("dash"));
    dasher.hold({dash});
    EXPECT_EQ(dasher.state(), "dash");
}

TEST(Poses, RunPlaysAtItsShareOfTopSpeedAndAirIsScrubbed) {
    Rig rig{{ground()}, {}, preset("basic")};
    const auto pose = [&] { return rig.controller.pose(rig.hero, rig.world); };
    rig.step({.stick_x = 64});
    EXPECT_EQ(pose().clip, name_id("run"));
    EXPECT_NEAR(pose().rate, 0.5, 0.01);
    rig.hold({jump});
    EXPECT_NEAR(pose().scrub, 0, 0.03);
    rig.hold_until({}, [&] { return rig.vy() <= 0; });
    EXPECT_NEAR(pose().scrub, 0.5, 0.03);
}

/// A state from outside the library: it floats while a spare button is held.
struct Hover {
    [[nodiscard]] bool wants(const HeroContext& now) const { return now.held(user0); }
    void fixed_update(HeroContext& now) const { now.set_velocity({0, 1}); }
};

TEST(OwnStates, AreAddedReplacedAndRemoved) {
    Rig rig{{ground()}, {}};
    HeroStates& states = rig.controller.states();
    ASSERT_NE(states.add(Hover{}, {"hover", states::priority::air + 1}), StateId::none);
    ASSERT_NE(states.replace("run", states::Run{{.speed = 2}}), StateId::none);
    ASSERT_TRUE(states.remove("crawl"));
    rig.hero = rig.controller.spawn({});

    rig.hold({right}, 50);
    EXPECT_NEAR(rig.x(), 2, 0.01);
    rig.hold({right, down}, 50);
    EXPECT_NEAR(rig.x(), 2, 0.01);
    rig.hold({user0}, 50);
    EXPECT_NEAR(rig.y(), 1, 0.01);
}

struct Hoarder {
    struct Memory {
        std::array<std::uint8_t, 38> bytes{};
    };

    void observe(const HeroContext& /*now*/, Memory& memory) const { memory.bytes.fill(255); }
    [[nodiscard]] bool wants(const HeroContext& /*now*/) const { return false; }
};

TEST(OwnStates, TheBuiltInOnesStillWorkWhenMemoryIsReused) {
    Rig rig{{ground()}, {}, preset("precision")};
    rig.controller.states().remove("hang");
    rig.controller.states().add(Hoarder{}, {"hoarder"});
    rig.hero = rig.controller.spawn({});
    rig.hold({Button::dash});
    EXPECT_EQ(rig.state(), "dash");
}

}  // namespace
}  // namespace footwork::test
