#include <gtest/gtest.h>

#include <footwork/testing.hpp>

#include "enemy/pen.hpp"

namespace footwork::test {
namespace {

using testing::Scene;
using enum Button;

constexpr auto yard = R"(
    #..............................#
    #..............................#
    #..............................#
    #..............................#
    #.........@....................#
    ################################
)";

constexpr auto zoo = R"(
    #........................#
    #...E.........---....E...#
    #........................#
    #.....####.........U.....#
    #.@.N...B..@..B..#####...#
    ##########################
)";

/// With a "dummy": a boar that neither moves nor gives way, and is never invulnerable.
GameOptions with_dummy(int touch_damage = 10) {
    GameOptions options{.spare_enemies = 2};
    options.enemy_kinds.remove("hunter");
    EnemyTuning dummy;
    dummy.states = {};
    dummy.touch.damage = touch_damage;
    dummy.health = {
        .points = 100, .invulnerable_seconds = 0, .stun_seconds = 0, .knock_back_speed = 0};
    EXPECT_FALSE(options.enemy_kinds.set("dummy", dummy));
    return options;
}

int health_of(Scene& scene, ActorId id) {
    return scene.game().find_enemy(id)->enemy.brain.health.points;
}

Input random_input(Random& random) {
    return {.buttons = Buttons::from_bits(random.next() & Buttons{left, right, jump, attack}.bits)};
}

TEST(Swing, WindsUpThenHitsEachTargetOnceThenRecovers) {
    for (const int hertz : tick_rates) {
        Scene scene{yard, HeroController{{}, TickRate{hertz}}, with_dummy()};
        const ActorId first = scene.game().spawn_enemy("dummy", {12, 1});
        const ActorId second = scene.game().spawn_enemy("dummy", {12.2, 1});
        int ticks = 0;
        int first_active = -1;
        int active = 0;
        for (scene.tap({attack}); scene.state_name() == "attack"; scene.tap({attack}), ++ticks) {
            if (!scene.game().controller().strike(scene.game().hero())) continue;
            if (active++ == 0) first_active = ticks;
        }
        EXPECT_NEAR(first_active, 0.05 * hertz, 1);
        EXPECT_NEAR(active, 0.1 * hertz, 1);
        EXPECT_NEAR(ticks - first_active - active, 0.15 * hertz, 1);
        EXPECT_EQ(health_of(scene, first), 90);
        EXPECT_EQ(health_of(scene, second), 90);
    }
}

TEST(Swing, ReachesAheadAndNotBehind) {
    for (const auto& [gap, lands] : {std::pair{1.19, true}, {1.21, false}, {-2.1, false}}) {
        Scene scene{yard, HeroController{}, with_dummy()};
        const ActorId id =
            scene.game().spawn_enemy("dummy", {scene.body().box().right + gap + 0.65, 1});
        scene.hold({attack}, 0.5);
        EXPECT_EQ(health_of(scene, id), lands ? 90 : 100) << gap;
    }
}

TEST(Swing, OnAHidingSnailIsBlockedOnce) {
    Scene scene{"#.@N..#\n#######"};
    scene.hold({attack}, 0.5);
    EXPECT_EQ(scene.count(EventKind::block), 1);
    EXPECT_EQ(scene.count(EventKind::hurt), 0);
}

TEST(Touch, HurtsStunsAndThrowsTheHeroWhoIsThenInvulnerable) {
    for (const int hertz : tick_rates) {
        Scene scene{yard, HeroController{{}, TickRate{hertz}}, with_dummy()};
        const ActorId id = scene.game().spawn_enemy("dummy", {11, 1});
        Hero& hero = scene.game().hero();
        scene.tap({});
        EXPECT_EQ(hero.health.points, 90);
        EXPECT_EQ(hero.body.velocity.x, -8);
        EXPECT_EQ(scene.events().back().whom, id);

        int ticks = 0;
        int stunned = 0;
        for (; hero.health.points == 90 && ticks < 1000; ++ticks) {
            teleport(hero, {10.5, 1});
            scene.tap({});
            stunned += scene.state_name() == "hurt" ? 1 : 0;
        }
        EXPECT_NEAR(stunned, 0.3 * hertz, 1);
        EXPECT_NEAR(ticks, 1.2 * hertz, 1);
    }
}

TEST(Touch, NeverComesFromAnEnemyKilledOnTheSameTick) {
    Scene scene{yard, HeroController{}, with_dummy()};
    scene.hold_ticks({attack}, 4);
    const ActorId id = scene.game().spawn_enemy("dummy", {11, 1});
    scene.game().find_enemy(id)->enemy.brain.health.points = 10;
    scene.hold({right}, 0.2);
    scene.hold({}, 1);
    EXPECT_EQ(scene.game().hero().health.points, 100);
    EXPECT_EQ(scene.count(EventKind::death), 1);
    EXPECT_EQ(scene.game().find_enemy(id), nullptr);
}

