#include <gmock/gmock.h>

#include <footwork/core/random.hpp>

#include "yard.hpp"

namespace footwork::third_person {
namespace {

using enum Button;

TEST(Rules, TheDoorOpensWithTheLastOrbAndStopsTheClock) {
    Yard yard;
    yard.floor()
        .prop(Role::orb, {0, 0, -2})
        .prop(Role::door, {0, 0, -4})
        .prop(Role::orb, {0, 1, -7});
    Play play(yard);
    play.hold({up, run}, 100);
    EXPECT_EQ(play.game.score().orbs_left, 1);
    EXPECT_FALSE(play.game.score().won);
    play.hold({up, run}, 20);
    EXPECT_EQ(play.count(EventKind::orb), 2);
    EXPECT_EQ(play.count(EventKind::door_open), 1);
    play.hold({down, run}, 100);
    EXPECT_EQ(play.count(EventKind::win), 1);
    EXPECT_EQ(play.game.score().clock_ticks, play.events.back().tick);
}

TEST(Rules, ATrapKillsAndTheLevelStartsAgainWithItsOrbsBack) {
    Play play(Yard{}.floor().prop(Role::orb, {0, 0, -1}).prop(Role::hazard, {0, 0, -3}));
    while (play.count(EventKind::death) == 0) play.hold({up, run}, 1);
    EXPECT_NEAR(play.feet().z, -2.2, 0.07);
    play.hold({up}, 74, [&] { ASSERT_EQ(play.state(), "dead"); });
    play.hold({}, 1);
    EXPECT_EQ(play.count(EventKind::respawn), 1);
    EXPECT_LT(length(play.feet()), 0.001);
    EXPECT_EQ(play.game.score().orbs_left, 1);
    EXPECT_EQ(play.game.score().deaths, 1);
    EXPECT_EQ(play.game.score().clock_ticks, play.game.score().tick);
}

TEST(Rules, ATrapIsItsOwnShapeAndNotTheBoxRoundIt) {
    Yard yard;
    yard.floor().prop(
        {.role = Role::hazard, .triangles = {{Vec3{-9, 0, 6}, {6, 0, -9}, {-9, 0, -9}}}});
    Play play(yard);
    play.hold({up}, 80);
    EXPECT_EQ(play.count(EventKind::death), 0);
    play.hold({up}, 30);
    EXPECT_EQ(play.count(EventKind::death), 1);
}

TEST(Rules, AFallEndsAtTheLastCheckpointWithWhatWasHeldThere) {
    Yard yard;
    yard.box({-1, -1, -7}, {1, 0, 1})
        .prop(Role::orb, {0, 0, -1})
        .prop(Role::checkpoint, {0, 0, -3});
    Play play(yard.prop(Role::orb, {0, 0, -6}));
    while (play.count(EventKind::respawn) == 0) play.hold({up, run}, 1);
    EXPECT_LT(length(play.feet() - Vec3{0, 0, -3}), 0.001);
    EXPECT_TRUE(play.game.prop(0).done);
    EXPECT_FALSE(play.game.prop(2).done);
}

TEST(Rules, AGateIsSolidUntilItsKeyIsTaken) {
    Yard yard;
    yard.floor().prop(Role::gate, {-9, 0, -3}, {9, 4, -2}, {{{"needs", "key"}}});
    Play play(
        yard.prop({.role = Role::pickup, .feet = {0, 0, 2}, .properties = {{{"grants", "key"}}}}));
    const std::string shut = play.game.snapshot();
    play.hold({down, run}, 40);
    EXPECT_EQ(play.count(EventKind::gate_open), 1);
    play.hold({up, run}, 140);
    EXPECT_LT(play.feet().z, -5);

    ASSERT_TRUE(play.game.restore(shut));
    play.hold({up, run}, 100);
    EXPECT_NEAR(play.feet().z, -1.7, 0.001);
}

TEST(Rules, APairOfTeleportsDoesNotBounceTheHeroAndZonesAreSensed) {
    Yard yard;
    yard.floor().prop({.role = Role::teleport, .feet = {0, 0, -2}, .path = {{20, 0, 0}}});
    yard.prop({.role = Role::teleport, .feet = {20, 0, 0}, .path = {{0, 0, -2}}});
    Play play(yard.prop({.role = Role::zone, .feet = {20, 0, -3}, .kind = "water"}));
    play.hold({up, run}, 65);
    EXPECT_EQ(play.count(EventKind::teleport), 1);
    EXPECT_EQ(play.hero().zone, name_id("water"));
    play.hold({up, run}, 30);
    EXPECT_EQ(play.hero().zone, NameId{});
}

TEST(Spawn, IsChosenOnOpenGroundOutsideSolidsAndUnderTheRoof) {
    Yard yard;
    yard.box({-20, -1, -20}, {20, 0, 20})
        .box({-20, 5, -20}, {20, 6, 20})
        .box({-5, -0.5F, -5}, {5, 4.5F, 5});
    const Game game = *Game::create(yard.stage);
    ASSERT_TRUE(game.spawn());
    EXPECT_TRUE(game.spawn()->guessed);
    EXPECT_NEAR(game.spawn()->feet.y, 0, 0.001);
    EXPECT_GT(length(game.spawn()->feet), 7);
}

TEST(Spawn, AStageWithNothingToStandOnStillOpens) {
    Game game = *Game::create(Yard{}.ramp(0, 70).stage);
    EXPECT_FALSE(game.spawn());
    for (int tick = 0; tick < 400; ++tick) game.step({});
    EXPECT_GT(game.score().deaths, 0);
}

TEST(Stage, BadNumbersAreRefusedByName) {
    EXPECT_EQ(Game::create({}).error().message, "the scene has no triangles");
    EXPECT_FALSE(Game::create(Yard{}.box({}, {1, std::nanf(""), 1}).stage));
    EXPECT_TRUE(Game::create(Yard{}.box({}, {16'000, 1, 1}).stage));
    EXPECT_FALSE(Game::create(Yard{}.box({}, {16'001, 1, 1}).stage));
    Yard yard;
    yard.floor().prop({.role = Role::crate, .name = "Box", .properties = {{{"mass", -1.0}}}});
    EXPECT_EQ(Game::create(yard.stage).error().place, "'Box', mass");
}

TEST(Stage, EveryPropertyThatHasNoEffectIsNamed) {
    Yard yard;
    const auto add = [&](Role role, const char* name, Properties properties,
                         const char* kind = "") {
        yard.prop({.role = role, .kind = kind, .name = name, .properties = std::move(properties)});
    };
    add(Role::moving_platform, "Lift",
        {{{"sped", 3.0}, {"wait", "long"}, {"loop", "maybe"}, {"spin", 9.0}}});
    add(Role::orb, "Orb", {{{"spin", 9.0}}});
    add(Role::orb, "Orb.001", {{{"spin", 9.0}, {"grants", "key"}}});
    add(Role::gate, "Gate", {{{"needs", "key, ring"}}});
    add(Role::enemy, "Pig",
        {{{"body_flies", true}, {"patrol_speed", -1.0}, {"body_width", 0.15}, {"health", 5.0}}});
    add(Role::enemy, "Worm", {}, "dragon");
    const Game game = *Game::create(yard.floor().stage);
    std::vector<std::string> said;
    for (const Error& warning : game.warnings())
        said.push_back(warning.place + ": " + warning.message);
    using ::testing::StartsWith;
    EXPECT_THAT(
        said, ::testing::UnorderedElementsAre(
                  "'Lift', sped: is not a property of a 3D moving_platform; did you mean 'speed'?",
                  "'Lift', wait: must be a number", "'Lift', loop: must be true or false",
                  StartsWith("'Orb', spin (and 1 more): is not a property of a 3D orb"),
                  "'Gate', needs: nothing grants 'ring', so the gate stays shut",
                  "'Pig', body_flies: is only for 2D enemies", StartsWith("'Pig', patrol.speed: "),
                  "'Pig', body.width: is at least 0.2 in 3D",
                  StartsWith("'Worm', kind: 'dragon' is unknown")));
}

TEST(Events, HaveAZ) {
    Yard yard;
    yard.floor().start({2, 0, -20}).prop(Role::orb, {2, 0, -20});
    Play play(yard.prop({.role = Role::enemy, .feet = {2, 0, -21.5F}, .facing = {0, 0, 1}}));
    play.hold({attack}, 15);
    play.hold({jump}, 120);
    for (const EventKind kind :
         {EventKind::orb, EventKind::attack, EventKind::alert, EventKind::hurt, EventKind::jump})
        EXPECT_GT(play.count(kind), 0) << name_of(kind);
    for (const Event& event : play.events) {
        EXPECT_NEAR(event.at.x.to_double(), 2, 0.01) << name_of(event.kind);
        EXPECT_NEAR(event.z.to_double(), -20, 3) << name_of(event.kind);
    }
}

Yard busy_yard() {
    Yard yard;
    yard.box({-6, -1, -6}, {6, 0, 6}).stairs(-4, 4, 0.25F, 0.4F);
    yard.prop(Role::moving_platform, {1, 0, -1}, {4, 0.3F, 2}, {{{"spin", 40.0}}}, {{2.5F, 1, 2}});
    yard.prop(Role::crate, {-2, 0, -1}, {-1, 0.8F, 0})
        .prop(Role::crate, {-3.2F, 0, -1}, {-2.2F, 0.8F, 0});
    yard.prop(Role::crate, {2, 0.5F, 0}, {2.5F, 1, 0.5F}).prop(Role::hazard, {-4, 0, 4});
    yard.prop({.role = Role::enemy, .feet = {-4, 0, 2}, .facing = {1, 0, 0}, .kind = "boar"});
    return yard.prop(Role::orb, {0, 0, -2}).prop(Role::orb, {0, 0, 2});
}

TEST(Snapshot, RestoringAndPlayingTheSameInputGivesTheSameHashesAndEvents) {
    Random random(7);
    std::vector<Input> inputs;
    while (inputs.size() < 2000) {
        const Input input{Buttons::from_bits(random.next() & 0xbf), 0, 0, {random.fixed(-2, 2), 0}};
        inputs.insert(inputs.end(), random.between(1, 40), input);
    }
    Play first(busy_yard(), {}, 60);
    std::vector<std::uint64_t> hashes;
    std::vector<std::vector<Event>> events;
    std::map<std::size_t, std::string> snapshots;
    for (const Input& input : inputs) {
        if (hashes.size() % 97 == 0) snapshots[hashes.size()] = first.game.snapshot();
        first.hold(input, 1);
        hashes.push_back(first.game.hash());
        events.emplace_back(first.game.events().begin(), first.game.events().end());
    }
    EXPECT_GT(first.count(EventKind::orb), 0);

    Play second(busy_yard(), {}, 60);
    for (Game* const game : {&first.game, &second.game}) {
        for (auto saved = snapshots.rbegin(); saved != snapshots.rend(); ++saved) {
            ASSERT_TRUE(game->restore(saved->second));
            for (auto tick = saved->first; tick < std::min(saved->first + 200, inputs.size());
                 ++tick) {
                game->step(inputs[tick]);
                ASSERT_EQ(game->hash(), hashes[tick]) << saved->first << ' ' << tick;
                ASSERT_TRUE(std::ranges::equal(game->events(), events[tick]));
            }
        }
    }
}

TEST(Snapshot, OneThatIsDamagedOrOfAnotherStageIsRefused) {
    Play play(busy_yard());
    std::string bytes = play.game.snapshot();
    play.hold({up}, 10);
    const std::uint64_t hash = play.game.hash();
    bytes[40] ^= 1;
    EXPECT_FALSE(play.game.restore(bytes));
    EXPECT_FALSE(play.game.restore(""));
    EXPECT_FALSE(play.game.restore(Play(Yard{}.floor()).game.snapshot()));
    EXPECT_EQ(play.game.hash(), hash);
}

TEST(Determinism, AnOrbitingRunMatchesItsGoldenHash) {
    Play play(Yard{}.floor().stairs(-2, 6, 0.25F, 0.4F), {}, 60);
    for (int span = 0; span < 20; ++span) {
        play.hold(Input{{up, run}, 0, 0, {1.37, 0.2}}, 25);
        play.hold(Input{{left, jump}, 0, 0, {-0.61, -0.2}}, 10);
    }
    EXPECT_EQ(play.hero().hash(), 5525166333299695147U);
}

TEST(Tuning, CanChangeDuringPlay) {
    Play play(Yard{}.floor());
    play.hold({up}, 50);
    Tuning faster = classic();
    faster.walk.speed = -1;
    EXPECT_TRUE(play.game.set_tuning(faster));
    faster.walk.speed = 2.5;
    EXPECT_FALSE(play.game.set_tuning(faster));
    play.hold({up}, 50);
    EXPECT_NEAR(play.feet().z, -4, 0.001);
}

}  // namespace
}  // namespace footwork::third_person
