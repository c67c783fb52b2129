#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "program/harness.hpp"
#include "support/drawn_files.hpp"

// What `solve` says of a file is true of the game that `run` and `replay` play.
namespace footwork::app {
namespace {

using drawn_files::corridor;
using drawn_files::ldtk;
using drawn_files::Map;
using harness::Finished;
using ::testing::AllOf;
using ::testing::HasSubstr;

class Verdicts : public ::testing::Test {
protected:
    Verdicts() { scratch.write("right.txt", "300 right\n"); }

    Finished footwork(const std::string& arguments) {
        return harness::run_program(scratch, arguments);
    }
    Finished solve(const std::string& arguments) {
        return footwork("solve --budget 1000000 --threads 1 " + arguments);
    }
    bool walking_wins(const std::string& arguments) {
        return footwork("run --input right.txt " + arguments).out.find(": won") !=
               std::string::npos;
    }
    void write_world(const std::vector<Map>& maps) {
        for (const Map& map : maps) scratch.write(map.name + ".tmx", drawn_files::tmx(map));
        scratch.write("game.world", drawn_files::tiled_world(maps));
    }

    harness::Scratch scratch;
};

TEST_F(Verdicts, AFlagOrAMoveIsCarriedFromLevelToLevel) {
    scratch.write("a.ldtk", ldtk({corridor("One", "@.k.D"), corridor("Two", "@.G.D")}));
    EXPECT_TRUE(walking_wins("a.ldtk"));
    EXPECT_EQ(solve("a.ldtk --record win.replay").exit_code, 0);
    EXPECT_THAT(footwork("replay win.replay").out, HasSubstr("; won"));
    EXPECT_THAT(solve("a.ldtk --level Two").out,
                AllOf(HasSubstr("not_found"), HasSubstr("--world")));

    scratch.write("a.ldtk", ldtk({corridor("One", "k#@.D"), corridor("Two", "@.G.D")}));
    EXPECT_EQ(solve("a.ldtk").exit_code, 1);

    const Map tower{"Three", {"..D", "..#", "..#", "..#", "..#", "..#", "@.#", "###"}};
    scratch.write("a.ldtk",
                  ldtk({corridor("One", "@.x.D", {{'x', {"pickup", {{"grants", "Double Jump"}}}}}),
                        corridor("Two", "@.D"), tower}));
    EXPECT_EQ(solve("a.ldtk").exit_code, 0);
    scratch.write("a.ldtk", ldtk({corridor("One", "@...D"), corridor("Two", "@.D"), tower}));
    EXPECT_THAT(solve("a.ldtk").out,
                AllOf(HasSubstr("Two: solved"), HasSubstr("Three: impossible")));
}

TEST_F(Verdicts, ADoorLeadsOnWithOrWithoutTheWorldFlag) {
    write_world({corridor("one", "#@.D#"), corridor("two", "#@#D#", {}, 5)});
    for (const std::string flags : {"", " --world"}) {
        EXPECT_FALSE(walking_wins("game.world" + flags));
        EXPECT_EQ(solve("game.world" + flags).exit_code, 1);
    }
}

TEST_F(Verdicts, AnExitBesideADoorThatLeadsOnNeedsEveryOrb) {
    const auto leading_to = [](const std::string& level) {
        return std::map<char, drawn_files::Object>{{'x', {"door", {{"level", level}}}}};
    };
    write_world({corridor("hub", "x.@.D", leading_to("bonus")), corridor("bonus", "@#o", {}, 40)});
    EXPECT_FALSE(walking_wins("game.world"));
    EXPECT_EQ(solve("game.world").exit_code, 1);

    write_world({corridor("hub", "x.@.D", leading_to("bonus")),
                 corridor("bonus", "@.o.x", leading_to("hub"), 40)});
    EXPECT_FALSE(walking_wins("game.world"));
    EXPECT_EQ(solve("game.world").exit_code, 0);
}

TEST_F(Verdicts, ASideDoorOfALaterLevelIsNoExit) {
    scratch.write("a.ldtk",
                  ldtk({corridor("One", "@.D"),
                        corridor("Two", "x.@#D", {{'x', {"door", {{"level", "One"}}}}})}));
    EXPECT_EQ(solve("a.ldtk").exit_code, 1);
}

TEST_F(Verdicts, TwoLevelsOfOneNameAreToldApart) {
    const auto world = [](const std::string& name, const std::vector<Map>& maps) {
        return R"({"identifier":")" + name + "\"," +
               drawn_files::ldtk_levels(maps, "LinearHorizontal") + "}";
    };
    const auto write_project = [&](const std::string& second_boss) {
        scratch.write(
            "a.ldtk",
            R"({"defs":{},"worlds":[)" +
                world("Forest", {corridor("a", "@.D"), corridor("Boss", "@.D")}) + "," +
                world("Desert", {corridor("Intro", "@.D"), corridor("Boss", second_boss)}) + "]}");
    };
    write_project("@#D");
    const Finished walled = solve("a.ldtk");
    EXPECT_EQ(walled.exit_code, 1);
    EXPECT_THAT(walled.out,
                AllOf(HasSubstr("\nBoss: solved"), HasSubstr("Desert/Boss: impossible")));

