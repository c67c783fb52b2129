#include <gtest/gtest.h>

#include <footwork/testing.hpp>

#include "enemy/pen.hpp"

namespace footwork::test {
namespace {

enum class Barrier { none, one_way, block, line, slanted, gate, crate };

/// The hero stands just left of x = 3, where the barrier starts.
Game game_with(Barrier barrier, GameOptions options) {
    Level level = testing::read_ascii_level(".......\n.......\n.......\n#######")->level;
    const Box box{3, 1, 3.5, 3};
    level.things = {{Role::spawn, Box::standing_at({2.6, 1}, {})},
                    {Role::spawn, Box::standing_at({4, 1}, {})}};
    switch (barrier) {
        case Barrier::none: break;
        case Barrier::one_way: level.terrain.add(one_way({.bounds = box})); break;
        case Barrier::block: level.terrain.add({.bounds = box}); break;
        case Barrier::line: level.terrain.add(polygon({{3, 1}, {3, 3}})); break;
        case Barrier::slanted: level.terrain.add(polygon({{3, 1}, {3.5, 1}, {3.2, 3}})); break;
        case Barrier::gate:
            level.things.push_back(
                {.role = Role::gate, .box = box, .properties = {{{"needs", std::string{"key"}}}}});
            break;
        case Barrier::crate: level.things.push_back({Role::crate, box}); break;
    }
    return Game{level, HeroController{}, std::move(options)};
}

class ThroughA : public ::testing::TestWithParam<Barrier> {
protected:
    static bool is_open() { return GetParam() <= Barrier::one_way; }
    static Game against(std::vector<std::string> states) {
        GameOptions options{.spare_enemies = 1};
        options.enemy_kinds.remove("hunter");
        EnemyTuning still = kind("bee");
        still.states = std::move(states);
        still.sight.always = true;
        EXPECT_FALSE(options.enemy_kinds.set("still", still));
        Game game = game_with(GetParam(), options);
        game.spawn_enemy("still", {3.9, 1});
        return game;
    }
    static void play(Game& game, Buttons held) {
        for (int tick = 0; tick < 40; ++tick) game.step({held});
    }
};

TEST_P(ThroughA, SwingAtAnEnemy) {
    Game game = against({});
    play(game, {Button::attack});
    EXPECT_EQ(game.enemies()[0].enemy.brain.health.points, is_open() ? 20 : 30);
}

TEST_P(ThroughA, SwingAtAHero) {
    Game game = game_with(GetParam(), {.players = 2, .teams = {Team::heroes, Team::enemies}});
    play(game, {Button::attack});
    EXPECT_EQ(game.hero(1).health.points, is_open() ? 90 : 100);
}

TEST_P(ThroughA, Sting) {
    Game game = against({"sting"});
    play(game, {});
    EXPECT_EQ(game.hero().health.points, is_open() ? 90 : 100);
}

INSTANTIATE_TEST_SUITE_P(Barriers, ThroughA,
                         ::testing::Values(Barrier::none, Barrier::one_way, Barrier::block,
                                           Barrier::line, Barrier::slanted, Barrier::gate,
                                           Barrier::crate));

TEST(Reach, PassesALowWallButNoFloorOrCorner) {
    const auto reaches = [](const Box& victim, const Shape& wall) {
        ListWorld world;
        world.pieces = {{ground()}, {wall}};
        const Box attacker{0, 0, 1, 1};
        EXPECT_EQ(can_reach(attacker, victim, world), can_reach(victim, attacker, world));
        return can_reach(attacker, victim, world);
    };
    EXPECT_TRUE(reaches({2, 0, 3, 1}, block(1, 0, 2, 0.5)));
    EXPECT_TRUE(reaches({1, 0.5, 2, 1.5}, block(1, 0, 2, 0.5))) << "up a step";
    EXPECT_TRUE(reaches({1.5, 1.5, 2, 2}, block(-1, 0, 0, 9)));
    EXPECT_FALSE(reaches({2, 0, 3, 1}, block(1, 0, 2, 1)));
    EXPECT_FALSE(reaches({0, 1, 1, 2}, polygon({{-5, 1}, {5, 1}})));
    EXPECT_FALSE(reaches({1.5, 1.5, 2, 2}, block(1, 0, 1.5, 9)));
}

TEST(Stomp, DoesNotLandFromUnderAFloor) {
    const EnemyController boars;
    const Enemy boar = boars.spawn({0, 3}, 7);
    Rig rig{{block(-1, 2.9, 1, 3)}, {0, 1}, {}};
    // As after a fast fall past the floor's edge, and in under it.
    rig.hero.last_drop = 4;
    EXPECT_FALSE(is_stomp(rig.controller, rig.hero, boar, rig.world));
    EXPECT_TRUE(is_stomp(rig.controller, rig.hero, boar, ListWorld{}));
}

TEST(Stomp, LeavesASpringsThrowWhole) {
    Shape spring = ground();
    spring.material.bounce_height = 8;
    Rig rig{{spring}, {0, 0}, {}};
    rig.hold({});
    const EnemyController boars;
    Enemy boar = boars.spawn({0, 0}, 7);
    stomp(rig.controller, rig.hero, boars, boar, rig.events);
    rig.hold_for({}, 0.6);
    EXPECT_NEAR(rig.highest, 8, 0.01);
}

TEST(EnemyController, StopsAtABadTuningInEveryBuild) {
    EnemyTuning tuning;
    tuning.body.width = -1;
    EXPECT_DEATH(EnemyController{tuning}, "bad tuning: body.width: is -1");
    EXPECT_DEATH(Navigation(tuning, {}, ListWorld{}, {}), "body.width");
}

}  // namespace
}  // namespace footwork::test
