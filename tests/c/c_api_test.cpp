#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include <footwork/c/footwork.h>
#include <footwork/footwork.hpp>
#include <footwork/testing/ascii_level.hpp>

#include "c/support.hpp"

namespace {

using ::testing::Contains;

// Bindings in other languages spell these layouts out.
static_assert(sizeof(FootworkInput) == 4 && sizeof(FootworkCharacter) == 144 &&
              sizeof(FootworkEvent) == 48 && sizeof(FootworkMaterial) == 24 &&
              sizeof(FootworkGameOptions) == 12 && sizeof(FootworkScore) == 24 &&
              sizeof(FootworkThing) == 56);

constexpr auto yard = R"(
    ....................
    ......----....E.....
    ....................
    .@..*.....B....^.X.D
    ####################
)";

constexpr FootworkInput right{FOOTWORK_BUTTON_RIGHT};

class CApi : public ::testing::Test {
protected:
    /// Level ground, 40 long.
    void SetUp() override {
        ASSERT_OK(footwork_tuning_create("default", 60, &tuning.handle));
        ASSERT_OK(footwork_level_create(40, 12, &level.handle));
        for (int x = 0; x < 40; ++x)
            ASSERT_OK(footwork_level_set_tile(level, x, 0, FOOTWORK_FILL_SOLID));
        ASSERT_OK(footwork_hero_create(tuning, 2.5, 1, 1, &hero.handle));
    }

    size_t add(const char* name, FootworkBox box) {
        size_t index = 0;
        EXPECT_OK(footwork_level_add_thing(level, name, &box, &index));
        return index;
    }
    void start(FootworkGameOptions options = {1}) {
        add("spawn", {2.5, 1, 2.5, 1});
        ASSERT_OK(footwork_game_create(level, tuning, &options, &game.handle));
    }
    void play(FootworkInput input, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            ASSERT_OK(footwork_game_step(game, &input, 1));
            note(list(footwork_game_events, game));
        }
    }
    /// The same for the hero, and any enemy, outside a game.
    void move(FootworkInput input, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            ASSERT_OK(footwork_hero_step(hero, &input, level));
            if (enemy.handle != nullptr) {
                ASSERT_OK(footwork_enemy_step(enemy, level, &hero.handle, 1));
                ASSERT_OK(footwork_fight(hero, enemy));
                note(list(footwork_enemy_events, enemy));
            }
            note(list(footwork_hero_events, hero));
        }
    }
    void note(const std::vector<FootworkEvent>& events) {
        for (const FootworkEvent& event : events) seen.emplace_back(event.kind);
    }

    FootworkCharacter player() {
        FootworkCharacter now{};
        EXPECT_OK(footwork_game_hero(game, 0, &now));
        return now;
    }
    FootworkScore score() {
        FootworkScore now{};
        EXPECT_OK(footwork_game_score(game, &now));
        return now;
    }
    static FootworkCharacter get(const FootworkHero* handle) {
        FootworkCharacter now{};
        EXPECT_OK(footwork_hero_get(handle, &now));
        return now;
    }
    static FootworkCharacter get(const FootworkEnemy* handle) {
        FootworkCharacter now{};
        EXPECT_OK(footwork_enemy_get(handle, &now));
        return now;
    }
    static std::uint64_t hash(const FootworkGame* handle) {
        std::uint64_t now = 0;
        EXPECT_OK(footwork_game_hash(handle, &now));
        return now;
    }

    Owned<FootworkTuning> tuning{footwork_tuning_destroy};
    Owned<FootworkLevel> level{footwork_level_destroy};
    Owned<FootworkGame> game{footwork_game_destroy};
    Owned<FootworkHero> hero{footwork_hero_destroy};
    Owned<FootworkEnemy> enemy{footwork_enemy_destroy};
    std::vector<std::string> seen;
};

