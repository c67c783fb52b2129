#include <gmock/gmock.h>
#include <filesystem>
#include <regex>

#include <footwork/session/timeline.hpp>
#include "games/recording.hpp"
#include "program/harness.hpp"

#include "library.hpp"

namespace footwork::app {
namespace {

using harness::Finished;
using harness::tiled_map;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class Replays : public ::testing::Test {
protected:
    void SetUp() override {
        scratch.write("level.tmx", tiled_map({"....................", ".@.......o........D.",
                                              "####################"}));
        scratch.write("go.txt", "150 right\n");
    }
    Finished run(const std::string& arguments) { return harness::run_program(scratch, arguments); }
    void record(const std::string& more = "") {
        ASSERT_EQ(run("run level.tmx --input go.txt --record a.replay " + more).exit_code, 0);
    }

    harness::Scratch scratch;
};

TEST_F(Replays, HoldTheirTuningAndFindTheirLevelFromAnyFolder) {
    scratch.write("slow.toml", "version = 1\n[run]\nspeed = 8\n");
    std::filesystem::create_directory(scratch / "runs");
    ASSERT_EQ(
        run("run level.tmx --input go.txt --tuning slow.toml --record runs/a.replay").exit_code, 0);
    std::filesystem::remove(scratch / "slow.toml");
    const Finished same = run("replay runs/a.replay");
    EXPECT_EQ(same.exit_code, 0);
    EXPECT_EQ(same.out, "runs/a.replay: the same for all 150 ticks; won\n");

    const Finished retuned = run("replay runs/a.replay --tuning default");
    EXPECT_EQ(retuned.exit_code, 1);
    EXPECT_THAT(retuned.out,
                HasSubstr("differs from tick 1 of 150; the tuning is not the recorded one"));
}

TEST_F(Replays, AChangedLevelIsNamedWithTheFirstTickThatDiffers) {
    record();
    const std::string before = run("run level.tmx --input go.txt --trace -").out;
    scratch.write("level.tmx", tiled_map({"....................", ".@.......o....#...D.",
                                          "####################"}));
    const std::string after = run("run level.tmx --input go.txt --trace -").out;
    const auto tick =
        1 + std::count(before.begin(), std::ranges::mismatch(before, after).in1, '\n');
    ASSERT_GT(tick, 61);

    const Finished changed = run("replay a.replay");
    EXPECT_EQ(changed.exit_code, 1);
    EXPECT_THAT(changed.out, HasSubstr("differs from tick " + std::to_string(tick) +
                                       " of 150; the level has changed"));
}

TEST_F(Replays, OneThatIsCutOffDoesNotPassAndANewerOneIsRefused) {
    record();
    const std::string text = scratch.read("a.replay");
    scratch.write("cut.replay", text.substr(0, text.find("30 right") + 5));
    scratch.write("new.replay", "footwork replay 2\n");
    const Finished cut = run("replay cut.replay");
    EXPECT_EQ(cut.exit_code, 2);
    EXPECT_THAT(cut.errors, HasSubstr("cut off, and plays only as far as tick 120"));

    const Finished both = run("replay new.replay a.replay");
    EXPECT_EQ(both.exit_code, 2);
    EXPECT_THAT(both.errors, HasSubstr("new.replay: line 1: this replay has format version 2"));
    EXPECT_THAT(both.out, HasSubstr("a.replay: the same"));
}

TEST_F(Replays, NoDamagedOnePassesAsVerified) {
    record();
    const std::string text = scratch.read("a.replay");
    const auto outcome = [&](const char* pattern, const char* replacement) {
        scratch.write("b.replay", std::regex_replace(text, std::regex{pattern}, replacement));
        const Finished finished = run("replay b.replay a.replay");
        EXPECT_THAT(finished.out, Not(HasSubstr("b.replay: the same"))) << pattern;
        return std::to_string(finished.exit_code) + " " + finished.errors + finished.out;
    };
    EXPECT_THAT(outcome(R"(inputs\n[^]*)", "inputs\nend\n"),
                StartsWith("2 footwork: b.replay: it has no ticks"));
    EXPECT_THAT(outcome("\nend\n", "\n"), StartsWith("2 footwork: b.replay: it is cut off"));
    EXPECT_THAT(outcome("30 right", "29 right"), HasSubstr("inputs reach only tick 149"));
    EXPECT_THAT(outcome("(check 150 )", "check 150 0123456789abcdef\n$1"), HasSubstr("two hashes"));
    EXPECT_THAT(outcome(R"((check 150 \w+ \w+)\w\w)", "$1vv"), HasSubstr("two hashes"));
    EXPECT_THAT(outcome(R"(check 60 \w{4})", "check 60 0000"),
                StartsWith("1 b.replay: differs from tick 60"));
    EXPECT_THAT(outcome("check .*\n", ""),
                StartsWith("3 b.replay: not verified: 150 of its 150 ticks have no check; won"));
    EXPECT_THAT(outcome("check 120 .*\n", ""), StartsWith("3 b.replay: not verified: 60 of"));
    EXPECT_THAT(outcome(R"((check 120 \w+) \w+)", "$1"), StartsWith("3 "));
}

TEST_F(Replays, OneFromAnEarlierSimulationSaysSoWhereItDiffers) {
    for (const GameKind& kind : games()) {
        scratch.write("wait.txt", "70\n");
        ASSERT_EQ(run("run --input wait.txt --record a.replay --game " + std::string{kind.name})
                      .exit_code,
                  0);
        const std::string old = std::regex_replace(scratch.read("a.replay"),
                                                   std::regex{R"(simulation \d+)"}, "simulation 1");
        scratch.write("same.replay", old);
        scratch.write("other.replay", std::regex_replace(old, std::regex{R"(check 60 \w{8})"},
                                                         "check 60 00000000"));
        const Finished both = run("replay same.replay other.replay");
        EXPECT_EQ(both.exit_code, 1);
        EXPECT_THAT(both.out, StartsWith("same.replay: the same for all 70 ticks; not won\n"
                                         "other.replay: differs from tick 60 of 70; the game's "
                                         "rules were corrected since it was recorded"));
        EXPECT_THAT(both.out, HasSubstr("CHANGELOG.md"));
    }
}

TEST_F(Replays, ARecordingOfNoTicksLeavesTheOldOne) {
    record();
    const std::string before = scratch.read("a.replay");
    const Result<OpenGame> game = open_game({.file = scratch / "level.tmx"});
    ReplayFile file{scratch / "a.replay"};
    const Replay empty = new_replay(game->source, *game->simulation, file.path());
    EXPECT_EQ(file.update(empty), std::nullopt);
    EXPECT_EQ(file.finish(empty), std::nullopt);
    EXPECT_EQ(scratch.read("a.replay"), before);
}

TEST_F(Replays, NoOutputReplacesALevel) {
    const std::string level = scratch.read("level.tmx");
    for (const char* command : {"run level.tmx --input go.txt --record", "solve level.tmx --record",
                                "solve level.tmx --map"})
        EXPECT_EQ(run(std::string{command} + " level.tmx").exit_code, 2) << command;
    EXPECT_EQ(scratch.read("level.tmx"), level);
}

TEST_F(Replays, TheFileKeepsUpWithPlayAndWithARewind) {
    const Result<OpenGame> game = open_game({.file = scratch / "level.tmx"});
    ReplayFile file{scratch / "live.replay"};
    Timeline timeline{*game->simulation, new_replay(game->source, *game->simulation, file.path())};
    const auto play = [&](Button button, int ticks) {
        for (; ticks > 0; --ticks) {
            timeline.play({{button}});
            ASSERT_EQ(file.update(timeline.replay()), std::nullopt);
        }
    };
    play(Button::right, 130);
    EXPECT_THAT(run("replay live.replay").out, HasSubstr("damaged, with 120 ticks"));

    timeline.seek(45);
    file.rewound_to(45);
    play(Button::left, 30);
    ASSERT_EQ(file.finish(timeline.replay()), std::nullopt);
    const Finished whole = run("replay live.replay");
    EXPECT_THAT(whole.out, HasSubstr("the same for all 75 ticks; not won"));
    EXPECT_THAT(whole.errors, Not(HasSubstr("cut off")));
}

TEST(Timeline, EveryGameCanBePutAtAnyTick) {
    for (const GameKind& kind : games()) {
        const Result<OpenGame> game = open_game({.game = std::string{kind.name}});
        ASSERT_TRUE(game) << game.error().text();
        Timeline timeline{*game->simulation, Replay{}};
        std::vector<std::uint64_t> hashes{game->simulation->hash()};
        for (int tick = 0; tick < 90; ++tick) {
            timeline.play(
                {{tick % 30 < 20 ? Button::right : Button::jump}, 0, 0, {1, tick < 40 ? -2 : 1}});
            hashes.push_back(game->simulation->hash());
        }
        for (const std::size_t tick : {89, 3, 0, 64, 65, 17, 90}) {
            timeline.seek(tick);
            EXPECT_EQ(game->simulation->hash(), hashes[tick]) << kind.name << " at " << tick;
        }
    }
}

TEST_F(Replays, OfTheJoltGamesMatchTheirGoldenHashes) {
    for (const GameKind& kind : games()) {
        if (kind.name == "platformer") continue;
        const auto file =
            std::filesystem::absolute("tests/replay/golden") / (std::string{kind.name} + ".replay");
        ASSERT_TRUE(std::filesystem::exists(file))
            << file << " is missing; run tests/replay/golden/record";
        EXPECT_THAT(run("replay '" + file.string() + "'").out,
                    HasSubstr("the same for all 600 ticks"))
            << "If the game was meant to change, run tests/replay/golden/record";
    }
}

using Solving = Replays;

TEST_F(Solving, WritesAWinningReplayAndAMap) {
    const Finished solved = run("solve level.tmx --json --record win.replay --map win.svg");
    EXPECT_EQ(solved.exit_code, 0);
    EXPECT_THAT(solved.out,
                ::testing::StartsWith(R"({"levels":[{"name":"level","verdict":"solved","ticks":)"));
    EXPECT_THAT(run("replay win.replay").out, ::testing::EndsWith("ticks; won\n"));
    EXPECT_THAT(scratch.read("win.svg"),
                ::testing::AllOf(HasSubstr("route"), HasSubstr("reached")));
}

TEST_F(Solving, TheExitCodeTellsImpossibleFromUndecided) {
    scratch.write("shut.tmx", tiled_map({"...###.", ".@.#o#D", "#######"}));
    const Finished shut = run("solve shut.tmx --record none.replay");
    EXPECT_EQ(shut.exit_code, 1);
    EXPECT_THAT(shut.out, HasSubstr("shut: impossible: orb"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "none.replay"));
    EXPECT_EQ(run("solve level.tmx --budget 100").exit_code, 3);
    EXPECT_EQ(run("solve --game hammer --budget 500").exit_code, 3);
}

TEST_F(Solving, ASoftLockGetsAReplayThatLeadsThere) {
    std::vector<std::string> rows(7, "####..####");
    rows.insert(rows.begin(), ".@......D.");
    rows.emplace_back("##########");
    scratch.write("pit.tmx", tiled_map(rows));
    EXPECT_THAT(run("solve pit.tmx --map pit.svg").out, HasSubstr("  soft lock: there is no way"));
    EXPECT_THAT(scratch.read("pit.svg"), HasSubstr("soft lock 1"));
    EXPECT_THAT(run("replay pit-soft-lock-1.replay").out, HasSubstr("ticks; not won"));
}

}  // namespace
}  // namespace footwork::app
