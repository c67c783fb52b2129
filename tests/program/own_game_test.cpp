#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "program/harness.hpp"

namespace footwork::app {
namespace {

/// The example that adds a lever, a cracked block and a ground pound to the program.
class OwnGame : public ::testing::Test {
protected:
    OwnGame() { std::filesystem::copy_file("examples/own_things.tmx", scratch / "vault.tmx"); }

    [[nodiscard]] harness::Finished run(const std::string& words) const {
        return harness::run_program(scratch, words, "example_own_things");
    }

    harness::Scratch scratch;
};

TEST_F(OwnGame, IsSolvedWithItsOwnMoveAndThingsAndReplaysExactly) {
    const harness::Finished solved = run("solve vault.tmx --json --record win.replay");
    ASSERT_EQ(solved.exit_code, 0) << solved.errors;
    const std::vector<std::string> moves =
        nlohmann::json::parse(solved.out)["levels"][0]["moves_used"];
    EXPECT_THAT(moves, ::testing::IsSupersetOf({"pound", "attack"}));
    EXPECT_THAT(run("replay win.replay").out, ::testing::ContainsRegex("the same for all .*; won"));

    scratch.write("old.json", solved.out);
    EXPECT_THAT(run("solve vault.tmx --baseline old.json").out,
                ::testing::HasSubstr("nothing was lost"));
}

TEST_F(OwnGame, IsNotSolvedWithoutEitherThing) {
    for (const char* rule : {"CrackedBlock = { breaking_speed = 50 }", "Lever = 'none'"}) {
        scratch.write("vault.footwork.toml", std::string{"[objects]\n"} + rule);
        const harness::Finished finished = run("solve vault.tmx --budget 300000");
        EXPECT_EQ(finished.exit_code, 3) << rule << finished.errors;
    }
}

}  // namespace
}  // namespace footwork::app
