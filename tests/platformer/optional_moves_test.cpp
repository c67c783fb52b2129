#include <gtest/gtest.h>

#include <set>

#include <footwork/footwork.hpp>
#include <footwork/testing.hpp>

#include "support/mechanics.hpp"
#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;
using testing::Scene;

constexpr auto tall_wall = R"(
    #.........#
    #.........#
    #......t..#
    #....######
    #....######
    #....######
    #....######
    #....######
    #....######
    #....######
    #....######
    #...@######
    ###########
)";

constexpr auto wide_hall = R"(
    ######################
    #....................#
    #....................#
    #....................#
    #....................#
    #....................#
    #....................#
    #.@X.................#
    ######################
)";

std::vector<int> damage_dealt(const Scene& scene) {
    std::vector<int> damage;
    for (const Event& event : scene.events()) {
        if (event.kind == EventKind::hurt && event.who != 1) damage.push_back(event.amount.floor());
    }
    return damage;
}

/// Its boars stand still and are hard to kill.
GameOptions with_dummies() {
    GameOptions options;
    EnemyTuning dummy = *options.enemy_kinds.find("boar");
    dummy.states = {"wait"};
    dummy.health.points = 500;
    dummy.touch.damage = 0;
    EXPECT_FALSE(options.enemy_kinds.set("boar", dummy));
    return options;
}

TEST(OptionalMoves, AreAbsentUntilSwitchedOnOrGranted) {
    for (const std::string_view move : optional_move_names) {
        EXPECT_EQ(HeroController{}.states().find(move), StateId::none) << move;
        EXPECT_NE(hero_with({move}).states().find(move), StateId::none) << move;

        Scene scene{
            drawn("#@p#\n####", {{'p', thing(Role::pickup, {{"grants", std::string{move}}})}})};
        const StateId id = scene.game().controller().states().find(move);
        EXPECT_FALSE(scene.game().hero().machine.is_enabled(id)) << move;
        scene.hold({right}, 0.5);
        EXPECT_TRUE(scene.game().hero().machine.is_enabled(id)) << move;
    }
}

/// It never runs, and only takes up room.
template <std::size_t size>
struct Hoard {
    using Memory = std::array<std::uint8_t, size>;
    [[nodiscard]] bool wants(const HeroContext& /*now*/) const { return false; }
};

struct Pause {
    Button button;
    [[nodiscard]] bool wants(const HeroContext& now) const { return now.held(button); }
    void fixed_update(HeroContext& now) const { now.set_velocity({}); }
};

/// With a state of its own among the built-in ones, and one in place of `attack`.
template <std::size_t... hoards>
HeroController offering_every_move() {
    HeroController controller;
    HeroStates& set = controller.states();
    controller.offer("shoot");
    set.add(Pause{user2}, {"pause", states::priority::wall_slide - 1});
    set.replace("attack", Pause{user3});
    (set.add(Hoard<hoards>{}, {"hoard" + std::to_string(hoards)}), ...);
    for (const std::string_view move : optional_move_names) controller.offer(move);
    return controller;
}

TEST(OptionalMoves, RankAmongAUsersStatesAlikeWhereverTheirMemoryIsKept) {
    const HeroController roomy = offering_every_move<>();
    const HeroController full = offering_every_move<32, 16, 8, 4, 2, 1>();
    const Level level = testing::read_ascii_level(tall_wall)->level;
    const auto spawn = [](const HeroController& controller) {
        Hero hero = controller.spawn({3, 9});
        for (const StateId id : controller.states().ids()) hero.machine.enable(id);
        return hero;
    };
    std::set<std::string_view> seen;
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        Random random{seed};
        Hero one = spawn(roomy);
        Hero other = spawn(full);
        const auto first_memory = full.states().extra_memory();
        std::vector<std::byte> memory{first_memory.begin(), first_memory.end()};
        Input input;
        Events events;
        for (int tick = 0; tick < 200; ++tick) {
            input.buttons.set(static_cast<Button>(random.between(0, 11)), tick % 3 == 0);
            events.clear();
            roomy.step(one, input, level.terrain);
            full.step(other, input, level.terrain, events, {.memory = memory});
            ASSERT_EQ(roomy.state_name(one), full.state_name(other)) << seed << ' ' << tick;
            ASSERT_EQ(roomy.action_name(one), full.action_name(other)) << seed << ' ' << tick;
            ASSERT_EQ(one.body, other.body) << seed << ' ' << tick;
            ASSERT_FALSE(roomy.state_name(one) == "glide" && input.buttons.has(user2));
            ASSERT_FALSE(roomy.state_name(one) == "attack" && !input.buttons.has(user3));
            seen.insert({roomy.state_name(one), roomy.action_name(one)});
        }
    }
    for (const char* name : {"pause", "attack", "glide", "wall_climb", "pound", "combo", "shoot"})
        EXPECT_TRUE(seen.contains(name)) << name;
}

