#include <set>

#include <gmock/gmock.h>

#include <footwork/footwork.hpp>
#include <footwork/testing.hpp>

#include "support/mechanics.hpp"
#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;
using namespace std::string_literals;
using testing::Scene;

Scene switch_room(decltype(Properties::values) values) {
    values["grants"] = "open"s;
    return Scene{drawn("#..........#\n#@.s....g.##\n############",
                       {{'s', thing(Role::switch_, std::move(values))},
                        {'g', thing(Role::gate, {{"needs", "open"s}})}})};
}

TEST(Switch, IsTouchedOnceUnlessItSaysOtherwise) {
    Scene scene = switch_room({});
    scene.hold({right}, 2);
    EXPECT_GT(scene.x(), 9);
    EXPECT_EQ(scene.count(EventKind::switch_on), 1);
    EXPECT_EQ(scene.count(EventKind::gate_open), 1);
}

TEST(Switch, OneThatIsStruckIgnoresATouch) {
    Scene scene = switch_room({{"by", "strike"s}, {"toggle", true}});
    scene.hold({right}, 0.25);
    EXPECT_FALSE(scene.game().flag("open"));
    for (const bool is_on : {true, false, true}) {
        scene.tap({attack});
        scene.hold({}, 0.5);
        EXPECT_EQ(scene.game().flag("open"), is_on);
    }
}

TEST(Switch, ATimedOneRunsOutAndIsOffAfterADeath) {
    Scene scene = switch_room({{"seconds", 1.0}});
    scene.hold({right}, 0.5);
    scene.hold({}, 0.7);
    EXPECT_TRUE(scene.game().flag("open"));
    scene.hold({}, 0.3);
    EXPECT_FALSE(scene.game().flag("open"));

    scene.hold_until_event(EventKind::switch_on, {left}, 1);
    scene.game().state().haul_at_checkpoint = scene.game().state().haul;
    scene.game().hit(0, {.damage = 1000}, {});
    ASSERT_TRUE(scene.hold_until_event(EventKind::respawn, {}, 3));
    EXPECT_FALSE(scene.game().flag("open"));
}

TEST(Switch, APlateIsOnWhileAHeroOrACrateIsOnIt) {
    Scene scene{drawn("#.........#\n#@.X.p....#\n###########",
                      {{'p', thing(Role::switch_, {{"by", "weight"s}, {"grants", "on"s}})}})};
    ASSERT_TRUE(scene.hold_until_event(EventKind::switch_on, {right}, 3));
    scene.hold({left}, 1);
    EXPECT_TRUE(scene.game().flag("on"));
    scene.hold({right}, 3);
    EXPECT_FALSE(scene.game().flag("on"));
}

TEST(Breakable, BreaksOnlyAsItSays) {
    const auto breaks = [](const std::string& by, const std::string& how) {
        const Thing block = thing(Role::breakable, {{"by", by}});
        Scene scene{drawn("#.a.#\n#...#\n#...#\n#.@b#\n##c##\n#####",
                          {{'a', block}, {'b', block}, {'c', block}}),
                    hero_with({"pound", "dash"})};
        scene.tap({});
        if (how == "head") scene.hold({jump}, 1);
        if (how == "strike") scene.hold({attack}, 1);
        if (how == "dash") scene.hold({dash}, 1);
        if (how == "pound") scene.tap({jump});
        if (how == "pound") scene.hold({down, dash}, 1);
        return scene.count(EventKind::shatter) > 0;
    };
    for (const std::string by : {"head", "dash", "pound"}) {
        for (const std::string how : {"strike", "head", "dash", "pound"})
            EXPECT_EQ(breaks(by, how), by == how) << by << ' ' << how;
    }
    EXPECT_TRUE(breaks("", "strike"));
    EXPECT_FALSE(breaks("", "head") || breaks("", "dash"));
}

TEST(Needs, ALiftWaitsAndThenStartsFromItsBeginning) {
    Thing lift = thing(Role::moving_platform, {{"needs", "power"s}, {"speed", 2.0}, {"wait", 0.0}});
    lift.path = {{1.5, 9}};
    Scene scene{drawn("#@#\n#l#\n###", {{'l', lift}})};
    scene.hold({}, 1);
    EXPECT_EQ(scene.y(), 2);
    scene.game().set_flag("power");
    scene.hold({}, 1);
    EXPECT_NEAR(scene.y(), 4, 0.01);
    scene.game().set_flag("power", false);
    scene.hold({}, 1);
    EXPECT_NEAR(scene.y(), 4, 0.01);
}

