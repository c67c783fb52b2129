#include <gtest/gtest.h>

#include "samples.hpp"

namespace footwork::files::samples {
namespace {

std::string project(const std::string& levels) {
    return R"({"defs":{"layers":[{"uid":1,"intGridValues":[{"value":1,"identifier":"dirt"},
        {"value":3,"identifier":"ladder"},{"value":2,"identifier":null}]}],
        "tilesets":[{"uid":9,"identifier":"Sheet","relPath":"sheet.png","tileGridSize":8,"__cWid":4,
            "enumTags":[{"enumValueId":"Harmful","tileIds":[5]}]}]},)" +
           levels + "}";
}

/// 4 by 3 cells of 8 pixels.
std::string level(const std::string& name, const std::string& layers) {
    return R"({"identifier":")" + name + R"(","pxWid":32,"pxHei":24,"layerInstances":[)" + layers +
           "]}";
}

std::string int_grid(const std::string& cells = R"("intGridCsv":[0,0,0,0, 0,0,0,3, 1,1,2,1])") {
    return R"({"__identifier":"Collisions","__type":"IntGrid","layerDefUid":1,"__gridSize":8,"__cWid":4,"__cHei":3,)" +
           cells + "}";
}

std::string entities(const std::string& instances) {
    return R"({"__identifier":"Entities","__type":"Entities","__gridSize":8,"entityInstances":[)" +
           instances + "]}," + int_grid();
}

std::string entity(const std::string& name, int x, const std::string& fields = {}) {
    return R"({"__identifier":")" + name + R"(","iid":")" + name + std::to_string(x) +
           R"(","px":[)" + std::to_string(x) +
           R"(,16],"__pivot":[0.5,1],"width":8,"height":8,"fieldInstances":[)" + fields + "]}";
}

std::string one_level(const std::string& layers) {
    return project(R"("levels":[)" + level("One", layers) + "]");
}

TEST(Ldtk, ValuesGetRolesByNameNotByPosition) {
    const LoadedLevel loaded = load(one_level(int_grid()));
    EXPECT_EQ(loaded.figures.tiles, 5U);
    EXPECT_EQ(terrain_at(loaded.level, {0.5, 0.5}), "solid");
    EXPECT_EQ(terrain_at(loaded.level, {2.5, 0.5}), "solid");
    EXPECT_EQ(terrain_at(loaded.level, {3.5, 1.5}), "ladder");
}

TEST(Ldtk, OldFilesListOnlyTheCellsThatAreSet) {
    const std::string old =
        R"("intGrid":[{"coordId":8,"v":0},{"coordId":7,"v":2},{"coordId":9,"v":0},{"coordId":10,"v":1},{"coordId":11,"v":0}])";
    EXPECT_EQ(load(one_level(int_grid(old))).level.hash(),
              load(one_level(int_grid())).level.hash());
}

TEST(Ldtk, EntitiesHangFromTheirPivotsAndFollowTheirFields) {
    const Level made =
        load(one_level(
                 entities(entity("Player", 4) + "," +
                          entity("Sharpener", 12,
                                 R"({"__identifier":"Patrol","__value":[{"cx":3,"cy":2}]})") +
                          "," +
                          entity("Teleport", 20,
                                 R"({"__identifier":"to","__value":{"entityIid":"Teleport28"}})") +
                          "," +
                          entity("Teleport", 28,
                                 R"({"__identifier":"to","__value":{"entityIid":"Teleport20"}})"))))
            .level;
    EXPECT_EQ(things_of(made, Role::spawn).at(0).box, (Box{0, 1, 1, 2}));
    EXPECT_EQ(things_of(made, Role::enemy).at(0).path, (std::vector<Vec2>{{3.5, 1}}));
    EXPECT_EQ(things_of(made, Role::teleport).at(1).path, (std::vector<Vec2>{{2.5, 1}}));
}