TEST_F(CApi, PlaysExactlyAsTheLibraryDoes) {
    namespace fw = footwork;
    footwork_level_destroy(level);
    ASSERT_OK(footwork_level_from_text(yard, &level.handle));
    footwork_tuning_destroy(tuning);
    ASSERT_OK(footwork_tuning_create("precision", 120, &tuning.handle));
    const FootworkGameOptions options{.players = 2};
    ASSERT_OK(footwork_game_create(level, tuning, &options, &game.handle));
    fw::Game same{fw::testing::read_ascii_level(yard)->level,
                  fw::HeroController{*fw::hero_preset("precision"), fw::TickRate{120}},
                  {.players = 2}};

    constexpr std::array<std::pair<int, fw::Button>, 7> buttons{
        {{FOOTWORK_BUTTON_LEFT, fw::Button::left},
         {FOOTWORK_BUTTON_RIGHT, fw::Button::right},
         {FOOTWORK_BUTTON_UP, fw::Button::up},
         {FOOTWORK_BUTTON_DOWN, fw::Button::down},
         {FOOTWORK_BUTTON_JUMP, fw::Button::jump},
         {FOOTWORK_BUTTON_ATTACK, fw::Button::attack},
         {FOOTWORK_BUTTON_DASH, fw::Button::dash}}};
    fw::Random random{3};
    std::array<FootworkInput, 2> held{};
    std::array<fw::Input, 2> inputs{};
    for (int tick = 0; tick < 3000; ++tick) {
        const int who = random.between(0, 1);
        const auto [bit, button] = buttons[random.between(0, 6)];
        held[who].buttons ^= static_cast<std::uint16_t>(bit);
        inputs[who].buttons.set(button, !inputs[who].buttons.has(button));
        held[1].stick_x = inputs[1].stick_x = static_cast<std::int8_t>(random.between(-60, 127));
        ASSERT_OK(footwork_game_step(game, held.data(), held.size()));
        same.step(inputs);
        ASSERT_EQ(hash(game), same.state().hash()) << tick;
        ASSERT_EQ(list(footwork_game_events, game).size(), same.events().size());
    }
    EXPECT_EQ(player().position.x, same.hero().body.position.x.to_double());
    EXPECT_EQ(player().box.top, same.hero().body.box().top.to_double());
    EXPECT_EQ(player().state, same.controller().state_name(same.hero()));
}

TEST_F(CApi, ALevelBuiltByCallsIsWon) {
    const size_t key = add("orb", {6, 1, 6, 1});
    ASSERT_OK(footwork_level_set_text(level, key, "grants", "red_key"));
    ASSERT_OK(footwork_level_set_text(level, add("gate", {9, 1, 10, 9}), "needs", "red_key"));
    add("door", {14, 1, 15, 3});
    start();
    EXPECT_EQ(score().orbs_left, 1);
    play(right, 120);

    EXPECT_EQ(score().won, 1);
    EXPECT_EQ(score().tick, 120U);
    EXPECT_THAT(seen, ::testing::IsSupersetOf({"orb", "gate_open", "door_open", "win"}));
    const FootworkThing orb = list(footwork_game_things, game)[key];
    EXPECT_STREQ(orb.role, "orb");
    EXPECT_EQ(orb.present, 0);
    int32_t on = 0;
    EXPECT_OK(footwork_game_flag(game, "red_key", &on));
    EXPECT_EQ(on, 1);
    EXPECT_OK(footwork_game_set_flag(game, "red_key", 0));
    EXPECT_EQ(list(footwork_game_things, game)[1].present, 1);
    EXPECT_REFUSED(footwork_game_set_flag(game, "red_ky", 1), FOOTWORK_NOT_FOUND, "'red_key'");
}

TEST_F(CApi, APlatformCarriesAHeroAlongItsStops) {
    const size_t lift = add("moving_platform", {9, 4, 12, 4.5});
    ASSERT_OK(footwork_level_add_stop(level, lift, 30.5, 4));
    ASSERT_OK(footwork_level_set_number(level, lift, "speed", 5));
    ASSERT_OK(footwork_level_set_number(level, lift, "wait", 0));
    start();
    ASSERT_OK(footwork_game_teleport(game, 0, 10.5, 4.5));
    play({}, 120);
    EXPECT_NEAR(player().position.x, 20.5, 0.5);
    EXPECT_EQ(player().position.y, 4.5);
}

TEST_F(CApi, ARuleCanBeSwitchedOff) {
    const std::array<FootworkPoint, 3> spikes{{{5, 1}, {7, 1}, {6, 2}}};
    ASSERT_OK(footwork_level_add_shape(level, spikes.data(), 3, FOOTWORK_FILL_HAZARD, nullptr));
    start();
    play(right, 60);
    EXPECT_EQ(score().deaths, 1);
    footwork_game_destroy(game);
    start({.players = 1, .rules_off = FOOTWORK_RULE_TRAPS_KILL});
    play(right, 60);
    EXPECT_EQ(score().deaths, 0);
}

