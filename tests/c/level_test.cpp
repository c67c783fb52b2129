#include <array>
#include <cmath>
#include <map>

#include <footwork/core/random.hpp>

#include "c/support.hpp"

namespace {

TEST_F(CPixels, AHeroMovesInTheCallersPixels) {
    move(go_right, 30);
    EXPECT_EQ(now().position.y, 0);
    EXPECT_EQ(now().velocity.x, 9 * 16);
    EXPECT_NEAR(now().box.top, -0.95 * 16, 0.001);
    EXPECT_EQ(contacts().ground_normal.y, -1);

    move(jump, 1);
    const FootworkEvent event = list(footwork_hero_events, hero).at(0);
    EXPECT_STREQ(event.kind, "jump");
    EXPECT_NEAR(event.amount, -now().velocity.y, 16);
    move(jump, 24);
    EXPECT_NEAR(now().position.y, -4.3 * 16, 1);
}

TEST_F(CPixels, WholePixelsComeBackWholeForAnySizeOfTile) {
    Owned<FootworkLevel> odd{footwork_level_destroy};
    Owned<FootworkHero> placed{footwork_hero_destroy};
    ASSERT_OK(footwork_level_from_text_in("...\n###", 24, 1, &odd.handle));
    ASSERT_OK(footwork_hero_spawn(tuning, odd, 31, 5, 1, &placed.handle));
    FootworkCharacter character{};
    for (int tick = 0; tick < 60; ++tick) ASSERT_OK(footwork_hero_step(placed, &still, odd));
    ASSERT_OK(footwork_hero_get(placed, &character));
    EXPECT_EQ(character.position.x, 31);
    EXPECT_EQ(character.position.y, 24);
}

TEST_F(CPixels, ContactsNameCellsAndSolids) {
    tile(-2, -1, FOOTWORK_FILL_SOLID);
    tile(-1, -1, FOOTWORK_FILL_HAZARD);
    const uint32_t pool = add_box(-16, -4, 0, 0, FOOTWORK_FILL_WATER);
    move({FOOTWORK_BUTTON_LEFT}, 30);
    const auto cell = [this](uint32_t solid) {
        std::array<int32_t, 2> place{};
        EXPECT_OK(footwork_level_cell_of(level, solid, place.data(), &place[1]));
        return place;
    };
    EXPECT_EQ(cell(contacts().left), (std::array{-2, -1}));
    EXPECT_EQ(cell(contacts().ground), (std::array{-1, 0}));
    EXPECT_EQ(cell(contacts().hazard), (std::array{-1, -1}));
    EXPECT_EQ(contacts().water, pool);
    EXPECT_EQ(contacts().right, 0U);
    int32_t x = 0;
    EXPECT_REFUSED(footwork_level_cell_of(level, pool, &x, &x), FOOTWORK_NOT_FOUND, "no tile");
}

TEST_F(CPixels, SlopesAndDefinedTilesAreWalkedUp) {
    const FootworkPoint lower_half[]{{0, 16}, {16, 16}, {16, 8}};
    int32_t gentle = 0;
    ASSERT_OK(footwork_level_define_tile(level, FOOTWORK_FILL_EMPTY, lower_half, 3,
                                         FOOTWORK_FILL_SOLID, nullptr, &gentle));
    tile(2, -1, FOOTWORK_FILL_SLOPE_UP_RIGHT);
    tile(3, -1, FOOTWORK_FILL_SOLID);
    tile(3, -2, gentle);
    double highest = 0;
    for (int tick = 0; tick < 40; ++tick) {
        move(go_right, 1);
        highest = std::min(highest, now().position.y);
    }
    EXPECT_EQ(highest, -24);
    const FootworkPoint outside[]{{0, 0}, {17, 0}};
    EXPECT_REFUSED(footwork_level_define_tile(level, 0, outside, 2, 1, nullptr, &gentle),
                   FOOTWORK_BAD_ARGUMENT, "from 0 to 16");
}

TEST_F(CPixels, ALadderOfTilesIsClimbedAndStoodOn) {
    tile(0, -1, FOOTWORK_FILL_LADDER);
    tile(0, -2, FOOTWORK_FILL_LADDER);
    tile(0, -3, FOOTWORK_FILL_LADDER_TOP);
    move({FOOTWORK_BUTTON_UP}, 90);
    EXPECT_EQ(now().position.y, -48);
    EXPECT_EQ(now().grounded, 1);
}

TEST_F(CPixels, EachMoveOfASolidCarriesItsRiderOnce) {
    const uint32_t lift = add_box(-16, -40, 32, -32);
    ASSERT_OK(footwork_hero_teleport(hero, 8, -40));
    move(still, 2);
    EXPECT_EQ(contacts().ground, lift);
    for (int tick = 1; tick <= 100; ++tick) {
        ASSERT_OK(footwork_level_move_solid(level, lift, 3 * tick, -tick));
        move(still, 1);
    }
    move(still, 30);
    EXPECT_EQ(now().position.x, 308);
    EXPECT_EQ(now().position.y, -140);

    ASSERT_OK(footwork_level_place_solid(level, lift, 304, -100));
    move(still, 2);
    EXPECT_EQ(now().position.x, 308);

    ASSERT_OK(footwork_level_remove_solid(level, lift));
    move(still, 90);
    EXPECT_EQ(now().position.y, 0);
    EXPECT_REFUSED(footwork_level_move_solid(level, lift, 0, 0), FOOTWORK_NOT_FOUND, "no solid");
}

TEST_F(CPixels, AMaterialIsInPixelsToo) {
    const FootworkMaterial belt{1, 60, 0};
    add_box(-100, -8, 200, 0, FOOTWORK_FILL_SOLID, &belt);
    move(still, 10);
    const double before = now().position.x;
    move(still, 60);
    EXPECT_NEAR(now().position.x - before, 60, 0.1);
}

TEST_F(CPixels, RaysFindWhatAPlainListOfTheSolidsDoes) {
    footwork::Random random{7};
    std::map<uint32_t, FootworkPoint> corners;
    const auto any_corner = [&] {
        return FootworkPoint{static_cast<double>(random.between(0, 1999)),
                             -20.0 - random.between(0, 99) - random.between(0, 4095) / 4096.0};
    };
    for (int change = 0; change < 3000; ++change) {
        auto chosen = std::next(corners.begin(), corners.size() < 30 ? 0 : random.between(0, 29));
        const auto action = corners.size() < 30 ? 0 : random.between(0, 2);
        if (action == 0) chosen = corners.emplace(add_box(0, 0, 64, 8), FootworkPoint{}).first;
        if (action == 1) {
            ASSERT_OK(footwork_level_remove_solid(level, chosen->first));
            corners.erase(chosen);
        } else {
            chosen->second = any_corner();
            ASSERT_OK(footwork_level_move_solid(level, chosen->first, chosen->second.x,
                                                chosen->second.y));
        }
        const double x = random.between(0, 1999) + 0.5;
        double top = -1;
        for (const auto& [id, corner] : corners) {
            if (corner.x < x && x < corner.x + 64) top = std::min(top, corner.y);
        }
        FootworkRayHit hit{};
        ASSERT_OK(footwork_level_raycast(level, x, -200, x, -1, &hit));
        ASSERT_NEAR(hit.at.y, top, 0.001);
        ASSERT_EQ(hit.hit != 0, top < -1);
        ASSERT_NEAR(hit.distance, top + 200, 0.001);
    }
}

TEST_F(CPixels, AHeroKeepsItsPlaceAndItsHashInAnotherGrid) {
    Owned<FootworkLevel> larger{footwork_level_destroy};
    Owned<FootworkHero> twin{footwork_hero_destroy};
    const FootworkGrid more{sizeof more, 1, 16, -33, -40, 99, 77};
    ASSERT_OK(footwork_level_from_grid(&more, &larger.handle));
    for (int x = -10; x < 40; ++x) ASSERT_OK(footwork_level_set_tile(larger, x, 0, 1));
    move(go_right, 10);
    ASSERT_OK(footwork_hero_copy(hero, &twin.handle));
    move(go_right, 20);
    for (int tick = 0; tick < 20; ++tick) ASSERT_OK(footwork_hero_step(twin, &go_right, larger));
    uint64_t hash = 0;
    ASSERT_OK(footwork_hero_hash(twin, &hash));
    EXPECT_EQ(hash, hero_hash());
}

TEST_F(CPixels, TheLevelAndTheHeroAreDrawnInLines) {
    add_box(100, -50, 120, -40);
    const FootworkBox area{90, -60, 130, -30};
    std::array<FootworkLine, 64> lines{};
    size_t count = 0;
    ASSERT_OK(footwork_level_draw(level, &area, lines.data(), lines.size(), &count));
    ASSERT_EQ(count, 4U);
    EXPECT_THAT(lines[0].from.y, ::testing::AnyOf(-50, -40));
    ASSERT_OK(footwork_hero_draw(hero, level, lines.data(), lines.size(), &count));
    EXPECT_GT(count, 4U);
    EXPECT_EQ(lines[0].colour, 0xffffffffU);
}

TEST_F(CPixels, AStructOfAnotherReleaseIsReadAndWrittenOnlyAsFarAsItsSize) {
    move(still, 1);
    FootworkContacts older{.size = 8, .crouched = 77};
    ASSERT_OK(footwork_hero_contacts(hero, level, &older));
    EXPECT_NE(older.ground, 0U);
    EXPECT_EQ(older.size, 8U);
    EXPECT_EQ(older.crouched, 77);

    struct {
        FootworkContacts known{.size = sizeof(FootworkContacts) + 8};
        double later = 5;
    } newer;
    ASSERT_OK(footwork_hero_contacts(hero, level, &newer.known));
    EXPECT_EQ(newer.later, 5);

    FootworkContacts unset{};
    EXPECT_REFUSED(footwork_hero_contacts(hero, level, &unset), FOOTWORK_BAD_ARGUMENT, "sizeof");
}

TEST_F(CPixels, NumbersOutOfRangeAreRefusedInTheCallersUnits) {
    constexpr FootworkStatus bad = FOOTWORK_BAD_ARGUMENT;
    const uint32_t block = add_box(1000, 0, 1016, 16);
    FootworkRayHit hit{};
    FootworkLevel* none = nullptr;
    FootworkGrid tiny = grid;
    tiny.pixels_per_tile = 0.5;
    EXPECT_REFUSED(footwork_level_from_grid(&tiny, &none), bad, "pixels_per_tile");
    EXPECT_REFUSED(footwork_level_set_tile(level, 0, 5, 1), bad, "from -15 to 4");
    EXPECT_REFUSED(footwork_level_move_solid(level, block, NAN, 0), bad, "x is");
    EXPECT_REFUSED(footwork_level_move_solid(level, block, 255'999, 0), bad, "16,000");
    EXPECT_REFUSED(footwork_level_raycast(level, -250'000, 0, 250'000, 0, &hit), bad, "length");
    EXPECT_REFUSED(footwork_hero_knock_back(hero, 16'001, 0), bad, "16000");
}

}  // namespace
