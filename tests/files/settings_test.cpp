#include <gtest/gtest.h>

#include <footwork/files/file.hpp>
#include <footwork/platformer/tuning.hpp>

#include "samples.hpp"

namespace footwork::files::samples {
namespace {

Result<HeroTuning> tuning_from(std::string_view toml) {
    const Result<TuningFile> file = parse_tuning(toml, "feel.toml");
    return file ? make_tuning(*file, hero_preset) : file.error();
}

std::string tuning_error(std::string_view toml) {
    const Result<HeroTuning> tuning = tuning_from(toml);
    return tuning ? "accepted" : tuning.error().text();
}

TEST(File, IsReplacedWholeAndReadWithinALimit) {
    const Folder folder;
    folder.write("a", "old");
    const auto path = folder.write("a", "four");
    EXPECT_EQ(*read_file(path, 4), "four");
    EXPECT_HAS(read_file(path, 3).error().text(), "larger than the limit of 3 bytes");
    EXPECT_HAS(read_file(folder.path).error().text(), "is a folder");
    EXPECT_HAS(read_file(folder.path / "b").error().text(), "b: cannot open it");
    EXPECT_HAS(read_text(folder.write("a", "\xFF\xFEx")).error().text(), "save it as UTF-8");
}

TEST(File, AFailedWriteLeavesNothingBehind) {
    const Folder folder;
    folder.write("taken/kept", "kept");
    EXPECT_TRUE(write_file(folder.path / "taken", "new"));
    EXPECT_TRUE(write_file(folder.path / "absent" / "a", "new"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path}, {}), 1);
}

TEST(File, AStreamThatFailsLeavesTheOldFile) {
    const Folder folder;
    const auto path = folder.write("a", "old");
    const auto error = stream_file(path, [&](std::ostream& stream) {
        stream << "new" << std::flush;
        EXPECT_EQ(*read_file(path), "old");
        return Error{.message = "stopped"};
    });
    EXPECT_EQ(error.value().message, "stopped");
    EXPECT_EQ(*read_file(path), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path}, {}), 1);
}

TEST(TuningFile, BrokenSyntaxIsAnErrorOnItsLine) {
    for (const std::string line : {"[=]", "[[.a]]", "[ #", "a = [}", "a = [1,}", "a = {b=}",
                                   "a = 1979-05-27T:", "a = 07:x", "a = '", "a = \"\"\"\\ é\"\"\""})
        EXPECT_HAS(tuning_error("\n" + line), "feel.toml: line ");
    EXPECT_HAS(tuning_error("\nhöhe = 3"), "line 2: has 'öhe' outside quotes");
    EXPECT_HAS(tuning_error("preset = “classic”"), "has '“classic”' outside quotes");
    for (const char* line :
         {"a = 3'é'", "a = 3.\"é\"", "a = [1, 2='é']", "a = {b = [{c = 1}, 2{'é']}"})
        EXPECT_HAS(tuning_error(line), "outside quotes");
    EXPECT_HAS(tuning_error("[version]\na = [inf, 2]"), "is '{a = inf, 2}'");
    EXPECT_HAS(tuning_error("preset = ''"), "line 1: preset: must be a name");
    EXPECT_HAS(refusal(tmx(""), "tuning = ''"), "line 1: tuning: must name a preset or a file");
}

TEST(TuningFile, ReadsAsItIsPasted) {
    EXPECT_EQ(tuning_from("# Höhe's \"\rjump.height\u00A0=\u00A05\r")->jump.height, 5);
    EXPECT_EQ(parse_tuning(R"("é\"é" = """é""é"""")"
                           "\n'é' = 'é\\'")
                  ->entries.size(),
              2U);
}

TEST(TuningFile, TakesQuotedLettersWhereverTomlHasStrings) {
    const Result<TuningFile> read =
        parse_tuning("a=1\nb.'é'=[1,'é', # é\n 2,\"é\"]\nc={d=1,e.'é'='é'}\n[f.'é']\n'é'.g='é'");
    ASSERT_TRUE(read) << read.error().text();
    EXPECT_EQ(read->entries.size(), 5U);
}