TEST(Needs, AnyThingAppearsWithItsFlagAndGoesWithItsUntil) {
    for (const Role role : {Role::solid, Role::one_way, Role::ladder, Role::pickup, Role::spring,
                            Role::teleport, Role::switch_, Role::breakable, Role::wind}) {
        Scene scene{
            drawn("#@..t#\n######", {{'t', thing(role, {{"needs", "a"s}, {"until", "b"s}})}})};
        Game& game = scene.game();
        const std::size_t index = game.level().things.size() - 1;
        EXPECT_FALSE(game.thing(index).present) << name_of(role);
        game.set_flag("a");
        EXPECT_TRUE(game.thing(index).present) << name_of(role);
        game.set_flag("b");
        EXPECT_FALSE(game.thing(index).present) << name_of(role);
    }
}

TEST(Needs, ATrapIsHarmlessAndAnEnemyAndACrateAreAbsentUntilThen) {
    const decltype(Properties::values) needs{{"needs", "alarm"s}};
    Scene scene{drawn("#........#\n#@.t.c..e#\n##########", {{'t', thing(Role::hazard, needs)},
                                                             {'c', thing(Role::crate, needs)},
                                                             {'e', thing(Role::enemy, needs)}})};
    scene.hold({right}, 0.7);
    EXPECT_GT(scene.x(), 6.5);
    EXPECT_FALSE(scene.game().enemies()[0].present());
    scene.game().set_flag("alarm");
    scene.hold_ticks({}, 3);
    EXPECT_TRUE(scene.game().enemies()[0].present());
    const GameWorld world = scene.game().world();
    EXPECT_TRUE(Probe{world}.blocked({5.2, 1.2, 5.8, 1.8}));
    EXPECT_TRUE(Probe(world, layer::hazard).overlap({3.2, 1.2, 3.8, 1.8}));
}

TEST(Needs, AnExitOpensAfterABossWhoThenStaysDead) {
    Scene scene{
        drawn("#d.C@.....b#\n############", {{'d', thing(Role::door, {{"needs", "boss"s}})},
                                             {'b', thing(Role::enemy, {{"grants", "boss"s}})}})};
    Game& game = scene.game();
    scene.hold({left}, 0.5);
    EXPECT_FALSE(game.won());
    scene.hold_until([&] { return scene.x() > 3.2; }, {right}, 1);
    game.hit(game.state().enemies[0], {.damage = 1000}, {});
    scene.hold_ticks({}, 2);
    game.hit(0, {.damage = 1000}, {});
    ASSERT_TRUE(scene.hold_until_event(EventKind::respawn, {}, 3));
    EXPECT_FALSE(game.enemies()[0].present());
    EXPECT_TRUE(scene.hold_until_event(EventKind::win, {left}, 2));
}

TEST(Wind, CarriesAHeroAlongAndLiftsOnlyAGlider) {
    constexpr auto room =
        "#......#\n#......#\n#......#\n#......#\n#......#\n#......#\n#......#\n#......#\n#w@....#"
        "\n########";
    Scene blown{drawn(room, {{'w', thing(Role::wind, {{"speed", 3.0}}, {0, 0, 6, 9})}})};
    blown.hold({}, 1);
    EXPECT_NEAR(blown.x(), 5.5, 0.01);

    const auto updraft =
        drawn(room, {{'w', thing(Role::wind, {{"direction", "up"s}}, {0, 0, 6, 20})}});
    Scene jumper{updraft};
    Scene glider{updraft, hero_with({"glide"})};
    jumper.hold({jump}, 5);
    glider.hold({jump}, 5);
    EXPECT_EQ(jumper.y(), 1);
    EXPECT_GT(glider.y(), 17);
}

TEST(Flood, RisesAtItsSpeedToItsHeight) {
    constexpr auto room = "#...#\n#..@#\n#..##\n#f.##\n#####";
    Scene lava{
        drawn(room, {{'f', thing(Role::flood, {{"tag", "lava"s}, {"speed", 0.5}}, {0, 0, 3, 1})}})};
    lava.hold({}, 1.95);
    EXPECT_EQ(lava.game().deaths(), 0);
    lava.hold({}, 0.1);
    EXPECT_EQ(lava.game().deaths(), 1);

    Scene water{drawn(room, {{'f', thing(Role::flood, {{"height", 2.5}}, {0, 0, 3, 1})}})};
    water.hold({}, 9);
    EXPECT_EQ(water.state_name(), "swim");
    EXPECT_EQ(water.game().thing(water.game().level().things.size() - 1).box.top, 4.5);
}