TEST(Ldtk, PlayStartsInTheFirstLevelWithASpawnOfAnyWorld) {
    const Folder folder;
    const auto path = folder.write(
        "game.ldtk",
        project(R"("levels":[],"worlds":[{"levels":[)" + level("Cave", int_grid()) +
                R"(]},{"levels":[)" + level("Town", entities(entity("PlayerStart", 4))) + "]}]"));
    EXPECT_EQ(load_levels(path)->chosen, 1U);
    EXPECT_TRUE(load_levels(path)->levels[0].spawn_guessed);
    EXPECT_EQ(load_levels(path, {.level = "cave"})->chosen, 0U);
    EXPECT_HAS(load_levels(path, {.level = "Towm"}).error().text(), "did you mean 'Town'?");
}

TEST(Ldtk, ASeparateLevelFindsItsProject) {
    const Folder folder;
    const auto apart = folder.write("game/One.ldtkl", level("One", int_grid()));
    EXPECT_HAS(warnings_of(*load_levels(apart)), "IntGrid values have no names");
    const auto whole = folder.write(
        "game.ldtk",
        project(R"("levels":[{"layerInstances":null,"externalRelPath":"game/One.ldtkl"}])"));
    for (const auto& path : {apart, whole})
        EXPECT_EQ(terrain_at(load_levels(path)->levels.at(0).level, {3.5, 1.5}), "ladder");
}

TEST(Ldtk, TilesStackInACellAndCarryTheirTags) {
    const LoadedLevel loaded = load(one_level(
        R"({"__identifier":"Top","__type":"Tiles","__gridSize":8,"__tilesetDefUid":9,"__pxTotalOffsetX":4,
        "gridTiles":[{"px":[8,8],"src":[0,0],"f":1,"a":0.5},{"px":[8,8],"src":[8,8]}]},)" +
        int_grid(
            R"("intGridCsv":[0,0,0,0, 0,0,0,0, 1,0,0,0],"__tilesetDefUid":9,"autoLayerTiles":[{"px":[2,16],"src":[16,0]}])")));
    const std::vector<ArtQuad> quads = quads_of(loaded.art);
    ASSERT_EQ(quads.size(), 3U);
    EXPECT_EQ(quads[0].corners[0], (Point{0.25, 0}));
    EXPECT_EQ(quads[1].corners[0], (Point{1.5, 1}));
    EXPECT_EQ(quads[1].source[3], (Point{8, 0}));
    EXPECT_EQ(quads[1].tint, (Colour{255, 255, 255, 128}));
    EXPECT_EQ(quads[2].source[3], (Point{8, 8}));
    EXPECT_EQ(terrain_at(loaded.level, {2, 1.5}), "hazard");
}

TEST(Ldtk, SettingsMapValuesTagsAndFields) {
    const std::string map =
        one_level(entities(entity("Item", 4, R"({"__identifier":"Power","__value":"Dash"})")));
    const Level made =
        load(map, "[values]\n2 = 'ice'\n'Collisions:ladder' = 'water'\n[fields]\nPower = 'grants'")
            .level;
    EXPECT_EQ(material_at(made, {2.5, 0.5}).tag, name_id("ice"));
    EXPECT_EQ(terrain_at(made, {3.5, 1.5}), "water");
    EXPECT_EQ(things_of(made, Role::pickup).at(0).properties.text("grants"), "dash");

    const std::string tagged =
        one_level(entities(R"({"__identifier":"Bob","px":[0,0],"__tags":["odd"]})"));
    EXPECT_EQ(things_of(load(tagged, "tags.odd = 'bee'").level, Role::enemy).at(0).kind, "bee");
}

TEST(Ldtk, ABrokenProjectIsRefusedWithThePlace) {
    EXPECT_HAS(refusal(one_level(int_grid(R"("intGridCsv":[1])"))),
               "level 'One', layer 'Collisions': holds 1 cells");
    EXPECT_HAS(refusal(one_level(entities(R"({"__identifier":"Bob","px":3})"))),
               "entity 'Bob': 'px' is '3'");
    EXPECT_HAS(refusal(project(R"("levels":[])")), "has no levels");
}

}  // namespace
}  // namespace footwork::files::samples