TEST(WallClimb, GoesUpAWallAndOntoItUntilItsStaminaIsGone) {
    Scene strong{tall_wall, hero_with({"wall_climb"})};
    strong.hold({right}, 0.2);
    strong.hold({grab_button, up}, 3);
    EXPECT_EQ(strong.y(), 10) << strong;

    HeroTuning tuning = with_moves({{"wall_climb"}});
    tuning.wall_climb.stamina_seconds = 1;
    Scene weak{tall_wall, HeroController{tuning}};
    weak.hold({right}, 0.2);
    weak.hold({grab_button, up}, 6);
    EXPECT_NEAR(weak.highest(), 6, 0.3) << "5 tiles a second for a second";
}

TEST(Glide, SinksSlowlyForAsLongAsJumpIsHeld) {
    Scene scene{wide_hall, hero_with({"glide"})};
    ASSERT_TRUE(scene.hold_until_state("glide", {jump}, 2));
    scene.hold({jump}, 0.5);
    EXPECT_EQ(scene.body().velocity.y, -2);
    EXPECT_EQ(scene.game().controller().states().path(scene.game().hero().machine.current),
              "air/glide");
    scene.hold({}, 0.1);
    EXPECT_LT(scene.body().velocity.y, -6);
}

TEST(Pound, DropsStraightDownAndHurtsWhatIsUnderIt) {
    HeroTuning tuning = with_moves({{"pound", "dash"}});
    tuning.stomp.enabled = false;
    Scene scene{"#.@.#\n#...#\n#...#\n#...#\n#.B.#\n#####", HeroController{tuning}, with_dummies()};
    scene.tap({});
    scene.tap({down, dash, right});
    const double x = scene.x();
    ASSERT_TRUE(scene.hold_until_event(EventKind::pound, {right}, 1));
    EXPECT_EQ(scene.count(EventKind::dash), 0);
    EXPECT_EQ(scene.x(), x);
    EXPECT_EQ(damage_dealt(scene), std::vector{20});
}

TEST(Grapple, SwingsAtTheLengthOfItsRopeAndKeepsItsSpeedWhenLetGo) {
    const auto level = drawn(R"(
        ..........a..........
        .....................
        ......@..............
        .....................
        .....................
        .....................
        .....................
        .....................
        #####################
    )",
                             {{'a', thing(Role::anchor)}});
    const Vec2 anchor = level.marks.at('a').centre();
    Scene scene{level, hero_with({"grapple"})};
    scene.tap({grab_button});
    ASSERT_EQ(scene.state_name(), "grapple");
    EXPECT_EQ(scene.game().pose().tether, anchor);
    const Fixed rope = length(scene.body().box().centre() - anchor);
    while (scene.x() < 12) {
        scene.tap({grab_button});
        ASSERT_NEAR(length(scene.body().box().centre() - anchor).to_double(), rope.to_double(),
                    0.05);
    }
    scene.tap({right});
    EXPECT_EQ(scene.state_name(), "air");
    EXPECT_GT(scene.body().velocity.x, 12);
}