TEST_F(CApi, ACopyAndASnapshotBothGoBack) {
    add("boar", {9, 1, 9, 1});
    start();
    play(right, 20);
    Owned<FootworkGame> copy{footwork_game_destroy};
    ASSERT_OK(footwork_game_copy(game, &copy.handle));
    std::vector<std::uint8_t> saved = list(footwork_game_save, game);
    play(right, 40);
    const std::uint64_t later = hash(game);
    EXPECT_NE(later, hash(copy));

    EXPECT_EQ(footwork_game_load(game, saved.data(), saved.size() - 1), FOOTWORK_BAD_DATA);
    EXPECT_EQ(footwork_game_load(game, nullptr, 0), FOOTWORK_BAD_DATA);
    EXPECT_EQ(hash(game), later);
    ASSERT_OK(footwork_game_load(game, saved.data(), saved.size()));
    EXPECT_EQ(hash(game), hash(copy));
}

TEST_F(CApi, AKindOfYourOwnIsSpawnedAndRemoved) {
    ASSERT_OK(footwork_tuning_add_enemy(tuning, "ox", "boar", "patrol"));
    ASSERT_OK(footwork_tuning_set(tuning, "ox", "health.points", 90));
    start({.players = 1, .spare_enemies = 1});
    std::uint32_t id = 0;
    ASSERT_OK(footwork_game_spawn_enemy(game, "ox", 7, 1, &id));
    EXPECT_REFUSED(footwork_game_spawn_enemy(game, "ox", 9, 1, nullptr), FOOTWORK_NO_ROOM,
                   "spare_enemies");
    play({}, 30);
    const std::vector<FootworkCharacter> enemies = list(footwork_game_enemies, game);
    ASSERT_EQ(enemies.size(), 1U);
    EXPECT_STREQ(enemies[0].kind, "ox");
    EXPECT_STREQ(enemies[0].state, "patrol");
    EXPECT_EQ(enemies[0].health, 90);
    EXPECT_OK(footwork_game_remove_enemy(game, id));
    EXPECT_TRUE(list(footwork_game_enemies, game).empty());
    EXPECT_EQ(footwork_game_remove_enemy(game, id), FOOTWORK_NOT_FOUND);
}

TEST_F(CApi, AHeroKeepsTheTuningThatItWasMadeWith) {
    ASSERT_OK(footwork_tuning_set(tuning, "hero", "run.speed", 4));
    double speed = 0;
    ASSERT_OK(footwork_tuning_get(tuning, "hero", "run.speed", &speed));
    EXPECT_EQ(speed, 4);
    Owned<FootworkHero> slow{footwork_hero_destroy};
    ASSERT_OK(footwork_hero_create(tuning, 2.5, 1, 2, &slow.handle));
    footwork_tuning_destroy(std::exchange(tuning.handle, nullptr));
    for (int tick = 0; tick < 30; ++tick) ASSERT_OK(footwork_hero_step(slow, &right, level));
    move(right, 30);
    EXPECT_EQ(get(slow).velocity.x, 4);
    EXPECT_EQ(get(hero).velocity.x, 9);
}

TEST_F(CApi, AHeroOfYourOwnMeetsALevelThatChanges) {
    const std::array<FootworkPoint, 4> belt{{{10, 1}, {20, 1}, {20, 2}, {10, 2}}};
    const FootworkMaterial moving{.friction = 1, .conveyor_speed = 3};
    ASSERT_OK(footwork_level_add_shape(level, belt.data(), 4, FOOTWORK_FILL_SOLID, &moving));
    ASSERT_OK(footwork_hero_teleport(hero, 11, 2));
    move({}, 60);
    EXPECT_NEAR(get(hero).position.x, 14, 0.15);

    Owned<FootworkHero> copy{footwork_hero_destroy};
    ASSERT_OK(footwork_hero_copy(hero, &copy.handle));
    ASSERT_OK(footwork_hero_teleport(hero, 2.5, 1));
    ASSERT_OK(footwork_level_set_tile(level, 2, 0, FOOTWORK_FILL_EMPTY));
    move({}, 30);
    EXPECT_LT(get(hero).position.y, 0);
    EXPECT_EQ(get(copy).grounded, 1);
}