TEST(Stomp, HurtsTheEnemyAndBouncesTheHeroFromAnyHeight) {
    for (const int hertz : {30, 60, 240}) {
        for (const double height : {2.2, 4.0, 4.3, 40.0}) {
            Scene scene{yard, HeroController{{}, TickRate{hertz}}, with_dummy()};
            const ActorId id = scene.game().spawn_enemy("dummy", {20, 1});
            teleport(scene.game().hero(), {20.5, height});
            ASSERT_TRUE(scene.hold_until_event(EventKind::stomp, {down}, 5));
            const double start = scene.y();
            scene.hold_until([&] { return scene.body().velocity.y <= 0; }, {}, 1);
            EXPECT_NEAR(scene.y() - start, 2.5, 0.03);
            EXPECT_EQ(health_of(scene, id), 90);
            EXPECT_EQ(scene.game().hero().health.points, 100);
        }
    }
}

TEST(Stomp, IsASwitch) {
    Scene scene{yard, HeroController{classic()}, with_dummy()};
    const ActorId id = scene.game().spawn_enemy("dummy", {20, 1});
    teleport(scene.game().hero(), {20, 4});
    scene.hold({}, 1);
    EXPECT_EQ(health_of(scene, id), 100);
    EXPECT_EQ(scene.game().hero().health.points, 90);
}

TEST(Teams, RivalsCanKillEachOtherAtOnceAndTeamMatesCannot) {
    for (const bool rivals : {true, false}) {
        Scene scene{"#@@..#\n######",
                    HeroController{},
                    {.players = 2, .teams = {Team::heroes, rivals ? Team{7} : Team::heroes}}};
        Game& game = scene.game();
        game.hero(1).body.facing = -1;
        game.hero(0).health.points = game.hero(1).health.points = 10;
        const std::array<Input, 2> both{{{.buttons = {attack}}, {.buttons = {attack}}}};
        for (int tick = 0; tick < 20; ++tick) game.step(both);
        EXPECT_EQ(game.deaths(), rivals ? 2 : 0);
        scene.hold({}, 2);
        EXPECT_EQ(game.hero(1).health.team == Team{7}, rivals);
    }
}

TEST(Teams, AnEnemyOnTheHeroesTeamLeavesThemAlone) {
    Scene scene{yard, HeroController{}, with_dummy()};
    scene.game().spawn_enemy("boar", {13, 1}, Team::heroes);
    scene.hold({attack}, 3);
    EXPECT_EQ(scene.count(EventKind::alert) + scene.count(EventKind::hurt), 0);
}

TEST(Players, SwappingTheirOrderChangesNothing) {
    const Level level = testing::read_ascii_level(zoo)->level;
    Level swapped = level;
    std::vector<Thing*> spawns;
    for (Thing& thing : swapped.things) {
        if (thing.role == Role::spawn) spawns.push_back(&thing);
    }
    std::swap(*spawns[0], *spawns[1]);
    const GameOptions options{.players = 2, .teams = {Team::none, Team::none}};
    const Game fresh{level, HeroController{}, options};
    const Game fresh_swapped{swapped, HeroController{}, options};
    int blows = 0;
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        Game one = fresh;
        Game other = fresh_swapped;
        Random random{seed};
        std::array<Input, 2> inputs;
        for (int tick = 0; tick < 1500; ++tick) {
            if (tick % 9 == 0) inputs = {random_input(random), random_input(random)};
            one.step(inputs);
            other.step(std::array{inputs[1], inputs[0]});
            blows += one.events().count(EventKind::hurt);
            ASSERT_TRUE(one.hero(0).body == other.hero(1).body) << seed << " " << tick;
            ASSERT_EQ(one.hero(1).health.points, other.hero(0).health.points);
            for (std::size_t slot = 0; slot < one.enemies().size(); ++slot) {
                ASSERT_TRUE(one.enemies()[slot].enemy.body == other.enemies()[slot].enemy.body);
            }
        }
    }
    EXPECT_GT(blows, 100);
}