TEST(Carry, ACrateIsCarriedThroughAFullJumpAndThrown) {
    Scene scene{wide_hall, hero_with({"carry"})};
    const Body& crate = scene.game().state().crates[0].body;
    scene.hold({}, 0.1);
    scene.tap({grab_button});
    scene.hold({}, 0.3);
    EXPECT_EQ(scene.game().controller().action_name(scene.game().hero()), "carry");
    EXPECT_NEAR(crate.position.y.to_double(), 1.95, 0.01);
    scene.hold({jump}, 1.2);
    EXPECT_NEAR(scene.highest() - 1, 4.3, 0.01);

    const Fixed from = crate.position.x;
    scene.tap({grab_button});
    scene.hold({}, 1);
    EXPECT_NEAR((crate.position.x - from).to_double(), 5.7, 0.3);
    EXPECT_EQ(crate.position.y, 1);
    scene.hold({right}, 1);
    EXPECT_LE(scene.body().box().right, crate.box().left) << "it is solid again";
}

TEST(Carry, ACrateThatIsThrownAtAWallCrushesNobody) {
    Scene scene{"#...#\n#...#\n#...#\n#X@.#\n#####", hero_with({"carry"})};
    scene.hold({left}, 0.1);
    scene.tap({grab_button});
    scene.hold({left}, 1);
    scene.tap({grab_button});
    scene.hold({}, 2);
    EXPECT_EQ(scene.count(EventKind::release), 1);
    EXPECT_EQ(scene.game().deaths(), 0);
}

TEST(Carry, AThrownCrateHurts) {
    Scene scene{"#.........#\n#.........#\n#.........#\n#@X...B...#\n###########",
                hero_with({"carry"}), with_dummies()};
    scene.hold({}, 0.1);
    scene.tap({grab_button});
    scene.hold({}, 0.3);
    scene.tap({grab_button});
    scene.hold({}, 1);
    EXPECT_EQ(damage_dealt(scene), std::vector{20});
}

TEST(Combo, ChainsThreeSwingsOfWhichTheLastIsHardest) {
    Scene scene{"#.........#\n#@B.......#\n###########", hero_with({"combo"}), with_dummies()};
    for (int press = 0; press < 14; ++press) {
        scene.tap({attack});
        scene.tap({});
    }
    scene.hold({}, 1);
    EXPECT_EQ(damage_dealt(scene), (std::vector{10, 10, 20}));
    EXPECT_GT(scene.game().enemies()[0].enemy.body.position.x, 4) << "the last throws it back";
}

TEST(Combo, AJumpCancelsOnlyTheEndOfARecovery) {
    const auto action_after_jump_at = [](int tick) {
        Scene scene{wide_hall, hero_with({"combo"})};
        scene.tap({attack});
        scene.hold_ticks({}, tick);
        scene.hold_ticks({jump}, 2);
        return std::string{scene.game().controller().action_name(scene.game().hero())};
    };
    EXPECT_EQ(action_after_jump_at(4), "combo");
    EXPECT_EQ(action_after_jump_at(12), "");
}

TEST(Combo, ADownwardSwingBouncesOffATrap) {
    Scene scene{"#...#\n#...#\n#.@.#\n#...#\n#^^^#\n#####", hero_with({"combo"})};
    scene.hold_ticks({}, 4);
    ASSERT_TRUE(scene.hold_until_event(EventKind::bounce, {down, attack}, 1));
    const double from = scene.y();
    scene.hold({}, 0.4);
    EXPECT_NEAR(scene.highest() - from, 3.5, 0.05);
}

TEST(Shoot, FiresWithoutEndingAJumpAndIsStoppedByAWall) {
    Scene scene{"#........#..#\n#@.....B.#B.#\n#############", hero_with({"shoot"}),
                with_dummies()};
    scene.hold({shoot_button}, 2);
    EXPECT_EQ(scene.count(EventKind::shoot), 7);
    EXPECT_LT(scene.game().enemies()[0].enemy.brain.health.points, 500);
    EXPECT_EQ(scene.game().enemies()[1].enemy.brain.health.points, 500);

    Scene jumper{wide_hall, hero_with({"shoot"})};
    jumper.hold({jump, shoot_button}, 1);
    EXPECT_NEAR(jumper.highest() - 1, 4.3, 0.01);
}

