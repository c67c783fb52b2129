#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_timer.h>
#include <gmock/gmock.h>
#include <cstring>

#include "program/harness.hpp"
#include "shell/player.hpp"
#include "shell/theme.hpp"
#include "support/drawn_files.hpp"

namespace footwork::app {
namespace {

using harness::tiled_map;
using ::testing::HasSubstr;

const std::vector<std::string> hall{"........................................",
                                    ".@.................................o..D.",
                                    "########################################"};

/// Drives the whole of `play` in a window that is never shown.
class Playing : public ::testing::Test {
protected:
    void SetUp() override {
        SDL_setenv_unsafe("XDG_DATA_HOME", (scratch / "").c_str(), 1);
        SDL_SetHint(SDL_HINT_AUDIO_DRIVER, "none");
        const auto window = Window::open(Window::Kind::offscreen);
        if (!window) GTEST_SKIP() << window.error().text();
    }

    void open(const Options& options) {
        player.reset();
        Result<std::unique_ptr<Player>> opened = Player::open(options, Window::Kind::offscreen);
        if (!opened) throw std::runtime_error{opened.error().text()};
        player = *std::move(opened);
    }
    void open_level(const std::vector<std::string>& rows, const std::string& tuning = "") {
        Source source{.file = scratch.write("level.tmx", tiled_map(rows))};
        if (!tuning.empty()) source.tuning = scratch.write("tuning.toml", tuning);
        open({.source = source});
    }

    void wait(double seconds) {
        for (long frame = std::lround(seconds * 60); frame > 0; --frame) player->update(1.0 / 60);
    }
    void hold(SDL_Scancode code, double seconds = 0) {
        player->handle({.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = code, .down = true}});
        wait(seconds);
        player->handle({.key = {.type = SDL_EVENT_KEY_UP, .scancode = code}});
    }
    void select(std::string_view label) {
        const MenuPage& page = player->menu().page();
        for (std::size_t tries = page.items.size(); page.items[page.selected].label != label;) {
            if (tries-- == 0) throw std::runtime_error{"no item " + std::string{label}};
            hold(SDL_SCANCODE_DOWN);
        }
    }
    void choose(std::string_view label) {
        select(label);
        hold(SDL_SCANCODE_RETURN);
    }
    Image picture() {
        player->update(0);
        player->draw();
        return player->window().capture();
    }

    [[nodiscard]] Session& session() const { return *player->session(); }
    [[nodiscard]] const Game& game() const { return *session().simulation().platformer(); }
    [[nodiscard]] Vec2 feet() const { return game().hero().body.position; }
    [[nodiscard]] const HeroTuning& tuning() const { return game().controller().tuning(); }
    double running_speed() {
        hold(SDL_SCANCODE_RIGHT, 0.25);
        const double speed = game().hero().body.velocity.x.to_double();
        wait(0.5);
        return speed;
    }
    /// As a slider of the overlay does.
    void slide(std::string_view key, double value) {
        Simulation& simulation = session().simulation();
        ASSERT_FALSE(find_field(simulation.tuning_fields(), key)->set(value));
        ASSERT_FALSE(simulation.apply_tuning());
    }

