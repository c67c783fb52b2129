#include "yard.hpp"

namespace footwork::third_person {
namespace {

using enum Button;

Yard& add_boar(Yard& yard, Vec3 feet, Vec3 facing, Properties properties = {}) {
    return yard.prop({.role = Role::enemy,
                      .feet = feet,
                      .facing = facing,
                      .kind = "boar",
                      .properties = std::move(properties)});
}

const Enemy& boar(const Play& play) { return play.game.enemies().front(); }
std::string_view doing(const Play& play) { return play.game.state_name(boar(play)); }

TEST(Boar, PatrolsBetweenAWallAndACliffAndWaitsAtEach) {
    for (const int hertz : {30, 50, 240}) {
        Yard yard;
        yard.box({-4, -1, -9}, {9, 0, 9}).box({4, 0, -9}, {5, 2, -3});
        Play play(add_boar(yard, {0, 0, -6}, {1, 0, 0}), classic(), hertz);
        play.hold({}, hertz);
        EXPECT_EQ(doing(play), "patrol");
        EXPECT_NEAR(boar(play).body.position.x, 2, 0.02);

        Box3 roamed;
        int waiting = 0;
        play.hold({}, 7 * hertz, [&] {
            roamed.add(boar(play).body.position);
            waiting += doing(play) == "wait" ? 1 : 0;
        });
        EXPECT_NEAR(roamed.high.x, 3.35, 0.07);
        EXPECT_NEAR(roamed.low.x, -3.35, 0.07);
        EXPECT_NEAR(roamed.size().y, 0, 0.001);
        EXPECT_NEAR(waiting, 2 * hertz, 2);
    }
}

TEST(Boar, ChargesStraightAtWhatItSeesAndForgetsAfterTwoSeconds) {
    Yard yard;
    Play play(add_boar(yard.floor(), {0.5F, 0, -8}, {0, 0, 1}));
    while (doing(play) != "chase") play.hold({}, 1);
    EXPECT_NEAR(boar(play).body.position.z, -5.8, 0.15);
    play.hold({}, 1);
    EXPECT_NEAR(boar(play).body.achieved.z, 5.2, 0.01);

    while (play.count(EventKind::hurt) == 0) play.hold({}, 1);
    EXPECT_EQ(play.hero().health.points, 90);
    while (boar(play).brain.ticks_since_sight < 99) play.hold({}, 1);
    EXPECT_EQ(doing(play), "chase");
    play.hold({}, 3);
    EXPECT_EQ(doing(play), "patrol");
    EXPECT_NEAR(boar(play).body.position.x, 0.5, 0.001);
}

TEST(Boar, AWallBlocksItsSightAndItsCharge) {
    Yard yard;
    yard.floor().box({-9, 0, -1.05F}, {9, 2, -1});
    Play play(add_boar(yard, {0, 0, -4}, {0, 0, 1}, {{{"patrol_speed", 40.0}}}), classic(), 30);
    play.hold({}, 20, [&] {
        ASSERT_NE(doing(play), "chase");
        ASSERT_LT(boar(play).body.position.z, -1.4);
    });
    EXPECT_EQ(doing(play), "wait");
}

TEST(Boar, ABlowFromTheFrontAndOneFromBehindMoveItEquallyFar) {
    std::vector<float> distances;
    for (const float facing : {1.0F, -1.0F}) {
        Yard yard;
        Play play(
            add_boar(yard.floor(), {0, 0, -1.6F}, {0, 0, facing}, {{{"sight_distance", 0.0}}}));
        while (play.count(EventKind::hurt) == 0) play.hold({attack}, 1);
        const float from = boar(play).body.position.z;
        EXPECT_EQ(boar(play).brain.health.points, 20);
        play.hold({}, 25, [&] { ASSERT_EQ(doing(play), "hurt"); });
        EXPECT_EQ(boar(play).body.yaw, 180);
        distances.push_back(from - boar(play).body.position.z);
    }
    EXPECT_NEAR(distances[0], 5.5 * 0.5 / 2, 0.01);
    EXPECT_NEAR(distances[1], distances[0], 0.001);
}

TEST(Boar, ItsCorpseIsHarmlessAndGoneAfterASecondAndItIsBackAfterARestart) {
    Yard yard;
    Play play(add_boar(yard.floor(), {0, 0, -1.8F}, {0, 0, 1}, {{{"health_points", 10.0}}}));
    while (play.count(EventKind::death) == 0) play.hold({attack}, 1);
    play.hold({up, run}, 49, [&] { ASSERT_EQ(boar(play).brain.gone, 0); });
    play.hold({}, 2);
    EXPECT_NE(boar(play).brain.gone, 0);
    EXPECT_LT(play.feet().z, -2);
    EXPECT_EQ(play.hero().health.points, 100);

    Events events;
    play.game.hero().kill(events);
    while (play.count(EventKind::respawn) == 0) play.hold({}, 1);
    EXPECT_EQ(boar(play).brain.health.points, 10);
}

TEST(Boar, FollowsItsPatrolPointsOverASlope) {
    Yard yard;
    yard.floor().ramp(-12, 30).prop(
        {.role = Role::enemy, .feet = {5, 0, -10}, .path = {{8, 0, -10}, {8, 0, -16}}});
    Play play(yard);
    Box3 roamed;
    play.hold({}, 550, [&] { roamed.add(boar(play).body.position); });
    EXPECT_NEAR(roamed.low.z, -15.7, 0.1);
    EXPECT_GT(roamed.high.y, 2);
    EXPECT_GT(boar(play).body.position.z, -10.5);
}

TEST(Boar, NoBlowPassesAThinWallEitherWay) {
    for (const char* const kind : {"boar", "bee"}) {
        for (const Vec3 facing : {Vec3{0, 0, 1}, Vec3{1, 0, 0}}) {
            for (const bool wall : {false, true}) {
                Yard yard;
                if (wall) yard.box({-9, 0, -0.31F}, {9, 3, -0.3F});
                yard.floor().prop({.role = Role::enemy,
                                   .feet = {0, 0, -0.77F},
                                   .facing = facing,
                                   .kind = kind,
                                   .properties = {{{"sight_through_walls", true}}}});
                Play play(yard);
                play.hold({attack}, 30);
                EXPECT_EQ(play.count(EventKind::hurt) == 0, wall) << kind << ' ' << facing;
            }
        }
    }
}

TEST(Boar, HasABodyAtEachEndOfEveryRange) {
    EnemyTuning ranges;
    for (const bool highest : {false, true}) {
        Properties properties;
        for (const Field& field : fields(ranges))
            properties.values[std::string{field.key}] = highest ? field.highest : field.lowest;
        Yard yard;
        Play play(add_boar(yard.floor(), {0, 1, -30}, {0, 0, -1}, properties));
        play.hold({}, 100);
        EXPECT_NEAR(boar(play).body.position.y, 0, 0.01) << highest;
    }
}

}  // namespace
}  // namespace footwork::third_person
