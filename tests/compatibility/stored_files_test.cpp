#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_scancode.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include <unistd.h>

#include <footwork/files/enemy_file.hpp>
#include <footwork/files/file.hpp>
#include <footwork/files/level_file.hpp>
#include <footwork/hammer/tuning.hpp>
#include <footwork/replay/replay.hpp>
#include <footwork/replay/snapshot.hpp>
#include <footwork/testing/ascii_level.hpp>
#include <footwork/third_person/tuning.hpp>

#include <footwork/session/baseline.hpp>
#include "commands/command.hpp"
#include "games/games.hpp"
#include "hammer/save_file.hpp"
#include "library.hpp"
#include "shell/bindings.hpp"
#include "shell/preferences.hpp"

#define ASSERT_READ(result) ASSERT_TRUE(result) << (result).error().text()

namespace footwork::app {
namespace {

using ::testing::Contains;

const std::filesystem::path folder = "tests/compatibility/0.1";

files::TuningFile tuning_file(std::string_view name) {
    const Result<files::TuningFile> file = files::read_tuning(name, folder);
    EXPECT_TRUE(file) << file.error().text();
    return file ? *file : files::TuningFile{};
}

/// Each file names every key that its game had.
TEST(Release01, Tunings) {
    const auto hero = files::make_tuning(tuning_file("platformer.toml"), hero_preset);
    ASSERT_READ(hero);
    EXPECT_EQ(hero->jump.height, 3.5);
    EXPECT_TRUE(hero->dash.enabled);
    const auto walker = files::make_tuning(tuning_file("rpg.toml"), third_person::preset);
    ASSERT_READ(walker);
    EXPECT_EQ(walker->run.speed, 7.5);
    const auto climber = files::make_tuning(tuning_file("hammer.toml"), hammer::preset);
    ASSERT_READ(climber);
    EXPECT_EQ(climber->arm.reach, 2.25);
}

TEST(Release01, EnemyKinds) {
    const Result<EnemyKinds> kinds = files::make_enemy_kinds(tuning_file("enemies.toml"));
    ASSERT_READ(kinds);
    const EnemyTuning* const wasp = kinds->find("wasp");
    ASSERT_NE(wasp, nullptr);
    EXPECT_THAT(wasp->states, ::testing::ElementsAre("patrol", "chase", "sting"));
    EXPECT_TRUE(wasp->body.flies);
    EXPECT_EQ(wasp->sting.damage, 20);
    EXPECT_EQ(kinds->find("boar")->health.points, 50);
}

TEST(Release01, LevelSettings) {
    const Result<files::LevelFile> file = files::load_levels(folder / "cave.tmx");
    ASSERT_READ(file);
    EXPECT_TRUE(file->warnings.empty()) << file->warnings[0].text();
    EXPECT_EQ(file->settings.tuning.preset, "precision");
    EXPECT_EQ(file->settings.spawn, (Point{1.5, 2}));

    const std::vector<Thing>& things = file->chosen_level().level.things;
    const auto named = [&](std::string_view name) {
        const auto found = std::ranges::find(things, name, &Thing::name);
        return found != things.end() ? *found : Thing{};
    };
    EXPECT_EQ(named("Relic").role, Role::orb);
    EXPECT_EQ(named("Relic").properties.text("grants"), "air_jump");
    EXPECT_EQ(named("Raft").role, Role::moving_platform);
    EXPECT_EQ(named("Raft").path.size(), 1U);
    EXPECT_EQ(named("Critter").kind, "slug");

    const Result<files::LevelSettings> looks = files::read_settings(folder / "looks.toml");
    ASSERT_READ(looks);
    EXPECT_EQ(looks->art.at("hero"), folder / "art/knight.json");
    EXPECT_EQ(looks->sounds.at("jump"), folder / "sounds/hop.wav");
    EXPECT_EQ(looks->clips.at("run"), "Sprint");
    EXPECT_EQ(looks->character, folder / "fox.glb");
    EXPECT_EQ(looks->rules.size(), 6U);
}

TEST(Release01, KeyBindings) {
    const Result<Bindings> bindings = read_bindings(folder / "bindings.toml");
    ASSERT_READ(bindings);
    using enum Control::Kind;
    EXPECT_THAT(*bindings, Contains(Binding{Action::jump, {key, SDL_SCANCODE_K}}));
    EXPECT_THAT(*bindings, Contains(Binding{Action::dash, {key, SDL_SCANCODE_RSHIFT}}));
    EXPECT_THAT(*bindings,
                Contains(Binding{Action::attack, {pad_trigger, SDL_GAMEPAD_AXIS_LEFT_TRIGGER}}));
    EXPECT_EQ(std::ranges::count(*bindings, Action::overlay, &Binding::action), 0);
}

TEST(Release01, Preferences) {
    const Result<Preferences> preferences = read_preferences(folder / "preferences.toml");
    ASSERT_READ(preferences);
    EXPECT_EQ(preferences->volume, 0.5);
    EXPECT_EQ(preferences->channel_volumes, (std::array{0.1, 0.2, 0.3, 0.4, 0.6}));
    EXPECT_EQ(preferences->mouse_sensitivity, 2);
    EXPECT_EQ(preferences->dead_zone, 0.3);
    EXPECT_TRUE(preferences->full_screen);
    EXPECT_FALSE(preferences->show_controls);
}

TEST(Release01, HammerSave) {
    // A copy, since a save that cannot be read is renamed.
    const std::filesystem::path copy = ::testing::TempDir() + std::to_string(getpid()) + ".json";
    ASSERT_FALSE(files::write_file(copy, *files::read_file(folder / "hammer-save.json")));
    const auto saved = climbing::SaveFile{copy}.read();
    std::filesystem::remove(copy);
    ASSERT_READ(saved);
    ASSERT_TRUE(saved->has_value());
    EXPECT_NEAR((*saved)->pot.position.x, 22.056, 0.001);
    EXPECT_NEAR((*saved)->seconds, 11.567, 0.001);
}

TEST(Release01, ReplaysOfEachGame) {
    for (const char* const name :
         {"platformer.replay", "world.replay", "rpg.replay", "hammer.replay"}) {
        const std::string path = (folder / name).string();
        const Result<Replay> replay = Replay::parse(*files::read_text(path));
        ASSERT_READ(replay);
        EXPECT_EQ(replay->checked_ticks(), replay->ticks());
        EXPECT_GT(replay->ticks(), 100U);

        const std::array words{"footwork", "replay", path.c_str()};
        const ExitCode outcome = run_command_line(words.size(), words.data());
        // A later simulation may play it out differently, but must play it.
        const bool may_differ = replay->header().simulation != simulation_version;
        EXPECT_TRUE(outcome == ExitCode::yes || (may_differ && outcome == ExitCode::no)) << name;
    }
}

TEST(Release01, Baseline) {
    const auto levels = read_baseline(folder / "baseline.json", open_game({})->simulation->words());
    ASSERT_READ(levels);
    const Solution& solution = levels->at(0).solution;
    EXPECT_TRUE(solution.surveyed);
    EXPECT_GT(solution.route.size(), 100U);
    ASSERT_EQ(solution.landmarks.size(), 4U);
    EXPECT_EQ(solution.landmarks[2].room, "vault");
    EXPECT_THAT(solution.landmarks[2].held, ::testing::ElementsAre("key"));
    EXPECT_EQ(describe(solution.landmarks[3]), "pickup 'Key' at (1.5, 1) in room 'porch'");
}

TEST(Release01, PortableSnapshot) {
    const auto drawn = testing::read_ascii_level(*files::read_text(folder / "arena.txt"));
    ASSERT_READ(drawn);
    Game game{drawn->level};
    const std::string bytes = *files::read_file(folder / "arena.snapshot");
    const std::optional<Error> error = load_snapshot(game, std::as_bytes(std::span{bytes}));
    ASSERT_FALSE(error) << error->text();
    EXPECT_EQ(game.state().tally.tick, 45U);
    EXPECT_EQ(game.orbs_left(), 1);
    EXPECT_NEAR(game.hero().body.position.x.to_double(), 7.778, 0.001);

    // A preset may since have changed in fields that were not there.
    HeroTuning tuning;
    tuning.crouch.crawls = false;
    tuning.air.keeps_speed = true;
    Game retuned{drawn->level, HeroController{tuning}};
    EXPECT_FALSE(load_snapshot(retuned, std::as_bytes(std::span{bytes})));
    EXPECT_TRUE(load_snapshot(retuned, save_snapshot(game)));
}

}  // namespace
}  // namespace footwork::app
