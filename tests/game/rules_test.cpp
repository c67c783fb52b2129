#include <gtest/gtest.h>
#include <footwork/testing.hpp>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;
using footwork::testing::read_ascii_level;
using footwork::testing::Scene;

TEST(Edges, TheSidesAreWallsAndTheTopIsOpen) {
    Scene scene{".@.\n###"};
    scene.hold({left, jump}, 1.5);
    EXPECT_EQ(scene.body().box().left, 0);
    EXPECT_GT(scene.highest(), 5);
    scene.hold({right}, 1);
    EXPECT_EQ(scene.body().box().right, 3);
    EXPECT_EQ(scene.game().deaths(), 0);
}

TEST(Death, ATrapOrAFallRestartsTheLevelAfterOneAndAHalfSecondsWithTheClockRunning) {
    for (const auto* level : {"@.*.^....*\n##########", "@.*......*\n####.....#"}) {
        for (const int hertz : tick_rates) {
            Scene scene{level, HeroController{classic(), TickRate{hertz}}};
            ASSERT_TRUE(scene.hold_until_event(EventKind::death, {right}, 3)) << scene;
            EXPECT_EQ(scene.game().deaths(), 1);
            EXPECT_EQ(scene.game().orbs_left(), 1);
            const double died = scene.game().clock_seconds();
            const Vec2 grave = scene.body().position;
            scene.hold({right, jump}, 1);
            EXPECT_EQ(scene.state_name(), "dead");
            EXPECT_EQ(scene.body().position, grave);

            ASSERT_TRUE(scene.hold_until_event(EventKind::respawn, {jump}, 1));
            EXPECT_NEAR(scene.game().clock_seconds() - died, 1.5, 1e-9);
            EXPECT_EQ(scene.body().position, (Vec2{0.5, 1}));
            EXPECT_EQ(scene.game().orbs_left(), 2);
            scene.hold({jump}, 0.2);
            EXPECT_EQ(scene.game().deaths(), 1);
            EXPECT_EQ(scene.count(EventKind::jump), 0) << "a held button is not pressed again";
        }
    }
}

TEST(Death, ACheckpointKeepsWhatHadBeenCollectedThen) {
    Scene scene{"@.*.C.*.^.*\n###########"};
    ASSERT_TRUE(scene.hold_until_event(EventKind::respawn, {right}, 4));
    EXPECT_EQ(scene.x(), 4.5);
    EXPECT_EQ(scene.game().orbs_left(), 2);
    EXPECT_FALSE(scene.game().thing(1).present);
    EXPECT_TRUE(scene.game().thing(2).active);
    scene.hold({}, 0.2);
    EXPECT_EQ(scene.count(EventKind::checkpoint), 1);
}

TEST(Death, NoSpeedSkipsATrapOrAnOrb) {
    HeroTuning tuning = classic();
    tuning.run.speed = 400;
    Scene scene{"@...*.....^.........................\n####################################",
                HeroController{tuning}};
    scene.hold({right}, 0.2);
    EXPECT_EQ(scene.count(EventKind::orb), 1);
    EXPECT_EQ(scene.count(EventKind::death), 1);
}

TEST(Door, OpensWithTheLastOrbAndStopsTheClock) {
    Scene scene{"*.$.@.D.*\n#########"};
    scene.hold({right}, 1);
    EXPECT_FALSE(scene.game().won());
    ASSERT_TRUE(scene.hold_until_event(EventKind::door_open, {left}, 2));
    EXPECT_EQ(scene.game().events().count(EventKind::orb), 1);
    EXPECT_EQ(scene.count(EventKind::pickup), 1);
    ASSERT_TRUE(scene.hold_until_event(EventKind::win, {right}, 2));
    const double time = scene.game().clock_seconds();
    scene.hold({right}, 1);
    EXPECT_EQ(scene.game().clock_seconds(), time);
    EXPECT_EQ(scene.count(EventKind::win), 1);
    EXPECT_LT(scene.x(), 7);
}

TEST(Rules, CanBeSwitchedOffAndReplaced) {
    GameOptions options;
    options.rules = {.traps_kill = false, .door_needs_orbs = false};
    // Traps count the ticks spent in them instead of killing.
    options.rules.after_step = [](Game& game) {
        const GameWorld world = game.world();
        if (!Probe{world, layer::hazard}.overlap(game.hero().body.box())) return;
        game.state().set_user(game.state().user<int>() + 1);
    };
    Scene scene{"*.@.^.D\n#######", HeroController{classic()}, options};
    ASSERT_TRUE(scene.hold_until_event(EventKind::win, {right}, 2));
    EXPECT_EQ(scene.game().state().user<int>(), 12);
}

