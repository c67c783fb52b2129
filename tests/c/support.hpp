#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include <footwork/c/footwork.h>

#define ASSERT_OK(call) ASSERT_EQ(call, FOOTWORK_OK) << footwork_last_error()
#define EXPECT_OK(call) EXPECT_EQ(call, FOOTWORK_OK) << footwork_last_error()
#define EXPECT_REFUSED(call, status, words) \
    EXPECT_EQ(call, status);                \
    EXPECT_THAT(footwork_last_error(), ::testing::HasSubstr(words))

template <class Handle>
struct Owned {
    explicit Owned(void (*destroyer)(Handle*)) : destroy(destroyer) {}
    Owned(const Owned&) = delete;
    ~Owned() { destroy(handle); }

    operator Handle*() const { return handle; }

    Handle* handle = nullptr;
    void (*destroy)(Handle*);
};

template <class Handle, class Item>
std::vector<Item> list(FootworkStatus (*fill)(const Handle*, Item*, size_t, size_t*),
                       const Owned<Handle>& handle) {
    size_t count = 0;
    EXPECT_OK(fill(handle, nullptr, 0, &count));
    std::vector<Item> items(count);
    EXPECT_OK(fill(handle, items.data(), items.size(), &count));
    return items;
}

template <class Handle>
std::string text_of(FootworkStatus (*fill)(const Handle*, char*, size_t, size_t*),
                    const Owned<Handle>& handle) {
    return list(fill, handle).data();
}

/// A floor at y = 0 in 16-pixel tiles with y down, on a grid that reaches either side of x = 0, and
/// a hero who stands at x = 8.
class CPixels : public ::testing::Test {
protected:
    static constexpr FootworkGrid grid{sizeof(FootworkGrid), 1, 16, -10, -15, 50, 20};
    static constexpr FootworkInput still{};
    static constexpr FootworkInput go_right{FOOTWORK_BUTTON_RIGHT};
    static constexpr FootworkInput jump{FOOTWORK_BUTTON_JUMP};

    void SetUp() override {
        ASSERT_OK(footwork_tuning_create("default", 60, &tuning.handle));
        ASSERT_OK(footwork_level_from_grid(&grid, &level.handle));
        for (int x = -10; x < 40; ++x) tile(x, 0, FOOTWORK_FILL_SOLID);
        ASSERT_OK(footwork_hero_spawn(tuning, level, 8, 0, 1, &hero.handle));
    }

    void tile(int x, int y, int fill) { ASSERT_OK(footwork_level_set_tile(level, x, y, fill)); }
    uint32_t add_box(double left, double top, double right, double bottom,
                     int fill = FOOTWORK_FILL_SOLID, const FootworkMaterial* material = nullptr) {
        const FootworkPoint corners[]{{left, top}, {right, top}, {right, bottom}, {left, bottom}};
        uint32_t id = 0;
        EXPECT_OK(footwork_level_add_solid(level, corners, 4, fill, material, &id));
        return id;
    }
    size_t add(const char* name, FootworkBox box) {
        size_t index = 0;
        EXPECT_OK(footwork_level_add_thing(level, name, &box, &index));
        return index;
    }
    void start() {
        add("spawn", {8, 0, 8, 0});
        ASSERT_OK(footwork_game_create(level, tuning, nullptr, &game.handle));
    }

    void move(FootworkInput input, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            ASSERT_OK(footwork_hero_step(hero, &input, level));
            for (const FootworkEvent& event : list(footwork_hero_events, hero))
                seen.emplace_back(event.kind);
        }
    }
    void play(FootworkInput input, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            ASSERT_OK(footwork_game_step(game, &input, 1));
            for (const FootworkEvent& event : list(footwork_game_events, game))
                seen.emplace_back(event.kind);
        }
    }

    FootworkCharacter now() {
        FootworkCharacter character{};
        EXPECT_OK(footwork_hero_get(hero, &character));
        return character;
    }
    FootworkCharacter player() {
        FootworkCharacter character{};
        EXPECT_OK(footwork_game_hero(game, 0, &character));
        return character;
    }
    FootworkContacts contacts() {
        FootworkContacts touched{sizeof touched};
        EXPECT_OK(footwork_hero_contacts(hero, level, &touched));
        return touched;
    }
    uint64_t hero_hash() {
        uint64_t hash = 0;
        EXPECT_OK(footwork_hero_hash(hero, &hash));
        return hash;
    }
    uint64_t game_hash() {
        uint64_t hash = 0;
        EXPECT_OK(footwork_game_hash(game, &hash));
        return hash;
    }

    Owned<FootworkTuning> tuning{footwork_tuning_destroy};
    Owned<FootworkLevel> level{footwork_level_destroy};
    Owned<FootworkHero> hero{footwork_hero_destroy};
    Owned<FootworkGame> game{footwork_game_destroy};
    std::vector<std::string> seen;
};
