#include <gtest/gtest.h>
#include <algorithm>

#include "samples.hpp"

namespace footwork::files::samples {
namespace {

RoleGuess guess_for_layer(const std::string& name) {
    return load(tmx(floor_layer() + tile_layer(name, {"..22....", "........"}))).guesses.back();
}

TEST(LayerNames, GiveNoRoleByAWordThatOnlyDescribesAnother) {
    for (const char* name :
         {"Background_Gems", "BossBounds", "Coins BG", "CrystalCave", "boss_room", "DecorEnemies",
          "BeeHives", "StarShadows", "back doors"}) {
        const RoleGuess guess = guess_for_layer(name);
        EXPECT_EQ(name_of(guess.role), "none") << name;
        EXPECT_TRUE(guess.needs_checking) << name;
    }
    for (const char* name :
         {"Gems", "coin", "keys_yellow", "key_red", "Coin Layer", "coin2", "GoldCoins"})
        EXPECT_EQ(name_of(guess_for_layer(name).role), "pickup") << name;
    for (const char* name : {"Boss", "EnemySpawns", "enemy_slime", "Enemies_Flying", "Bees"})
        EXPECT_EQ(name_of(guess_for_layer(name).role), "enemy") << name;
}

TEST(LayerNames, MayGiveTheSpeciesOfObjects) {
    const auto enemies_in = [](const std::string& name) {
        return things_of(load(tmx(floor_layer() + object_layer(name, R"(<object x="64" y="80"/>)")))
                             .level,
                         Role::enemy)
            .size();
    };
    EXPECT_EQ(enemies_in("enemy_wizard"), 1U);
    EXPECT_EQ(enemies_in("BossBounds"), 0U);
    EXPECT_EQ(enemies_in("BossArena"), 0U);
}

TEST(UnmarkedGround, IsAddedWhereAFewBlocksCannotBeAll) {
    const Level level = load(tmx(tile_layer("main", {"11111111"}) +
                                 tile_layer("bricks", {"..22....", "........", "........"})))
                            .level;
    EXPECT_EQ(terrain_at(level, {0.5, 0.5}), "solid");
    EXPECT_EQ(terrain_at(level, {2.5, 2.5}), "solid");
}

TEST(UnmarkedGround, IsAddedWhereTheHeroWouldFallOutWithoutIt) {
    const auto with_hero_at = [](const std::string& x) {
        return load(tmx(tile_layer("World", {"11111111"}) +
                        tile_layer("Platforms", {"....2222", "........", "........"}) +
                        object_layer("Things",
                                     R"(<object name="Player" y="16" x=")" + x + R"("/>)")))
            .level;
    };
    EXPECT_EQ(terrain_at(with_hero_at("8"), {0.5, 0.5}), "solid");
    EXPECT_EQ(terrain_at(with_hero_at("88"), {0.5, 0.5}), "");
}

TEST(TracedGround, IsTheShapesAndNotTheTilesUnderThem) {
    const Level level =
        load(tmx(tile_layer("Ground", {"2.......", "11111111"}) +
                 object_layer("Platforms", R"(<object y="80" width="128" height="16"/>)")))
            .level;
    EXPECT_EQ(terrain_at(level, {3.5, 0.9}), "solid");
    EXPECT_EQ(terrain_at(level, {0.5, 1.5}), "");
}

TEST(UnmarkedExit, IsALoneCheckpointAtTheFarEnd) {
    const auto role_of = [](const std::string& name, const std::string& x,
                            const std::string& settings = {}) {
        const std::string objects = R"(<object name="Player" x="8" y="80"/><object y="80" name=")" +
                                    name + R"(" x=")" + x + R"("/>)";
        return name_of(load(tmx(floor_layer() + object_layer("Things", objects)), settings)
                           .guesses.back()
                           .role);
    };
    EXPECT_EQ(role_of("Checkpoint", "120"), "door");
    EXPECT_EQ(role_of("Checkpoint", "64"), "checkpoint");
    EXPECT_EQ(role_of("checkpoint", "120"), "checkpoint");
    EXPECT_EQ(role_of("Checkpoint", "120", "edges.right = 'exit'"), "checkpoint");
}

