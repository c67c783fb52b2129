#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include <footwork/session/script.hpp>
#include "games/games.hpp"
#include "hammer/climb_simulation.hpp"
#include "hammer/hand.hpp"
#include "harness.hpp"

namespace footwork::app::climbing {
namespace {

using harness::Scratch;
using ::testing::HasSubstr;

constexpr const char* save_name = "hammer-mountain.json";

struct Mountain {
    OpenGame game = *open_game({.game = "hammer"});
    ClimbSimulation& simulation = static_cast<ClimbSimulation&>(*game.simulation);

    [[nodiscard]] const hammer::State& state() const { return simulation.climb().state(); }

    void hold(Vec2 aim, int ticks) {
        const Input input{.aim = aim};
        while (ticks-- > 0) simulation.step({&input, 1});
    }

    void drop_at(Point place) {
        simulation.restore(hammer::State{.pot = {place}, .head = {place}});
    }
};

TEST(Mountain, AScriptAtTheSpeedOfAHandClimbsToTheFlag) {
    Mountain mountain;
    EXPECT_THAT(mountain.simulation.loaded().warnings, ::testing::IsEmpty());
    const auto script =
        read_script("tests/hammer/mountain.input", mountain.game.simulation->words());
    ASSERT_TRUE(script);

    double fastest = 0;
    for (const Span& span : *script) {
        const Point move = to_point(span.input.aim) - mountain.state().aim;
        fastest = std::max(fastest, length(move) * 60);
        mountain.hold(span.input.aim, static_cast<int>(span.ticks));
    }
    EXPECT_TRUE(mountain.state().won);
    EXPECT_GT(mountain.simulation.climb().height(), 58);
    // At 800 dots an inch that is under 6 cm of desk a second.
    EXPECT_LT(fastest * Hand::points_per_metre, 1700);
    EXPECT_EQ(mountain.state().hash(), 0x10e5bc7ba626515bU) << "the physics has changed";
}

TEST(Mountain, TheGapIsTooWideToVaultAndASlipThereCostsThirtyMetres) {
    Mountain mountain;
    const hammer::Climb& climb = mountain.simulation.climb();
    const Point middle{38, 43};
    EXPECT_GT(climb.clearance(middle, 10), climb.tuning().arm.reach + 0.3);

    mountain.drop_at(middle);
    mountain.hold({0, 1}, 300);
    EXPECT_LT(mountain.state().pot.position.y, middle.y - 29);
}

TEST(Mountain, HasRockWoodAndIceEachWithItsFriction) {
    const Mountain mountain;
    std::map<NameId, Fixed> frictions;
    for (const hammer::Edge& edge : mountain.simulation.climb().outline()) {
        frictions[edge.material.tag] = edge.material.friction;
    }
    EXPECT_EQ(frictions,
              (std::map<NameId, Fixed>{
                  {name_id("rock"), 1}, {name_id("wood"), 0.6}, {name_id("ice"), 0.04}}));
}

TEST(HammerSave, AClimbResumesExactlyWhereItWasLeft) {
    const Scratch folder;
    Mountain first;
    ASSERT_FALSE(first.simulation.load_progress(folder / ""));
    first.hold({-1, -2}, 20);
    ASSERT_FALSE(first.simulation.save_progress(folder / ""));

    Mountain second;
    ASSERT_FALSE(second.simulation.load_progress(folder / ""));
    first.hold({1, -2}, 100);
    second.hold({1, -2}, 100);
    EXPECT_EQ(second.state().pot, first.state().pot);
    EXPECT_EQ(second.state().seconds, first.state().seconds);
    EXPECT_EQ(second.state().best_height, first.state().best_height);
}

TEST(HammerSave, AWinOrARestartKeepsOnlyTheBestHeight) {
    const Scratch folder;
    Mountain winner;
    winner.drop_at({36.2, 68});
    winner.hold({}, 1);
    ASSERT_TRUE(winner.state().won);
    ASSERT_FALSE(winner.simulation.save_progress(folder / ""));

    Mountain next;
    ASSERT_FALSE(next.simulation.load_progress(folder / ""));
    EXPECT_EQ(next.state().seconds, 0);
    EXPECT_EQ(next.simulation.climb().height(), 0);
    EXPECT_GT(next.simulation.best_height(), 58);

    ASSERT_FALSE(Mountain{}.simulation.save_progress(folder / ""));
    EXPECT_GT((*SaveFile{folder / save_name}.read())->best_height, 58);
}

TEST(HammerSave, EachDamagedSaveIsSetAsideWholeWithAMessage) {
    Scratch folder;
    ASSERT_FALSE(Mountain{}.simulation.save_progress(folder / ""));
    const std::string good = folder.read(save_name);
    const auto edited = [&](std::string_view old_text, std::string_view new_text) {
        return std::string{good}.replace(good.find(old_text), old_text.size(), new_text);
    };
    const std::pair<std::string, std::string> cases[] = {
        {"", "cut short"},
        {good.substr(0, good.size() / 2), "cut short"},
        {std::string(200, '\0'), "not JSON"},
        {std::string(10000, '['), "not JSON"},
        {std::string(100000, ' '), "cannot be used"},
        {edited("\"version\": 1", "\"version\": 2"), "newer"},
        {edited("pot_x", "pot_z"), "'pot_x'"},
        {edited("\"seconds\": 0.0", "\"seconds\": -1"), "'seconds'"},
        {edited("false", "7"), "'won'"},
    };
    int count = 0;
    for (const auto& [text, cause] : cases) {
        folder.write(save_name, text);
        Mountain mountain;
        // A restart saves without having loaded.
        const auto error = count % 2 == 0 ? mountain.simulation.load_progress(folder / "")
                                          : mountain.simulation.save_progress(folder / "");
        const std::string aside = save_name + (".damaged-" + std::to_string(++count));
        ASSERT_TRUE(error);
        EXPECT_THAT(error->message, ::testing::AllOf(HasSubstr(cause), HasSubstr(aside)));
        EXPECT_FALSE(mountain.simulation.save_progress(folder / ""));
        EXPECT_EQ(folder.read(aside), text);
        EXPECT_EQ(folder.read(save_name), good);
    }
}

TEST(HammerSave, AKillWhileSavingLeavesAWholeSave) {
    const Scratch folder;
    ASSERT_FALSE(SaveFile{folder / save_name}.write({}));
    for (int round = 0; round < 20; ++round) {
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            SaveFile save{folder / save_name};
            for (hammer::State state; !save.write(state);) ++state.seconds;
            _exit(1);
        }
        std::this_thread::sleep_for(std::chrono::microseconds{2000 + 137 * round});
        ::kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        const auto saved = SaveFile{folder / save_name}.read();
        ASSERT_TRUE(saved && *saved);
    }
}

TEST(HammerGame, ANewTuningCarriesOnFromTheSamePlace) {
    Mountain mountain;
    mountain.hold({-1, -2}, 20);
    const hammer::State before = mountain.state();
    mountain.simulation.choose_preset("classic");
    ASSERT_FALSE(mountain.simulation.apply_tuning());
    EXPECT_FALSE(mountain.simulation.climb().tuning().arm.jointed);
    EXPECT_EQ(mountain.state(), before);
}

TEST(HammerGame, RunsAndTracesAUsersLevel) {
    Scratch folder;
    folder.write("cave.tmx",
                 harness::tiled_map({"....D..", ".......", ".......", "....@..", "#######"}));
    folder.write("cave.footwork.toml", "tuning = \"precision\"\n");
    folder.write("push.input", "30 aim=1,1\n30 aim=0,0\n60 aim=0,-2.5\n");
    const auto run =
        harness::run_program(folder, "run cave.tmx --game hammer --input push.input --trace -");
    EXPECT_EQ(run.exit_code, 0) << run.errors;
    EXPECT_THAT(run.errors, HasSubstr("does not suit the hammer"));
    EXPECT_THAT(run.out, HasSubstr(R"("head":{"x":)"));
    EXPECT_THAT(run.out, HasSubstr(R"("strike")"));
    EXPECT_THAT(run.out, HasSubstr(R"("win")"));
}

TEST(HammerHand, AMouseMoveIsAsFastAtAnyFrameRate) {
    for (const int ticks_a_frame : {1, 2, 4}) {
        Hand hand;
        for (int tick = 0; tick < 8; ++tick) {
            if (tick % ticks_a_frame == 0) {
                hand.point(
                    {.motion = Point{11, -22} * ticks_a_frame, .seconds = ticks_a_frame / 60.0},
                    2.5);
            }
            const Point aim = to_point(hand.steer({}, 2.5, 1.0 / 60).aim);
            EXPECT_LT(length(aim - Point{0.1, 0.2} * (tick + 1)), 0.001);
        }
    }
}

TEST(HammerHand, TheTargetStaysWithinReachSoThatComingBackActsAtOnce) {
    Hand hand;
    hand.point({.motion = {5000, 0}}, 2.5);
    hand.point({.motion = {-Hand::points_per_metre, 0}}, 2.5);
    EXPECT_EQ(hand.steer({}, 2.5, 1.0 / 60).aim, (Vec2{1.5, 0}));
}

TEST(HammerHand, TheRightStickPlacesTheTargetAndTheKeysNudgeIt) {
    Hand hand;
    hand.point({.right_stick = {0, -0.5}}, 2.5);
    EXPECT_EQ(hand.steer({}, 2.5, 0.1).aim, (Vec2{0, -1.25}));
    hand.point({}, 2.5);
    EXPECT_EQ(hand.steer({}, 2.5, 0.1).aim, Vec2{});
    hand.point({}, 2.5);
    EXPECT_EQ(hand.steer({.buttons = {Button::left}}, 2.5, 0.1).aim, (Vec2{-0.35, 0}));
}

}  // namespace
}  // namespace footwork::app::climbing
