#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <footwork/session/live_tuning.hpp>
#include "games/games.hpp"
#include "harness.hpp"

#include "library.hpp"

namespace footwork::app::harness {
namespace {
namespace stated {

using ::testing::HasSubstr;

constexpr auto phaser_hero = R"(units = "pixels"  # as in Phaser

[tuning]
preset = "plain"
run.speed = 160
air.gravity = 900
jump.speed = 330
)";

nlohmann::json json_from(const Scratch& scratch, const std::string& arguments) {
    const Finished finished = run_program(scratch, arguments + " --json");
    EXPECT_EQ(finished.exit_code, 0) << finished.errors;
    return nlohmann::json::parse(finished.out);
}

TEST(FeelOfALevel, IsInItsOwnUnits) {
    Scratch scratch;
    scratch.write("a.tmx", tiled_map({"@..D", "####"}));
    scratch.write("b.tmx", tiled_map({"@..D", "####"}));
    scratch.write("a.footwork.toml", phaser_hero);
    for (const std::string way :
         {"a.tmx", "b.tmx --settings a.footwork.toml", "b.tmx --tuning a.footwork.toml",
          "--tuning a.footwork.toml", "--settings a.footwork.toml"}) {
        const nlohmann::json feel = json_from(scratch, "feel " + way);
        EXPECT_EQ(feel["units"], "pixels") << way;
        EXPECT_NEAR(feel["jump_height"].get<double>(), 57.75, 0.1) << way;
        EXPECT_NEAR(feel["top_speed"].get<double>(), 160, 0.01) << way;
    }
    EXPECT_THAT(run_program(scratch, "feel a.tmx").out, HasSubstr("160.00 pixels/s"));
    EXPECT_EQ(json_from(scratch, "feel b.tmx")["units"], "tiles");
}

TEST(StatedEdges, DecideTheVerdict) {
    Scratch scratch;
    scratch.write("wall.tmx", tiled_map({"...#...", ".@.#.D.", "#######"}));
    EXPECT_EQ(run_program(scratch, "solve wall.tmx").exit_code, 0);
    scratch.write("wall.footwork.toml", "[edges]\ntop = 'wall'");
    EXPECT_THAT(run_program(scratch, "solve wall.tmx --budget 200000").exit_code,
                ::testing::AnyOf(1, 3));

    scratch.write("field.tmx", tiled_map({".@.....", "###..##"}));
    scratch.write("field.footwork.toml", "[edges]\nright = 'exit'");
    EXPECT_EQ(run_program(scratch, "solve field.tmx --record won.replay").exit_code, 0);
    EXPECT_EQ(run_program(scratch, "replay won.replay").exit_code, 0);
}

TEST(AWin, IsReportedWithItsHeroAndWhatItsRouteNeeded) {
    Scratch scratch;
    scratch.write("wall.tmx", tiled_map({"...#...", ".@.#.D.", "#######"}));
    EXPECT_THAT(run_program(scratch, "solve wall.tmx").out,
                ::testing::AllOf(HasSubstr("hero: default"), HasSubstr("moves used: jump"),
                                 HasSubstr("the route leaves the map")));

    std::string corridor = tiled_map({"###########", ".@.......D.", "###########"});
    corridor.insert(corridor.find("</objectgroup>"), R"(<object type="boar" x="176" y="64"/>)");
    scratch.write("corridor.tmx", corridor);
    scratch.write("corridor.footwork.toml", "[tuning]\npreset = 'plain'\nhealth.points = 100");
    EXPECT_THAT(run_program(scratch, "solve corridor.tmx").out, HasSubstr("the route takes"));
    const nlohmann::json level = json_from(scratch, "solve corridor.tmx")["levels"][0];
    EXPECT_EQ(level["hero"], "corridor.footwork.toml");
    EXPECT_EQ(level["goal"], "door");
    EXPECT_TRUE(level["moves_used"].is_array());
    EXPECT_GT(level["damage_taken"].get<int>(), 0);
    EXPECT_EQ(level["leaves_map"], false);
}

/// Two maps that lie apart, each with a wall two tiles high before its door.
std::filesystem::path two_maps(Scratch& scratch, const std::string& settings) {
    const std::string map = tiled_map({".......", "...#...", ".@.#.D.", "#######"});
    scratch.write("low.tmx", map);
    scratch.write("High 1.5.tmx", map);
    scratch.write("game.footwork.toml", settings);
    return scratch.write("game.world",
                         R"({"type":"world","maps":[{"fileName":"low.tmx","x":0,"y":0},
                                        {"fileName":"High 1.5.tmx","x":900,"y":0}]})");
}

