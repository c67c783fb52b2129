#include <footwork/core/random.hpp>

#include "yard.hpp"

namespace footwork::third_person {
namespace {

using enum Button;

constexpr float clear = 0.001F;

TEST(Body, IsACapsuleOfTheStatedSize) {
    Play play(Yard{}.floor().box({-5, 0, -3}, {5, 4, -2}).box({-5, 2.3F, -3}, {5, 3, 5}));
    play.hold({up, run}, 100);
    EXPECT_NEAR(play.feet().z, -1.7, clear);
    EXPECT_NEAR(play.feet().y, 0, clear);

    float highest = 0;
    play.hold({jump}, 60, [&] { highest = std::max(highest, play.feet().y); });
    EXPECT_NEAR(highest, 0.5, clear);
    EXPECT_EQ(play.count(EventKind::bump), 1);
}

TEST(Walls, NeverLetTheHeroThroughAtAnySpeed) {
    for (const double speed : {3, 50}) {
        Tuning tuning = classic();
        tuning.run.speed = speed;
        Play play(Yard{}.floor().quad({-9, 0, -4}, {-9, 9, -4}, {9, 9, -4}, {9, 0, -4}), tuning,
                  30);
        for (int round = 0; round < 6; ++round) {
            const auto check = [&] { ASSERT_GT(play.feet().z, -3.7F - clear); };
            play.hold({up, run}, 20, check);
            play.hold({up, run, jump}, 20, check);
        }
    }
}

TEST(Walls, AreSlidAlong) {
    Play play(Yard{}.floor().box({-50, 0, -2}, {50, 4, -0.3F}));
    play.look(30);
    play.hold({up, run}, 100, [&] { ASSERT_TRUE(play.grounded()); });
    EXPECT_NEAR(play.feet().x, -3, 0.03);
    EXPECT_NEAR(play.feet().z, 0, clear);
}

TEST(Walls, OneThatLeansGivesNoSpeed) {
    for (const float lean : {10.0F, -10.0F}) {
        for (const double yaw : {0, -20, -60, -120, -160, 180}) {
            const float drop = 30 * gradient(15);
            const float out = 20 * gradient(lean);
            Yard yard;
            yard.quad({-30, -drop, 30}, {30, -drop, 30}, {30, drop, -30}, {-30, drop, -30});
            yard.quad({0.8F - out, -20, -30}, {0.8F - out, -20, 30}, {0.8F + out, 20, 30},
                      {0.8F + out, 20, -30});
            Play play(yard.start(upward(0.012F)));
            play.look(yaw);
            Vec3 before = play.feet();
            play.hold({up, run}, 150, [&] {
                ASSERT_LE(length(horizontal(play.feet() - before)), 0.0606) << lean << ' ' << yaw;
                ASSERT_TRUE(play.grounded()) << lean << ' ' << yaw;
                before = play.feet();
            });
            play.hold({}, 25);
            EXPECT_LT(length(play.feet() - before), clear) << lean << ' ' << yaw;
        }
    }
}

TEST(Slopes, AreClimbedUpToTheLimitAtFullSpeed) {
    for (const float degrees : {20.0F, 44.0F, 45.0F}) {
        Play play(Yard{}.floor().ramp(-1, degrees));
        const auto on_ground = [&] {
            ASSERT_TRUE(play.grounded()) << degrees;
            ASSERT_LT(play.overlap(), clear);
        };
        play.hold({up, run}, 250, on_ground);
        EXPECT_NEAR(play.feet().z, -15, 0.06);  // The foot of the slope costs under a tick.
        EXPECT_NEAR(play.feet().y, 14 * gradient(degrees), 0.15);

        const Vec3 stood = play.feet();
        play.hold({}, 100);
        EXPECT_LT(length(play.feet() - stood), clear);
        play.hold({down, run}, 250, on_ground);
        EXPECT_NEAR(play.feet().z, 0, 0.1);
    }
}

TEST(Slopes, PastTheLimitGainNothing) {
    for (const float degrees : {46.0F, 60.0F, 89.0F}) {
        Play play(Yard{}.floor().ramp(-1, degrees));
        play.hold({up, run}, 250, [&] { ASSERT_LT(play.feet().y, 0.05) << degrees; });
        for (int round = 0; round < 60; ++round) {
            play.hold({up, run, jump}, 2);
            play.hold({up, run}, 2);
            ASSERT_LT(play.feet().y, 1.3) << degrees;
        }
    }
}

TEST(Slopes, TheFootOfASteepOneIsSmooth) {
    Play play(Yard{}.floor().ramp(-1, 60));
    play.look(45);
    play.hold({up, run}, 200, [&] {
        ASSERT_NEAR(play.feet().y, 0, 0.0005);
        ASSERT_TRUE(play.grounded());
    });
    EXPECT_LT(play.feet().x, -8);
}

TEST(Slopes, LandingOnOneDoesNotSlide) {
    Play play(Yard{}.floor().ramp(5, 40).start(upward(9)));
    play.hold({}, 100);
    EXPECT_TRUE(play.grounded());
    EXPECT_NEAR(play.feet().z, 0, clear);
}

TEST(Slopes, APitOfSteepFacesCanBeJumpedOutOf) {
    Yard yard;
    const float depth = 2 * gradient(60);
    for (const float turn : {0.0F, 120.0F, 240.0F}) {
        yard.stage.terrain.push_back({Vec3{}, direction_of(turn) * 4 + upward(depth),
                                      direction_of(turn + 120) * 4 + upward(depth)});
    }
    // At rest the round foot is 0.3 above the pit's point.
    Play play(yard.start(upward(0.2F)));
    play.hold({}, 5);
    EXPECT_LT(play.overlap(), clear);
    play.hold({}, 5, [&] { ASSERT_TRUE(play.grounded()); });

    HeroState thrown = play.hero();
    thrown.body.velocity.y = 10;
    play.game.hero().restore(thrown);
    play.hold({}, 10);
    EXPECT_GT(play.feet().y, 2);
    play.hold({}, 150);
    EXPECT_EQ(play.state(), "idle");
    play.hold({jump}, 1);
    EXPECT_EQ(play.count(EventKind::jump), 1);
}

void expect_stairs_are_walked(int hertz, double speed, bool beside_wall) {
    SCOPED_TRACE(::testing::Message() << hertz << " Hz, " << speed << " m/s, " << beside_wall);
    Tuning tuning = classic();
    tuning.walk.speed = speed;
    Yard yard;
    yard.floor().stairs(-0.5F, 8, 0.25F, 0.3F);
    if (beside_wall) yard.box({0.3F, 0, -20}, {1, 9, 20});
    Play play(yard, tuning, hertz);
    const int ticks = static_cast<int>(3.4 / speed * hertz);
    const auto on_ground = [&] {
        ASSERT_TRUE(play.grounded()) << play.feet();
        if (play.game.score().tick % 7 == 0) {
            ASSERT_LT(play.overlap(), clear) << play.feet();
        }
    };

    if (beside_wall) play.look(-10);
    play.hold({up}, ticks, on_ground);
    EXPECT_NEAR(play.feet().y, 2, clear);
    EXPECT_NEAR(play.feet().z, -speed * ticks / hertz, beside_wall ? 0.1 : 0.04);
    if (beside_wall) play.look(20);
    play.hold({down}, ticks, on_ground);
    EXPECT_NEAR(play.feet().y, 0, clear);
}

TEST(Stairs, AreWalkedUpAndDownAtAnyRateAndSpeed) {
    for (const int hertz : {30, 50, 240}) {
        for (const double speed : {0.2, 3.0, 9.0}) {
            expect_stairs_are_walked(hertz, speed, false);
            expect_stairs_are_walked(hertz, speed, true);
        }
    }
}

TEST(Stairs, TheStepHeightDoesNotDependOnTheRadius) {
    for (const double radius : {0.2, 0.3, 0.5}) {
        for (const float height : {0.39F, 0.4F, 0.41F}) {
            for (const auto& [hertz, yaw] : {std::pair{30, 0}, {60, 50}, {240, 70}}) {
                Tuning tuning = hertz == 60 ? Tuning{} : classic();
                tuning.body.radius = radius;
                Play play(Yard{}.floor().box({-50, 0, -50}, {50, height, -1}), tuning, hertz);
                play.look(yaw);
                play.hold({up, run}, 2 * hertz, [&] { ASSERT_TRUE(play.grounded()); });
                EXPECT_NEAR(play.feet().y, height < 0.405F ? height : 0, clear)
                    << radius << ' ' << height << ' ' << hertz;
            }
        }
    }
}

TEST(Stairs, AStepUnderALowRoofIsAWall) {
    Play play(Yard{}.floor().box({-5, 0, -9}, {5, 0.3F, -1}).box({-5, 1.9F, -9}, {5, 3, 5}));
    play.hold({up, run}, 100, [&] { ASSERT_LT(play.overlap(), clear); });
    EXPECT_GT(play.feet().z, -1);
}

TEST(Stairs, ASlantedKerbAndAThinRailAreSteppedOver) {
    Yard yard;
    yard.floor().box({-5, 0, -1.05F}, {5, 0.3F, -1}).ramp(-3, 65, 0.35F);
    Play play(yard.box({-30, 0, -30}, {30, 0.35F, -3 - 0.35F / gradient(65)}));
    play.hold({up, run}, 100);
    EXPECT_NEAR(play.feet().y, 0.35, clear);
    EXPECT_LT(play.feet().z, -5.8);
}

TEST(Ledges, TheHeroFallsFromACliffInsteadOfSinkingRoundItsEdge) {
    Tuning tuning = classic();
    tuning.walk.speed = 0.3;
    Play play(Yard{}.floor().box({-5, 0, -1}, {5, 3, 5}).start(upward(3)), tuning);
    play.hold({up}, 400, [&] {
        if (play.grounded() && play.feet().y > 1) {
            ASSERT_GT(play.feet().y, 2.9);
        }
    });
    EXPECT_NEAR(play.feet().y, 0, clear);
    EXPECT_EQ(play.count(EventKind::land), 1);
}

TEST(Platforms, ATurningOneCausesNoDriftAndTurnsTheHero) {
    Yard yard;
    yard.prop(Role::moving_platform, {-5, -1, -5}, {5, 0, 5}, {{{"spin", 90.0}}});
    Play play(yard.start({3, 0, 0}));
    play.hold({}, 50);
    EXPECT_NEAR(play.hero().body.yaw, 90, 0.1);
    EXPECT_NEAR(play.feet().z, -3, 0.01);
    EXPECT_EQ(play.hero().view_yaw, 0);
    play.hold({}, 59 * 50, [&] { ASSERT_TRUE(play.grounded()); });
    EXPECT_NEAR(length(play.feet()), 3, 0.01);
}

TEST(Platforms, CarryTheHeroUpDownAndAcross) {
    for (const double speed : {1, 5, 20}) {
        Yard yard;
        yard.prop(Role::moving_platform, {-2, -0.3F, -2}, {2, 0, 2},
                  {{{"speed", speed}, {"wait", 0.0}}}, {{0, 3, 0}, {4, 3, 0}});
        Play play(yard);
        play.hold({}, 400, [&] {
            ASSERT_TRUE(play.grounded()) << speed;
            ASSERT_LT(length(play.feet() - play.game.prop(0).feet - upward(0.3F)), 0.003) << speed;
        });
    }
}

TEST(Platforms, AJumpFromOneLandsWhereItLeft) {
    Yard yard;
    yard.prop(Role::moving_platform, {-1, -1, -1}, {1, 0, 1}, {{{"speed", 4.0}, {"wait", 0.0}}},
              {{40, 9, 0}});
    Play play(yard);
    play.hold({}, 10);
    play.hold({jump}, 70);
    EXPECT_EQ(play.count(EventKind::land), 1);
    EXPECT_NEAR(play.feet().x, play.game.prop(0).feet.x, 0.1);
}

TEST(Platforms, OneThatComesSidewaysPushesTheHero) {
    Yard yard;
    yard.floor().prop(Role::moving_platform, {-3, 0, -2}, {-1, 3, 2}, {{{"speed", 4.0}}},
                      {{6, 0, 0}});
    Play play(yard);
    play.hold({}, 130, [&] { ASSERT_LT(play.overlap(), clear); });
    EXPECT_NEAR(play.feet().x, 7.3, 0.01);
}

TEST(Crates, ArePushedUntilAWallStopsThemAndCanBeStoodOn) {
    Yard yard;
    yard.floor().box({-5, 0, -7}, {5, 4, -6}).prop(Role::crate, {-0.5F, 0, -2}, {0.5F, 0.8F, -1});
    Play play(yard);
    play.hold({up}, 300, [&] { ASSERT_NEAR(play.feet().y, 0, clear); });
    EXPECT_NEAR(play.game.prop(0).feet.z, -5.5, 0.02);
    EXPECT_NEAR(play.game.prop(0).feet.x, 0, 0.02);
    play.hold({up, jump}, 35);
    play.hold({}, 50);
    EXPECT_NEAR(play.feet().y, 0.8, 0.01);
    EXPECT_TRUE(play.grounded());
}

TEST(Terrain, RandomPlayAmongRandomBlocksStaysClearAndNeverSticksInTheAir) {
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        Random random(seed);
        const auto between = [&](double low, double high) {
            return random.fixed(low, high).to_float();
        };
        Yard yard;
        yard.floor().start(upward(4));
        for (int block = 0; block < 30; ++block) {
            const Affine place =
                Placement{{between(-6, 6), between(-1, 0.5), between(-6, 6)},
                          lerp({}, {between(-1, 1), between(-1, 1), between(-1, 1), 0},
                               block % 2 == 0 ? 0 : 0.4F)}
                    .affine();
            const Vec3 size{between(0.3, 3), between(0.3, 1.5), between(0.3, 3)};
            for (const auto& [a, b, c] : triangles_of(Box3::standing_at({}, size))) {
                yard.stage.terrain.push_back({place.point(a), place.point(b), place.point(c)});
            }
        }
        Play play(yard, seed % 2 == 0 ? Tuning{} : classic(), 60);
        int stuck = 0;
        for (int span = 0; span < 60; ++span) {
            Input input{Buttons::from_bits(random.next() & 0x9f), 0, 0, {random.between(-2, 2), 0}};
            Vec3 before = play.feet();
            play.hold(input, 20, [&] {
                ASSERT_LT(play.overlap(), 0.021) << "seed " << seed << " at " << play.feet();
                ASSERT_LT(length(horizontal(play.feet() - before)), 0.3) << "seed " << seed;
                stuck =
                    !play.grounded() && std::abs(play.feet().y - before.y) < 1e-4F ? stuck + 1 : 0;
                ASSERT_LT(stuck, 10) << "seed " << seed << " at " << play.feet();
                before = play.feet();
            });
        }
    }
}

}  // namespace
}  // namespace footwork::third_person