TEST_F(CApi, AHeroOfYourOwnIsThrownHurtAndGivenMoves) {
    ASSERT_OK(footwork_hero_enable(hero, "dash", 1));
    move({FOOTWORK_BUTTON_DASH}, 30);
    EXPECT_THAT(seen, Contains("dash"));
    ASSERT_OK(footwork_hero_knock_back(hero, 0, 20));
    move({}, 10);
    EXPECT_GT(get(hero).position.y, 3);
    ASSERT_OK(footwork_hero_hit(hero, 25, 0, 1));
    EXPECT_EQ(get(hero).health, 75);
    EXPECT_EQ(list(footwork_hero_events, hero).back().amount, 25);
}

TEST_F(CApi, AHeroAndAnEnemyOfYourOwnFight) {
    ASSERT_OK(footwork_enemy_create(tuning, "boar", 7, 1, 2, &enemy.handle));
    Owned<FootworkEnemy> fresh{footwork_enemy_destroy};
    ASSERT_OK(footwork_enemy_copy(enemy, &fresh.handle));
    move({}, 50);
    EXPECT_THAT(seen, Contains("alert"));
    EXPECT_EQ(get(hero).health, 90);

    move({}, 30);
    ASSERT_OK(footwork_hero_teleport(hero, get(enemy).position.x, 2.1));
    move({}, 10);
    EXPECT_THAT(seen, Contains("stomp"));
    EXPECT_EQ(get(enemy).health, 20);

    std::swap(enemy.handle, fresh.handle);
    ASSERT_OK(footwork_hero_teleport(hero, 5.2, 1));
    move(right, 1);
    move({FOOTWORK_BUTTON_ATTACK}, 8);
    EXPECT_EQ(get(enemy).health, 20);
    move({}, 40);
    ASSERT_OK(footwork_enemy_hit(enemy, 20, 0, 1));
    EXPECT_STREQ(list(footwork_enemy_events, enemy).back().kind, "death");
}

TEST_F(CApi, BadCallsAreRefusedWithTheirReason) {
    FootworkTuning* no_tuning = nullptr;
    FootworkLevel* no_level = nullptr;
    constexpr FootworkStatus bad = FOOTWORK_BAD_ARGUMENT;
    constexpr FootworkStatus unknown = FOOTWORK_NOT_FOUND;
    EXPECT_REFUSED(footwork_tuning_create("clasic", 60, &no_tuning), unknown, "'classic'");
    EXPECT_REFUSED(footwork_tuning_create("default", 0, &no_tuning), bad, "from 30 to 240");
    EXPECT_REFUSED(footwork_tuning_create("default", 60, nullptr), bad, "made is null");
    EXPECT_REFUSED(footwork_tuning_set(tuning, "hero", "jump.heigt", 3), unknown, "jump.height");
    EXPECT_REFUSED(footwork_tuning_set(tuning, "hero", "jump.height", NAN), bad, "jump.height");
    EXPECT_REFUSED(footwork_tuning_set(tuning, "bor", "patrol.speed", 1), unknown, "'boar'");
    EXPECT_REFUSED(footwork_tuning_add_enemy(tuning, "orb", "bee", nullptr), bad, "taken");
    EXPECT_REFUSED(footwork_tuning_add_enemy(tuning, "ox", "bee", "fly"), bad, "'fly'");
    EXPECT_REFUSED(footwork_level_create(-1, 5, &no_level), bad, "width");
    EXPECT_REFUSED(footwork_level_from_text("#?#", &no_level), FOOTWORK_BAD_DATA, "?");
    EXPECT_REFUSED(footwork_level_set_tile(level, 40, 0, 1), bad, "from 0 to 39");
    EXPECT_REFUSED(footwork_level_set_tile(level, 0, 0, 99), bad, "fill");
    EXPECT_REFUSED(footwork_level_add_shape(level, nullptr, 3, 1, nullptr), bad, "corners");
    EXPECT_REFUSED(footwork_level_add_stop(level, 0, 1, 1), unknown, "thing 0");
    EXPECT_REFUSED(footwork_hero_teleport(hero, 1e9, 0), bad, "16000");
    EXPECT_REFUSED(footwork_hero_step(nullptr, &right, level), bad, "hero is null");
    EXPECT_REFUSED(footwork_hero_enable(hero, "dsh", 1), unknown, "'dash'");
    EXPECT_EQ(no_tuning, nullptr);
    EXPECT_EQ(no_level, nullptr);

    start();
    const std::array<FootworkInput, 2> two{};
    EXPECT_REFUSED(footwork_game_step(game, two.data(), 2), bad, "count");
    EXPECT_REFUSED(footwork_game_teleport(game, 1, 0, 0), unknown, "player 1");
    std::array<std::uint8_t, 4> few{};
    size_t count = 0;
    EXPECT_EQ(footwork_game_save(game, few.data(), few.size(), &count), FOOTWORK_NO_ROOM);
    EXPECT_GT(count, few.size());
    EXPECT_EQ(score().tick, 0U);

    FootworkGame* no_game = nullptr;
    ASSERT_OK(footwork_level_set_number(level, add("bee", {}), "patrol.speed", -1));
    EXPECT_REFUSED(footwork_game_create(level, tuning, nullptr, &no_game), bad, "speed");
    ASSERT_OK(footwork_level_set_number(level, 1, "patrol.speed", 1));
    add("snial", {});
    EXPECT_REFUSED(footwork_game_create(level, tuning, nullptr, &no_game), unknown, "'snail'");
}

