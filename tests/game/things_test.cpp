#include <gtest/gtest.h>
#include <footwork/core/random.hpp>
#include <footwork/testing.hpp>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;
using footwork::testing::read_ascii_level;
using footwork::testing::Scene;

/// `thing` becomes the level's first.
Scene scene_with(std::string_view drawing, const Thing& thing, int hertz = 60) {
    auto drawn = *read_ascii_level(drawing);
    drawn.level.things.insert(drawn.level.things.begin(), thing);
    return Scene{drawn, HeroController{{}, TickRate{hertz}}};
}

constexpr auto hall = R"(
    ................
    ................
    ................
    ................
    .@..............
    ################
)";

TEST(MovingPlatform, GoesThereAndBackAtItsSpeedAtEveryRate) {
    const Thing platform{.role = Role::moving_platform,
                         .box = {4, 3, 6, 3.5},
                         .path = {{9, 3}, {9, 5}},
                         .properties = {{{"speed", 2.0}, {"wait", 1.0}}}};
    for (const int hertz : tick_rates) {
        Scene scene = scene_with(hall, platform, hertz);
        for (const Vec2 expected :
             {Vec2{7, 3}, {9, 3}, {9, 5}, {9, 5}, {9, 3}, {7, 3}, {5, 3}, {5, 3}, {7, 3}}) {
            scene.hold({}, 1);
            EXPECT_EQ(scene.game().thing(0).box.feet(), expected) << hertz;
        }
    }
}

TEST(MovingPlatform, CarriesARiderRoundALoop) {
    Scene scene = scene_with(hall, {.role = Role::moving_platform,
                                    .box = {1, 0.5, 2, 1.1},
                                    .path = {{9, 1}, {5, 4}},
                                    .properties = {{{"speed", 9.0}, {"loop", true}}}});
    scene.hold({}, 0.1);
    const Vec2 offset = scene.body().position - scene.game().thing(0).box.feet();
    for (int tick = 0; tick < 600; ++tick) {
        scene.tap({});
        ASSERT_EQ(scene.body().position - scene.game().thing(0).box.feet(), offset) << scene;
    }
    EXPECT_GT(scene.highest(), 4.4);
}

TEST(MovingPlatform, KillsWhomItCrushes) {
    Scene scene =
        scene_with(hall, {.role = Role::moving_platform, .box = {0, 4, 3, 6}, .path = {{1.5, 1}}});
    ASSERT_TRUE(scene.hold_until_event(EventKind::crush, {}, 2));
    EXPECT_EQ(scene.game().deaths(), 1);
}

TEST(TimedSpikes, KillOnlyWhileOut) {
    const Thing spikes{.role = Role::hazard,
                       .box = {1, 1, 2, 1.5},
                       .properties = {{{"period", 2.0}, {"active", 0.5}, {"phase", 0.5}}}};
    Scene scene = scene_with(hall, spikes);
    ASSERT_TRUE(scene.hold_until_event(EventKind::death, {}, 2));
    EXPECT_NEAR(scene.game().clock_seconds(), 1.5, 1e-9);
    EXPECT_TRUE(scene.game().thing(0).active);
}

TEST(Blade, SwingsOnItsArmAndKills) {
    Scene scene =
        scene_with(hall, {.role = Role::blade,
                          .box = {8, 5, 8, 5},
                          .properties = {{{"length", 3.5}, {"angle", 90.0}, {"period", 2.0}}}});
    scene.hold({}, 0.5);
    EXPECT_EQ(scene.game().thing(0).pivot, (Vec2{8, 5}));
    EXPECT_EQ(scene.game().thing(0).box.centre(), (Vec2{11.5, 5}));
    scene.hold({}, 2);
    EXPECT_EQ(scene.game().deaths(), 0);
    scene.hold({right}, 0.7);
    EXPECT_EQ(scene.game().deaths(), 1) << scene;
}

TEST(FallingBlock, WaitsDropsWithItsRiderLandsAndComesBack) {
    Scene scene{R"(
        .@.
        .F.
        ...
        ...
        ...
        ###
    )"};
    scene.hold({}, 0.5);
    EXPECT_EQ(scene.count(EventKind::crumble), 1);
    EXPECT_TRUE(scene.game().thing(1).active);
    EXPECT_EQ(scene.y(), 5);
    scene.hold({}, 1);
    EXPECT_EQ(scene.y(), 2);
    EXPECT_EQ(scene.count(EventKind::land), 0);
    scene.hold({}, 2.5);
    EXPECT_EQ(scene.game().thing(1).box, Box::of_cell(1, 4));
    EXPECT_EQ(scene.y(), 1);
}

TEST(Spring, ThrowsWhoeverWalksOntoIt) {
    Scene scene{"@.S..\n#####"};
    scene.hold({right}, 1);
    EXPECT_EQ(scene.count(EventKind::bounce), 1);
    EXPECT_NEAR(scene.highest(), 1.25 + 7, 0.01);
}

struct Cling {
    static inline const SolidId rope = GameWorld::solid_of(900'000'000);

