#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_scancode.h>
#include <gmock/gmock.h>

#include <footwork/core/random.hpp>
#include <footwork/files/tuning_file.hpp>

#include <footwork/session/script.hpp>
#include <footwork/session/toml_edit.hpp>
#include <footwork/session/trace_line.hpp>
#include "program/harness.hpp"
#include "shell/bindings.hpp"

#include "library.hpp"

namespace footwork::app {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

const ScriptWords words{.buttons = {{"right", Button::right}, {"jump", Button::jump}},
                        .aim = "aim"};

template <class Value>
std::string error_of(const Result<Value>& result) {
    return result ? "no error" : result.error().text();
}

TEST(Script, GivesOneSpanALine) {
    const std::vector<Span> expected{{30, {.buttons = {Button::right}}},
                                     {20, {.buttons = {Button::right, Button::jump}}},
                                     {60, {}}};
    EXPECT_EQ(*parse_script("30 right\n20 right jump # up\n\n# rest\n60\n", words), expected);
}

TEST(Script, ReadsTheSameHoweverItWasTyped) {
    const std::vector<Span> expected = *parse_script("3 right jump\n2 aim=1.5,-2\n", words);
    for (const char* text :
         {"3 right jump\r\n2 aim=1.5,-2", "3 right jump\r2 aim=1.5,-2\r",
          "  3.0\tRight,  JUMP \n \n2 AIM = +1.5, -2.0 \n", "3\xC2\xA0right jump\n2 aim=1.5,-2#"}) {
        const auto spans = parse_script(text, words);
        ASSERT_TRUE(spans) << error_of(spans);
        EXPECT_EQ(*spans, expected) << text;
    }
}

TEST(Script, AnAimLastsOnlyWhereTheGameSaysSo) {
    EXPECT_EQ(parse_script("1 aim=1,2\n1", words)->back().input.aim, Vec2{});
    const auto spans =
        parse_script("1\n1 aim=1,2\n1", {.aim = "aim", .aim_stays = true, .first_aim = {0, 1}});
    EXPECT_EQ(spans->front().input.aim, (Vec2{0, 1}));
    EXPECT_EQ(spans->back().input.aim, (Vec2{1, 2}));
}

TEST(Script, NamesTheLineAndTheCause) {
    const auto error = [](const char* text) { return error_of(parse_script(text, words)); };
    EXPECT_EQ(error("1\r\n\r\n5 jumb"), "line 3: unknown word 'jumb'; did you mean 'jump'?");
    for (const char* text : {"right", "-1", "2.5 right", "nan", "30right"}) {
        EXPECT_THAT(error(text), HasSubstr("is not a count of ticks")) << text;
    }
    for (const char* text : {"1 aim=1", "1 aim", "1 aim=1,inf", "1 aim=1,5,2,5"}) {
        EXPECT_THAT(error(text), HasSubstr("takes two numbers")) << text;
    }
    EXPECT_THAT(error("1 aim=1e9,0"), HasSubstr("from -1000 to 1000"));
    EXPECT_THAT(error("1\n1e300"), HasSubstr("line 2: a script may last at most"));
}

TEST(TraceLine, RoundsNumbersAndKeepsTextAsText) {
    TraceLine line;
    line.number("a", 2.5).number("b", -1e-9).number("c", 100.0).number("d", 1.0 / 3);
    line.list("e").text({}, "a\"b\n").object({}).flag("f", true);
    EXPECT_EQ(line.json(), R"({"a":2.5,"b":0,"c":100,"d":0.333333,"e":["a\"b\n",{"f":true}]})");
}

Binding key(Action action, SDL_Scancode code) { return {action, {Control::Kind::key, code}}; }

TEST(Bindings, AFileChangesOnlyTheActionsAndKeysThatItNames) {
    const Bindings bindings = *parse_bindings("version = 1\n[keys]\njump = ['W', 'Comma']");
    EXPECT_THAT(bindings, Contains(key(Action::jump, SDL_SCANCODE_W)));
    EXPECT_THAT(bindings, Contains(key(Action::jump, SDL_SCANCODE_COMMA)));
    EXPECT_THAT(bindings, Not(Contains(key(Action::jump, SDL_SCANCODE_SPACE))));
    EXPECT_THAT(bindings, Not(Contains(key(Action::up, SDL_SCANCODE_W))));
    EXPECT_THAT(bindings, Contains(key(Action::up, SDL_SCANCODE_UP)));
    EXPECT_THAT(bindings, Contains(Binding{Action::jump,
                                           {Control::Kind::pad_button, SDL_GAMEPAD_BUTTON_SOUTH}}));
    EXPECT_EQ(*parse_bindings(""), default_bindings());
}

TEST(Bindings, NamesMayBeSpelledFreely) {
    const Bindings expected = *parse_bindings("[keys]\ndash = ['Right Shift', '1']");
    for (const char* text : {"[Keys]\r\nDash = 'right_shift, 1'", "keys.dash = [' RIGHTSHIFT ', 1]",
                             "keys = {dash = ['right-shift', '1', '1']}"}) {
        const Result<Bindings> bindings = parse_bindings(text);
        ASSERT_TRUE(bindings) << error_of(bindings);
        EXPECT_EQ(*bindings, expected) << text;
    }
}

