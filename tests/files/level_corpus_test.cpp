#include <gtest/gtest.h>
#include <fstream>
#include <nlohmann/json.hpp>

#include <footwork/game/game.hpp>

#include "samples.hpp"
#include "support/corpus.hpp"

namespace footwork::files::samples {
namespace {

using testing::corpus;
using testing::side_view_games;

class LevelCorpus : public ::testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(corpus))
            GTEST_SKIP() << "the third-party levels are not in " << corpus;
    }
};

nlohmann::json figures_of(const LevelFile& file) {
    nlohmann::json levels;
    for (const LoadedLevel& loaded : file.levels) {
        const auto& [width, height, tile_width, tile_height, tiles, objects] = loaded.figures;
        levels.push_back({{"name", loaded.level.name},
                          {"width", width},
                          {"height", height},
                          {"tile_width", tile_width},
                          {"tile_height", tile_height},
                          {"tiles", tiles},
                          {"objects", objects}});
    }
    return levels;
}

/// How far the hero gets on foot in a second.
Fixed walk(Game game, Button direction) {
    const Fixed start = game.hero().body.position.x;
    Fixed farthest = 0;
    for (int tick = 0; tick < 60 && game.deaths() == 0; ++tick) {
        game.step(Input{.buttons = {direction}});
        if (game.hero().body.grounded())
            farthest = greater(farthest, abs(game.hero().body.position.x - start));
    }
    return farthest;
}

TEST_F(LevelCorpus, FiguresAgreeWithAnIndependentReader) {
    const auto expected = nlohmann::json::parse(std::ifstream{corpus / "expected.json"});
    EXPECT_GT(expected.size(), 60U);
    for (const auto& [name, entry] : expected.items()) {
        if (has(name, "hexagonal") || has(name, "oblique")) continue;
        const Result<LevelFile> file = load_levels(corpus / name);
        EXPECT_EQ(file ? figures_of(*file).dump() : file.error().text(), entry["levels"].dump())
            << name;
    }
}

TEST_F(LevelCorpus, OtherOrientationsAreRefusedByName) {
    EXPECT_HAS(load_levels(corpus / "rs-tiled/tiled_oblique.tmx").error().text(), "oblique");
    EXPECT_HAS(load_levels(corpus / "pytiled-parser/map_tests/hexagonal/map.json").error().text(),
               "hexagonal");
}

TEST_F(LevelCorpus, TheHeroStandsAndWalksInEveryGameWithNoSettings) {
    for (const std::string_view name : side_view_games) {
        Game game{load_levels(corpus / name)->chosen_level().level};
        for (int tick = 0; tick < 120; ++tick) game.step(Input{});
        EXPECT_TRUE(game.hero().body.grounded() && game.deaths() == 0 && !game.won()) << name;
        EXPECT_GE(greater(walk(game, Button::left), walk(game, Button::right)).to_double(), 1.5)
            << name;
    }
}

TEST_F(LevelCorpus, WritingDownTheGuessesChangesNothing) {
    for (const std::string_view name : side_view_games) {
        const Folder folder;
        const LevelFile guessed = *load_levels(corpus / name);
        const auto stated = load_levels(
            corpus / name, {.settings = folder.write("a.toml", guessed_settings(guessed))});
        ASSERT_TRUE(stated) << name << stated.error().text();
        EXPECT_EQ(warnings_of(*stated), warnings_of(guessed)) << name;
        for (std::size_t index = 0; index < guessed.levels.size(); ++index) {
            EXPECT_EQ(stated->levels[index].level.hash(), guessed.levels[index].level.hash())
                << name;
        }
    }
}

}  // namespace
}  // namespace footwork::files::samples