    harness::Scratch scratch;
    std::unique_ptr<Player> player;
};

TEST_F(Playing, SavedTuningAndLevelTakeEffectWithTheHeroWhereItWas) {
    open_level(hall, "[run]\nspeed = 4");
    EXPECT_EQ(running_speed(), 4);
    const Vec2 before_tuning = feet();
    scratch.write("tuning.toml", "[run]\nspeed = 6.5");
    wait(0.5);
    EXPECT_EQ(feet(), before_tuning);
    EXPECT_EQ(running_speed(), 6.5);

    const Vec2 before_wall = feet();
    std::vector<std::string> walled = hall;
    walled[0][8] = walled[1][8] = '#';
    scratch.write("level.tmx", tiled_map(walled));
    wait(0.5);
    EXPECT_EQ(feet(), before_wall);
    hold(SDL_SCANCODE_RIGHT, 2);
    EXPECT_EQ(game().hero().body.box().right, 8);
}

TEST_F(Playing, BrokenFilesShowAnErrorAndTheLastGoodVersionCarriesOn) {
    open_level(hall, "[run]\nspeed = 4");
    const std::string map = tiled_map(hall);
    const std::vector<std::array<std::string, 3>> breaks{
        {"tuning.toml", "[run]\nspeed = ", "[run]\nspeed = 4"},
        {"tuning.toml", "[run]\nspeed = -400", "[run]\nspeed = 4"},
        {"level.tmx", map.substr(0, map.size() / 2), map},
        {"level.tmx", "", map},
        {"level.footwork.toml", "scael = 2", ""}};
    for (const auto& [name, broken, mended] : breaks) {
        scratch.write(name, broken);
        wait(0.5);
        ASSERT_TRUE(player->notices().error()) << broken;
        EXPECT_THAT(player->notices().error()->text(), HasSubstr(name));
        EXPECT_EQ(running_speed(), 4);
        scratch.write(name, mended);
        wait(0.5);
        EXPECT_FALSE(player->notices().error());
    }

    std::filesystem::remove(scratch / "level.tmx");
    wait(0.5);
    const Image shown = picture();
    EXPECT_GT(std::ranges::count(shown.pixels, theme::bad), 100) << "the error's red border";
    EXPECT_EQ(running_speed(), 4);
}

TEST_F(Playing, AHeroWhosePlaceIsGoneMovesAsLittleAsItCan) {
    open_level(hall);
    hold(SDL_SCANCODE_RIGHT, 2.8);
    wait(0.5);
    const Vec2 before = feet();
    std::vector<std::string> raised = hall;
    raised[1].replace(10, 20, 20, '#');
    scratch.write("level.tmx", tiled_map(raised));
    wait(0.5);
    EXPECT_EQ(feet(), (Vec2{before.x, 2}));

    scratch.write("level.tmx", tiled_map({"....", "..@.", "####"}));
    wait(0.5);
    EXPECT_EQ(feet(), (Vec2{2.5, 1}));
    EXPECT_EQ(game().deaths(), 0);
}

TEST_F(Playing, UnsavedSlidersSurviveAReloadUnlessTheFileChangedThem) {
    open_level(hall, "run.speed = 4");
    slide("run.speed", 5);
    slide("jump.height", 2);
    scratch.write("tuning.toml", "run.speed = 6.5");
    wait(0.5);
    EXPECT_EQ(tuning().run.speed, 6.5);
    EXPECT_EQ(tuning().jump.height, 2);
}

TEST_F(Playing, SavingTheTuningKeepsWhatTheUserWrote) {
    open_level(hall, "# Mine\n[run]\nspeed = 4.0  # brisk\n\n[air]\ngravity = 6e1\n");
    slide("run.speed", 5.25);
    slide("wall_jump.enabled", 1);
    ASSERT_FALSE(session().save_tuning(scratch / "tuning.toml"));
    EXPECT_EQ(scratch.read("tuning.toml"),
              "# Mine\n[run]\nspeed = 5.25  # brisk\n\n[air]\ngravity = 6e1\n\n[wall_jump]\n"
              "enabled = true\n");
}

TEST_F(Playing, ASavedTuningLoadsAsItWasWhereverItIsSaved) {
    for (const char* name : {"tuning.toml", "new.toml", "level.footwork.toml"}) {
        open_level(hall, "[run]\nspeed = 4\n");
        ASSERT_FALSE(session().tuning().choose_preset("classic"));
        slide("jump.height", 3.125);
        ASSERT_FALSE(session().save_tuning(scratch / name));
        const std::vector<double> saved = session().tuning().stored();

        open({.source = Source{session().game().source}});
        EXPECT_EQ(session().tuning().stored(), saved) << name;
        EXPECT_EQ(tuning().body.height, 1.9);
        EXPECT_EQ(tuning().jump.height, 3.125);
    }
}

TEST_F(Playing, SavingOverSomethingThatIsNoTuningIsRefused) {
    open_level(hall);
    scratch.write("other.toml", "[package]\nname = 'game'\n");
    for (const char* name : {"other.toml", "level.tmx"}) {
        const std::string before = scratch.read(name);
        EXPECT_TRUE(session().save_tuning(scratch / name));
        EXPECT_EQ(scratch.read(name), before);
    }
}

TEST_F(Playing, TimeCanBePausedFrozenSteppedAndSlowed) {
    open_level(hall);
    const auto ticks_in_a_second = [&] {
        const std::uint32_t before = game().state().tally.tick;
        wait(1);
        return game().state().tally.tick - before;
    };
    EXPECT_EQ(ticks_in_a_second(), 60);
    hold(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(ticks_in_a_second(), 0);
    choose("Resume");
    hold(SDL_SCANCODE_F2);
    EXPECT_EQ(ticks_in_a_second(), 0);
    hold(SDL_SCANCODE_F3);
    EXPECT_EQ(ticks_in_a_second(), 1);
    hold(SDL_SCANCODE_F2);
    session().pace().speed = 0.25;
    EXPECT_EQ(ticks_in_a_second(), 15);
}

TEST_F(Playing, TheOverlayShowsAndLogsTransitions) {
    open_level(hall);
    wait(0.5);
    hold(SDL_SCANCODE_SPACE, 2);
    const Transition& landing = session().transitions().front();
    EXPECT_EQ(landing.from + ">" + landing.to, "air>idle");
    EXPECT_NEAR(landing.ticks_stayed, 48, 8);

    const Image plain = picture();
    hold(SDL_SCANCODE_F1);
    picture();
    EXPECT_NE(picture().at(1200, 400), plain.at(1200, 400));
}

TEST_F(Playing, TheOverlayShowsAFileNameAsText) {
    const auto save_box = [&](const std::string& name) {
        open({.source = {.file = scratch.write("%s%s%n.tmx", tiled_map(hall)),
                         .tuning = scratch.write(name, "")}});
        hold(SDL_SCANCODE_F1);
        picture();
        const Image all = picture();
        std::vector<Colour> corner;
        for (int y = 0; y < all.height / 2; ++y) {
            for (int x = all.width - 300; x < all.width; ++x) corner.push_back(all.at(x, y));
        }
        return corner;
    };
    const std::vector<Colour> first = save_box("%s%n##a.toml");
    EXPECT_TRUE(first == save_box("%s%n##a.toml"));
    // As a label, the name would end at the ##.
    EXPECT_FALSE(first == save_box("%s%n##b.toml"));
}

TEST_F(Playing, TheMenusLeadFromTheTitleThroughAWinToTheNextLevel) {
    open({});
    choose("Platformer");
    choose("1. Meadow");
    EXPECT_FALSE(player->menu().is_open());

    GameState won = game().state();
    won.tally.won = 1;
    session().simulation().restore(won);
    wait(2);
    choose("Next level");
    EXPECT_EQ(session().title(), "Grotto");
    hold(SDL_SCANCODE_ESCAPE);
    choose("Title menu");
    EXPECT_EQ(player->session(), nullptr);
    choose("Quit");
    EXPECT_TRUE(player->has_quit());
}

TEST_F(Playing, AUsersLevelEndsOnItsResultsAndCanBePlayedAgain) {
    open_level(hall);
    hold(SDL_SCANCODE_RIGHT, 7);
    ASSERT_TRUE(player->menu().is_open());
    EXPECT_EQ(player->menu().page().figures.back().value, "1/1");
    choose("Play again");
    EXPECT_EQ(game().orbs_left(), 1);
}

TEST_F(Playing, OffersToContinueFromTheLastCheckpointUntilTheLevelIsWon) {
    const Source source{
        .file = scratch.write("a.tmx",
                              drawn_files::tmx({"a", {"@..oC..........D", "################"}}))};
    open({.source = source});
    hold(SDL_SCANCODE_RIGHT, 0.7);
    open({.source = source});
    wait(4);
    choose("Continue");
    EXPECT_EQ(feet().x, 4.5);
    EXPECT_EQ(game().orbs_left(), 0);
    hold(SDL_SCANCODE_RIGHT, 2);
    ASSERT_TRUE(game().won());
    open({.source = source});
    EXPECT_FALSE(player->menu().is_open());
}

TEST_F(Playing, OptionsAndBindingsComeFromTheUsersFolder) {
    open({.volume = 0.1});
    choose("Options");
    select("Music");
    hold(SDL_SCANCODE_LEFT);
    player.reset();
    EXPECT_EQ(scratch.read("footwork/preferences.toml"), "version = 1\n\n[volume]\nmusic = 0.95\n");

    scratch.write("footwork/bindings.toml", "[keys]\nright = 'L'");
    open_level(hall);
    hold(SDL_SCANCODE_D, 0.5);
    EXPECT_EQ(feet().x, 1.5);
    hold(SDL_SCANCODE_L, 0.5);
    EXPECT_GT(feet().x, 4);
}

class Listening : public Playing {
protected:
    /// Plays until `seconds` in all, never faster than the device writes. What it wrote while a
    /// slow machine was loading or stalled is not caught up with.
    void play_until(double seconds) {
        constexpr double bytes_a_second = 2 * sizeof(float) * Mixer::sample_rate;
        for (int patience = 20'000; played_ < seconds; --patience) {
            ASSERT_GT(patience, 0) << "the device wrote nothing";
            const auto bytes = static_cast<double>(std::filesystem::file_size(scratch / "out.raw"));
            const double written = bytes / bytes_a_second;
            lag_ = std::max(lag_, written - played_ - 0.1);
            if (played_ + lag_ > written) {
                SDL_Delay(1);
            } else {
                wait(1.0 / 60);
                played_ += 1.0 / 60;
            }
        }
    }

    /// What the device wrote, in tenths of a second.
    [[nodiscard]] std::vector<std::vector<float>> tenths() const {
        constexpr std::size_t samples = 2 * Mixer::sample_rate / 10;
        const std::string bytes = scratch.read("out.raw");
        std::vector<std::vector<float>> all;
        for (std::size_t at = 0; at + samples * 4 <= bytes.size(); at += samples * 4) {
            std::memcpy(all.emplace_back(samples).data(), &bytes[at], samples * 4);
        }
        return all;
    }

private:
    double played_ = 0;
    double lag_ = 0;
};

TEST_F(Listening, FiveChannelsMixUnclippedAndTheMusicCarriesOnThroughADeath) {
    SDL_SetHint(SDL_HINT_AUDIO_DRIVER, "disk");
    SDL_SetHint(SDL_HINT_AUDIO_DISK_OUTPUT_FILE, (scratch / "out.raw").c_str());
    SDL_SetHint(SDL_HINT_AUDIO_FORMAT, "F32");
    SDL_SetHint(SDL_HINT_AUDIO_FREQUENCY, "48000");
    // The music swells all the way through, so a restart would show as a drop. Both loops are
    // pitched above the footsteps and chimes.
    const std::map<std::string, int> pitches{
        {"music", 7100}, {"ambient", 8300}, {"burst", 700}, {"death", 1100}, {"death_voice", 1300}};
    std::string settings = "[sounds]\n";
    for (const auto& [name, hertz] : pitches) {
        const bool swells = name == "music";
        harness::write_tone(scratch / (name + ".wav"), hertz, swells ? 30 : 0.5, swells ? 0.1 : 1,
                            1);
        settings.append(name).append(" = '").append(name).append(".wav'\n");
    }
    scratch.write("level.footwork.toml", settings);
    open({.source = {.file = scratch.write("level.tmx", tiled_map({".@.^...", "#######"}))},
          .volume = 1});
    play_until(0.8);
    hold(SDL_SCANCODE_RIGHT, 0.3);
    play_until(3.2);
    ASSERT_EQ(game().deaths(), 1);
    ASSERT_TRUE(game().hero().health.alive());
    player.reset();

    bool heard_all_five = false;
    int heard_after_death = 0;
    double music_so_far = 0;
    for (const std::vector<float>& tenth : tenths()) {
        const auto at = [&](int hertz) { return harness::loudness_at(tenth, hertz); };
        EXPECT_LT(harness::peak_of(tenth), 0.95);
        heard_all_five |= std::ranges::all_of(
            pitches, [&](const auto& sound) { return at(sound.second) > 0.02; });
        // Against the ambience, which the limiter turns down alike, and only while both are steady.
        if (at(700) > 0.002 || at(8300) < 0.5) continue;
        const double music = at(7100) / at(8300);
        EXPECT_GT(music, 0.9 * music_so_far);
        music_so_far = std::max(music_so_far, music);
        if (heard_all_five) ++heard_after_death;
    }
    EXPECT_TRUE(heard_all_five);
    EXPECT_GE(heard_after_death, 10);
}

TEST_F(Playing, RewindGoesBackAndTheRecordingFollowsIt) {
    open({.source = {.file = scratch.write("level.tmx", tiled_map(hall))},
          .record = scratch / "run.replay"});
    hold(SDL_SCANCODE_RIGHT, 1);
    const Vec2 earlier = feet();
    hold(SDL_SCANCODE_RIGHT, 1);
    hold(SDL_SCANCODE_R, 0.5);
    EXPECT_EQ(feet(), earlier);
    hold(SDL_SCANCODE_LEFT, 0.5);
    const Vec2 last = feet();

    open({.replay = scratch / "run.replay"});
    wait(0.5);
    hold(SDL_SCANCODE_SPACE);
    wait(0.5);
    EXPECT_EQ(session().timeline().tick(), 30U);
    hold(SDL_SCANCODE_DOWN);
    wait(0.1);
    EXPECT_EQ(session().timeline().tick(), 29U);
    hold(SDL_SCANCODE_RIGHT, 1);
    EXPECT_EQ(feet(), last);
    EXPECT_EQ(session().timeline().first_difference(), std::nullopt);
    slide("run.speed", 5);
    wait(0.1);
    EXPECT_EQ(session().timeline().first_difference(), 1U);
}

TEST_F(Playing, ARecordingThatCannotBeWrittenCountsAsLost) {
    open({.source = {.file = scratch.write("level.tmx", tiled_map(hall))}, .record = "/dev/full"});
    wait(0.1);
    EXPECT_FALSE(player->notices().has_lost_something());
    player->close();
    EXPECT_TRUE(player->notices().has_lost_something());
}

TEST_F(Playing, TheSolveKeyFindsARoute) {
    open_level(hall);
    hold(SDL_SCANCODE_F4);
    while (session().route_finder().is_searching()) player->update(0);
    EXPECT_THAT(session().route_finder().status(), HasSubstr("Solved"));
}

}  // namespace
}  // namespace footwork::app
