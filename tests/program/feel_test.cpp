#include <gtest/gtest.h>

#include "harness.hpp"

namespace footwork::app::harness {
namespace {

double figure(const std::string& json, const std::string& key) {
    const std::size_t at = json.find('"' + key + "\":");
    return at == std::string::npos ? -1 : std::stod(json.substr(at + key.size() + 3));
}

TEST(FeelCommand, MeasuresATuningFileAndPlotsItsMoves) {
    Scratch scratch;
    scratch.write("high.toml", "preset = \"classic\"\n[jump]\nheight = 4\n");
    const Finished finished =
        run_program(scratch, "feel --tuning high.toml --json --plot arcs.svg");
    ASSERT_EQ(finished.exit_code, 0) << finished.errors;
    EXPECT_NEAR(figure(finished.out, "jump_height"), 4, 0.01);
    EXPECT_NEAR(figure(finished.out, "air_time"), 0.36 + 0.4, 0.02);
    EXPECT_NEAR(figure(finished.out, "time_to_top_speed"), 1.0 / 60, 1e-6);
    EXPECT_EQ(figure(finished.out, "stopping_distance"), 0);
    EXPECT_NEAR(figure(finished.out, "highest_ledge"), 4 + 1.9, 0.02);
    EXPECT_GT(figure(finished.out, "widest_gap"), 0.76 * 8 + 0.8);
    EXPECT_NE(scratch.read("arcs.svg").find("hang_jump: 2.10 high"), std::string::npos);
}

TEST(FeelCommand, RefusesABadTuningAndNeverWritesOverIt) {
    Scratch scratch;
    scratch.write("typo.toml", "[jump]\nhieght = 4\n");
    const Finished typo = run_program(scratch, "feel --tuning typo.toml");
    EXPECT_EQ(typo.exit_code, 2);
    EXPECT_NE(typo.errors.find("did you mean 'jump.height'"), std::string::npos) << typo.errors;

    scratch.write("mine.toml", "preset = \"basic\"\n");
    EXPECT_EQ(run_program(scratch, "feel --tuning mine.toml --plot mine.toml").exit_code, 2);
    EXPECT_EQ(scratch.read("mine.toml"), "preset = \"basic\"\n");
}

}  // namespace
}  // namespace footwork::app::harness