TEST(GameEnemies, ASnapshotPlaysOnTheSameInAnotherGame) {
    const Level level = testing::read_ascii_level(zoo)->level;
    Game game{level};
    Game other{level};
    Random random{5};
    for (int round = 0; round < 60; ++round) {
        other.state() = game.state();
        const Input input = random_input(random);
        for (int tick = 0; tick < 37; ++tick) {
            game.step(input);
            other.step(input);
        }
        ASSERT_EQ(game.state().hash(), other.state().hash());
        for (int tick = 0; tick < 20; ++tick) other.step(random_input(random));
    }
    other.state() = game.state();
    other.state().enemies[0].enemy.random.next();
    EXPECT_NE(game.state().hash(), other.state().hash());
}

TEST(GameEnemies, SpawningStopsAtTheCapacityAndIdsSurviveRollback) {
    Scene scene{zoo, HeroController{}, {.spare_enemies = 2}};
    Game& game = scene.game();
    const GameState before = game.state();
    EXPECT_EQ(game.spawn_enemy("dragon", {5, 1}), 0U);
    const ActorId first = game.spawn_enemy("hunter", {5, 1});
    const ActorId second = game.spawn_enemy("bee", {5, 1});
    EXPECT_EQ(game.spawn_enemy("bee", {5, 1}), 0U);
    EXPECT_EQ(game.kind_of(*game.find_enemy(second)), "bee");
    EXPECT_NE(game.navigation_of(*game.find_enemy(first)), nullptr);

    EXPECT_TRUE(game.remove_enemy(first));
    EXPECT_FALSE(game.remove_enemy(first));
    EXPECT_GT(game.spawn_enemy("snail", {5, 1}), second);
    game.state() = before;
    EXPECT_EQ(game.spawn_enemy("hunter", {5, 1}), first);
}

TEST(GameEnemies, ARestartPutsThemBack) {
    Scene scene{zoo, HeroController{}, {.spare_enemies = 1}};
    Game& game = scene.game();
    const std::vector<EnemySlot> start = game.state().enemies;
    game.spawn_enemy("boar", {20, 2});
    game.remove_enemy(start[0].enemy.id());
    ASSERT_TRUE(scene.hold_until_event(EventKind::respawn, {}, 60));
    EXPECT_TRUE(game.state().enemies == start);
}

TEST(GameEnemies, OneThatFallsOutOfTheLevelDies) {
    Scene scene{"@...B\n#...."};
    scene.hold({}, 2);
    EXPECT_EQ(scene.count(EventKind::death), 1);
    EXPECT_FALSE(scene.game().enemies()[0].present());
}

TEST(GameEnemies, PropertiesOverrideOneEnemyAndAnUnknownKindIsABoar) {
    testing::AsciiLevel drawn = *testing::read_ascii_level(
        "....B.........B.........B....\n"
        "#############################");
    std::vector<Thing>& things = drawn.level.things;
    things[0].properties.values = {{"patrol_speed", 1.0}, {"health", 70.0}, {"facing", "right"}};
    things[1].kind = "goblin";
    things[1].properties.values = {{"patrol.speed", -4.0}};
    things[2].path = {{25.5, 1}};
    std::vector<Error> refused;
    EXPECT_EQ(enemy_tuning({}, things[1], &refused).patrol.speed, 2);
    EXPECT_EQ(refused.at(0).place, "patrol.speed");

    drawn.level.things.push_back({Role::spawn, Box::of_cell(0, 1)});
    Scene scene{drawn};
    scene.hold({}, 1);
    const std::span<const EnemySlot> enemies = scene.game().enemies();
    EXPECT_NEAR(enemies[0].enemy.body.position.x.to_double(), 5.5, 0.02);
    EXPECT_EQ(enemies[0].enemy.brain.health.points, 70);
    EXPECT_NEAR(enemies[1].enemy.body.position.x.to_double(), 12.5, 0.02);
    EXPECT_EQ(scene.game().kind_of(enemies[1]), "boar");
    EXPECT_NEAR(enemies[2].enemy.body.position.x.to_double(), 25.5, 0.02);
    EXPECT_EQ(scene.game().navigation_of(enemies[2]), nullptr);
}

TEST(GameEnemies, AThousandOfThemRun) {
    Level level = testing::read_ascii_level(zoo)->level;
    Random random{1};
    const EnemyKinds kinds;
    for (int count = 0; count < 1000; ++count) {
        level.things.push_back({Role::enemy, Box::standing_at({random.fixed(2, 24), 5}, {}),
                                std::string{kinds.names()[count % 4]}});
    }
    Game game{level};
    for (int tick = 0; tick < 180; ++tick) game.step(Input{});
    EXPECT_LT(game.hero().health.points, 100);
    for (const EnemySlot& slot : game.enemies()) {
        ASSERT_TRUE(slot.present());
        ASSERT_FALSE(Probe{game.level().terrain}.blocked(slot.enemy.body.box()));
    }
}

}  // namespace
}  // namespace footwork::test
