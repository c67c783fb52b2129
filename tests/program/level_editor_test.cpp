#include <SDL3/SDL_hints.h>
#include <gmock/gmock.h>

#include "program/harness.hpp"
#include "shell/player.hpp"

namespace footwork::app::editing {
namespace {

using ::testing::HasSubstr;

std::string with_rule(const std::string& toml, const char* key, const char* value) {
    const Result<std::string> text = edit_toml(toml, {key, value, {"objects", "My Mine"}, "role"});
    return text ? *text : text.error().text();
}

TEST(TomlEdit, ARuleGrowsFromAValueToATableAndBack) {
    const std::string plain = "[objects]\n\"My Mine\" = 'hazard'  # bang\n";
    const std::string boxed =
        "[objects]\n\"My Mine\" = { role = 'hazard', hitbox = [1] }  # bang\n";
    EXPECT_EQ(with_rule("[objects]\n", "role", "'orb'"), "[objects]\n\"My Mine\" = 'orb'\n");
    EXPECT_EQ(with_rule(plain, "hitbox", "[1]"), boxed);
    EXPECT_EQ(with_rule(plain, "hitbox", ""), plain);
    EXPECT_EQ(with_rule(boxed, "kind", ""), boxed);
    EXPECT_THAT(with_rule(boxed, "role", "'orb'"), HasSubstr("{ role = 'orb', hitbox = [1] }"));
    EXPECT_THAT(with_rule(boxed, "hitbox", ""), HasSubstr("= { role = 'hazard' }  # bang"));
    EXPECT_THAT(with_rule(boxed, "role", ""), HasSubstr("= { hitbox = [1] }  # bang"));
    EXPECT_EQ(with_rule(with_rule(boxed, "role", ""), "hitbox", ""), "[objects]\n# bang\n");
}

TEST(TomlEdit, AKeyIsRemovedHoweverItIsWritten) {
    EXPECT_EQ(with_rule("[objects.'My Mine']\r\nhitbox = [\r\n1]\r\nspeed = 1\r\n", "hitbox", ""),
              "[objects.'My Mine']\r\nspeed = 1\r\n");
    EXPECT_EQ(with_rule("a = 1\nobjects.'my mine'.role = 'orb'", "role", ""), "a = 1\n");
    EXPECT_EQ(with_rule("objects = { 'a, b' = 1, 'My Mine' = 'orb', c = 2 }", "role", ""),
              "objects = { 'a, b' = 1, c = 2 }");
}

/// Works the overlay of a window that is never shown.
class Editing : public ::testing::Test {
protected:
    static constexpr std::string_view settings = "# Mine.\nunits = \"pixels\"  # as in Tiled\n";

    void SetUp() override {
        SDL_SetHint(SDL_HINT_AUDIO_DRIVER, "none");
        SDL_setenv_unsafe("XDG_DATA_HOME", (scratch / "").c_str(), 1);
        if (!Window::open(Window::Kind::offscreen)) GTEST_SKIP() << "there is no OpenGL";
        scratch.write("level.footwork.toml", settings);
        const std::string map = harness::tiled_map(
            {"....................", "........@.o.......D.", "####################"});
        player = *Player::open({.source = {.file = scratch.write("level.tmx", map)}},
                               Window::Kind::offscreen);
        player->handle(
            {.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_F1, .down = true}});
        frame();
        editor.attach(session());
    }

    void frame() {
        player->update(1.0 / 60);
        player->draw();
    }
    void mouse(Point in_level, std::optional<bool> is_down = {}) {
        const Point at = session().view().world_to_screen()->to_screen(in_level);
        const auto x = static_cast<float>(at.x);
        const auto y = static_cast<float>(at.y);
        player->handle({.motion = {.type = SDL_EVENT_MOUSE_MOTION, .x = x, .y = y}});
        if (is_down) {
            player->handle({.button = {.type = *is_down ? SDL_EVENT_MOUSE_BUTTON_DOWN
                                                        : SDL_EVENT_MOUSE_BUTTON_UP,
                                       .button = SDL_BUTTON_LEFT,
                                       .down = *is_down,
                                       .x = x,
                                       .y = y}});
        }
        frame();
    }
    void drag(Point from, Point to) {
        mouse(from);
        mouse(from, true);
        mouse(to);
        mouse(to, false);
    }

    [[nodiscard]] Session& session() const { return *player->session(); }
    [[nodiscard]] const Game& game() const { return *session().simulation().platformer(); }

    harness::Scratch scratch;
    std::unique_ptr<Player> player;
    LevelEditor editor;
};

TEST_F(Editing, ADraggedSpawnIsPlayedAtOnceAndWrittenOnlyWhenSaved) {
    drag({8.5, 1}, {7, 1});
    EXPECT_EQ(game().hero().body.position, (Vec2{7, 1}));
    EXPECT_EQ(scratch.read("level.footwork.toml"), settings);
    ASSERT_TRUE(editor.save());
    EXPECT_EQ(scratch.read("level.footwork.toml"), std::string{settings} + "spawn = [224, 64]\n");
}

TEST_F(Editing, AClickIsNoAttackAndTheChosenPartsBoxCanBeDragged) {
    mouse({9.5, 0.5}, true);
    mouse({9.5, 0.5}, false);
    EXPECT_EQ(session().simulation().machine().current, "idle");
    drag({9.5, 1}, {9.5, 0.5});
    EXPECT_THAT(session().draft().summary(),
                ::testing::ElementsAre(HasSubstr("hitbox = [0, 0, 1, 0.5]")));
    for (int tick = 0; tick < 30; ++tick) player->update(1.0 / 60);
    EXPECT_EQ(game().hero().body.position.y, 0.5);
}

TEST_F(Editing, ARoleCanBeUndoneAndOutlastsAChangeToTheFile) {
    editor.choose_at({10.5, 1}, 0.1);
    ASSERT_EQ(editor.part()->role, Role::orb);
    editor.set_role("checkpoint");
    editor.set_role("bee");
    EXPECT_EQ(game().enemies().size(), 1U);
    editor.undo();
    EXPECT_EQ(editor.part()->role, Role::checkpoint);

    scratch.write("level.footwork.toml", "# Changed meanwhile.\n");
    for (int tick = 0; tick < 30; ++tick) player->update(1.0 / 60);
    editor.attach(session());
    EXPECT_EQ(editor.part()->role, Role::checkpoint);
    ASSERT_TRUE(editor.save());
    EXPECT_EQ(scratch.read("level.footwork.toml"),
              "# Changed meanwhile.\n\n[objects]\norb = \"checkpoint\"\n");
}

TEST_F(Editing, WhatCannotBeUsedIsRefusedAndChangesNothing) {
    editor.place({Role::spawn, {90, 1, 0, 0}});
    EXPECT_THAT(editor.problem().value().text(), HasSubstr("outside the level"));
    editor.place({Role::door, {3.5, 0.5, 0, 0}});
    EXPECT_THAT(editor.problem().value().text(), HasSubstr("in the ground"));

    editor.choose_at({10.5, 1}, 0.1);
    editor.choose_match(editor.part()->matches.size() - 1, false);
    editor.set_role("solid");
    EXPECT_THAT(editor.problem().value().text(), HasSubstr("would not change this part"));
    EXPECT_TRUE(session().draft().empty());
}

}  // namespace
}  // namespace footwork::app::editing