TEST(Flip, WalksOnTheCeilingAndBack) {
    Scene scene{wide_hall, hero_with({"flip", "dash"})};
    scene.tap({});
    scene.tap({up, dash});
    scene.hold({}, 1);
    EXPECT_EQ(scene.game().gravity(), Gravity::up);
    EXPECT_EQ(scene.body().box().top, 8);
    EXPECT_EQ(scene.count(EventKind::dash) + scene.count(EventKind::bump), 0);
    scene.hold({right}, 0.5);
    EXPECT_EQ(scene.state_name(), "run");
    // Its own up is now the screen's down.
    scene.tap({down, dash});
    scene.hold({}, 1);
    EXPECT_EQ(scene.y(), 1);
}

TEST(AirStates, FlyAsWhateverHasReplacedAir) {
    struct Drift : states::Air {
        // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): hooks are not virtual.
        void fixed_update(HeroContext& now) const {
            Air::fixed_update(now);
            now.report(EventKind::user0);
        }
    };
    HeroController controller = hero_with({"air_jump"});
    controller.states().replace("air", Drift{controller.air()});
    Scene scene{wide_hall, controller};
    scene.hold({jump}, 0.3);
    scene.tap({});
    const int before = scene.count(EventKind::user0);
    scene.hold_ticks({jump}, 3);
    EXPECT_EQ(scene.state_name(), "air_jump");
    scene.hold_ticks({attack}, 3);
    EXPECT_EQ(scene.state_name(), "attack");
    EXPECT_EQ(scene.count(EventKind::user0), before + 6);
}

/// A plank, as an engine would report it.
class Seesaw final : public World {
public:
    explicit Seesaw(bool is_one_way) : is_one_way_(is_one_way) {}

    void tilt_to(Fixed degrees) { turn_ = degrees - std::exchange(degrees_, degrees); }
    void query(const Query& /*query*/, SolidSink report) const override {
        const Vec2 along = Vec2{cos_degrees(degrees_), sin_degrees(degrees_)} * 4;
        const Vec2 across{-along.y / 16, along.x / 16};
        const Shape shape =
            polygon({along + across, across - along, -along - across, along - across});
        Solid solid = shape.solid(1);
        solid.one_way = is_one_way_;
        solid.turn = turn_;
        report(solid);
    }

private:
    bool is_one_way_;
    Fixed degrees_;
    Fixed turn_;
};

TEST(TurningSolids, ASeesawHoldsAHeroWhereItStands) {
    for (const bool is_one_way : {false, true}) {
        Seesaw seesaw{is_one_way};
        const HeroController controller;
        Hero hero = controller.spawn({2.5, 0.25});
        for (int tick = 0; tick < 1200; ++tick) {
            seesaw.tilt_to(sin_degrees(Fixed{tick} * Fixed{1.5}) * 20);
            controller.step(hero, {}, seesaw);
            ASSERT_TRUE(hero.body.grounded() && hero.body.crushed == 0) << tick << is_one_way;
        }
        EXPECT_NEAR(hero.body.position.x.to_double(), 2.5, 0.25);
    }
}

/// An engine that knows only how far the middle of a collider went.
struct Pillar final : World {
    Fixed top = 1;
    Fixed growth;

    void query(const Query& /*query*/, SolidSink report) const override {
        report({.bounds = {-1.5, 0, 1.5, top}, .id = 1, .motion = {0, growth / 2}});
    }
};

TEST(GrowingSolids, APillarLiftsAndLowersAHero) {
    Pillar pillar;
    const HeroController controller;
    Hero hero = controller.spawn({0, 1});
    controller.step(hero, {}, pillar);
    for (int tick = 0; tick < 1200; ++tick) {
        pillar.growth = Fixed{tick < 600 ? 1 : -1} / 128;
        pillar.top += pillar.growth;
        controller.step(hero, {}, pillar);
        ASSERT_TRUE(hero.body.grounded() && hero.body.crushed == 0) << tick;
        ASSERT_EQ(hero.body.position, (Vec2{0, pillar.top})) << tick;
    }
}

}  // namespace
}  // namespace footwork::test
