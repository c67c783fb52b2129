#include <gmock/gmock.h>
#include <set>

#include "graphics/image.hpp"
#include "library.hpp"
#include "program/harness.hpp"

namespace footwork::app {
namespace {

using harness::Finished;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class Running : public ::testing::Test {
protected:
    Running() {
        scratch.write("hall.tmx", map);
        scratch.write("go.txt", "90 right\n");
    }

    Finished footwork(const std::string& arguments) {
        return harness::run_program(scratch, arguments);
    }
    std::string refusal(const std::string& arguments) {
        const Finished finished = footwork(arguments);
        EXPECT_EQ(finished.exit_code, 2) << arguments;
        EXPECT_EQ(finished.out, "") << arguments;
        EXPECT_EQ(split(finished.errors, "\n").size(), 1) << finished.errors;
        return finished.errors;
    }

    harness::Scratch scratch;
    std::string map = harness::tiled_map({"..........", ".@..o...D.", "##########"});
};

TEST_F(Running, PrintsTheOutcome) {
    const Finished finished = footwork("run hall.tmx --input go.txt");
    EXPECT_EQ(finished.exit_code, 0);
    EXPECT_THAT(finished.out, AllOf(StartsWith("hall: won after 90 ticks"), HasSubstr("orbs 1/1")));
    EXPECT_EQ(finished.errors, "");
}

TEST_F(Running, ATraceHasOneLineATickAndNothingElse) {
    const Finished piped = footwork("run hall.tmx --input go.txt --tuning classic --trace -");
    const std::vector<std::string_view> lines = split(piped.out, "\n");
    ASSERT_EQ(lines.size(), 90);
    EXPECT_THAT(lines[0], StartsWith(R"({"tick":1,"hash":")"));
    EXPECT_THAT(lines[2], HasSubstr(R"("orbs_left":1,"deaths":0,"won":false,"hero":{"x":1.)"));
    EXPECT_THAT(lines[2], HasSubstr(R"("facing":1,"grounded":true,"state":"run","health":100})"));
    EXPECT_THAT(lines[2], HasSubstr(R"("y":1,"vx":8,"vy":0,"width":0.800003,"height":1.899994,)"));
    EXPECT_THAT(piped.out, HasSubstr(R"("events":["orb","door_open"])"));
    EXPECT_THAT(lines[89], HasSubstr(R"("won":true)"));

    footwork("run hall.tmx --input - --tuning classic --trace t.jsonl <go.txt");
    EXPECT_EQ(scratch.read("t.jsonl"), piped.out);
}

TEST_F(Running, ATraceReplacesTheOldFileOnlyWhenItIsWhole) {
    std::filesystem::create_hard_link(scratch.write("t.jsonl", R"({"tick":9})"),
                                      scratch / "reader's");
    footwork("run hall.tmx --input go.txt --trace t.jsonl");
    EXPECT_THAT(scratch.read("t.jsonl"), StartsWith(R"({"tick":1,)"));
    EXPECT_EQ(scratch.read("reader's"), R"({"tick":9})");
}

TEST_F(Running, FindsABuiltInLevelFromAnyFolder) {
    EXPECT_THAT(footwork("run --input go.txt").out, StartsWith("meadow: not won"));
    EXPECT_THAT(footwork("run --level Summit --input go.txt").out, StartsWith("summit:"));
}

TEST_F(Running, TakesAScreenshotWithNoDisplay) {
    const Finished finished = footwork("run --input go.txt --screenshot shot.png");
    if (finished.errors.find("needs OpenGL") != std::string::npos) GTEST_SKIP() << finished.errors;
    const Result<Image> image = load_image(scratch / "shot.png");
    ASSERT_TRUE(image) << finished.errors;
    EXPECT_EQ(std::pair(image->width, image->height), std::pair(1280, 720));
    std::set<int> reds;
    for (int y = 0; y < 720; ++y) reds.insert(image->at(y, y).red);
    EXPECT_GT(reds.size(), 20);
}

TEST_F(Running, PlayWithNoDisplayPointsToRun) {
    EXPECT_THAT(refusal("play"), AllOf(HasSubstr("no display"), HasSubstr("footwork run")));
}

TEST_F(Running, BadFilesAreNamedWithThePlaceAndTheCause) {
    scratch.write("cut.tmx", map.substr(0, 150));
    scratch.write("iso.tmx", std::string{map}.replace(map.find("orthogonal"), 10, "isometric"));
    scratch.write("range.toml", "[jump]\nheight = -1");
    scratch.write("key.toml", "[jump]\nhieght = 1");
    scratch.write("word.txt", "1\n2 rigth");
    for (const std::string command : {"run --input go.txt ", "play "}) {
        EXPECT_THAT(refusal(command + "cut.tmx"), HasSubstr("cut.tmx: line "));
        EXPECT_THAT(refusal(command + "iso.tmx"), HasSubstr("isometric"));
        EXPECT_THAT(refusal(command + "none.tmx"), HasSubstr("none.tmx: cannot open"));
        EXPECT_THAT(refusal(command + "--tuning range.toml"),
                    HasSubstr("range.toml: line 2: jump.height: is -1"));
        EXPECT_THAT(refusal(command + "--tuning key.toml"), HasSubstr("mean 'jump.height'?"));
    }
    EXPECT_THAT(refusal("run --input word.txt"),
                HasSubstr("word.txt: line 2: unknown word 'rigth'; did you mean 'right'?"));
}

TEST_F(Running, BadUsageIsRefused) {
    EXPECT_THAT(refusal("paly"), HasSubstr("did you mean 'play'?"));
    EXPECT_THAT(refusal("run"), HasSubstr("--input"));
    EXPECT_THAT(refusal("run --input go.txt --game hamer"), HasSubstr("did you mean 'hammer'?"));
    EXPECT_THAT(refusal("run --input go.txt --tuning clasic"), HasSubstr("'classic'"));
    EXPECT_THAT(refusal("run --input go.txt --level sumit"), HasSubstr("did you mean 'summit'?"));
    EXPECT_THAT(refusal("run --input go.txt --trace no/folder"), HasSubstr("cannot write"));
    EXPECT_THAT(refusal("play --volume nan"), HasSubstr("--volume"));
    EXPECT_EQ(footwork("--help").exit_code, 0);
}

TEST_F(Running, AnOutputNeverReplacesAnInput) {
    EXPECT_THAT(refusal("run hall.tmx --input go.txt --trace ./hall.tmx"), HasSubstr("inputs"));
    EXPECT_EQ(scratch.read("hall.tmx"), map);
}

}  // namespace
}  // namespace footwork::app
