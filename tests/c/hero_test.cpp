#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <new>

#include "c/support.hpp"

namespace {

thread_local std::size_t allocations = 0;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}
void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace {

TEST_F(CPixels, ABatchStepsEachHeroAsOneCallWould) {
    Owned<FootworkHero> jumper{footwork_hero_destroy};
    Owned<FootworkHero> runner{footwork_hero_destroy};
    ASSERT_OK(footwork_hero_copy(hero, &jumper.handle));
    ASSERT_OK(footwork_hero_copy(hero, &runner.handle));
    const std::array heroes{jumper.handle, runner.handle};
    const std::array inputs{jump, go_right};
    std::array<FootworkMotion, 2> motions{};
    ASSERT_OK(footwork_heroes_step(heroes.data(), inputs.data(), 2, level, motions.data()));
    EXPECT_EQ(motions[0].events, 1);
    for (int tick = 1; tick < 20; ++tick)
        ASSERT_OK(footwork_heroes_step(heroes.data(), inputs.data(), 2, level, motions.data()));
    move(go_right, 20);
    EXPECT_EQ(motions[1].position.x, now().position.x);
    EXPECT_EQ(motions[0].grounded, 0);
    const auto states = list(footwork_tuning_states, tuning);
    EXPECT_STREQ(std::ranges::find(states, motions[1].state, &FootworkStateInfo::id)->name, "run");

    const std::array<FootworkHero*, 2> holed{hero, nullptr};
    const uint64_t before = hero_hash();
    EXPECT_REFUSED(footwork_heroes_step(holed.data(), inputs.data(), 2, level, nullptr),
                   FOOTWORK_BAD_ARGUMENT, "one of heroes");
    EXPECT_EQ(hero_hash(), before);
}

TEST_F(CPixels, APoseNamesItsClip) {
    FootworkPose pose{};
    move(go_right, 20);
    ASSERT_OK(footwork_hero_pose(hero, level, &pose));
    EXPECT_STREQ(pose.clip, "run");
    EXPECT_LT(pose.scrub, 0);
    move(jump, 10);
    ASSERT_OK(footwork_hero_pose(hero, level, &pose));
    EXPECT_STREQ(pose.clip, "air");
    EXPECT_GE(pose.scrub, 0);
}

TEST_F(CPixels, ASwingLandsOnlyWhereNoWallIsBetween) {
    const FootworkBox victim{24, 0, 40, -16};
    const auto swing = [&] {
        int32_t landed = 0;
        for (int tick = 0; tick < 40; ++tick) {
            move(tick == 0 ? FootworkInput{FOOTWORK_BUTTON_ATTACK} : still, 1);
            int32_t lands = 0;
            FootworkStrike strike{};
            EXPECT_OK(footwork_hero_lands_on(hero, &victim, &lands));
            EXPECT_OK(footwork_hero_strike(hero, &strike));
            landed = std::max(landed, lands * strike.damage);
        }
        return landed;
    };
    EXPECT_EQ(swing(), 10);
    add_box(18, -64, 20, 0);
    EXPECT_EQ(swing(), 0);
}

TEST_F(CPixels, AHeroIsHealedKilledAndRevivedWithItsMoves) {
    ASSERT_OK(footwork_hero_enable(hero, "dash", 1));
    ASSERT_OK(footwork_hero_hit(hero, 30, 0, 0));
    ASSERT_OK(footwork_hero_heal(hero, 10));
    EXPECT_EQ(now().health, 80);
    ASSERT_OK(footwork_hero_heal(hero, 500));
    EXPECT_EQ(now().health, 100);
    ASSERT_OK(footwork_hero_kill(hero));
    ASSERT_OK(footwork_hero_heal(hero, 10));
    move(still, 5);
    EXPECT_STREQ(now().state, "dead");

    ASSERT_OK(footwork_hero_revive(hero, 100, 0));
    EXPECT_EQ(now().position.x, 100);
    move({FOOTWORK_BUTTON_DASH}, 2);
    EXPECT_STREQ(now().state, "dash");
}

TEST_F(CPixels, EveryFieldIsListedWholeAndCanBeSet) {
    for (const char* kind : {"hero", "boar"}) {
        std::array<FootworkField, 256> fields{};
        size_t count = 0;
        ASSERT_OK(footwork_tuning_fields(tuning, kind, fields.data(), fields.size(), &count));
        EXPECT_GT(count, 20U);
        for (const FootworkField& field : std::span{fields}.first(count)) {
            EXPECT_THAT(field.help, ::testing::EndsWith(".")) << field.key;
            EXPECT_OK(footwork_tuning_set(tuning, kind, field.key, field.value));
            EXPECT_NE(footwork_tuning_set(tuning, kind, field.key, field.highest + 1), FOOTWORK_OK);
            EXPECT_EQ(field.type == FOOTWORK_FIELD_SWITCH,
                      field.type != FOOTWORK_FIELD_NUMBER && field.highest == 1)
                << field.key;
        }
    }
}

TEST_F(CPixels, RetuningTakesEffectInPlayAndKeepsWhatWasGiven) {
    start();
    ASSERT_OK(footwork_hero_enable(hero, "air_jump", 1));
    move(go_right, 20);
    play(go_right, 20);
    const double place = now().position.x;
    ASSERT_OK(footwork_tuning_set(tuning, "hero", "run.speed", 4));
    ASSERT_OK(footwork_tuning_set(tuning, "hero", "body.height", 2));
    ASSERT_OK(footwork_tuning_set(tuning, "hero", "dash.enabled", 1));
    ASSERT_OK(footwork_hero_retune(hero, tuning));
    ASSERT_OK(footwork_game_retune(game, tuning));
    EXPECT_EQ(now().position.x, place);
    EXPECT_EQ(player().position.x, place);
    move(go_right, 20);
    play(go_right, 20);
    EXPECT_EQ(now().velocity.x, 64);
    EXPECT_EQ(player().velocity.x, 64);
    EXPECT_EQ(player().box.top, -32);

    move(jump, 15);
    move(still, 1);
    move(jump, 2);
    EXPECT_STREQ(now().state, "air_jump");
    play({FOOTWORK_BUTTON_DASH}, 2);
    EXPECT_STREQ(player().state, "dash");
}

TEST_F(CPixels, SavedBytesGoBackAndDamagedOnesAreRefused) {
    move(jump, 7);
    std::vector<uint8_t> saved = list(footwork_hero_save, hero);
    move(go_right, 40);
    const uint64_t later = hero_hash();
    ASSERT_OK(footwork_hero_load(hero, saved.data(), saved.size()));
    EXPECT_NE(hero_hash(), later);
    move(go_right, 40);
    EXPECT_EQ(hero_hash(), later);

    for (uint8_t& byte : saved) {
        byte ^= 0x10;
        ASSERT_EQ(footwork_hero_load(hero, saved.data(), saved.size()), FOOTWORK_BAD_DATA);
        byte ^= 0x10;
    }
    EXPECT_EQ(footwork_hero_load(hero, saved.data(), saved.size() - 1), FOOTWORK_BAD_DATA);
    EXPECT_EQ(hero_hash(), later);
}

TEST_F(CPixels, SteppingSavingAndRestoringAllocateNothing) {
    const uint32_t lift = add_box(40, -8, 90, 0);
    ASSERT_OK(footwork_level_move_solid(level, lift, 1, 0));
    add("hunter", {200, 0, 200, 0});
    add("crate", {100, 0, 116, -16});
    start();
    Owned<FootworkGame> snapshot{footwork_game_destroy};
    ASSERT_OK(footwork_game_copy(game, &snapshot.handle));
    std::array<uint8_t, 512> bytes{};
    size_t count = 0;
    FootworkMotion motion{};
    FootworkStatus failed = FOOTWORK_OK;

    const std::size_t before = allocations;
    for (int tick = 0; tick < 200; ++tick) {
        const FootworkInput input{static_cast<uint16_t>(FOOTWORK_BUTTON_RIGHT | (tick & 0x30))};
        failed |= footwork_level_move_solid(level, lift, tick % 2, 0);
        failed |= footwork_heroes_step(&hero.handle, &input, 1, level, &motion);
        failed |= footwork_hero_save(hero, bytes.data(), bytes.size(), &count);
        failed |= footwork_hero_load(hero, bytes.data(), count);
        failed |= footwork_game_step(game, &input, 1);
        failed |= footwork_game_restore(snapshot, game);
    }
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(failed, FOOTWORK_OK);

    const uint64_t saved = game_hash();
    play(go_right, 10);
    ASSERT_OK(footwork_game_restore(game, snapshot));
    EXPECT_EQ(game_hash(), saved);
}

TEST_F(CPixels, AnEnemyLivesInTheSamePixels) {
    Owned<FootworkEnemy> boar{footwork_enemy_destroy};
    ASSERT_OK(footwork_enemy_spawn(tuning, level, "boar", 60, 0, 2, &boar.handle));
    FootworkPose pose{};
    for (int tick = 0; tick < 200; ++tick) {
        ASSERT_OK(footwork_hero_step(hero, &still, level));
        ASSERT_OK(footwork_enemy_step(boar, level, &hero.handle, 1));
        ASSERT_OK(footwork_fight(hero, boar));
    }
    ASSERT_OK(footwork_enemy_pose(boar, level, &pose));
    EXPECT_STRNE(pose.clip, "");
    EXPECT_LT(now().health, 100);

    Owned<FootworkLevel> in_tiles{footwork_level_destroy};
    ASSERT_OK(footwork_level_create(5, 5, &in_tiles.handle));
    EXPECT_REFUSED(footwork_enemy_step(boar, in_tiles, nullptr, 0), FOOTWORK_BAD_ARGUMENT, "grids");
}

}  // namespace
