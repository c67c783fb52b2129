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

TEST(Release02, Make) {
    Game game = ledge_game();
    for (int tick = 0; tick < 300 && game.controller().states().find("glide") != game.hero().machine.current; ++tick)
        game.step({.buttons = game.hero().body.position.x > 7.2 && tick % 20 > 2 && game.hero().body.position.y < 6.5 ? Buttons{Button::right, Button::jump} : Buttons{Button::right}});
    Save save = game.save();
    save.values.values["coins"] = 12.0;
    ASSERT_FALSE(files::write_save("tests/compatibility/0.2/save.json", save));
    const auto bytes = save_snapshot(game);
    ASSERT_FALSE(files::write_file("tests/compatibility/0.2/ledge.snapshot", std::string{reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
    printf("%d %f %f\n", int(game.state().tally.tick), game.hero().body.position.x.to_double(), game.hero().body.position.y.to_double());
}

}  // namespace
}  // namespace footwork