TEST(Flags, AKeyOpensItsGateAndAPickupGrantsAMove) {
    auto drawn = *read_ascii_level("$.$.@....a\n##########");
    drawn.level.things[0].properties.values["grants"] = "blue, dash";
    drawn.level.things[1].properties.values["grants"] = "red";
    drawn.level.things.push_back(
        {.role = Role::gate, .box = {7, 1, 8, 20}, .properties = {{{"needs", "red blue"}}}});
    Scene scene{drawn};
    ASSERT_TRUE(scene.hold_until_event(EventKind::pickup, {left}, 1));
    EXPECT_TRUE(scene.game().flag("red"));
    EXPECT_FALSE(scene.hold_until_at('a', {right, dash}, 2));
    EXPECT_EQ(scene.count(EventKind::dash), 0);

    ASSERT_TRUE(scene.hold_until_event(EventKind::gate_open, {left}, 2));
    EXPECT_TRUE(scene.hold_until_at('a', {right, dash}, 2));
    EXPECT_EQ(scene.count(EventKind::dash), 1);
    EXPECT_EQ(scene.game().flag_names().size(), 2);
    EXPECT_FALSE(scene.game().set_flag("green"));
    EXPECT_TRUE(scene.game().set_flag("red", false));
    EXPECT_TRUE(scene.game().thing(3).present);
}

TEST(Teleports, SendAHeroOnceUntilItStepsOff) {
    auto drawn = *read_ascii_level("@........#........\n##################");
    drawn.level.things.push_back(
        {.role = Role::teleport, .box = {3, 1, 4, 3}, .path = {{14.5, 1}}});
    drawn.level.things.push_back(
        {.role = Role::teleport, .box = {14, 1, 15, 3}, .path = {{3.5, 1}}});
    Scene scene{drawn};
    ASSERT_TRUE(scene.hold_until_event(EventKind::teleport, {right}, 1));
    scene.hold({}, 1);
    EXPECT_EQ(scene.x(), 14.5);
    scene.hold({right}, 0.3);
    ASSERT_TRUE(scene.hold_until_event(EventKind::teleport, {left}, 1));
    EXPECT_EQ(scene.x(), 3.5);
}

constexpr auto busy_level = R"(
    ....*.......F.....*.
    ...---..H.......S...
    .@.X.*..H.C..^..#..D
    ##########<<###.####
)";

std::array<Input, 2> random_inputs(Random& random, std::array<Input, 2> held) {
    for (Input& input : held) {
        if (random.one_in(12))
            input.buttons = Buttons::from_bits(random.next() & (random.one_in(3) ? 0x1fU : 0x12U));
    }
    return held;
}

TEST(Players, TheirOrderChangesNothing) {
    const Level level = read_ascii_level(busy_level)->level;
    for (std::uint32_t seed = 0; seed < 5; ++seed) {
        Game game{level, HeroController{}, {.players = 2}};
        Game swapped = game;
        Random random{seed};
        std::array<Input, 2> inputs;
        for (int tick = 0; tick < 1500; ++tick) {
            inputs = random_inputs(random, inputs);
            game.step(inputs);
            swapped.step(std::array{inputs[1], inputs[0]});
            GameState expected = swapped.state();
            std::swap(expected.players[0], expected.players[1]);
            std::swap(expected.players[0].hero.id, expected.players[1].hero.id);
            ASSERT_EQ(game.state().hash(), expected.hash()) << seed << ", tick " << tick;
        }
        EXPECT_GT(game.deaths() + static_cast<int>(game.won()), 0);
    }
}

TEST(Players, OneDeathDoesNotRestartTheLevelForTheOther) {
    Game game{read_ascii_level("^.@.*.*\n#######")->level, HeroController{}, {.players = 2}};
    for (int tick = 0; tick < 108; ++tick) {
        game.step(std::array{Input{.buttons = {left}}, Input{.buttons = {right}}});
    }
    EXPECT_EQ(game.deaths(), 1);
    EXPECT_TRUE(game.hero(0).health.alive());
    EXPECT_EQ(game.orbs_left(), 0);
    EXPECT_GT(game.hero(1).body.position.x, 6);
}

TEST(Snapshots, ACopyOfTheStatePlaysTheSameAgain) {
    Game game{read_ascii_level(busy_level)->level, HeroController{}, {.players = 2}};
    const auto play = [&game] {
        Random random{11};
        std::array<Input, 2> inputs;
        std::vector<Event> events;
        for (int tick = 0; tick < 600; ++tick) {
            game.step(inputs = random_inputs(random, inputs));
            events.insert(events.end(), game.events().begin(), game.events().end());
        }
        return events;
    };
    const GameState snapshot = game.state();
    const std::vector<Event> first = play();
    const GameState end = game.state();
    EXPECT_NE(end.hash(), snapshot.hash());
    game.state() = snapshot;
    EXPECT_EQ(play(), first);
    EXPECT_EQ(game.state(), end);
}

}  // namespace
}  // namespace footwork::test