TEST(TurningPlatform, RocksUnderAHeroWhoStaysOnIt) {
    for (const bool one_way : {false, true}) {
        const Thing plank =
            thing(Role::turning_platform, {{"angle", 20.0}, {"period", 4.0}, {"one_way", one_way}},
                  {0, 0.5, 8, 1});
        Scene scene{drawn(".......@..\n.t........\n..........\n..........", {{'t', plank}})};
        scene.hold({}, 12);
        EXPECT_EQ(scene.count(EventKind::land), 0) << scene;
        EXPECT_GT(scene.highest(), 3.7);
        EXPECT_FALSE(scene.ever_overlapped_solid());
    }
}

TEST(GravityZones, HeroesEnemiesAndCratesFallEachWayAndJumpAsHigh) {
    for (const Gravity gravity : {Gravity::down, Gravity::up, Gravity::left, Gravity::right}) {
        Scene scene{
            drawn(R"(
            ###########
            #.........#
            #......N..#
            #.........#
            #.........#
            #....X....#
            #.........#
            #..@......#
            #.........#
            #z........#
            ###########
        )",
                  {{'z', thing(Role::gravity, {{"direction", std::string{name_of(gravity)}}},
                               {0, 0, 9, 9})}})};
        const Game& game = scene.game();
        const Fixed floor = to_view(Box{1, 1, 10, 10}, gravity).bottom;
        const auto height = [&](const Body& body) {
            return (to_view(body, gravity).position.y - floor).to_double();
        };
        scene.hold({}, 1);
        EXPECT_EQ(height(scene.body()), 0) << name_of(gravity);
        EXPECT_EQ(height(game.state().crates[0].body), 0) << name_of(gravity);
        EXPECT_EQ(height(game.enemies()[0].enemy.body), 0) << name_of(gravity);
        scene.hold({jump}, 0.43);
        EXPECT_NEAR(height(scene.body()), 4.3, 0.01) << name_of(gravity);

        const bool is_on_a_wall = gravity == Gravity::left || gravity == Gravity::right;
        scene.hold({is_on_a_wall ? up : right}, 0.2);
        EXPECT_EQ(is_on_a_wall ? scene.body().velocity.y : scene.body().velocity.x, 9);
    }
}

TEST(ChangedTiles, AreAPartOfTheState) {
    Scene scene{"#...#\n#.@.#\n#####\n#...#\n#####", HeroController{}, {.changed_tiles = 2}};
    Game& game = scene.game();
    const GameState before = game.state();
    EXPECT_TRUE(game.set_tile(2, 2, TileKind::empty) && game.set_tile(2, 1, TileKind::one_way));
    EXPECT_FALSE(game.set_tile(1, 1, TileKind::solid)) << "there is room for two";
    EXPECT_FALSE(game.set_tile(9, 1, TileKind::solid));
    const std::vector<std::byte> snapshot = save_snapshot(game);
    scene.hold({}, 1);
    EXPECT_EQ(scene.y(), 2);

    game.state() = before;
    EXPECT_EQ(game.tile(2, 2), TileKind::solid);
    ASSERT_FALSE(load_snapshot(game, snapshot));
    EXPECT_EQ(game.tile(2, 2), TileKind::empty);
    EXPECT_TRUE(game.set_tile(2, 2, TileKind::solid) && game.set_tile(2, 1, TileKind::empty));
    EXPECT_EQ(game.state(), before);
}

struct Diary {
    struct Memory {
        std::array<std::uint32_t, 100> ticks{7};
    };
    void observe(const auto& /*now*/, Memory& memory) const { ++memory.ticks.back(); }
    [[nodiscard]] bool wants(const auto& /*now*/) const { return false; }
};

