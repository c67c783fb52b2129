#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include <footwork/core/random.hpp>

#include "rig.hpp"

namespace footwork::hammer {
namespace {

double outline_length(const Level& level) {
    const Rig rig{level};
    double sum = 0;
    for (const Edge& edge : rig.climb.outline()) sum += length(edge.to - edge.from);
    return sum;
}

/// An icy floor at 10 from x 10 to 90, built in each way that authors build one.
std::vector<Level> pieced_floors() {
    std::vector<Level> levels(4, level_of({}, {12, 10}));
    TileGrid& tiles = levels[0].terrain.tiles();
    const TileKind kinds[] = {
        tiles.define({{.bounds = {0, 0, 1, 1}, .material = ice}}),
        tiles.define({{.bounds = {0, 0.5, 1, 1}, .material = ice}}),
    };
    for (int x = 10; x < 90; ++x) {
        tiles.set(x, 9, kinds[x % 2]);
        levels[1].terrain.add({.bounds = {x, 9 - x % 3, x + 1.4, 10}, .material = ice});
        Shape wedge = Shape::convex(std::vector<Vec2>{{x, 10}, {x + 1, 10}, {x + 0.5, 9}});
        wedge.material = ice;
        levels[2].terrain.add(wedge);
        levels[3].terrain.add(
            {.bounds = {x, 9, x + 1, 10}, .one_way = x % 2 == 0, .material = ice});
    }
    return levels;
}

void flail(Rig& rig, std::uint32_t seed, int swings) {
    Random random{seed};
    for (int swing = 0; swing < swings; ++swing) {
        rig.move(to_point({random.fixed(-2.5, 2.5), random.fixed(-2.5, 2.5)}), 0.2);
    }
}

Level valley() {
    return level_of({ground(),
                     Shape::convex(std::vector<Vec2>{{51, 10}, {56, 10}, {55, 17}}),
                     {.bounds = {40, 10, 48, 30}, .material = wood}},
                    {50, 10});
}

TEST(HammerTerrain, NeitherBallCatchesOnSeams) {
    const auto speed_left = [](const Level& level, double speed) {
        Rig rig{level};
        rig.place({12, 10.5}, {13, 10.12}, {speed, 0});
        double highest = 0;
        rig.watch = [&] {
            highest =
                std::max({highest, rig.pot().position.y - 10.5, rig.head().position.y - 10.12});
        };
        for (int tick = 0; tick < 90; ++tick) rig.tick({1, -0.385});
        EXPECT_LT(highest, 0.001);
        EXPECT_TRUE(rig.events.empty());
        return rig.pot().velocity.x;
    };
    for (const double speed : {3, 10, 40}) {
        const double on_one_piece = speed_left(level_of({ground(ice)}, {12, 10}), speed);
        for (const Level& level : pieced_floors()) {
            EXPECT_NEAR(speed_left(level, speed), on_one_piece, speed * 0.001);
        }
    }
}

TEST(HammerTerrain, NothingSinksIntoAJumbleOfOverlappingShards) {
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        Random random{seed};
        std::vector<Shape> shapes{
            ground(), {.bounds = {40, 0, 44, 99}}, {.bounds = {56, 0, 60, 99}}};
        for (int shard = 0; shard < 24; ++shard) {
            const Vec2 middle{random.fixed(44, 56), random.fixed(9, shard % 2 == 0 ? 11 : 18)};
            std::vector<Vec2> corners(3, middle);
            for (Vec2& corner : corners)
                corner += {random.fixed(-1.3, 1.3), random.fixed(-1.3, 1.3)};
            shapes.push_back(Shape::convex(corners));
        }
        Rig rig{level_of(shapes, {50, 14}), *preset(preset_names[seed % 2])};
        double deepest = 0;
        rig.watch = [&] {
            deepest = std::max({deepest, 0.12 - rig.climb.clearance(rig.head().position, 1),
                                0.5 - rig.climb.clearance(rig.pot().position, 1)});
        };
        flail(rig, seed, 150);
        EXPECT_LT(deepest, 0.005) << "seed " << seed;
        EXPECT_FALSE(rig.all(EventKind::strike).empty());
    }
}

TEST(HammerTerrain, TheOutlineLeavesOutEdgesBetweenShapes) {
    Level tiled = level_of({}, {5, 20});
    for (int y = 0; y < 3; ++y) {
        for (int x = 2; x < 12; ++x) tiled.terrain.tiles().set(x, y, TileKind::solid);
    }
    EXPECT_NEAR(outline_length(tiled), 26, 1e-6);

    const Shape square{.bounds = {2, 2, 6, 6}};
    EXPECT_NEAR(outline_length(level_of({square, square}, {5, 20})), 16, 1e-6);
    EXPECT_NEAR(outline_length(level_of({square, {.bounds = {4, 4, 8, 8}}}, {5, 20})), 24, 1e-6);
    const std::vector<Vec2> hook{{2, 2}, {8, 2}, {8, 8}, {6, 8}, {6, 4}, {2, 4}};
    EXPECT_NEAR(outline_length(level_of(convex_pieces(hook), {5, 20})), 24, 1e-6);
}

TEST(HammerTerrain, APatchLaidOverASurfaceGivesItsMaterial) {
    Rig rig{level_of({ground(), {.bounds = {45, 9, 55, 10}, .material = ice}}, {50, 10})};
    EXPECT_EQ(rig.climb.pot_touch()->material, ice);
}

TEST(HammerTerrain, AOneWayPlatformIsPassedFromBelowAndHeldFromAbove) {
    Rig rig{level_of({ground(), {.bounds = {45, 12, 55, 13}, .one_way = true}}, {50, 10})};
    rig.place({50, 11}, {50, 12}, {0, 9});
    rig.wait(3);
    EXPECT_NEAR(rig.pot().position.y, 13.5, 0.001);
}

TEST(HammerTerrain, ALineIsSolidFromBothSides) {
    Rig rig{level_of({Shape::convex(std::vector<Vec2>{{40, 50}, {60, 50}})}, {50, 50})};
    rig.place({50, 53}, {50, 53});
    rig.wait(2);
    EXPECT_NEAR(rig.pot().position.y, 50.5, 0.01);
    rig.place({50, 47}, {50, 47}, {0, 30});
    rig.wait(0.3);
    EXPECT_LT(rig.pot().position.y, 49.5);
}

TEST(HammerTerrain, LaddersAndZonesAreNotSolid) {
    Rig rig{level_of({ground(), {.bounds = {45, 10, 55, 15}, .layers = layer::ladder}}, {50, 20})};
    rig.wait(3);
    EXPECT_NEAR(rig.pot().position.y, 10.5, 0.001);
}

TEST(HammerRules, TheSidesAreWalls) {
    Rig rig{level_of({ground()}, {50, 10})};
    rig.place({95, 120}, {95, 120}, {50, 0});
    rig.wait(0.1);
    EXPECT_NEAR(rig.pot().position.x, 99.5, 0.05);
}

TEST(HammerRules, DroppingOutOfTheLevelStartsAgainAndKeepsTheClock) {
    Rig rig{level_of({{.bounds = {45, 0, 55, 10}}}, {50, 10})};
    rig.place({60, 12}, {60, 12});
    rig.wait(3);
    EXPECT_EQ(rig.all(EventKind::respawn).size(), 1U);
    EXPECT_EQ(rig.climb.state().falls, 1U);
    EXPECT_NEAR(rig.climb.height(), 0, 0.001);
    EXPECT_NEAR(rig.climb.state().seconds, 3, 1e-9);
}

TEST(HammerRules, TheFlagEndsTheClimbAndStopsTheClock) {
    Level level = level_of({ground()}, {50, 10});
    level.things.push_back({.role = Role::door, .box = {50, 12, 50, 12}});
    Rig rig{level};
    rig.move({0, 2.5}, 1);
    EXPECT_FALSE(rig.climb.state().won) << "the head alone does not count";
    rig.move({0, -2.5}, 1);
    const double seconds = rig.climb.state().seconds;
    rig.move({0, 1}, 2);
    EXPECT_EQ(rig.all(EventKind::win).size(), 1U);
    EXPECT_EQ(rig.climb.state().seconds, seconds);
    EXPECT_GT(rig.climb.state().best_height, 2);
    EXPECT_NEAR(rig.climb.height(), 0, 0.001);
}

TEST(HammerRules, AStrikeTellsTheSurfaceAndTheSpeed) {
    const auto strikes_of = [](Point aim, double seconds) {
        Rig rig{level_of({ground(wood)}, {50, 10})};
        rig.move({1.5, 1.5}, 1);
        rig.move(aim, seconds);
        rig.wait(1);
        return rig.all(EventKind::strike);
    };
    const auto gentle = strikes_of({1.5, -0.5}, 1);
    ASSERT_EQ(gentle.size(), 1U);
    EXPECT_EQ(NameId{gentle[0].whom}, name_id("wood"));
    EXPECT_NEAR(gentle[0].at.y.to_double(), 10, 0.001);
    EXPECT_NEAR(gentle[0].amount.to_double(), 2, 0.2);
    EXPECT_GT(strikes_of({1.5, -1.5}, 0.2).at(0).amount.to_double(), 9);
}

TEST(HammerRules, ALandingTellsItsSpeed) {
    Rig rig{level_of({ground()}, {50, 15})};
    rig.move({0, 1}, 2);
    const auto landings = rig.all(EventKind::land);
    ASSERT_EQ(landings.size(), 1U);
    EXPECT_NEAR(landings[0].amount.to_double(), 9.9, 0.2);
}

TEST(HammerCreate, MovesABuriedSpawnIntoTheOpen) {
    const Rig rig{level_of({ground()}, {0, 9})};
    EXPECT_EQ(rig.pot().position, (Point{0.5, 10.5}));
}

TEST(HammerCreate, PutsASpawnJustAboveTheGroundDownOnIt) {
    Rig rig{level_of({ground()}, {50, 10.7})};
    rig.wait(1);
    EXPECT_NEAR(rig.climb.height(), 0, 0.003);
}

TEST(HammerCreate, SaysWhatIsWrong) {
    EXPECT_NE(Climb::create(level_of({ground()}, {50, 2})).error().text().find("no room"),
              std::string::npos);
    Level unmarked = valley();
    unmarked.things.clear();
    EXPECT_NE(Climb::create(unmarked).error().text().find("'spawn'"), std::string::npos);
    EXPECT_EQ(Climb::create(valley(), {.arm = {.reach = 0}}).error().place, "arm.reach");
    EXPECT_NE(preset("clasic").error().message.find("'classic'"), std::string::npos);
}

TEST(HammerState, ACopyPlaysOnAlikeInTheSameClimbOrAFreshOne) {
    for (const std::string_view name : preset_names) {
        Rig rig{valley(), *preset(name)};
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            const State snapshot = rig.climb.state();
            flail(rig, seed, 10);
            const State outcome = rig.climb.state();
            EXPECT_NE(outcome.hash(), snapshot.hash());

            flail(rig, seed + 100, 3);
            rig.climb.restore(snapshot);
            flail(rig, seed, 10);
            EXPECT_EQ(rig.climb.state(), outcome);

            Rig fresh{valley(), *preset(name)};
            ASSERT_TRUE(fresh.climb.resume(snapshot));
            flail(fresh, seed, 10);
            EXPECT_EQ(fresh.climb.state().hash(), outcome.hash());
        }
    }
}