TEST_F(CApi, EachThreadHasItsOwnLastErrorInWholeCharacters) {
    std::string long_name;
    for (int letter = 0; letter < 400; ++letter) long_name += "\xE2\x82\xAC";
    EXPECT_EQ(footwork_hero_enable(hero, long_name.c_str(), 1), FOOTWORK_NOT_FOUND);
    std::thread{[] { EXPECT_REFUSED(footwork_hero_get(nullptr, nullptr), 1, "null"); }}.join();
    EXPECT_THAT(footwork_last_error(), ::testing::EndsWith("\xE2\x82\xAC"));
}

TEST_F(CApi, AdviceOnAThingsNameCanBeFollowed) {
    const FootworkBox box{};
    EXPECT_REFUSED(footwork_level_add_thing(level, "zone", &box, nullptr), FOOTWORK_BAD_ARGUMENT,
                   "for water, use footwork_level_add_shape with FOOTWORK_FILL_WATER");
    EXPECT_REFUSED(footwork_level_add_thing(level, "ladder", &box, nullptr), FOOTWORK_BAD_ARGUMENT,
                   "FOOTWORK_FILL_LADDER");
    add("moving_platfrom", box);
    EXPECT_REFUSED(footwork_game_create(level, tuning, nullptr, &game.handle), FOOTWORK_NOT_FOUND,
                   "did you mean 'moving_platform'?");
}

TEST_F(CApi, NoFightGoesThroughAWall) {
    const std::array<FootworkPoint, 2> wall{{{3, 1}, {3, 9}}};
    ASSERT_OK(footwork_tuning_set(tuning, "bee", "patrol.speed", 0));
    ASSERT_OK(footwork_tuning_set(tuning, "bee", "chase.speed", 0));
    ASSERT_OK(footwork_tuning_set(tuning, "bee", "sight.always", 1));
    for (const int round : {0, 1, 2, 3}) {
        const bool is_walled = round >= 2;
        const FootworkInput input{round % 2 == 0 ? std::uint16_t{FOOTWORK_BUTTON_ATTACK}
                                                 : std::uint16_t{}};
        if (round == 2) {
            ASSERT_OK(
                footwork_level_add_shape(level, wall.data(), 2, FOOTWORK_FILL_SOLID, nullptr));
        }
        Owned<FootworkHero> fighter{footwork_hero_destroy};
        Owned<FootworkEnemy> bee{footwork_enemy_destroy};
        ASSERT_OK(footwork_hero_copy(hero, &fighter.handle));
        ASSERT_OK(footwork_enemy_create(tuning, "bee", 3.6, 1, 2, &bee.handle));
        for (int tick = 0; tick < 30; ++tick) {
            ASSERT_OK(footwork_hero_step(fighter, &input, level));
            ASSERT_OK(footwork_enemy_step(bee, level, &fighter.handle, 1));
            ASSERT_OK(footwork_fight(fighter, bee));
        }
        FootworkCharacter one;
        FootworkCharacter other;
        ASSERT_OK(footwork_hero_get(fighter, &one));
        ASSERT_OK(footwork_enemy_get(bee, &other));
        EXPECT_EQ(one.health + other.health, is_walled ? 130 : 120);
    }
}

}  // namespace
