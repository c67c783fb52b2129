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

/// One tile layer that says nothing of its tiles, a start, and an object that means nothing to us.
constexpr auto unmarked =
    R"(<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="80" columns="8"><tile id="2" type="Gizmo"/></tileset>
    <layer name="Backdrop" width="4" height="2"><data encoding="csv">9,9,0,0,0,0,0,0</data></layer>
    <layer name="Tile Layer 1" width="4" height="2"><data encoding="csv">0,0,0,3,1,1,1,1</data></layer>
    <objectgroup name="Things"><object name="Player" x="8" y="16"/><object name="Old one" type="Relic" x="24" y="16"/></objectgroup>
    </map>)";

TEST(InfoCommand, PutsDoubtsFirstWithTheirTilesAndSaysHowToGiveAGoal) {
    Scratch scratch;
    scratch.write("a.tmx", unmarked);
    const std::string text = run_program(scratch, "info a.tmx").out;
    std::size_t place = 0;
    for (const auto* part :
         {"Doubtful", "layer 'Tile Layer 1'", "tiles 1 x4, 3 of class 'Gizmo' x1",
          "objects 'Relic' named 'Old one' x1", "With a role", "object 'Player'", "With no role",
          "tiles 9 x2", "There is no goal", "goal = [x, y]"}) {
        place = text.find(part, place);
        ASSERT_NE(place, std::string::npos) << part << " is missing or out of order in " << text;
    }
    const std::string json = run_program(scratch, "info a.tmx --json").out;
    EXPECT_TRUE(holds(
        json,
        R"("parts":[{"part":"layer 'Tile Layer 1'","role":"solid","count":5,"guessed":true,"doubtful":true)"))
        << json;
    EXPECT_TRUE(
        holds(json, R"("members":[{"tile":"1","count":4},{"tile":"3","class":"Gizmo","count":1}])"))
        << json;

    scratch.write("a.footwork.toml", "tiles.3 = 'door'");
    EXPECT_FALSE(holds(run_program(scratch, "info a.tmx").out, "goal = "));
}

TEST(InitCommand, ListsTilesAndConfirmsNoDoubtfulGuess) {
    Scratch scratch;
    scratch.write("a.tmx", unmarked);
    ASSERT_EQ(run_program(scratch, "init a.tmx").exit_code, 0);
    const std::string settings = scratch.read("a.footwork.toml");
    for (const auto* part :
         {"[tiles]\n# \"1\" = \"solid\"  # 4 of layer 'Tile Layer 1'\n# \"3\" = ",
          "[layers]\n# \"Tile Layer 1\" = \"solid\"  # doubtful", "tiles 9 x2", "# goal = "}) {
        EXPECT_TRUE(holds(settings, part)) << part << " is not in " << settings;
    }
    EXPECT_TRUE(holds(run_program(scratch, "info a.tmx").out, "Doubtful"));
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