    [[nodiscard]] bool wants(const HeroContext& /*now*/) const { return true; }
    void fixed_update(HeroContext& now) const { now.hold_on_to(rope); }
};

TEST(FallingBlock, IsNotLookedForUnderAHeroWhoHoldsWhatIsNoThing) {
    HeroController controller;
    controller.states().add(Cling{}, {"cling", states::priority::dash});
    Game game{read_ascii_level(hall)->level, controller};
    game.step(Input{});
    EXPECT_EQ(game.hero().body.support, Cling::rope);
}

TEST(Crate, IsPushedSmoothlyUpToAWallAndStoodOn) {
    for (const HeroTuning& tuning : {classic(), HeroTuning{}}) {
        for (const int hertz : {30, 240}) {
            Scene scene{
                "..........#\n..........#\n..........#\n..........#\n..........#\n@.X.......#\n####"
                "#######",
                HeroController{tuning, TickRate{hertz}}};
            scene.hold({right}, 0.5);
            const double start = scene.x();
            scene.hold({right}, 1);
            EXPECT_NEAR(scene.x() - start, 3, 0.01);
            scene.hold({right}, 2);
            EXPECT_EQ(scene.game().thing(1).box.right, 10);
            scene.hold({right, jump}, 0.1);
            scene.hold({right}, 1);
            EXPECT_EQ(scene.y(), 2) << scene;
            EXPECT_FALSE(scene.ever_overlapped_solid());
        }
    }
}

TEST(Crate, CarriesAnotherFallsOffAnEdgeAndIsBackAfterADeath) {
    Scene scene{R"(
        ..X.......
        @.X.......
        ######....
        ######....
        ######^^^^
        ##########
    )"};
    scene.hold({right}, 0.8);
    EXPECT_GT(scene.game().thing(2).box.left, 3);
    EXPECT_EQ(scene.game().thing(0).box, scene.game().thing(2).box.moved({0, 1}));
    ASSERT_TRUE(scene.hold_until([&] { return scene.game().thing(2).box.bottom == 1; }, {right}, 3))
        << scene;
    ASSERT_TRUE(scene.hold_until_event(EventKind::respawn, {right}, 4)) << scene;
    EXPECT_EQ(scene.game().thing(2).box, Box::of_cell(2, 4));
}

TEST(Crate, AHeapMovesTheSameWithManyMoreElsewhere) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        Random random{seed};
        Level level = read_ascii_level(".......@........\n################")->level;
        level.bounds = {-400, 0, 400, 30};
        level.things.push_back(
            {.role = Role::moving_platform, .box = {1, 4, 5, 4.5}, .path = {{13, 9}}});
        // They start inside one another, so some leap to a free place.
        constexpr std::size_t heap = 20;
        for (std::size_t count = 0; count < heap; ++count) {
            const Vec2 size{random.fixed(0.3, count == 0 ? 7 : 4), random.fixed(0.3, 2)};
            level.things.push_back(
                {Role::crate, Box::standing_at({random.fixed(-1, 17), random.fixed(1, 14)}, size)});
        }
        Game few{level};
        for (int count = 0; count < 40; ++count)
            level.things.push_back({Role::crate, Box::of_cell(-60 - 2 * count, 25)});
        Game many{level};

        Input input;
        for (int tick = 0; tick < 200; ++tick) {
            if (random.one_in(15)) input.buttons = Buttons::from_bits(random.next());
            few.step(input);
            many.step(input);
            ASSERT_EQ(many.hero(), few.hero()) << seed << ", tick " << tick;
            for (std::size_t thing = 2; thing < 2 + heap; ++thing)
                ASSERT_EQ(many.thing(thing).box, few.thing(thing).box) << seed << ", tick " << tick;
        }
    }
}

TEST(Things, AreFoundWhereverTheyCanBe) {
    Scene scene =
        scene_with(hall, {.role = Role::moving_platform, .box = {4, 3, 6, 3.5}, .path = {{14, 3}}});
    std::vector<std::size_t> found;
    scene.game().find_things({12, 0, 16, 6}, found);
    EXPECT_EQ(found, std::vector<std::size_t>{0});
}

// Under the sanitizers this finds overflow and division by zero.
TEST(Things, WildPropertiesAreHeldToSaneRanges) {
    for (const double wild : {0.0, -1.0, 1e-9, 1e300}) {
        for (auto role = static_cast<int>(Role::none); role < static_cast<int>(Role::enemy);
             ++role) {
            Thing thing{
                .role = static_cast<Role>(role), .box = {1, 0.5, 2, 1}, .path = {{9, 3}, {9, 3}}};
            for (const auto* key : {"speed", "wait", "phase", "period", "active", "length", "angle",
                                    "delay", "respawn", "height", "friction"}) {
                thing.properties.values[key] = wild;
            }
            Scene scene = scene_with(hall, thing);
            scene.hold({right}, 0.5);
            EXPECT_TRUE(scene.game().level().bounds.grown(64).contains(scene.body().position));
        }
    }
}

}  // namespace
}  // namespace footwork::test
