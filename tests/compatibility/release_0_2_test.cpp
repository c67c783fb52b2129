#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <footwork/files/file.hpp>
#include <footwork/files/save_file.hpp>
#include <footwork/replay/snapshot.hpp>
#include <footwork/testing/ascii_level.hpp>

namespace footwork {
namespace {

/// A hero that can glide, beside a switch, a checkpoint and a ledge.
Game ledge_game() {
    auto drawn = *testing::read_ascii_level(*files::read_text("tests/compatibility/0.2/ledge.txt"));
    drawn.level.things.push_back({.role = Role::switch_,
                                  .box = Box{0, 0, 1, 1}.moved(drawn.marks.at('1').corner()),
                                  .properties = {{{"grants", std::string{"open"}}}}});
    HeroTuning tuning;
    tuning.glide.enabled = true;
    return Game{drawn.level, HeroController{tuning}};
}

TEST(Release02, Save) {
    const Result<Save> save = files::read_save("tests/compatibility/0.2/save.json");
    ASSERT_TRUE(save) << save.error().text();
    EXPECT_EQ(save->values.number("coins", 0), 12);
    Game game = ledge_game();
    EXPECT_THAT(game.load(*save), ::testing::IsEmpty());
    EXPECT_EQ(game.hero().body.position, (Vec2{7.5, 8}));
    EXPECT_EQ(game.orbs_left(), 1);
    EXPECT_TRUE(game.flag("open"));
}

TEST(Release02, SnapshotOfAGlide) {
    Game game = ledge_game();
    const std::string bytes = *files::read_file("tests/compatibility/0.2/ledge.snapshot");
    const std::optional<Error> error = load_snapshot(game, std::as_bytes(std::span{bytes}));
    ASSERT_FALSE(error) << error->text();
    EXPECT_EQ(game.state().tally.tick, 64U);
    EXPECT_EQ(game.hero().machine.current, game.controller().states().find("glide"));
    EXPECT_NEAR(game.hero().body.position.x.to_double(), 10.695, 0.001);
    EXPECT_EQ(game.orbs_left(), 1);
    EXPECT_TRUE(game.flag("open"));
}

}  // namespace
}  // namespace footwork
