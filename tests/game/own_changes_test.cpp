#include <gtest/gtest.h>
#include <footwork/replay/snapshot.hpp>
#include <footwork/testing.hpp>

namespace footwork::test {
namespace {

/// A pickup on the way to spikes, and a gate behind the start.
testing::Scene scene_granting(const std::string& grants, GameOptions options = {}) {
    auto drawn = *testing::read_ascii_level("g.@.$..^^.D\n###########");
    std::ranges::find(drawn.level.things, Role::pickup, &Thing::role)->properties.values["grants"] =
        grants;
    drawn.level.things.push_back({.role = Role::gate,
                                  .box = drawn.marks['g'],
                                  .properties = {{{"needs", std::string{"lever"}}}}});
    return testing::Scene{drawn, HeroController{}, std::move(options)};
}

TEST(OwnMoves, StayThroughADeathWhateverALostPickupGranted) {
    for (const std::string move : {"dash", "attack"}) {
        for (const bool is_on : {false, true}) {
            for (const std::string& grants : {std::string{"key"}, move}) {
                testing::Scene scene = scene_granting(grants);
                Game& game = scene.game();
                const StateId id = game.controller().states().find(move);
                game.hero().machine.enable(id, is_on);
                for (int death = 0; death < 2; ++death) {
                    ASSERT_TRUE(scene.hold_until_event(EventKind::death, {Button::right}, 5));
                    EXPECT_EQ(game.hero().machine.is_enabled(id), is_on || grants == move);
                    const std::vector<std::byte> saved = save_snapshot(game);
                    game = scene_granting(grants).game();
                    ASSERT_EQ(load_snapshot(game, saved), std::nullopt);
                    ASSERT_TRUE(scene.hold_until_event(EventKind::respawn, {}, 5));
                    EXPECT_EQ(game.hero().machine.is_enabled(id), is_on) << move << ' ' << grants;
                }
            }
        }
    }
}

TEST(OwnMoves, AGrantedOneThatIsTakenAwayStaysAway) {
    testing::Scene scene = scene_granting("dash", {.rules = {.death_returns_orbs = false}});
    const StateId dash = scene.game().controller().states().find("dash");
    ASSERT_TRUE(scene.hold_until_event(EventKind::pickup, {Button::right}, 5));
    scene.game().hero().machine.enable(dash, false);
    ASSERT_TRUE(scene.hold_until_event(EventKind::respawn, {Button::right}, 5));
    EXPECT_FALSE(scene.game().hero().machine.is_enabled(dash));
}

TEST(OwnFlags, RaiseGateOpenOnceInTheNextStep) {
    testing::Scene scene = scene_granting("key");
    Game& game = scene.game();
    game.set_flag("lever");
    const GameState pulled = game.state();
    scene.hold_ticks({}, 3);
    EXPECT_EQ(scene.count(EventKind::gate_open), 1);

    game.set_flag("lever");
    scene.tap({});
    game.set_flag("lever", false);
    scene.tap({});
    game.set_flag("lever");
    game.set_flag("lever", false);
    scene.tap({});
    EXPECT_EQ(scene.count(EventKind::gate_open), 1) << "none of those opened it";

    game.state() = pulled;
    scene.tap({});
    EXPECT_EQ(scene.count(EventKind::gate_open), 2) << "a tick simulated again has equal events";
}

TEST(OwnFlags, FromAfterStepRaiseGateOpenInThatStep) {
    const auto pull = [](Game& game) { game.set_flag("lever"); };
    testing::Scene scene = scene_granting("key", {.rules = {.after_step = pull}});
    scene.tap({});
    EXPECT_EQ(scene.count(EventKind::gate_open), 1);
    scene.hold_ticks({}, 3);
    EXPECT_EQ(scene.count(EventKind::gate_open), 1);
}

}  // namespace
}  // namespace footwork::test