constexpr auto one_higher = R"(units = "pixels"
[tuning]
preset = "plain"
run.speed = 128
jump.height = 32
[levels."High 1.5".tuning]
jump.height = 96
)";

TEST(LevelTuning, IsWhatEveryCommandUsesForThatLevel) {
    Scratch scratch;
    two_maps(scratch, one_higher);
    EXPECT_NEAR(json_from(scratch, "feel game.world")["jump_height"].get<double>(), 32, 0.1);
    EXPECT_NEAR(
        json_from(scratch, "feel game.world --level 'High 1.5'")["jump_height"].get<double>(), 96,
        0.1);

    const std::string verdicts = run_program(scratch, "solve game.world --budget 200000").out;
    EXPECT_THAT(verdicts, ::testing::ContainsRegex("low: (impossible|not_found)"));
    EXPECT_THAT(verdicts, HasSubstr("High 1.5: solved"));
    ASSERT_EQ(
        run_program(scratch, "solve game.world --level 'High 1.5' --record won.replay").exit_code,
        0);
    EXPECT_EQ(run_program(scratch, "replay won.replay").exit_code, 0);
}

/// Moves sliders and saves, and checks that the game then loads as it was.
void slide_and_save(const Source& source, const std::filesystem::path& file,
                    std::string_view preset,
                    const std::vector<std::pair<std::string_view, double>>& slides) {
    const Result<OpenGame> game = open_game(source);
    ASSERT_TRUE(game) << game.error().text();
    LiveTuning live{*game->simulation};
    if (!preset.empty()) {
        ASSERT_FALSE(live.choose_preset(preset));
    }
    for (const auto& [key, value] : slides)
        ASSERT_FALSE(find_field(game->simulation->tuning_fields(), key)->set(value));
    const std::optional<Error> error = live.save(file, true);
    ASSERT_FALSE(error) << error->text();

    const Result<OpenGame> again = open_game(source);
    ASSERT_TRUE(again) << again.error().text();
    EXPECT_THAT(LiveTuning{*again->simulation}.stored(),
                ::testing::Pointwise(::testing::DoubleNear(1e-6), live.values()));
}

TEST(LiveTuningInPixels, IsSavedInPixels) {
    Scratch scratch;
    const Source source{.file = scratch.write("a.tmx", tiled_map({"@..D", "####"}))};
    slide_and_save(source, scratch.write("a.footwork.toml", phaser_hero), "",
                   {{"run.speed", 6}, {"body.width", 0.1}, {"run.stop_seconds", 0.25}});
    const std::string saved = scratch.read("a.footwork.toml");
    for (const char* line : {"# as in Phaser\n", "run.speed = 192\n", "body.width = 3.2\n",
                             "run.stop_seconds = 0.25\n", "air.gravity = 900\n"})
        EXPECT_THAT(saved, HasSubstr(line));
    slide_and_save(source,
                   scratch.write("a.footwork.toml", "units = 'pixels per tick'\nscale = 0.7\n"), "",
                   {{"air.gravity", 1000}, {"body.height", 0.1}});
}

TEST(LiveTuningInPixels, IsSavedWhereOnlyAPresetWasNamed) {
    Scratch scratch;
    const Source source{.file = scratch.write("a.tmx", tiled_map({"@..D", "####"}))};
    for (const char* preset : {"", "plain"}) {
        slide_and_save(source, scratch.write("a.footwork.toml", "# Ours\ntuning = 'classic'\n"),
                       preset, {{"run.speed", 6}});
        EXPECT_THAT(scratch.read("a.footwork.toml"), HasSubstr("# Ours\n"));
    }
}

TEST(LiveTuningInPixels, IsSavedInTheTableOfItsLevel) {
    Scratch scratch;
    const Source source{.file = two_maps(scratch, one_higher), .level = "High 1.5"};
    slide_and_save(source, scratch / "game.footwork.toml", "", {{"run.speed", 8}});
    EXPECT_EQ(scratch.read("game.footwork.toml"), std::string{one_higher} + "run.speed = 256\n");
    slide_and_save(source, scratch / "game.footwork.toml", "default", {});
    EXPECT_TRUE(
        scratch.read("game.footwork.toml")
            .starts_with("units = \"pixels\"\n[tuning]\npreset = \"plain\"\nrun.speed = 128\n"));
}

}  // namespace stated
}  // namespace
}  // namespace footwork::app::harness