TEST(TuningFile, ChangesAPreset) {
    const Result<HeroTuning> tuning = tuning_from(
        "version = 1\r\npreset = 'Classic'\r\n[Jump]\r\nheight = 5\r\n[dash]\r\nenabled = true");
    ASSERT_TRUE(tuning) << tuning.error().text();
    EXPECT_EQ(tuning->jump.height, 5);
    EXPECT_TRUE(tuning->dash.enabled);
    EXPECT_EQ(tuning->body.height, hero_preset("classic")->body.height);
}

TEST(TuningFile, ErrorsNameTheFileTheLineAndTheKey) {
    EXPECT_EQ(tuning_error("[jump]\nhieght = 3"),
              "feel.toml: line 2: jump.hieght: unknown key; did you mean 'jump.height'?");
    EXPECT_HAS(tuning_error("\njump.height = -1"),
               "feel.toml: line 2: jump.height: is -1; it must be from 0");
    EXPECT_HAS(tuning_error("jump.height = nan"), "is nan");
    EXPECT_HAS(tuning_error("jump.height = '3'"), "it must be a number, with no quotes");
    EXPECT_HAS(tuning_error("jump.height = true"), "it must be a number");
    EXPECT_HAS(tuning_error("preset = 'clasic'"), "line 1: preset: ");
    EXPECT_HAS(tuning_error("version = 2"), "this Footwork reads version = 1");
    EXPECT_HAS(tuning_error("\n\n[jump"), "feel.toml: line 3: ");
    std::string deep;
    for (int part = 0; part < 100'000; ++part) deep += "a.";
    EXPECT_HAS(tuning_error(deep + "a = 1"), "nested too deeply");
}

TEST(TuningFile, WhatIsWrittenReadsBack) {
    HeroTuning classic = *hero_preset("classic");
    HeroTuning again = *tuning_from(tuning_toml(fields(classic)));
    const std::vector<Field> read = fields(again);
    for (const Field& field : fields(classic))
        EXPECT_DOUBLE_EQ(find_field(read, field.key)->get(), field.get()) << field.key;
}

TEST(Settings, PathsAreRelativeToTheFile) {
    const Folder folder;
    folder.write("maps/feel.toml", "preset = 'basic'\n[enemy.Grub]\nspeed = 1");
    const auto settings = read_settings(folder.write(
        "maps/a.footwork.toml",
        "tuning = 'feel.toml'\ncharacter = 'fox.glb'\nart.hero = '../hero.json'\nsounds.Jump = "
        "'hop.wav'\nclips.run = 'Sprint'\nobjects.x = 'grub'"));
    ASSERT_TRUE(settings) << settings.error().text();
    EXPECT_EQ(settings->tuning.preset, "basic");
    EXPECT_EQ(settings->tuning.enemies.at(0).key, "Grub.speed");
    EXPECT_EQ(settings->character, folder.path / "maps/fox.glb");
    EXPECT_EQ(settings->art.at("hero"), folder.path / "hero.json");
    EXPECT_EQ(settings->sounds.at("jump"), folder.path / "maps/hop.wav");
    EXPECT_EQ(settings->clips.at("run"), "Sprint");
    EXPECT_EQ(settings->rules.at(0).role, Role::enemy);
}

TEST(Settings, MayHoldTheTuningItself) {
    const LevelFile file =
        load_file(tmx(floor_layer()), "[tuning]\npreset = 'classic'\njump.height = 6");
    EXPECT_EQ(make_tuning(file.settings.tuning, hero_preset)->jump.height, 6);
}

TEST(Settings, MistakesAreNamed) {
    const std::string map = tmx(floor_layer());
    EXPECT_HAS(refusal(map, "scael = 2"),
               "level.footwork.toml: line 1: scael: unknown key; did you mean 'scale'?");
    EXPECT_HAS(refusal(map, "scale = 0"), "scale: must be a number from");
    EXPECT_HAS(refusal(map, "[layers]\na = 'soild'"),
               "line 2: layers.a: unknown role 'soild'; did you mean 'solid'?");
    EXPECT_HAS(refusal(map, "[layers]\nscale = 2"), "must stand above the first [table]");
    EXPECT_HAS(refusal(map, "spawn = 3"), "must be two numbers");
    EXPECT_HAS(refusal(map, "spawn = [500, 1]"),
               "spawn: is deep in the ground or outside the level");
    EXPECT_HAS(refusal(map, "tuning = 'gone.toml'"), "gone.toml: cannot open it");
}

}  // namespace
}  // namespace footwork::files::samples
