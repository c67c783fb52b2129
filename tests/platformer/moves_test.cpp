#include <algorithm>

#include <gtest/gtest.h>
#include <footwork/testing.hpp>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;
using footwork::testing::Scene;

constexpr auto tunnel = R"(
    #....#####....#
    #....#####....#
    #.@....a....b.#
    ###############
)";

TEST(Crouch, AStandingBodyCannotEnterATunnel) {
    Scene scene{tunnel, HeroController{classic()}};
    EXPECT_FALSE(scene.hold_until_at('a', {right}, 4)) << scene;
}

TEST(Crouch, MashingJumpInATunnelNeitherJumpsNorSticks) {
    Scene scene{tunnel, HeroController{classic(), TickRate{50}}};
    ASSERT_TRUE(scene.hold_until_at('a', {right, down}, 4)) << scene;
    scene.hold({}, 0.5);
    EXPECT_EQ(scene.state_name(), "kneel");
    for (int tick = 0; scene.body().box().left < 10; ++tick) {
        ASSERT_LT(tick, 200) << scene;
        ASSERT_EQ(scene.body().size.y, Fixed{0.95});
        scene.tap(tick % 2 == 0 && scene.x() < 9.5 ? Buttons{right, jump} : Buttons{right});
    }
    scene.tap({right});
    EXPECT_EQ(scene.body().size.y, Fixed{1.9});
    EXPECT_EQ(scene.state_name(), "run");
    scene.hold({}, 1);
    EXPECT_EQ(scene.count(EventKind::jump), 0) << "a press must not wait, and fire later";
    EXPECT_FALSE(scene.ever_overlapped_solid());
}

TEST(Crouch, HeadroomIsJudgedOverTheWholeBody) {
    Rig crawler{{ground(), block(1, 1.2, 5, 3)}, {}};
    crawler.hold_until({down, right}, [&] { return crawler.x() > 0.62; });
    ASSERT_LT(crawler.x(), 0.7);
    crawler.hold({jump}, 10);
    EXPECT_EQ(crawler.state(), "kneel");
    EXPECT_EQ(crawler.count(EventKind::jump), 0);
    EXPECT_TRUE(crawler.always_clear);
}

TEST(Crouch, APressInTheAirIsForgottenByTheLanding) {
    Rig faller{{ground()}, {0, 5}};
    faller.hold({down}, 3);
    faller.hold_until_grounded();
    faller.hold({});
    EXPECT_EQ(faller.state(), "idle");
}

TEST(Crouch, KneelsOnlyOnceSlowerThanATenth) {
    for (const std::string_view sliding : {"crawl", "run"}) {
        HeroTuning tuning = preset("basic");
        tuning.crouch.crawls = sliding == "crawl";
        Rig slider{{ground()}, {}, tuning};
        slider.hold({right}, 10);
        while (slider.vx() > 0) {
            const double before = slider.vx();
            slider.hold({down});
            EXPECT_EQ(slider.state(), before < 0.1 ? "kneel" : sliding);
        }
        slider.hold({down});
        EXPECT_EQ(slider.state(), "kneel");
    }
}

TEST(Jump, ClassicRefusesUnderALowCeiling) {
    for (const double spare : {0.49, 0.51}) {
        Rig jumper{{ground(), block(0.39, 1.9 + spare, 5, 5)}, {}};
        jumper.hold({jump}, 5);
        EXPECT_EQ(jumper.count(EventKind::jump), spare < 0.5 ? 0 : 1);
    }
}

TEST(Jump, AHeldButtonJumpsOnce) {
    Rig jumper{{ground()}, {}};
    jumper.hold({jump}, 200);
    EXPECT_EQ(jumper.count(EventKind::jump), 1);
    EXPECT_EQ(jumper.count(EventKind::land), 1);
}

TEST(Jump, CoyoteTimeHasAnExactWindowAndSpendsNoAirJump) {
    for (const bool air_jumps : {false, true}) {
        for (const int window : {0, 5}) {
            for (int air_tick = 1; air_tick <= 10; ++air_tick) {
                HeroTuning tuning = classic();
                tuning.jump.coyote_seconds = window / 50.0;
                tuning.air_jump.enabled = air_jumps;
                Rig runner{{block(-5, -1, 1, 0)}, {}, tuning};
                runner.hold_until({right}, [&] { return !runner.grounded(); });
                runner.hold({right}, air_tick - 1);
                for (int press = 0; press < 4; ++press) {
                    runner.hold({right, jump});
                    runner.hold({right});
                }
                EXPECT_EQ(runner.count(EventKind::jump),
                          (air_tick <= window ? 1 : 0) + (air_jumps ? 1 : 0));
            }
        }
    }
}

