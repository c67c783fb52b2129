#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <footwork/files/file.hpp>
#include <footwork/platformer/controller.hpp>

#include "program/harness.hpp"

namespace footwork::app {
namespace {

const std::filesystem::path foundry = std::filesystem::absolute("assets/levels/foundry.world");

TEST(FoundryStrength, IsWonWithEveryMoveAndTheReplayHolds) {
    const harness::Scratch scratch;
    const harness::Finished solved = harness::run_program(
        scratch, "solve " + foundry.string() + " --budget 3000000 --json --record win.replay");
    ASSERT_EQ(solved.exit_code, 0) << solved.out << solved.errors;
    const std::vector<std::string> moves =
        nlohmann::json::parse(solved.out)["levels"][0]["moves_used"];
    EXPECT_THAT(moves, ::testing::IsSupersetOf(optional_move_names));
    EXPECT_THAT(harness::run_program(scratch, "replay win.replay").out,
                ::testing::ContainsRegex("the same for all .*; won"));
}

TEST(FoundryStrength, IsNotWonWithoutAnyOneMove) {
    // Each lost search takes its whole budget, so the usual run tries only the first move.
    const bool is_full = std::getenv("FOOTWORK_FULL") != nullptr;
    const std::string settings = *files::read_text("assets/levels/foundry.footwork.toml");
    for (const char* pickup :
         {"Wall climb", "Pound", "Carry", "Grapple", "Combo", "Shoot", "Glide", "Flip", "Dash"}) {
        harness::Scratch scratch;
        scratch.write("less.toml", settings + "[objects]\n'" + pickup + "' = { grants = '' }\n");
        const harness::Finished finished =
            harness::run_program(scratch, "solve " + foundry.string() + " --settings less.toml" +
                                              (is_full ? "" : " --budget 1000000"));
        EXPECT_EQ(finished.exit_code, 3) << pickup << finished.errors;
        if (is_full) continue;
        EXPECT_THAT(finished.out, ::testing::HasSubstr("rooms reached: 2 of 11"));
        break;
    }
}

}  // namespace
}  // namespace footwork::app
