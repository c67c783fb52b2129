#include "yard.hpp"

namespace footwork::third_person {
namespace {

using enum Button;

/// Runs ahead with jump pressed again and again, and returns the greatest height reached.
float scramble(Play& play, double seconds) {
    float highest = 0;
    const auto note = [&] { highest = std::max(highest, play.feet().y); };
    for (int round = play.game.rate().ticks(seconds) / 6; round > 0; --round) {
        play.hold({up, run, jump}, 4, note);
        play.hold({up, run}, 2, note);
    }
    return highest;
}

/// A V whose crease rises toward -Z from the floor at z = -1.
Yard gully(float degrees, float bank) {
    const Vec3 along = normalized({0, gradient(degrees), -1});
    const Vec3 low = Vec3{0, 0, -1} - along * 15;
    const Vec3 high = low + along * 45;
    Yard yard;
    for (const Vec3 side : {Vec3{-5, 5 * bank, 0}, Vec3{5, 5 * bank, 0}})
        yard.quad(low, low + side, high + side, high);
    return yard.floor();
}

TEST(SteepGround, IsNotClimbedByJumpingHoweverItIsCut) {
    for (const float degrees : {46.0F, 48.0F, 50.0F, 53.0F}) {
        for (const float strip : {0.07F, 0.5F}) {
            Yard yard;
            const Vec3 rise{0, strip, -strip / gradient(degrees)};
            for (Vec3 low{0, 0, -1}; low.y < 3; low += rise) {
                for (const Vec3 side : {Vec3{-20, 0, 0}, Vec3{20, 0, 0}})
                    yard.quad(low, low + side, low + side + rise, low + rise);
            }
            Play play(yard.floor(), {}, 60);
            play.look(strip * 40);
            EXPECT_LT(scramble(play, 3), 1.1) << degrees << ' ' << strip;
        }
    }
}

TEST(SteepGround, IsNotCreptOntoFromASlopeJustUnderTheLimit) {
    Tuning tuning = classic();
    tuning.walk.speed = 0.2;
    const float far = 5 * gradient(47);
    Yard yard;
    yard.ramp(1, 44, gradient(44));
    yard.quad({-9, gradient(44), 0}, {9, gradient(44), 0}, {9, gradient(44) - far, -5},
              {-9, gradient(44) - far, -5});
    Play play(yard.start({0, gradient(44), 0}), tuning, 240);
    play.hold({up}, 480, [&] { ASSERT_TRUE(!play.grounded() || play.feet().z > -0.22F); });
}

TEST(SteepGround, ASteepGullyIsNeitherClimbedNorStoodIn) {
    for (const float degrees : {47.0F, 60.0F, 80.0F}) {
        for (const float bank : {0.5F, 2.0F, 6.0F}) {
            SCOPED_TRACE(::testing::Message() << degrees << ' ' << bank);
            Play play(gully(degrees, bank), {}, 60);
            EXPECT_LT(scramble(play, 2), 1.1);
            play.game.hero().teleport({0, 3 * gradient(degrees) + 1 + bank / 3, -4});
            play.hold({}, 180);
            EXPECT_NEAR(play.feet().y, 0, 0.003);
            EXPECT_TRUE(play.grounded());
        }
    }
}

TEST(SteepGround, AGentleGullyBetweenSteepBanksIsWalkedUpAndDown) {
    for (const float degrees : {15.0F, 40.0F}) {
        Play play(gully(degrees, 2), {}, 60);
        play.hold({up, run}, 180, [&] { ASSERT_TRUE(play.grounded()) << degrees; });
        EXPECT_GT(play.feet().y, 3 * gradient(degrees));
        play.hold({}, 10);
        const Vec3 stood = play.feet();
        play.hold({}, 30);
        EXPECT_LT(length(play.feet() - stood), 0.003);
        play.hold({down, run}, 200, [&] { ASSERT_TRUE(play.grounded()) << degrees; });
        EXPECT_NEAR(play.feet().y, 0, 0.003);
    }
}

TEST(SteepGround, AWedgeBetweenAnyTwoFacesCanBeJumpedFrom) {
    // The second face leans over the hero where its angle is past 90.
    for (const auto& [first, second] : {std::pair{89.0F, 89.0F}, {50, 90}, {47, 115}, {60, 60}}) {
        SCOPED_TRACE(::testing::Message() << first << ' ' << second);
        const auto way_up = [](float degrees) {
            const Vec3 level = direction_of(degrees);
            return Vec3{-level.z, -level.x, 0};
        };
        Yard yard;
        const Vec3 along{0, 0, 9};
        for (const Vec3 top : {way_up(first) * 40, way_up(180 - second) * 40})
            yard.quad(-along, along, top + along, top - along);
        const Vec3 middle = normalized(way_up(first) + way_up(180 - second));
        Play play(yard.start(middle * (first > 80 ? 22.0F : 7.0F) - upward(0.9F)), {}, 60);
        play.hold({}, 150);
        ASSERT_TRUE(play.grounded());
        EXPECT_LT(play.overlap(), 0.003);
        const float rest = play.feet().y;
        EXPECT_GT(scramble(play, 0.6), rest + 0.4F);
    }
}

TEST(SteepGround, AGapThatIsNarrowerThanTheBodyIsWalkedOutOf) {
    for (const int hertz : {30, 60, 240}) {
        for (const float gap : {0.3F, 0.5F, 0.58F}) {
            Yard yard;
            Play play(yard.box({-9, -9, -1}, {9, 0, 9}).box({-9, -9, -9}, {9, 0, -1 - gap}), {},
                      hertz);
            play.hold({up}, 2 * hertz);
            EXPECT_LT(play.feet().z, -2) << hertz << ' ' << gap;
            EXPECT_NEAR(play.feet().y, 0, 0.003);
        }
    }
}

}  // namespace
}  // namespace footwork::third_person