TEST(Steering, FacesTheWayItLastMovedAndFollowsAStick) {
    Rig runner{{ground()}, {}};
    runner.step({.stick_x = -64});
    EXPECT_NEAR(runner.vx(), -8 * 64.0 / 127, 1e-3);
    runner.hold({}, 10);
    EXPECT_EQ(runner.hero.body.facing, -1);
    runner.step({.stick_y = -127});
    EXPECT_EQ(runner.state(), "kneel");
}

TEST(Steering, GroundAndAirHaveTheirOwnAcceleration) {
    const HeroTuning tuning;
    Rig runner{{ground()}, {}, tuning, 100};
    Rig flier{{}, {}, tuning, 100};
    EXPECT_NEAR(runner.hold_until({right}, [&] { return runner.vx() > 8.99; }), 9, 1);
    EXPECT_NEAR(flier.hold_until({right}, [&] { return flier.vx() > 8.99; }), 14, 1);
}

TEST(Falling, IsSlowerAtTheApexWithJumpHeldAndFasterWithDown) {
    const auto speed_after = [](Buttons buttons, double seconds) {
        Rig faller{{}, {}, {}, 100};
        faller.hold_for(buttons, seconds);
        return -faller.vy();
    };
    EXPECT_NEAR(speed_after({jump}, 0.04), speed_after({}, 0.04) / 2, 0.01);
    EXPECT_EQ(speed_after({}, 1), 22);
    EXPECT_EQ(speed_after({down}, 1), 30);
}

TEST(Correction, AHeadThatClipsACornerGoesRoundIt) {
    for (const double clipped : {0.29, 0.31}) {
        Rig jumper{{ground(), block(0.35 - clipped, 2, 5, 3)}, {}, {}};
        jumper.hold_until_grounded({jump});
        EXPECT_EQ(jumper.highest > 4.2, clipped < 0.3);
        EXPECT_NEAR(jumper.x(), clipped < 0.3 ? -clipped : 0, 1e-3);
        EXPECT_TRUE(jumper.always_clear);
    }
}

TEST(Correction, FeetThatClipALedgeGoOntoItEvenUnderARoof) {
    for (const double short_by : {0.2, 0.3}) {
        Rig flier{{block(0.35, -5, 9, 0), block(0.35, 1, 9, 5)}, {0, -short_by}, {}};
        flier.hold({right}, 6);
        EXPECT_EQ(flier.grounded(), short_by < 0.25);
    }
}

Shape cliff(Fixed x = 0.5) { return block(x, -50, 9, 0); }

TEST(Hang, GrabsAtAnyFallingSpeedWithTheHeadLevelWithTheEdge) {
    const std::vector<Shape> concave =
        convex_pieces(std::vector<Vec2>{{-4, -5}, {3, -5}, {3, 0}, {0.5, 0}, {0.5, -4}, {-4, -4}});
    for (const int hertz : tick_rates) {
        for (const int speed : {1, 25}) {
            for (int phase = 0; phase < 20; ++phase) {
                HeroTuning tuning = classic();
                tuning.air.fall_speed = speed;
                Rig faller{concave, {0, (speed == 1 ? -1 : 8) + phase * 0.047}, tuning, hertz};
                ASSERT_GT(faller.hold_until_state({}, "hang"), 0)
                    << hertz << " Hz, phase " << phase;
                faller.hold({}, 5);
                ASSERT_EQ(faller.head(), 0);
                ASSERT_NEAR(faller.x(), 0.5 - 0.05 - 0.4, 1e-4);
                ASSERT_EQ(faller.count(EventKind::grab), 1);
            }
        }
    }
}

TEST(Hang, NeedsANearWallADeepOneFreeSpaceAndTheRightFacing) {
    const auto grabs = [](const std::vector<Shape>& shapes, Buttons first = {}) {
        Rig faller{shapes, {}};
        faller.hold(first);
        faller.hold({}, 50);
        return faller.count(EventKind::grab) == 1;
    };
    EXPECT_TRUE(grabs({cliff(0.69)}));
    EXPECT_FALSE(grabs({cliff(0.71)}));
    EXPECT_TRUE(grabs({block(0.5, -0.41, 9, 0)}));
    EXPECT_FALSE(grabs({block(0.5, -0.39, 9, 0)}));
    EXPECT_FALSE(grabs({cliff(), block(0.5, 0, 9, 50)}));
    EXPECT_FALSE(grabs({cliff(), block(0.5, 0.2, 9, 50)}));
    EXPECT_FALSE(grabs({cliff()}, {left}));
    EXPECT_FALSE(grabs({one_way(cliff())}));
    EXPECT_FALSE(grabs({cliff(), block(-5, -9, 0.5, -1.8)})) << "the floor leaves no room to hang";
    EXPECT_TRUE(grabs({polygon({{0.5, -9}, {9, -9}, {9, 4}, {0.5, 0}})})) << "a sloping top";
    EXPECT_TRUE(grabs({polygon({{0.5, -9}, {9, -9}, {9, 0}, {0.55, 0}, {0.5, -0.1}})}))
        << "a bevel";
}