TEST(HammerState, ResumingLiftsBothBallsOutOfNewRock) {
    Rig rig{level_of({ground()}, {50, 10})};
    ASSERT_TRUE(rig.climb.resume({.pot = {{30, 9}}, .head = {{31, 8}}, .seconds = 5}));
    EXPECT_EQ(rig.pot().position, (Point{30, 10.5}));
    EXPECT_GE(rig.climb.clearance(rig.head().position, 1), 0.119);
    EXPECT_EQ(rig.climb.state().seconds, 5);
}

TEST(HammerState, ResumingRefusesNonsense) {
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    Rig rig{level_of({ground()}, {50, 10})};
    const Ball fine{{30, 20}};
    for (const State& state :
         {State{.pot = {{nan, 20}}, .head = fine}, State{.pot = fine, .head = {{1e9, 20}}},
          State{.pot = {{30, 20}, {1e6, 0}}, .head = fine},
          State{.pot = fine, .head = fine, .aim = {nan, 0}},
          State{.pot = fine, .head = fine, .seconds = -1}, State{.pot = {{30, 2}}, .head = fine},
          State{.pot = {{300, 20}}, .head = fine}}) {
        EXPECT_FALSE(rig.climb.resume(state));
        EXPECT_EQ(rig.climb.state(), rig.climb.start());
    }
}

}  // namespace
}  // namespace footwork::hammer
