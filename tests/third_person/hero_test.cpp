#include <footwork/third_person/camera.hpp>

#include "yard.hpp"

namespace footwork::third_person {
namespace {

using enum Button;

class EachPreset : public ::testing::TestWithParam<std::string_view> {
protected:
    static Tuning tuning() { return *preset(GetParam()); }

    Play play{Yard{}.floor(), tuning()};
};

INSTANTIATE_TEST_SUITE_P(Hero, EachPreset, ::testing::ValuesIn(preset_names),
                         [](const auto& test) { return std::string{test.param}; });

float speed_of(const Play& play) { return length(horizontal(play.hero().body.achieved)); }

TEST_P(EachPreset, WalksRunsAndStops) {
    play.hold({up}, 20);
    EXPECT_EQ(play.state(), "walk");
    EXPECT_NEAR(speed_of(play), 1.5, 0.001);
    play.hold({up, run}, 20);
    EXPECT_EQ(play.state(), "run");
    EXPECT_NEAR(speed_of(play), 3, 0.001);
    play.hold({run}, 1);
    EXPECT_EQ(play.state(), "idle");
    play.hold({}, 5);
    EXPECT_EQ(speed_of(play), 0);
}

TEST_P(EachPreset, KeysTurnTheHeroAsTheCameraSeesItAndItMovesTheWayItFaces) {
    play.look(30);
    for (const auto& [key, yaw] : {std::pair{up, 30.0F}, {left, 120}, {down, -150}, {right, -60}}) {
        play.hold({key}, 25, [&] {
            const Vec3 velocity = play.hero().body.velocity;
            ASSERT_LT(length(cross(velocity, direction_of(play.hero().body.yaw))), 1e-4);
        });
        EXPECT_NEAR(play.hero().body.yaw, yaw, 0.01);
        EXPECT_LT(length(play.hero().body.achieved - direction_of(yaw) * 1.5F), 0.001);
        EXPECT_EQ(play.hero().view_yaw, 30);
    }
}

TEST_P(EachPreset, IsNeverFasterWithTwoKeysNorIdleWithOneHeld) {
    for (unsigned first = 1; first < 16; ++first) {
        for (unsigned second = 1; second < 16; second += 3) {
            for (const unsigned keys : {first, second}) {
                play.hold(Buttons::from_bits(keys), 6, [&] {
                    ASSERT_LE(speed_of(play), 1.501);
                    ASSERT_EQ(play.state(), "walk");
                });
            }
        }
        play.hold(Buttons::from_bits(first), 20);
        ASSERT_NEAR(speed_of(play), 1.5, 0.001);
    }
}

TEST_P(EachPreset, JumpsOneMetreAtEveryTickRateTappedOrHeld) {
    for (const int hertz : {30, 50, 60, 144, 240}) {
        for (const int held : {1, hertz}) {
            Play jumping(Yard{}.floor(), tuning(), hertz);
            float highest = 0;
            const auto note = [&] { highest = std::max(highest, jumping.feet().y); };
            jumping.hold({jump}, held, note);
            EXPECT_EQ(jumping.state(), held == 1 ? "jump" : "idle");
            jumping.hold({}, hertz, note);
            EXPECT_NEAR(highest, 1, 0.005) << hertz;
            EXPECT_EQ(jumping.count(EventKind::land), 1);
        }
    }
}

TEST_P(EachPreset, TakesTheSamePathAtEveryTickRate) {
    const auto end_at = [&](int hertz) {
        Play route(Yard{}.floor(), tuning(), hertz);
        for (const Buttons held : {Buttons{up, run}, {left, run}, {right}, {down, run, jump}, {}}) {
            route.hold(held, hertz / 2);
        }
        return route.feet();
    };
    for (const int hertz : {30, 50, 144}) EXPECT_LT(length(end_at(hertz) - end_at(240)), 0.02);
}

TEST_P(EachPreset, NeverFliesByHoldingOrMashingJump) {
    play.hold({jump}, 200);
    EXPECT_EQ(play.count(EventKind::jump), 1);
    for (int press = 0; press < 100; ++press) {
        play.hold({}, 1);
        play.hold({jump}, 1);
        ASSERT_LT(play.feet().y, play.game.hero().tuning().air_jump.enabled ? 1.901 : 1.001);
    }
}

TEST(DefaultHero, AHeldButtonAttacksOnceForTheLengthOfTheClip) {
    Tuning fitted;
    fit_attack(fitted, 0.8);
    for (const auto& [used, ticks] : {std::pair{Tuning{}, 15}, {fitted, 40}}) {
        Play fighting(Yard{}.floor(), used);
        int attacking = 0;
        fighting.hold({attack}, 100, [&] { attacking += fighting.state() == "attack" ? 1 : 0; });
        EXPECT_EQ(attacking, ticks);
        EXPECT_EQ(fighting.count(EventKind::attack), 1);
        EXPECT_EQ(fighting.state(), "idle");
    }
}

TEST(ClassicHero, AHeldButtonSwingsAgainAsEachSwingEnds) {
    Play play(Yard{}.floor());
    play.hold({attack}, 46, [&] { ASSERT_EQ(play.state(), "attack"); });
    play.hold({}, 15);
    EXPECT_EQ(play.state(), "idle");
    ASSERT_EQ(play.count(EventKind::attack), 4);
    EXPECT_EQ(play.events.back().tick, 46U);
}

TEST_P(EachPreset, LookingTurnsOnlyTheClassicHero) {
    play.hold({left}, 20);
    play.look(-30);
    EXPECT_EQ(play.hero().body.yaw, GetParam() == "classic" ? 60 : 90);
}

TEST_P(EachPreset, ClicksDuringASwingDoNotRestartIt) {
    for (int click = 0; click < 7; ++click) {
        play.hold({attack}, 1);
        play.hold({}, 1);
    }
    EXPECT_EQ(play.count(EventKind::attack), 1);
}

TEST_P(EachPreset, ABlowStunsKnocksBackAndShields) {
    Events events;
    const Hit blow{.damage = 10, .attacker = 9};
    EXPECT_EQ(play.game.hero().take_hit(blow, {0, 0, 1}, events), HitResult::hurt);
    EXPECT_EQ(play.hero().health.points, 90);
    EXPECT_EQ(play.hero().body.velocity, (Vec3{0, 0, -8}));
    play.hold({down}, 15, [&] { ASSERT_EQ(play.state(), "hurt"); });
    EXPECT_NEAR(play.feet().z, -1.2, 0.01);
    play.hold({}, 44);
    EXPECT_EQ(play.game.hero().take_hit(blow, {}, events), HitResult::ignored);
    play.hold({}, 1);
    EXPECT_EQ(play.game.hero().take_hit({.damage = 90}, {}, events), HitResult::killed);
    play.hold({up}, 1);
    EXPECT_EQ(play.state(), "dead");
}

TEST(ClassicHero, TurnsAtOnceToTheLastKeyPressed) {
    Play play(Yard{}.floor());
    play.hold({up}, 1);
    play.hold({up, left}, 1);
    EXPECT_EQ(play.hero().body.yaw, 90);
    play.hold({up, left, down}, 1);
    EXPECT_EQ(play.hero().body.yaw, 180);
    play.hold({up, left}, 1);
    EXPECT_EQ(play.hero().body.yaw, 90);
    EXPECT_NEAR(speed_of(play), 1.5, 0.001);
}

TEST(DefaultHero, TurnsSmoothlyAndTakesDiagonalsAndAStick) {
    Play play(Yard{}.floor(), {});
    play.hold({up, right}, 1);
    EXPECT_NEAR(play.hero().body.yaw, -18, 0.01);
    play.hold({up, right}, 20);
    EXPECT_NEAR(play.hero().body.yaw, -45, 0.01);

    Input stick;
    stick.set_stick(-0.3, 0.4);
    play.hold(stick, 20);
    EXPECT_NEAR(play.hero().body.yaw, 36.9, 0.5);
    EXPECT_NEAR(speed_of(play), 0.75, 0.01);
    stick.set_stick(1, 1);
    play.hold(stick, 20);
    EXPECT_NEAR(speed_of(play), 1.5, 0.001);
}

TEST(Hero, RunCanBeAMode) {
    Tuning tuning;
    tuning.run.toggle = true;
    Play play(Yard{}.floor(), tuning);
    for (const std::string_view expected : {"run", "walk"}) {
        play.hold({run}, 3);
        play.hold({up}, 3);
        EXPECT_EQ(play.state(), expected);
    }
}

TEST(Hero, CoyoteTimeEndsWhenItShould) {
    for (const int window : {0, 5}) {
        for (int air_tick = 1; air_tick <= 8; ++air_tick) {
            Tuning tuning = classic();
            tuning.jump.coyote_seconds = window / 50.0;
            Play play(Yard{}.box({-1, -1, -1}, {1, 0, 1}), tuning);
            while (play.grounded()) play.hold({up}, 1);
            play.hold({up}, air_tick - 1);
            play.hold({up, jump}, 1);
            EXPECT_EQ(play.count(EventKind::jump), air_tick <= window ? 1 : 0) << air_tick;
        }
    }
}

TEST(Hero, AnEarlyJumpPressWaitsOnlyForTheBuffer) {
    Play falling(Yard{}.floor().start(upward(2)));
    while (!falling.grounded()) falling.hold({}, 1);
    const auto landing = static_cast<int>(falling.game.score().tick);
    for (int early = 1; early <= 8; ++early) {
        Play play(Yard{}.floor().start(upward(2)));
        play.hold({}, landing - early);
        play.hold({jump}, 20);
        EXPECT_EQ(play.count(EventKind::jump), early <= 5 ? 1 : 0) << early;
    }
}

TEST(Looking, StopsAtItsLimitsAndHasASensitivityForEachAxis) {
    Play free(Yard{}.floor());
    free.hold(Input{.aim = {10, 10}}, 40);
    EXPECT_NEAR(free.hero().view_yaw, 40, 0.001);
    EXPECT_EQ(free.hero().view_pitch, 60);
    free.look(0, -500);
    EXPECT_EQ(free.hero().view_pitch, -60);

    Tuning tuning;
    tuning.look = {.yaw_sensitivity = 2, .pitch_sensitivity = 0, .yaw_limit = 50};
    Play limited(Yard{}.floor(), tuning);
    limited.look(10, 10);
    EXPECT_EQ(limited.hero().view_yaw, 20);
    EXPECT_EQ(limited.hero().view_pitch, 0);
    limited.look(-170);
    EXPECT_EQ(limited.hero().view_yaw, -50);

    tuning.look = {.yaw_sensitivity = 0, .pitch_sensitivity = 0.5};
    Play pitch_only(Yard{}.floor(), tuning);
    pitch_only.look(10, 10);
    EXPECT_EQ(pitch_only.hero().view_yaw, 0);
    EXPECT_EQ(pitch_only.hero().view_pitch, 5);
}

TEST(Swing, LandsOnlyAheadWithinReachAndNotThroughWalls) {
    Play play(Yard{}.floor().box({-2, 0, -0.6F}, {-0.2F, 3, -0.5F}));
    const auto lands = [&](Vec3 feet) {
        return play.game.hero().strike(feet, 0.2F, 1).has_value();
    };
    int active = 0;
    play.hold({attack}, 15, [&] { active += lands({0, 0, -1}) ? 1 : 0; });
    EXPECT_EQ(active, 5);

    play.hold({}, 1);
    play.hold({attack}, 5);
    EXPECT_EQ(play.game.hero().strike({0, 0, -1.69F}, 0.2F, 1)->damage, 10);
    EXPECT_FALSE(lands({0, 0, -1.71F}));
    EXPECT_FALSE(lands({0, 0, 1}));
    EXPECT_FALSE(lands({0, 2, -1}));
    EXPECT_TRUE(lands({0.6F, 0, -1}));
    EXPECT_FALSE(lands({-0.6F, 0, -1}));
}

struct Glide {
    static bool wants(const Context& now) {
        return !now.on_ground() && now.hero.held.has(user0) && now.hero.body.velocity.y <= 0;
    }
    static void fixed_update(Context& now) {
        now.steer(5);
        now.hero.body.velocity.y = -0.5F;
    }
};

TEST(Hero, TakesAStateOfTheUsersOwn) {
    const auto with_glide = [](const Tuning& tuning) {
        States states = built_in_states(tuning);
        states.add(Glide{}, {.name = "glide", .priority = 40});
        return states;
    };
    Play play(Yard{}.floor().start(upward(5)), classic(), 50, {.states = with_glide});
    play.hold({up, user0}, 100);
    EXPECT_EQ(play.state(), "glide");
    EXPECT_EQ(play.game.hero().pose().clip, name_id("glide"));
    EXPECT_NEAR(play.feet().z, -10, 0.01);
    EXPECT_GT(play.feet().y, 3.5);
}

struct Cling {
    static bool wants(const Context& now) { return now.hero.held.has(user0); }
    static void fixed_update(Context& now) { now.hero.body.velocity = {}; }
};

struct Drift {
    static bool wants(const Context& now) { return now.hero.held.has(user1); }
    static void fixed_update(Context& now) { now.hero.body.velocity.x = 1; }
};

TEST(Hero, StaysWhereItIsInAStateThatStopsItAndFallsInOneThatLeavesItsFallAlone) {
    const auto states = [](const Tuning& tuning) {
        States all = built_in_states(tuning);
        all.add(Cling{}, {.name = "cling", .priority = 40});
        all.add(Drift{}, {.name = "drift", .priority = 41});
        return all;
    };
    for (const int hertz : {30, 240}) {
        Yard yard;
        yard.prop(Role::moving_platform, {-1, -1, -1}, {1, 0, 1}, {{{"wait", 0.0}}}, {{40, -1, 0}});
        Play play(yard, {}, hertz, {.states = states});
        play.hold({}, 2);
        play.hold({jump}, hertz / 5);
        const Vec3 caught = play.feet();
        play.hold({user0}, 3 * hertz);
        EXPECT_EQ(play.feet(), caught);
        play.hold({user1}, hertz / 2);
        EXPECT_NEAR(play.feet().y, caught.y - 2.25, 0.001);
    }
}

TEST(Hero, AStateThatWasSwitchedOffStaysOffThroughADeath) {
    Play play(Yard{}.floor());
    HeroState unarmed = play.hero();
    unarmed.machine.enable(play.game.hero().states().find("attack"), false);
    play.game.hero().restore(unarmed);
    Events events;
    play.game.hero().kill(events);
    play.hold({attack}, 100);
    EXPECT_EQ(play.count(EventKind::respawn), 1);
    EXPECT_EQ(play.count(EventKind::attack), 0);
}

TEST(TuningDeathTest, ABadOneStopsABodyOrACameraFromBeingMade) {
    const Play play(Yard{}.floor());
    EXPECT_DEATH(Body({.radius = -1}, {}), "body.radius");
    EXPECT_DEATH(Camera({.camera = {.field_of_view = 0}}), "camera.field_of_view");
}

TEST(Tuning, BadValuesAndUnknownPresetsAreNamed) {
    Tuning tuning;
    tuning.body.height = 0.5;
    EXPECT_EQ(validate(tuning)->place, "body.height");
    tuning = {};
    tuning.camera.distance = std::nan("");
    EXPECT_EQ(Game::create(Yard{}.floor().stage, tuning).error().place, "camera.distance");
    EXPECT_NE(preset("clasic").error().message.find("classic"), std::string::npos);
}

}  // namespace
}  // namespace footwork::third_person