TEST(Memory, AGameAndAStateHoldAsMuchAsTheyDeclare) {
    using Large = std::array<std::int32_t, 250>;
    HeroController controller;
    const StateId diary = controller.states().add(Diary{}, {"diary"});
    Scene scene{"#@#\n###", controller, {.memory = sizeof(Large)}};
    Game& game = scene.game();
    const std::uint64_t blank = game.state().hash();
    Large large{1};
    large.back() = 2;
    game.state().set_user(large);
    EXPECT_NE(game.state().hash(), blank);
    scene.hold_ticks({}, 5);

    Game other{game.level(), controller, game.options()};
    ASSERT_FALSE(load_snapshot(other, save_snapshot(game)));
    EXPECT_EQ(other.state().user<Large>(), large);
    const auto kept =
        controller.states().memory<Diary>(other.hero().machine, diary, other.extra_memory());
    EXPECT_EQ(kept.ticks.front(), 7U);
    EXPECT_EQ(kept.ticks.back(), 5U);
}

TEST(Boss, GoesThroughItsNestedPhasesAsItIsHurt) {
    Thing boss = thing(Role::enemy);
    boss.kind = "boss";
    Scene scene{drawn("#........#\n#........#\n#........#\n#........#\n#@.....b.#\n##########",
                      {{'b', boss}}),
                HeroController{}, playground_options()};
    EnemySlot& slot = scene.game().state().enemies[0];
    const auto paths_in = [&](double seconds) {
        std::set<std::string> paths;
        scene.hold_until(
            [&] {
                paths.insert(scene.game().controller_of(slot).states().path(
                    slot.enemy.brain.machine.current));
                return false;
            },
            {}, seconds);
        return paths;
    };
    EXPECT_THAT(paths_in(3), ::testing::ElementsAre("", "phase_1", "phase_1/shoot"));
    EXPECT_LT(scene.game().hero().health.points, 100);
    slot.enemy.brain.health.points = 15;
    EXPECT_THAT(paths_in(3), ::testing::IsSupersetOf({"phase_2/leap", "phase_2/shoot_2"}));
}

// Each seed plays on from every tenth tick by rollback and by snapshot too.
TEST(Mechanics, RandomPlayRollsBackReplaysSavesAndIsNeverInAWall) {
    std::set<EventKind> seen;
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        const HeroTuning tuning =
            with_moves(optional_move_names, preset(seed % 2 == 0 ? "default" : "precision"));
        const Game start{playground(), HeroController{tuning, TickRate{tick_rates[seed % 6]}},
                         playground_options({.players = 2})};
        Game game = start;
        Game twin = start;
        Replay replay{{.rate = game.rate(), .players = 2}};
        Random random{seed};
        std::array<Input, 2> inputs;
        for (int tick = 0; tick < 4000; ++tick) {
            for (Input& input : inputs) {
                if (random.one_in(12))
                    input = {Buttons::from_bits(random.next() & (random.next() | 18U) & 0x37fU)};
            }
            if (tick % 10 == 0) {
                const GameState before = game.state();
                game.step(Input{Buttons::from_bits(random.next())});
                game.state() = before;
                ASSERT_FALSE(load_snapshot(twin, save_snapshot(game))) << seed << ' ' << tick;
            }
            game.step(inputs);
            twin.step(inputs);
            ASSERT_EQ(twin.state(), game.state()) << seed << ' ' << tick;
            replay.add(inputs, game.state().hash());
            for (const Event& event : game.events()) seen.insert(event.kind);

            const Probe walls{game.level().terrain};
            for (const Player& player : game.state().players)
                ASSERT_FALSE(walls.blocked(player.hero.body.box())) << seed << ' ' << tick;
            for (const Crate& crate : game.state().crates)
                ASSERT_FALSE(walls.blocked(crate.body.box())) << seed << ' ' << tick;
            for (const EnemySlot& slot : game.enemies())
                ASSERT_FALSE(slot.present() && walls.blocked(slot.enemy.body.box()))
                    << seed << ' ' << tick;
        }
        twin = start;
        EXPECT_FALSE(first_difference(*Replay::parse(replay.text()), [&](auto played) {
            twin.step(played);
            return twin.state().hash();
        }));
        const Save save = game.save();
        EXPECT_THAT(twin.load(save), ::testing::IsEmpty());
        EXPECT_EQ(twin.save().taken, save.taken);
        EXPECT_EQ(twin.flag("toggled"), game.flag("toggled"));
        EXPECT_FALSE(twin.flag("timed") || twin.flag("plate"));
    }
    using enum EventKind;
    EXPECT_THAT(seen, ::testing::IsSupersetOf({switch_on, switch_off, shatter, pound, glide, shoot,
                                               impact, lift, release, gravity, bounce, grab}));
}

}  // namespace
}  // namespace footwork::test
