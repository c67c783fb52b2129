#include <gmock/gmock.h>

#include <algorithm>

#include "harness.hpp"

namespace footwork::app::harness {
namespace {

using ::testing::HasSubstr;

std::string argument(const std::filesystem::path& file) {
    return "'" + std::filesystem::absolute(file).string() + "'";
}

TEST(RpgProgram, TheBuiltInLevelCanBeFinished) {
    const Finished run =
        run_program({}, "run --game rpg --input " + argument("tests/program/scripts/isles.txt"));
    EXPECT_THAT(run.out, HasSubstr("isles: won"));
    EXPECT_THAT(run.out, HasSubstr("deaths 0, orbs 5/5"));
    EXPECT_EQ(run.errors, "");
}

TEST(RpgProgram, ATraceHasTheHeroTheCameraAndTheBoars) {
    Scratch scratch;
    scratch.write("walk.txt", "30 back\n");
    const Finished run =
        run_program(scratch, "run --game rpg --tuning classic --input walk.txt --trace -");
    EXPECT_EQ(std::ranges::count(run.out, '\n'), 30);
    const std::string last = run.out.substr(run.out.rfind("{\"tick\""));
    EXPECT_THAT(last, HasSubstr(R"("z":1.7)"));
    EXPECT_THAT(last, HasSubstr(R"("yaw":180)"));
    EXPECT_THAT(last, HasSubstr(R"("state":"walk")"));
    EXPECT_THAT(last, HasSubstr(R"("camera":{"x":5.6)"));
    EXPECT_THAT(last, HasSubstr(R"("kind":"boar")"));
}

TEST(RpgProgram, InitStatesTheRolesThatInfoShowsAndChangesNothing) {
    Scratch scratch;
    std::filesystem::copy_file("assets/rpg/isles.glb", scratch / "own.glb");
    const Finished before = run_program(scratch, "info own.glb --json --map own.svg");
    const std::string roles =
        R"("roles":{"boar":2,"checkpoint":2,"crate":1,"door":1,"hazard":1,"moving_platform":2,"orb":5,"solid":1,"spawn":1})";
    EXPECT_EQ(before.exit_code, 0);
    EXPECT_THAT(before.out, HasSubstr(roles));
    EXPECT_THAT(before.errors, HasSubstr("texture 'turf.png'"));
    EXPECT_THAT(scratch.read("own.svg"), HasSubstr(">door</text>"));

    EXPECT_EQ(run_program(scratch, "init own.glb").exit_code, 0);
    EXPECT_THAT(scratch.read("own.footwork.toml"), HasSubstr(R"(= "orb")"));
    EXPECT_THAT(run_program(scratch, "info own.glb --json").out, HasSubstr(roles));
}

TEST(RpgProgram, ABadSceneGivesExitTwoAndTheCause) {
    Scratch scratch;
    scratch.write("empty.gltf", R"({"asset": {"version": "2.0"}})");
    const Finished info = run_program(scratch, "info empty.gltf");
    EXPECT_EQ(info.exit_code, 2);
    EXPECT_THAT(info.errors, HasSubstr("empty.gltf: has no triangles"));
}

TEST(RpgProgram, TheCorpusScenesCanBeWalked) {
    const std::filesystem::path corpus = "../shared/corpus";
    if (!std::filesystem::exists(corpus)) GTEST_SKIP() << "the third-party corpus is absent";
    Scratch scratch;
    scratch.write("walk.txt", "20 forward\n20 left\n");
    for (const char* scene : {"gltf-avian-level/character_controller_demo.glb",
                              "gltf-diorama/platformer-diorama.glb"}) {
        const Finished run =
            run_program(scratch, "run " + argument(corpus / scene) + " --input walk.txt --trace -");
        EXPECT_EQ(run.errors, "");
        EXPECT_THAT(run.out, HasSubstr(R"("state":"walk")"));
        EXPECT_THAT(run.out, ::testing::Not(HasSubstr(R"("grounded":false)")));
    }
}

}  // namespace
}  // namespace footwork::app::harness
