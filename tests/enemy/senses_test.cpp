#include <gtest/gtest.h>

#include "enemy/pen.hpp"

namespace footwork::test {
namespace {

bool sees(const Pen& pen, Fixed x, Fixed y) {
    return pen.controller.senses().sees(pen.enemy.body, pen.world,
                                        Box::around({x, y}, {x, y}).grown(0.001));
}

TEST(Sight, IsABoxSweptForwardAndMirrorsOnTurning) {
    for (const auto& [name, distance] : {std::pair{"boar", 5.0}, {"snail", 4.0}}) {
        for (const int facing : {-1, 1}) {
            Pen pen{{}, {}, kind(name)};
            pen.enemy.body.facing = static_cast<std::int16_t>(facing);
            const Fixed eye = pen.enemy.body.size.y / 2;
            EXPECT_TRUE(sees(pen, facing * (distance + 0.49), eye));
            EXPECT_FALSE(sees(pen, facing * (distance + 0.51), eye));
            EXPECT_TRUE(sees(pen, facing * 3, eye + 0.49));
            EXPECT_FALSE(sees(pen, facing * 3, eye + 0.51));
            EXPECT_FALSE(sees(pen, facing * -0.6, eye));
        }
    }
}

TEST(Sight, OfABeeIsACircle) {
    const Pen bee{{}, {0, -0.35}, kind("bee")};
    EXPECT_TRUE(sees(bee, 3.99, 0));
    EXPECT_TRUE(sees(bee, -2.8, -2.8));
    EXPECT_FALSE(sees(bee, 2.9, 2.9));
}

TEST(Sight, IsBlockedByWallsUnlessToldNotTo) {
    EnemyTuning tuning = kind("boar");
    const Shape wall = block(-2.1, 0, -2, 3);
    EXPECT_FALSE(sees(Pen{{wall}, {}, tuning}, -4, 0.5));
    EXPECT_TRUE(sees(Pen{{one_way(wall)}, {}, tuning}, -4, 0.5));
    EXPECT_TRUE(sees(Pen{{wall}, {}, kind("hunter")}, 900, -400));
    tuning.sight.through_walls = true;
    EXPECT_TRUE(sees(Pen{{wall}, {}, tuning}, -4, 0.5));
}

TEST(Sight, PicksTheNearestHostileTargetInAnyOrder) {
    const auto at = [](ActorId id, Fixed x, Team team) {
        return Target{id, Box::standing_at({x, 0}, {1, 1}), team};
    };
    std::vector<Target> targets{at(1, 9, Team::heroes), at(2, -5, Team{9}), at(3, 2, Team::enemies),
                                at(4, 5, Team::heroes), at(7, 0, Team::none)};
    for (std::size_t turn = 0; turn < targets.size(); ++turn) {
        std::ranges::rotate(targets, targets.begin() + 1);
        Pen hunter{{ground()}, {}, kind("hunter")};
        hunter.targets = targets;
        hunter.step();
        EXPECT_EQ(hunter.enemy.brain.target, 2U);
    }
}

TEST(Senses, PlacedByHandStopItEarly) {
    EnemyTuning tuning = kind("boar");
    tuning.senses = {.ground_ahead = 1, .wall_reach = 2};
    Pen boar{{block(-7, -1, 6, 0), block(-7, 0, -6, 2)}, {}, tuning};
    boar.run_until_state("wait");
    EXPECT_NEAR(boar.x(), -6 + 2 + 0.65, 0.02);
    EXPECT_TRUE(boar.controller.senses().wall_at(boar.enemy.body, boar.world, -1));
    EXPECT_FALSE(boar.controller.senses().wall_at(boar.enemy.body, boar.world, 1));
    boar.run(1.5);
    boar.run_until_state("wait");
    EXPECT_NEAR(boar.x(), 6 - 1 - 0.65, 0.02);
}

TEST(Senses, AreDrawnRedWhenTheyHit) {
    struct Counter : DebugDraw {
        int red = 0;
        int green = 0;
        void line(Vec2 /*from*/, Vec2 /*to*/, Colour colour) override {
            red += colour == sense_colour(true) ? 1 : 0;
            green += colour == sense_colour(false) ? 1 : 0;
        }
    };
    Pen boar{{ground()}, {}, kind("boar")};
    for (const int hits : {1, 2}) {
        boar.step();
        Counter counter;
        boar.controller.draw_senses(boar.enemy, boar.world, counter);
        boar.controller.draw_sight(boar.enemy, counter);
        EXPECT_EQ(counter.red, hits * 4);
        EXPECT_EQ(counter.green, (4 - hits) * 4);
        boar.show({-3, 0});
    }
}

/// Checks that a patrol between walls at 0 and `length` turns at those and nowhere else.
void expect_turns_only_at_walls(const World& world, Fixed length, double width, int ticks) {
    EnemyTuning tuning = kind("boar");
    tuning.body.width = width;
    const EnemyController boars{tuning};
    Enemy boar = boars.spawn({1.5, 1}, 1);
    Events events;
    int turns = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const Body before = boar.body;
        boars.step(boar, {world}, events);
        ASSERT_TRUE(boar.body.grounded()) << width << " at " << boar.body.position;
        if (boar.body.facing == before.facing) continue;
        ++turns;
        ASSERT_LE(before.facing < 0 ? before.box().left : length - before.box().right,
                  seam_tolerance)
            << width << " at " << before.position;
    }
    EXPECT_GE(turns, 3);
}

TileWorld corridor(int length) {
    TileWorld world{length, 5};
    for (int x = 0; x < length; ++x) world.tiles().set(x, 0, TileKind::solid);
    world.add(block(-1, 0, 0, 9));
    world.add(block(length, 0, length + 1, 9));
    return world;
}

TEST(Patrol, NeverTurnsAtATileSeam) {
    for (const double width : {0.5, 0.75, 1.0, 1.3, 2.0}) {
        expect_turns_only_at_walls(corridor(50), 50, width, 10'000);
    }
}

TEST(Patrol, CrossesSlopesStepsAndOneWayPlatforms) {
    TileWorld world = corridor(30);
    world.add(polygon({{4, 1}, {5, 2}, {7, 2}, {8, 1}}));
    world.add(polygon({{10, 1}, {13, 4}, {16, 1}}));
    world.add(block(18, 1, 20, 1.25));
    for (int x = 22; x < 27; ++x) world.tiles().set(x, 0, TileKind::one_way);
    for (const double width : {0.5, 1.3, 2.0}) expect_turns_only_at_walls(world, 30, width, 2500);
}

TEST(Patrol, CountsAShortDropAndTheEndOfASlopeAsCliffs) {
    for (const Shape& top : {block(-3, 0, 3, 0.5), block(-3, 0, 3, 1),
                             polygon({{-3, 0}, {-3, 1}, {0, 3}, {3, 1}, {3, 0}})}) {
        Pen boar{{ground(), top}, {0, top.bounds.top}, kind("boar")};
        for (int tick = 0; tick < 900; ++tick) {
            boar.step();
            ASSERT_LE(std::abs(boar.x()), 3 - 0.65 + 0.02);
        }
        EXPECT_GE(boar.turns, 3);
    }
}

TEST(Patrol, StaysOnAMovingPlatform) {
    for (const Vec2 velocity : {Vec2{3, 0}, Vec2{-4, 2}, Vec2{1, -5}}) {
        Pen boar{{block(-2, -1, 2, 0)}, {}, kind("boar")};
        boar.step();
        boar.world.pieces[0].velocity = velocity;
        boar.run(12);
        const Box platform = boar.world.pieces[0].shape.bounds;
        EXPECT_EQ(boar.enemy.body.position.y, platform.top);
        EXPECT_LE(abs(boar.enemy.body.position.x - platform.feet().x), 1.37);
        EXPECT_GE(boar.turns, 4);
    }
}

TEST(Patrol, FollowsItsPointsThereAndBackOrInALoop) {
    for (const char* name : {"boar", "bee"}) {
        for (const bool loop : {false, true}) {
            EnemyTuning tuning = kind(name);
            tuning.route.loop = loop;
            Pen pen{{ground()}, {}, tuning};
            pen.points = {{4, 2}, {-3, 1}};
            for (const double stop :
                 loop ? std::array{4, -3, 0, 4, -3} : std::array{4, -3, 4, 0, 4}) {
                pen.run_until_state("wait");
                EXPECT_NEAR(pen.x(), stop, 0.02) << name;
                pen.run_until_state("patrol");
            }
        }
    }
}

TEST(Patrol, WithNoWaitStateTurnsAtOnce) {
    EnemyTuning tuning = kind("boar");
    tuning.states = {"patrol"};
    Pen boar{{block(-1.65, -1, 9, 0)}, {}, tuning};
    boar.run(1.5);
    EXPECT_NEAR(boar.x(), 1, 0.1);
}

TEST(Chase, ABeeDoesNotJitterOverATargetThatSways) {
    Pen bee{{ground()}, {0, 2}, kind("bee")};
    for (int tick = 0; tick < 250; ++tick) {
        bee.show({tick % 2 == 0 ? 0.05 : -0.05, 0});
        bee.step();
    }
    EXPECT_LE(bee.turns, 2);
    EXPECT_GT(bee.events.count(EventKind::attack), 0);
}

}  // namespace
}  // namespace footwork::test
