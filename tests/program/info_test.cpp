#include <gtest/gtest.h>

#include "harness.hpp"

namespace footwork::app::harness {
namespace {

const std::string cave = tiled_map({"......", ".@.o.D", "######"});

bool holds(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

TEST(InfoCommand, ReportsSizesSpawnAndRolesAndDrawsAMap) {
    Scratch scratch;
    scratch.write("höhle 1.tmx", cave);
    const Finished finished = run_program(scratch, "info 'höhle 1.tmx' --json --map cave.svg");
    ASSERT_EQ(finished.exit_code, 0) << finished.errors;
    for (const auto* part : {R"("name":"höhle 1","width":6,"height":3)", R"("solid":6)",
                             R"("orb":1)", R"("y":1,"guessed":false)"}) {
        EXPECT_TRUE(holds(finished.out, part)) << part << " is not in " << finished.out;
    }
    EXPECT_TRUE(holds(scratch.read("cave.svg"), "</svg>"));
}

TEST(InfoCommand, NamesTheFileAndTheCauseOfABadMap) {
    Scratch scratch;
    std::string slanted = cave;
    slanted.replace(slanted.find("orthogonal"), std::string_view{"orthogonal"}.size(), "isometric");
    scratch.write("slanted.tmx", slanted);
    scratch.write("cut.tmx", cave.substr(0, cave.size() / 2));
    for (const auto& [file, cause] : {std::pair{"slanted.tmx", "isometric"}, {"cut.tmx", "line"}}) {
        const Finished finished = run_program(scratch, std::string{"info "} + file);
        EXPECT_EQ(finished.exit_code, 2);
        EXPECT_TRUE(holds(finished.errors, file) && holds(finished.errors, cause))
            << finished.errors;
        EXPECT_EQ(finished.out, "");
    }
}

TEST(InitCommand, WritesSettingsThatChangeNothingAndNeverOverwrites) {
    Scratch scratch;
    scratch.write("cave.tmx", cave);
    scratch.write("walk.txt", "60 right");
    const std::string play = "run cave.tmx --input walk.txt --trace -";
    const Finished before = run_program(scratch, play);
    ASSERT_TRUE(holds(before.out, R"("won":true)"));

    ASSERT_EQ(run_program(scratch, "init cave.tmx").exit_code, 0);
    EXPECT_TRUE(holds(scratch.read("cave.footwork.toml"), "version = 1"));
    EXPECT_EQ(run_program(scratch, play).out, before.out);

    scratch.write("cave.footwork.toml", "# Mine.\n");
    EXPECT_EQ(run_program(scratch, "init cave.tmx").exit_code, 2);
    EXPECT_EQ(scratch.read("cave.footwork.toml"), "# Mine.\n");
}

}  // namespace
}  // namespace footwork::app::harness
