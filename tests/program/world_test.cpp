#include <gmock/gmock.h>
#include <filesystem>

#include "program/harness.hpp"

namespace footwork::app {
namespace {

using harness::Finished;
using harness::tiled_map;
using ::testing::HasSubstr;
using ::testing::Not;

/// The yard has the loft to its left, four tiles up, and the keep to its right, behind a gate.
class Worlds : public ::testing::Test {
protected:
    void SetUp() override {
        scratch.write("loft.tmx", tiled_map({"....", "....", "....", "....", "####", "####", "####",
                                             "####", "####"}));
        scratch.write("yard.tmx",
                      tiled_map({"..............", ".............#", ".............#",
                                 ".............#", ".............#", ".............#",
                                 "..............", "...o...@......", "##############"}));
        scratch.write("keep.tmx", tiled_map({"......", "......", "......", "......", "......",
                                             "......", "......", "....D.", "######"}));
        std::string yard = scratch.read("yard.tmx");
        yard.insert(yard.rfind("</objectgroup>"),
                    R"(<object type="gate" x="416" y="192" width="32" height="64"/>)");
        scratch.write("yard.tmx", yard);
        scratch.write("castle.footwork.toml",
                      "[objects]\ngate = { needs = \"key\" }\norb = { role = \"pickup\", grants = "
                      "\"key\" }\n");
        scratch.write(
            "castle.world",
            R"({"maps":[{"fileName":"loft.tmx","x":-128},{"fileName":"yard.tmx"},{"fileName":"keep.tmx","x":448}]})");
    }
    Finished run(const std::string& arguments) { return harness::run_program(scratch, arguments); }
    Finished solve_with_jump(const std::string& height, const std::string& more) {
        scratch.write("new.toml", "[jump]\nheight = " + height + "\n");
        return run("solve castle.world --budget 2000000 --tuning new.toml --baseline old.json " +
                   more);
    }

    harness::Scratch scratch;
};

TEST_F(Worlds, ATraceNamesTheRoomAndMeasuresFromTheFirst) {
    scratch.write("go.txt", "40 left\n150 right\n");
    const Finished played = run("run castle.world --input go.txt --trace - --record a.replay");
    EXPECT_EQ(played.errors, "");
    EXPECT_THAT(played.out, HasSubstr(R"("room":"yard","hero":{"x":7.)"));
    EXPECT_THAT(played.out, HasSubstr(R"("won":true,"room":"keep","hero":{"x":17.)"));
    EXPECT_THAT(run("replay a.replay").out, HasSubstr("the same for all 190 ticks; won"));
}

TEST_F(Worlds, SolveGivesOneEntryUnlessALevelIsNamed) {
    const Finished whole = run("solve castle.world --json --record win.replay --map map.svg");
    EXPECT_EQ(whole.exit_code, 0);
    EXPECT_THAT(
        whole.out,
        HasSubstr(
            R"("rooms_reached":["yard","loft","keep"],"rooms_not_reached":[],"gained":[{"name":"key",)"));
    EXPECT_THAT(run("replay win.replay").out, HasSubstr("; won"));
    EXPECT_THAT(scratch.read("map.svg"),
                ::testing::AllOf(HasSubstr(">loft<"), HasSubstr(">1. key<")));

    EXPECT_THAT(run("solve castle.world --level keep --json --record one.replay").out,
                Not(HasSubstr("rooms_reached")));
    EXPECT_THAT(run("replay one.replay").out, HasSubstr("; won"));
    EXPECT_THAT(run("solve castle.world --level keep --world --json").out,
                HasSubstr(R"("rooms_reached":["keep"])"));
}

TEST_F(Worlds, ABaselineNamesWhatWasLostAndWhatIsReachedEarly) {
    scratch.write("old.json", run("solve castle.world --json").out);
    const Finished same = run("solve castle.world --baseline old.json");
    EXPECT_EQ(same.exit_code, 0);
    EXPECT_THAT(same.out,
                ::testing::AllOf(HasSubstr("nothing was lost"), Not(HasSubstr("sequence break"))));

    const Finished lower = solve_with_jump("2", "");
    EXPECT_EQ(lower.exit_code, 1);
    EXPECT_THAT(lower.out, HasSubstr("lost: room 'loft'"));

    const Finished higher = solve_with_jump("7", "--json --record win.replay");
    EXPECT_EQ(higher.exit_code, 0);
    EXPECT_THAT(
        higher.out,
        HasSubstr(
            R"({"kind":"room","room":"keep","without":["key"],"replay":"win-break-2.replay"})"));
    EXPECT_THAT(run("replay win-break-1.replay").out, HasSubstr("; won"));
}

TEST_F(Worlds, ABaselineThatIsNoReportIsRefusedWithItsCause) {
    const std::string level = R"({"levels":[{"name":"castle","verdict":"solved",)";
    std::string too_many_parts = "[";
    for (int part = 0; part < 6'000'000; ++part) too_many_parts += "0,";
    too_many_parts += "0]";
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "is not a report of 'footwork solve --json'"},
             {R"({"levels":[{"name":"castle"}]})", "key 'verdict' not found"},
             {R"({"version":2,"levels":[]})", "has version 2"},
             {R"({"levels":[]})", "says nothing of 'castle'"},
             {level + R"("route":"3 fly"}]})",
              "level 'castle': a route's line 1: unknown word 'fly'"},
             {level + R"("route":"20000001"}]})", "limit of 20000000 ticks"},
             {level + R"("landmarks":[{"kind":"orb","x":1e30}]}]})",
              "landmark 1: 'x' must be within"},
             {std::string(102, '[') + std::string(102, ']'), "limit of 100 levels"},
             {too_many_parts, "limit of 6000000 parts"}}) {
        scratch.write("old.json", text);
        const Finished refused = run("solve castle.world --baseline old.json");
        EXPECT_EQ(refused.exit_code, 2) << cause;
        EXPECT_THAT(refused.errors, ::testing::AllOf(HasSubstr("old.json"), HasSubstr(cause)));
    }
}

TEST_F(Worlds, ABaselineAScriptOrAReplayThatIsTooLargeIsRefused) {
    for (const auto& [command, megabytes] : {std::pair{"solve castle.world --baseline large", 64},
                                             {"run castle.world --input large", 64},
                                             {"replay large", 256}}) {
        std::filesystem::resize_file(scratch.write("large", ""),
                                     (std::uintmax_t{1} << 20) * megabytes + 1);
        const Finished refused = run(command);
        EXPECT_EQ(refused.exit_code, 2) << command;
        EXPECT_THAT(refused.errors, HasSubstr("limit of " + std::to_string(megabytes) + " MB"));
    }
}

TEST_F(Worlds, TheGridVaniaSampleIsWonThroughItsTeleports) {
    const auto sample =
        std::filesystem::absolute("../shared/corpus/ldtk-samples/WorldMap_GridVania_layout.ldtk");
    if (!std::filesystem::exists(sample))
        GTEST_SKIP() << "the third-party levels are not in ../shared/corpus";
    const Finished solved =
        run("solve '" + sample.string() + "' --budget 2000000 --record win.replay");
    EXPECT_EQ(solved.exit_code, 0) << solved.out;
    EXPECT_THAT(run("replay win.replay").out, HasSubstr("; won"));
}

}  // namespace
}  // namespace footwork::app