TEST(Hang, GrabsAnEdgeUpToThreeTenthsBelowTheHeadAndOnlyWhileFalling) {
    for (const double below : {0.29, 0.32}) {
        Rig faller{{cliff()}, {0, below - 1.9}, classic(), 240};
        faller.hold({}, 2);
        EXPECT_EQ(faller.state() == "hang", below < 0.3);
    }
    Rig jumper{{cliff(), block(-5, -9, 0.5, -3)}, {0, -3}};
    jumper.hold_until({jump}, [&] { return jumper.vy() <= 0; });
    EXPECT_EQ(jumper.count(EventKind::grab), 0);
}

TEST(Hang, LocksLeftAndRightAndLetsGoOnlyOnAFreshDown) {
    Rig hanger{{cliff()}, {}};
    ASSERT_GT(hanger.hold_until_state({down}, "hang"), 0);
    const Vec2 place = hanger.hero.body.position;
    hanger.hold({down, left}, 20);
    hanger.hold({right}, 20);
    EXPECT_EQ(hanger.hero.body.position, place);
    EXPECT_EQ(hanger.hero.body.facing, 1);
    hanger.hold({down});
    hanger.hold({}, 30);
    EXPECT_EQ(hanger.state(), "air");
    EXPECT_EQ(hanger.count(EventKind::grab), 1);
}

TEST(Hang, StackedLedgesAreEachGrabbedOnceInAnyOrderOfLoading) {
    std::array<int, 4> tops{-9, -6, -3, 0};
    std::vector<double> first_path;
    do {
        std::vector<Shape> ledges;
        ledges.reserve(tops.size());
        for (const int top : tops) ledges.push_back(block(0.5, top - 1, 3, top));
        Rig faller{ledges, {}};
        std::vector<double> path;
        for (int tick = 0; tick < 150; ++tick) {
            faller.hold(faller.state() == "hang" ? Buttons{down} : Buttons{});
            path.push_back(faller.y());
        }
        if (first_path.empty()) first_path = path;
        ASSERT_EQ(faller.count(EventKind::grab), 4);
        ASSERT_EQ(path, first_path);
    } while (std::ranges::next_permutation(tops).found);
}

TEST(Hang, DefaultGrabsOnlyWhenPushedAndNotAtAStep) {
    for (const Buttons buttons : {Buttons{}, Buttons{right}}) {
        Rig faller{{cliff(0.4)}, {0, -0.4}, {}};
        faller.hold(buttons, 30);
        EXPECT_EQ(faller.state(), buttons.empty() ? "air" : "hang");
    }
    Rig stepper{{cliff(0.4), block(-5, -9, 0.4, -1)}, {0, -0.4}, {}};
    stepper.hold({right}, 30);
    EXPECT_EQ(stepper.count(EventKind::grab), 0);
}

TEST(Senses, AreRedWhenTheyHitAndGreenWhenNot) {
    struct Recorder : DebugDraw {
        std::vector<Colour> colours;
        void line(Vec2 /*from*/, Vec2 /*to*/, Colour /*colour*/) override {}
        void box(const Box& /*outline*/, Colour colour) override { colours.push_back(colour); }
    };
    // After the body come feet, headroom, wall and ledge.
    const auto senses_of = [](Rig rig) {
        rig.hold({}, 40);
        Recorder recorder;
        rig.controller.draw_senses(rig.hero, rig.world, recorder);
        std::string senses;
        for (const Colour colour : std::span{recorder.colours}.subspan(1))
            senses += colour.red > colour.green ? 'R' : 'G';
        return senses;
    };
    EXPECT_EQ(senses_of({{ground()}, {}}), "RGGG");
    EXPECT_EQ(senses_of({{ground(), block(-5, 2, 5, 3)}, {}}), "RRGG");
    EXPECT_EQ(senses_of({{cliff()}, {}}), "GGRR");
}

}  // namespace
}  // namespace footwork::test