    write_project("D......@");
    EXPECT_EQ(solve("a.ldtk --record win.replay").exit_code, 0);
    for (const std::string level : {"a", "Boss", "Intro", "Desert_Boss"})
        EXPECT_THAT(footwork("replay win-" + level + ".replay").out, HasSubstr("; won"));
}

TEST_F(Verdicts, ALevelWithNoDoorIsWonByCollecting) {
    scratch.write("a.tmx", drawn_files::tmx(corridor("a", "@.$.o.")));
    EXPECT_TRUE(walking_wins("a.tmx"));
    EXPECT_EQ(solve("a.tmx --record win.replay").exit_code, 0);
    EXPECT_THAT(footwork("replay win.replay").out, HasSubstr("; won"));

    scratch.write("a.ldtk", ldtk({corridor("One", "$#@.D"), corridor("Two", "@.$")}));
    EXPECT_TRUE(walking_wins("a.ldtk"));
    EXPECT_EQ(solve("a.ldtk").exit_code, 0);
    scratch.write("a.ldtk", ldtk({corridor("One", "@.o.D"), corridor("Two", "@..")}));
    EXPECT_FALSE(walking_wins("a.ldtk"));
    EXPECT_EQ(solve("a.ldtk").exit_code, 3);
}

TEST_F(Verdicts, AStatedSpawnIsOnlyThatOfTheLevelInWhichPlayStarts) {
    scratch.write("a.ldtk", ldtk({corridor("One", "@...D"), corridor("Two", "@.#.D")}));
    scratch.write("a.footwork.toml", "spawn = [3.5, 1]");
    EXPECT_FALSE(walking_wins("a.ldtk"));
    EXPECT_THAT(solve("a.ldtk").out, HasSubstr("Two: impossible"));
}

TEST_F(Verdicts, AFaultStopsSolveButNotPlay) {
    scratch.write("a.tmx", drawn_files::tmx(corridor("a", "@.D")));
    for (const std::string settings : {"[objects]\ndoor = { sped = 2 }", "[clips]\nrunn = 'Sprint'",
                                       "[sounds]\njmp = 'a.wav'", "[art]\nhreo = 'a.json'"}) {
        scratch.write("a.footwork.toml", settings);
        const Finished refused = solve("a.tmx");
        EXPECT_EQ(refused.exit_code, 2) << settings;
        EXPECT_EQ(refused.out, "");
        EXPECT_THAT(refused.errors, HasSubstr("footwork: a.footwork.toml: "));
        EXPECT_THAT(footwork("run a.tmx --input right.txt").errors,
                    HasSubstr("warning: a.footwork.toml: "));
        EXPECT_TRUE(walking_wins("a.tmx"));
    }
}

TEST_F(Verdicts, ImpossibleRestsOnNoGuessUntilThatIsConfirmed) {
    Map ground = corridor("a", "@#D");
    ground.ground = "Ground";
    const std::vector<std::pair<Map, std::string>> cases{
        {corridor("a", "@x.D", {{'x', {"Wood"}}}), "[objects] Wood = \"solid\""},
        {corridor("a", "x#@g.D", {{'x', {"Key"}}, {'g', {"Gate"}}}),
         R"([objects] Gate = { role = "gate", needs = "key" })"},
        {corridor("a", "@#x", {{'x', {"Coin"}}}), "[objects] Coin = \"pickup\""},
        {corridor("a", "@x#D", {{'x', {"Gizmo"}}}), "[objects] Gizmo = \"none\""},
        {corridor("a", "............#D"), "spawn = [1.5, 1]"},
        {ground, "[layers] Ground = \"solid\""}};
    for (auto [map, line] : cases) {
        scratch.write("a.tmx", drawn_files::tmx(map));
        scratch.write("a.footwork.toml", "");
        const Finished doubted = solve("a.tmx");
        EXPECT_EQ(doubted.exit_code, 3);
        EXPECT_THAT(doubted.out, HasSubstr("write in a.footwork.toml: " + line + ")"));
        if (line.starts_with('[')) line[line.find(' ')] = '\n';
        scratch.write("a.footwork.toml", line);
        EXPECT_EQ(solve("a.tmx").exit_code, 1) << line;
    }
}

TEST_F(Verdicts, AGuessThatIsNotInTheWayLeavesTheProofStanding) {
    Map map = corridor("a", "x.p#g", {{'x', {"Wood"}}, {'p', {"Player"}}, {'g', {"Goal"}}});
    map.ground = "Collision";
    scratch.write("a.tmx", drawn_files::tmx(map));
    EXPECT_EQ(solve("a.tmx").exit_code, 1);
}

class Gate : public Verdicts {
protected:
    void store(const std::string& file) { scratch.write("old.json", solve(file + " --json").out); }
    /// Each list of `changes` that is not empty, over all levels.
    nlohmann::json changes_in(const std::string& file, int exit_code) {
        const Finished text = solve(file + " --baseline old.json");
        const Finished json = solve(file + " --baseline old.json --json --record win.replay");
        EXPECT_EQ(text.exit_code, exit_code) << text.out << text.errors;
        EXPECT_EQ(json.exit_code, exit_code);
        const nlohmann::json report = nlohmann::json::parse(json.out);
        nlohmann::json all = nlohmann::json::object();
        for (const nlohmann::json& level : report["levels"]) {
            for (const auto& [key, list] : level["changes"].items()) {
                for (const nlohmann::json& item : list) all[key].push_back(item);
            }
        }
        const bool has_all =
            !all.contains("lost") && !all.contains("removed") && !all.contains("new_soft_locks");
        EXPECT_EQ(text.out.find("nothing was lost") != std::string::npos, has_all) << text.out;
        return all;
    }
    std::string lost_in(const std::string& file) { return changes_in(file, 1)["lost"].dump(); }
    void draw(const std::vector<std::string>& rows,
              const std::map<char, drawn_files::Object>& legend = {}) {
        scratch.write("a.tmx", drawn_files::tmx({"a", rows, legend}));
    }
};

TEST_F(Gate, ALevelOrARoomThatIsGoneIsLost) {
    const Map a = corridor("A", "@.D");
    const Map b = corridor("B", "@.D");
    const Map c = corridor("C", "@.D");
    scratch.write("a.ldtk", ldtk({a, b, c}));
    store("a.ldtk");
    EXPECT_TRUE(changes_in("a.ldtk", 0).empty());
    EXPECT_TRUE(changes_in("a.ldtk --level B", 0).empty());
    for (const auto& [left, gone] :
         {std::pair{std::vector{b, c}, "A"}, {{a, c}, "B"}, {{a, b}, "C"}}) {
        scratch.write("a.ldtk", ldtk(left));
        EXPECT_EQ(lost_in("a.ldtk"), R"([{"kind":"level","name":")" + std::string{gone} + R"("}])");
    }

    const Map lobby = corridor("hall", ".@.D", {}, 3);
    write_world({corridor("closet", "..."), lobby});
    store("game.world");
    write_world({lobby});
    EXPECT_EQ(lost_in("game.world"), R"([{"kind":"room","room":"closet"}])");
    write_world({corridor("closet", "...", {}, -9), lobby});
    EXPECT_EQ(lost_in("game.world"), R"([{"kind":"room","room":"closet"}])");
}

TEST_F(Gate, ABuiltInLevelIsCheckedAloneAgainstTheBaselineOfAll) {
    scratch.write("old.json", footwork("solve --json --budget 400000").out);
    const Finished one = solve("--level meadow --baseline old.json");
    EXPECT_EQ(one.exit_code, 0) << one.out;
    EXPECT_THAT(one.out, HasSubstr("nothing was lost"));
}

TEST_F(Gate, AWinOrAMarkedSpawnThatIsGoneIsLost) {
    draw({"@.o.D", "#####"});
    store("a.tmx");
    draw({"@.o..", "#####"});
    EXPECT_EQ(lost_in("a.tmx"), R"([{"kind":"win"}])");
    draw({"..o.D", "#####"});
    EXPECT_EQ(lost_in("a.tmx"), R"([{"kind":"spawn","room":"a"}])");

    draw({"@.o..", "#####"});
    store("a.tmx");
    draw({"@.o.D", "#####"});
    EXPECT_EQ(lost_in("a.tmx"), R"([{"kind":"win"}])");
}

TEST_F(Gate, OnlyASoftLockThatIsNewFails) {
    const auto with_pits = [&](const std::string& margin, const std::string& floor) {
        std::vector<std::string> rows{margin + "##########", margin + "#........#",
                                      margin + "#@......D#"};
        rows.insert(rows.end(), 7, margin + floor);
        rows.push_back(margin + "##########");
        draw(rows);
    };
    with_pits("", "##########");
    store("a.tmx");
    with_pits("", "###.######");
    const nlohmann::json lock = changes_in("a.tmx", 1)["new_soft_locks"].at(0);
    EXPECT_EQ(lock["y"], 1);
    EXPECT_THAT(footwork("replay " + lock["replay"].get<std::string>()).out, HasSubstr("not won"));

    store("a.tmx");
    with_pits("#######", "###.######");
    EXPECT_TRUE(changes_in("a.tmx", 0).empty());
    with_pits("", "######.###");
    EXPECT_EQ(changes_in("a.tmx", 1)["new_soft_locks"].size(), 1U);
}

TEST_F(Gate, ARouteUnderHalfAsLongIsAShortcut) {
    const auto with_floor = [&](const std::string& start) {
        draw({"##############################", "#D...........................#",
              start + "######################..#", "#@...........................#",
              "##############################"});
    };
    with_floor("#####");
    store("a.tmx");
    with_floor("###.#");
    const nlohmann::json shortcut = changes_in("a.tmx", 0)["shortcuts"].at(0);
    EXPECT_LT(2 * shortcut["ticks"].get<int>(), shortcut["ticks_before"].get<int>());
    EXPECT_THAT(footwork("replay " + shortcut["replay"].get<std::string>()).out,
                HasSubstr("; won"));
}

TEST_F(Gate, MovingALevelOrRenamingAPickupLosesNothing) {
    draw({"#####..", "@$$D#$$", "#######"}, {{'$', {"Coin"}}});
    store("a.tmx");
    draw({"######..", ".@$$D#$$", "########", "########"}, {{'$', {"Gem"}}});
    std::filesystem::rename(scratch / "a.tmx", scratch / "b.tmx");
    EXPECT_TRUE(changes_in("b.tmx", 0).empty());
    draw({"#####..", "@.$D#$$", "#######"}, {{'$', {"Coin"}}});
    EXPECT_EQ(changes_in("a.tmx", 0)["removed"].size(), 1U);
}

TEST_F(Gate, LevelsMayBeJoinedOrCutApartByAnEdit) {
    const std::string apart = ldtk({corridor("One", "@.k$D"), corridor("Two", "@.$.D")});
    const std::string joined = ldtk({corridor("One", "@.k$D"), corridor("Two", "@G$.D")});
    for (const auto& [before, after] : {std::pair{apart, joined}, {joined, apart}}) {
        scratch.write("a.ldtk", before);
        store("a.ldtk");
        scratch.write("a.ldtk", after);
        EXPECT_TRUE(changes_in("a.ldtk", 0).empty());
        scratch.write("a.ldtk", ldtk({corridor("One", "@.k$D"),
                                      corridor("Two", after == joined ? "@G$.." : "@.$..")}));
        EXPECT_EQ(lost_in("a.ldtk"), R"([{"kind":"win"}])");
    }
}

TEST_F(Gate, AReportOf01StillTellsOfItsGoalAndItsSpawn) {
    scratch.write("old.json",
                  R"({"levels":[{"name":"a","verdict":"solved","surveyed":true,"assumed":[],
        "soft_locks":[],"route":"25 right\n","landmarks":[{"kind":"win","reached":true}]}],"version":1})");
    draw({"@...D", "#####"});
    EXPECT_TRUE(changes_in("a.tmx", 0).empty());
    draw({"...o.", "#####"});
    EXPECT_EQ(lost_in("a.tmx"), R"([{"kind":"win"},{"kind":"spawn","room":"a"}])");
}

}  // namespace
}  // namespace footwork::app