TEST(Bindings, AnEmptyListUnbindsAnAction) {
    EXPECT_THAT(*parse_bindings("keys.overlay = []"),
                Not(Contains(key(Action::overlay, SDL_SCANCODE_F1))));
}

TEST(Bindings, MistakesAreNamedWithTheNearestFix) {
    const auto error = [](const char* text) { return error_of(parse_bindings(text, "b.toml")); };
    EXPECT_EQ(error("[keys]\njmp = 'Z'"),
              "b.toml: line 2: keys.jmp: unknown key; did you mean 'keys.jump'?");
    EXPECT_THAT(error("keys.jump = 'Spase'"), HasSubstr("did you mean 'Space'?"));
    EXPECT_THAT(error("gamepad.jump = 'Space'"), HasSubstr("no key or button is called 'Space'"));
    EXPECT_THAT(error("keys.jump = true"), HasSubstr("must be a list"));
    EXPECT_THAT(error("preset = 'wasd'"), HasSubstr("unknown key"));
    EXPECT_THAT(error("version = 2"), HasSubstr("reads version = 1"));
}

std::string edited(const std::string& toml, const char* key = "jump.height") {
    const Result<std::string> text = edit_toml(toml, {key, "5"});
    return text ? *text : text.error().text();
}

TEST(TomlEdit, ReplacesAValueAndNothingElse) {
    EXPECT_EQ(edited("# mine\n[jump]  # up\nheight   =  3.25  # tall\n"),
              "# mine\n[jump]  # up\nheight   =  5  # tall\n");
    EXPECT_EQ(edited("[Jump]\r\n\"Height\"=1_0"), "[Jump]\r\n\"Height\"=5");
    EXPECT_EQ(edited("\xEF\xBB\xBFjump = {\"é\" = 'ü', height = 3} # ß"),
              "\xEF\xBB\xBFjump = {\"é\" = 'ü', height = 5} # ß");
    EXPECT_EQ(edited("note = '''\n[jump]\nheight = 1\n'''\njump.height = 2\n"),
              "note = '''\n[jump]\nheight = 1\n'''\njump.height = 5\n");
}

TEST(TomlEdit, AddsAValueInTheFilesOwnStyle) {
    EXPECT_EQ(edited("[jump]\na = 1 # one\n\n# Running\n[run]\n"),
              "[jump]\na = 1 # one\nheight = 5\n\n# Running\n[run]\n");
    EXPECT_EQ(edited("[jump]\r\n[run]"), "[jump]\r\nheight = 5\r\n[run]\r\n");
    EXPECT_EQ(edited("jump.a = 1\n[run]\n"), "jump.a = 1\njump.height = 5\n[run]\n");
    EXPECT_EQ(edited("jump = { a = 1 }"), "jump = { height = 5, a = 1 }");
    EXPECT_EQ(edited("a = 1 # end"), "a = 1 # end\n\n[jump]\nheight = 5\n");
    EXPECT_EQ(edited("version = 1\n[run]\n", "preset"), "version = 1\npreset = 5\n[run]\n");
    EXPECT_EQ(edited("[tuning.run]\na = 1\n", "tuning.preset"),
              "[tuning.run]\na = 1\n\n[tuning]\npreset = 5\n");
}

TEST(TomlEdit, AnyMixOfStylesKeepsEveryByteAndValue) {
    const std::vector<std::vector<std::string>> choices{
        {"", "# top\n", "\xEF\xBB\xBF"},
        {"", "run.a = 1\n", "run = {}\n", "run = { a = 1 } # é\n"},
        {"", "[jump]\n", "[jump]\na = [\n1, # one\n]\n", "[jump.more]\na = 1\n",
         "[ jump ]\nb.c = 1\n"},
        {"", "[air]\na = 1", "# end"}};
    Random random{7};
    for (int round = 0; round < 200; ++round) {
        std::string before;
        for (const auto& options : choices) {
            before += options[random.between(0, static_cast<int>(options.size()) - 1)];
        }
        for (const char* key : {"preset_name", "run.speed", "jump.height", "new.value"}) {
            const std::string after = edited(before, key);
            const auto parsed = files::parse_tuning(after);
            ASSERT_TRUE(parsed) << before << key << after;
            EXPECT_EQ(parsed->entries.size(), files::parse_tuning(before)->entries.size() + 1);
            EXPECT_THAT(parsed->entries,
                        Contains(::testing::Field(&files::TuningFile::Entry::key, key)));
            std::size_t kept = 0;
            for (const char letter : after) kept += letter == before[kept] ? 1 : 0;
            EXPECT_EQ(kept, before.size()) << after;
        }
    }
}

TEST(TomlEdit, AFileThatCannotTakeEveryChangeIsLeftAlone) {
    harness::Scratch scratch;
    const std::vector<TomlChange> changes{{"run.speed", "2"}, {"jump.height", "5"}};
    for (const char* text : {"[jump\n", "jump = 3\n", "[jump.height]\na = 1\n"}) {
        EXPECT_TRUE(edit_toml_file(scratch.write("t.toml", text), changes)) << text;
        EXPECT_EQ(scratch.read("t.toml"), text);
    }
}

}  // namespace
}  // namespace footwork::app