TEST(UnmarkedExit, IsAGateThatNothingOpensOrAPortalThatLeadsNowhere) {
    const auto doors_with = [](const std::string& layers) {
        return things_of(load(tmx(floor_layer() + layers)).level, Role::door).size();
    };
    const std::string gate = R"(<object name="Gate" x="96" y="64" width="16" height="16"/>)";
    EXPECT_EQ(doors_with(object_layer("Things", gate)), 1U);
    EXPECT_EQ(doors_with(object_layer("Things", gate + R"(<object name="Coin" x="120" y="70"/>)")),
              0U);
    EXPECT_EQ(doors_with(tile_layer("portal", {"......2.", "........"})), 1U);
}

TEST(ItemBlocks, AreCoinsInARowWithBricks) {
    const auto square = [](int column, int row) {
        return R"(<object width="16" height="16" x=")" + std::to_string(column * 16) + R"(" y=")" +
               std::to_string(row * 16) + R"("/>)";
    };
    const auto with_coins_in = [&](int row) {
        return load(tmx(floor_layer() + object_layer("Bricks", square(3, 2)) +
                        object_layer("Coins", square(2, row) + square(4, row) + square(6, row))))
            .level;
    };
    EXPECT_EQ(terrain_at(with_coins_in(2), {6.5, 3.5}), "solid");
    EXPECT_EQ(things_of(with_coins_in(1), Role::pickup).size(), 3U);
}

TEST(Doubts, AGuessedHazardIsSceneryWhenDoubted) {
    const Folder folder;
    const std::string map = tmx(floor_layer() + tile_layer("Lava", {"..2.....", "........"}) +
                                tile_layer("hazard", {"....2...", "........"}));
    const Result<LevelFile> file = folder.load(map);
    const std::vector<RoleGuess>& guesses = file->levels[0].guesses;
    EXPECT_TRUE(guesses.at(1).doubtful);
    EXPECT_FALSE(guesses.at(1).needs_checking);
    EXPECT_FALSE(guesses.at(2).doubtful);
    const Level doubted =
        load_levels(folder.path / "level.map", {.doubted = {guesses[1].part, guesses[2].part}})
            ->levels[0]
            .level;
    EXPECT_EQ(terrain_at(doubted, {2.5, 1.9}), "");
    EXPECT_EQ(terrain_at(doubted, {4.5, 1.9}), "hazard");
}

TEST(Doubts, ATextIsNone) {
    const RoleGuess guess =
        load(tmx(floor_layer() +
                 object_layer(
                     "Things",
                     R"(<object name="Hello" width="9" height="9"><text>Hi</text></object>)")))
            .guesses.back();
    EXPECT_FALSE(guess.guessed || guess.doubtful || guess.needs_checking);
}

TEST(Members, AreMatchedByTheRulesThatNameThem) {
    const std::string map =
        tmx(tile_layer("Map", {".2.33...", "11111111"}) +
            object_layer("Things", R"(<object id="7" x="96" y="64" width="16" height="16"/>)"));
    const LoadedLevel loaded = load(map);
    EXPECT_EQ(member_lines(loaded.guesses.at(0), 9),
              std::vector<std::string>{"tiles 1 x8, 2 x1, 3 x2"});
    EXPECT_EQ(member_lines(loaded.guesses.at(0), 1),
              std::vector<std::string>{"tiles 1 x8, and 2 more"});
    const Level level =
        load(map, "tiles.'" + loaded.guesses[0].members.at(2).match + "' = 'hazard'\nobjects.'" +
                      loaded.guesses.at(1).members.at(0).match + "' = 'door'")
            .level;
    EXPECT_EQ(terrain_at(level, {3.5, 1.5}), "hazard");
    EXPECT_EQ(things_of(level, Role::door).size(), 1U);
}

}  // namespace
}  // namespace footwork::files::samples
