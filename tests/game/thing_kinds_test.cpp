#include <gmock/gmock.h>

#include <footwork/core/random.hpp>
#include <footwork/game/game.hpp>
#include <footwork/replay/snapshot.hpp>
#include <footwork/solve/solve.hpp>
#include <footwork/testing.hpp>

namespace footwork {
namespace {

/// Solid until it has been struck `blows` times, and back `seconds` later.
struct Barricade : ThingKind {
    int blows = 1;
    double seconds = 100;

    struct Memory {
        std::uint32_t blows = 0;
        std::uint32_t last_tick = 0;
    };

    std::vector<Field> fields() override {
        return {{"blows", &blows, 1, 9}, {"seconds", &seconds, 0, 100}};
    }
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        return {.box = placed_box(thing),
                .layers = layer::terrain,
                .is_struck = true,
                .memory = sizeof(Memory)};
    }
    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        return {thing.setup().box, std::cmp_less(thing.memory<Memory>().blows, blows)};
    }
    void strike(ThingContext& thing, const Hero& /*hero*/, const Hit& /*hit*/) const override {
        const auto memory = thing.memory<Memory>();
        const bool is_same_swing = memory.blows > 0 && thing.tick() == memory.last_tick + 1;
        thing.remember(Memory{memory.blows + (is_same_swing ? 0U : 1U), thing.tick()});
    }
    void step(ThingContext& thing) const override {
        if (thing.time(thing.memory<Memory>().last_tick) > Fixed{seconds}.raw())
            thing.remember(Memory{});
    }
    [[nodiscard]] std::uint64_t key(const ThingView& thing) const override {
        return thing.memory<Memory>().blows;
    }
};

struct Plate : ThingKind {
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        return {.box = placed_box(thing), .is_touched = true};
    }
    void touch(ThingContext& thing, const Hero& /*hero*/) const override { thing.grant(); }
};

GameOptions with_own_kinds() {
    GameOptions options;
    options.thing_kinds.add("barricade", Barricade{});
    options.thing_kinds.add("plate", Plate{});
    return options;
}

Game tunnel_with(std::vector<Thing> things) {
    Level level =
        testing::read_ascii_level("##############\n..............\n....@.......D.\n##############")
            ->level;
    std::ranges::move(things, std::back_inserter(level.things));
    return Game{std::move(level), HeroController{}, with_own_kinds()};
}

Thing barricade(Properties properties = {}) {
    return {.role = Role::custom,
            .box = {7, 1, 8, 3},
            .kind = "barricade",
            .properties = std::move(properties)};
}

void hold_for(Game& game, Buttons buttons, int ticks) {
    for (; ticks > 0; --ticks) game.step(Input{buttons});
}

void swing_at_it(Game& game) {
    hold_for(game, {Button::attack}, 1);
    hold_for(game, {}, 40);
}

TEST(ThingKinds, AThingIsSolidTakesBlowsAndReadsItsProperties) {
    Game game = tunnel_with({barricade({{{"blows", 2.0}, {"seconds", 2.0}}})});
    hold_for(game, {Button::right}, 60);
    EXPECT_EQ(game.hero().body.box().right, 7);
    swing_at_it(game);
    EXPECT_TRUE(game.thing(2).present);
    swing_at_it(game);
    EXPECT_FALSE(game.thing(2).present);
    hold_for(game, {}, 120);
    EXPECT_TRUE(game.thing(2).present);
}

TEST(ThingKinds, NoBlowReachesAThingThroughAnother) {
    Thing screen{.role = Role::solid, .box = {6.75, 1, 7, 3}};
    Game game = tunnel_with({barricade(), screen});
    hold_for(game, {Button::right}, 60);
    swing_at_it(game);
    EXPECT_TRUE(game.thing(2).present);
}

TEST(ThingKinds, AGrantOpensAGateOnce) {
    Game game = tunnel_with({{.role = Role::custom,
                              .box = {5, 1, 6, 2},
                              .kind = "plate",
                              .properties = {{{"grants", std::string{"way"}}}}},
                             {.role = Role::gate,
                              .box = {9, 1, 10, 3},
                              .properties = {{{"needs", std::string{"way"}}}}}});
    int opened = 0;
    for (int tick = 0; tick < 120; ++tick) {
        game.step(Input{{Button::right}});
        opened += game.events().count(EventKind::gate_open);
    }
    EXPECT_EQ(opened, 1);
    EXPECT_TRUE(game.won());
}

TEST(ThingKinds, ItsMemoryIsHashedSavedAndClearedByARestart) {
    Game game = tunnel_with({barricade()});
    const Game fresh = game;
    hold_for(game, {Button::right}, 60);
    swing_at_it(game);
    ASSERT_FALSE(game.thing(2).present);

    Game loaded = fresh;
    ASSERT_FALSE(load_snapshot(loaded, save_snapshot(game)));
    EXPECT_FALSE(loaded.thing(2).present);
    loaded.state().thing_memory = fresh.state().thing_memory;
    EXPECT_NE(loaded.state().hash(), game.state().hash());

    kill(game.hero().health, {}, 0, game.events());
    hold_for(game, {}, 120);
    EXPECT_TRUE(game.thing(2).present);
}

TEST(ThingKinds, RandomPlayRollsBackExactly) {
    Random random{7};
    Game game = tunnel_with({barricade({{{"blows", 2.0}, {"seconds", 1.0}}})});
    int rounds_broken = 0;
    for (int round = 0; round < 200; ++round) {
        const GameState before = game.state();
        const Buttons buttons{random.one_in(4) ? Button::left : Button::right,
                              round % 2 == 0 ? Button::attack : Button::jump};
        hold_for(game, buttons, 15);
        const GameState after = std::exchange(game.state(), before);
        hold_for(game, buttons, 15);
        ASSERT_EQ(game.state(), after) << round;
        rounds_broken += game.thing(2).present ? 0 : 1;
    }
    EXPECT_GT(rounds_broken, 0);
}

TEST(ThingKinds, TheSolverBreaksThroughAndNeverCallsItImpossible) {
    const Game game = tunnel_with({barricade({{{"blows", 3.0}}})});
    EXPECT_FALSE(prove_impossible(game));
    EXPECT_EQ(solve(game, {.limits = {.threads = 1}, .survey_ticks = 0}).verdict, Verdict::solved);
}

TEST(ThingKinds, AValueOutOfRangeIsNamedAndAnUnknownKindStopsTheProgram) {
    std::vector<Error> refused;
    EXPECT_TRUE(with_own_kinds().thing_kinds.make(barricade({{{"blows", 20.0}}}), &refused));
    ASSERT_EQ(refused.size(), 1U);
    EXPECT_EQ(refused[0].place, "blows");
    EXPECT_DEATH(tunnel_with({{.role = Role::custom, .kind = "winch"}}), "no kind 'winch'");
}

}  // namespace
}  // namespace footwork
