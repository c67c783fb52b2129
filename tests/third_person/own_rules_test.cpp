#include <thread>

#include <footwork/core/random.hpp>

#include "yard.hpp"

namespace footwork::third_person {
namespace {

Yard crowded_yard() {
    Yard yard;
    yard.floor().prop(Role::crate, {0, 0, -1.5F}).prop(Role::crate, {0.2F, 1, -1.5F});
    yard.prop(Role::moving_platform, {-4, 0, -2}, {-3, 0.3F, -1}, {{{"spin", 40.0}}}, {{3, 0, -2}});
    return yard.prop({.role = Role::enemy, .feet = {2, 0, -6}, .kind = "hunter"});
}

std::vector<std::uint64_t> hashes_of_play(Game& game, std::uint32_t seed) {
    Random random{seed};
    std::vector<std::uint64_t> hashes;
    Input input{{Button::up}};
    for (int tick = 0; tick < 200; ++tick) {
        if (tick > 60 && tick % 20 == 0) input.buttons = Buttons::from_bits(random.between(0, 63));
        game.step(input);
        hashes.push_back(game.hash());
    }
    return hashes;
}

TEST(GameCopies, PlayOnAlikeOnAnyThreadAndOutliveTheFirst) {
    auto first = std::make_unique<Play>(crowded_yard(), Tuning{});
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        Game copy = first->game;
        std::vector<std::uint64_t> others;
        std::thread thread{[&] { others = hashes_of_play(copy, seed); }};
        const std::vector<std::uint64_t> own = hashes_of_play(first->game, seed);
        thread.join();
        ASSERT_EQ(own, others) << seed;
    }
    Game last = first->game;
    const std::vector<std::uint64_t> expected = hashes_of_play(first->game, 9);
    first.reset();
    EXPECT_EQ(hashes_of_play(last, 9), expected);
}

TEST(GameCopies, LoadingAStateForgetsWhatCameAfter) {
    Play play(crowded_yard(), Tuning{});
    play.hold({Button::up}, 70);
    std::vector<std::byte> state(play.game.state_size());
    play.game.save(state);
    const std::vector<std::uint64_t> expected = hashes_of_play(play.game, 1);
    hashes_of_play(play.game, 2);
    play.game.load(state);
    EXPECT_EQ(hashes_of_play(play.game, 1), expected);
}

TEST(OwnRules, BuiltInOnesCanBeSwitchedOff) {
    Yard yard;
    yard.floor().prop(Role::hazard, {0, 0, -2}).prop(Role::orb, {9, 0, 9});
    yard.prop(Role::door, {0, 0, -5});
    Play play(yard, {}, 50, {.rules = {.traps_kill = false, .door_needs_orbs = false}});
    play.hold({Button::up, Button::run}, 100);
    EXPECT_EQ(play.game.score().won, 1U);
    EXPECT_EQ(play.game.score().deaths, 0);
}

TEST(OwnRules, AfterStepKeepsAValueAndSetsAFlagThatOpensAGate) {
    Yard yard;
    yard.floor().prop(Role::gate, {-2, 0, -2}, {2, 3, -1}, {{{"needs", std::string{"late"}}}});
    GameOptions options{.flags = {"late"}};
    options.rules.after_step = [](Game& game) {
        game.set_user(game.user<int>() + 1);
        game.set_flag("late", game.user<int>() >= 100);
    };
    Play play(yard, {}, 50, options);
    EXPECT_TRUE(play.game.warnings().empty());
    play.hold({Button::up}, 99);
    EXPECT_NEAR(play.feet().z, -0.7, 0.01);
    const std::string before = play.game.snapshot();
    play.hold({Button::up}, 99);
    EXPECT_LT(play.feet().z, -3);
    ASSERT_TRUE(play.game.restore(before));
    EXPECT_EQ(play.game.user<int>(), 99);
    EXPECT_FALSE(play.game.flag("late"));
    EXPECT_FALSE(play.game.set_flag("early"));
}

TEST(OwnRules, AThingOfYourOwnIsSolidStruckAndFinished) {
    Yard yard;
    yard.floor().prop(Role::custom, {-2, 0, -2}, {2, 3, -1}, {{{"grants", std::string{"rung"}}}});
    yard.stage.props[0].kind = "bell";
    EXPECT_FALSE(Game::create(yard.stage));
    GameOptions options;
    options.thing_kinds["bell"] = {.solid = true,
                                   .strike = [](Game& game, std::size_t prop, const Hit& hit) {
                                       game.set_user(game.user<int>(prop) + hit.damage, prop);
                                       if (game.user<int>(prop) == 20) game.finish(prop);
                                   }};
    Play play(yard, {}, 50, options);
    for (const bool rung : {false, true}) {
        play.hold({Button::up}, 50);
        EXPECT_NEAR(play.feet().z, -0.7, 0.01);
        play.hold({Button::attack}, 20);
        EXPECT_EQ(play.game.flag("rung"), rung);
    }
    play.hold({Button::up}, 100);
    EXPECT_LT(play.feet().z, -3);
}

TEST(OwnRules, AnEnemyGoesWhereItIsSentAndWaitsThere) {
    Yard yard;
    yard.floor().prop({.role = Role::enemy, .feet = {20, 0, 0}, .kind = "boar"});
    Play play(yard);
    Enemy& boar = play.game.enemies()[0];
    boar.send({25, 0, 4});
    play.hold(Input{}, 500);
    EXPECT_LT(length(boar.body.position - Vec3{25, 0, 4}), 0.35);
    boar.dismiss();
    play.hold(Input{}, 200);
    EXPECT_GT(length(boar.body.position - Vec3{25, 0, 4}), 1);
}

TEST(Controllers, AStateCanShrinkTheBodyAndCannotGrowItIntoARoof) {
    struct Duck {
        static bool wants(const Context& /*now*/) { return true; }
        static void fixed_update(Context& now) {
            now.resize(now.hero.held.has(Button::user0) ? 1 : now.tuning.body.height);
            now.steer(1.5);
        }
    };
    const auto states = [](const Tuning& tuning) {
        States all = built_in_states(tuning);
        all.add(Duck{}, {"duck", 25});
        return all;
    };
    Play play(Yard{}.floor().box({-3, 1.2F, -4}, {3, 2, -1}), {}, 50, {.states = states});
    play.hold({Button::up, Button::user0}, 80);
    play.hold(Input{}, 5);
    EXPECT_LT(play.feet().z, -2);
    EXPECT_EQ(play.hero().body.height, 1);
    play.hold({Button::up}, 100);
    EXPECT_EQ(play.hero().body.height, 0);
}

}  // namespace
}  // namespace footwork::third_person
