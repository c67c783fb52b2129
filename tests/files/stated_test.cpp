// What a file states beats what is guessed.
#include <gtest/gtest.h>

#include <footwork/files/image.hpp>

#include "image_samples.hpp"
#include "samples.hpp"

namespace footwork::files::samples {
namespace {

std::string shaped_tile(int number, const std::string& shapes) {
    return "<tile id=\"" + std::to_string(number - 1) + "\"><objectgroup>" + shapes +
           "</objectgroup></tile>";
}

const std::string whole_square = R"(<object width="16" height="16"/>)";

TEST(TileShapes, AreSolidInEveryPlainLayerAndTilesWithNoneAreNot) {
    for (const char* name : {"Tile Layer 1", "Ground"}) {
        const Level level = load(tmx(tile_layer("Background", {"1.......", "........"}) +
                                         tile_layer(name, {"..2.....", "11111111"}) +
                                         tile_layer("Tile Layer 2", {"....12..", "........"}),
                                     shaped_tile(1, whole_square)))
                                .level;
        for (const Vec2 point : {Vec2{0.5, 0.5}, Vec2{4.5, 1.5}})
            EXPECT_EQ(terrain_at(level, point), "solid") << name;
        for (const double x : {0.5, 2.5, 5.5})
            EXPECT_EQ(terrain_at(level, {x, 1.5}), "") << name << x;
    }
}

TEST(TileShapes, OnlyRefineGroundWhoseFlatTilesHaveNone) {
    const std::string tiles =
        shaped_tile(2, R"(<object><polygon points="0,16 16,16 16,0"/></object>)") +
        shaped_tile(3, R"(<object x="4" y="4" width="8" height="8"/>)");
    const Level level = load(tmx(tile_layer("Map", {".2111...", "11111111"}) +
                                     tile_layer("Other", {"3.3.3.3.", "........", "........"}),
                                 tiles))
                            .level;
    EXPECT_EQ(terrain_at(level, {6.5, 0.5}), "solid");
    EXPECT_EQ(terrain_at(level, {1.8, 1.5}), "solid");
    EXPECT_EQ(terrain_at(level, {1.2, 1.5}), "");
    EXPECT_EQ(terrain_at(level, {0.5, 2.5}), "");
}

TEST(TileShapes, HaveClassesAndPropertiesOfTheirOwn) {
    const auto with = [](const std::string& more) {
        return R"(<object width="16" height="16">)" + more + "</object>";
    };
    const std::string map = tmx(
        tile_layer("Ground", {"12345611"}),
        shaped_tile(1, whole_square) +
            shaped_tile(2, R"(<object type="hazard" width="16" height="16"/>)") +
            shaped_tile(3, with(property("one_way", "true", "bool"))) +
            shaped_tile(4, with(property("friction", "0.5", "float"))) +
            shaped_tile(
                5,
                R"(<object y="8" width="16" height="8"/><object name="spikes" width="16" height="8"/>)") +
            shaped_tile(
                6,
                R"(<object y="8" width="16" height="8"/><object type="light" width="16" height="8"/>)"));
    const Level level = load(map).level;
    EXPECT_EQ(terrain_at(level, {1.5, 0.5}), "hazard");
    EXPECT_EQ(terrain_at(level, {2.5, 0.9}), "one_way");
    EXPECT_EQ(material_at(level, {3.5, 0.5}).friction, 0.5);
    EXPECT_EQ(terrain_at(level, {4.5, 0.25}), "solid");
    EXPECT_EQ(terrain_at(level, {4.5, 0.75}), "hazard");
    EXPECT_EQ(terrain_at(level, {5.5, 0.25}), "solid");
    EXPECT_EQ(terrain_at(level, {5.5, 0.75}), "");
    EXPECT_EQ(terrain_at(load(map, "tiles.5 = 'solid'").level, {4.5, 0.75}), "solid");
}

TEST(TiledProject, GivesClassesTheirDefaultsAndEnumsTheirNames) {
    const Folder folder;
    folder.write("game.tiled-project", R"({"folders":["."],"propertyTypes":[
        {"name":"Cactus","type":"class","members":[{"name":"hazard","type":"bool","value":true}]},
        {"name":"Fern","type":"class","members":[{"name":"data","type":"class","propertyType":"Use","value":{"kind":1}}]},
        {"name":"Kind","type":"enum","storageType":"int","values":["ladder","hazard"]},
        {"name":"Loop","type":"class","members":[{"name":"self","type":"class","propertyType":"Loop","value":{}}]},
        {"name":"Use","type":"class","members":[{"name":"kind","type":"int","propertyType":"Kind","value":0}]},
        {"name":"moving_platform","type":"class","members":[{"name":"move_x","type":"float","value":6}]}]})");
    const auto typed = [](const std::string& attributes) {
        return "<properties><property " + attributes + "/></properties></tile>";
    };
    const std::string platform = R"(<object type="moving_platform" y="16" width="16" height="16">)";
    const Result<LevelFile> file = folder.load(
        tmx(tile_layer("Ground", {".234567.", "11111111"}) +
                object_layer("Things", platform + "</object>" + platform +
                                           property("move_x", "2", "float") + "</object>"),
            R"(<tile id="1" type="Cactus"/><tile id="2" type="Cactus">)" +
                property("hazard", "false", "bool") + R"(</tile><tile id="3">)" +
                typed(R"(name="kind" type="int" propertytype="Kind" value="1")") +
                R"(<tile id="4">)" + typed(R"(name="data" type="class" propertytype="Use")") +
                R"(<tile id="5" type="Fern"/>)" +
                shaped_tile(7, R"(<object type="Cactus" width="16" height="16"/>)")));
    ASSERT_TRUE(file) << file.error().text();
    const Level& level = file->levels[0].level;
    double x = 0.5;
    for (const char* role : {"hazard", "solid", "hazard", "ladder", "hazard", "hazard"})
        EXPECT_EQ(terrain_at(level, {x += 1, 1.5}), role) << x;
    EXPECT_EQ(level.things.at(0).path, (std::vector<Vec2>{{6.5, 4}}));
    EXPECT_EQ(level.things.at(1).path, (std::vector<Vec2>{{2.5, 4}}));
}

TEST(Marks, CountInALayerOfSceneryUnlessTheyAreOfGround) {
    const std::string tiles = R"(<tile id="1">)" + property("isFlag", "true", "bool") +
                              R"(</tile><tile id="2">)" + property("deadly", "true", "bool") +
                              R"(</tile><tile id="3">)" + property("collides", "true", "bool") +
                              R"(</tile><tile id="4" type="star"/>)";
    const LoadedLevel loaded =
        load(tmx(floor_layer() + tile_layer("Decoration", {"..2345..", "........"}), tiles));
    EXPECT_EQ(things_of(loaded.level, Role::door).at(0).box, (Box{2, 1, 3, 2}));
    EXPECT_EQ(terrain_at(loaded.level, {3.5, 1.5}), "hazard");
    EXPECT_EQ(terrain_at(loaded.level, {4.5, 1.5}), "");
    EXPECT_TRUE(things_of(loaded.level, Role::pickup).empty());
    EXPECT_TRUE(loaded.guesses.back().needs_checking);
}

TEST(Marks, OfGroundCountInABackdropIfThereIsNoOtherGround) {
    const Level level =
        load(tmx(tile_layer("Background", {"..2.....", "11111111"}),
                 R"(<tile id="0">)" + property("collides", "true", "bool") + "</tile>"))
            .level;
    EXPECT_EQ(terrain_at(level, {2.5, 0.5}), "solid");
    EXPECT_EQ(terrain_at(level, {2.5, 1.5}), "");
}

/// A sheet whose tile 2 shows the middle half of its lowest quarter, and tile 3 its top half.
Image sheet_of_traps() {
    Image image{64, 16, std::vector<Colour>(std::size_t{64} * 16, Colour{0, 0, 0, 0})};
    const auto fill = [&image](int left, int top, int right, int bottom) {
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) image.pixels[y * image.width + x].alpha = 255;
        }
    };
    fill(20, 12, 28, 16);
    fill(32, 0, 48, 8);
    return image;
}

Level with_traps(const std::string& layers, const std::string& tiles = {}) {
    const Folder folder;
    folder.write("sheet.png", png(sheet_of_traps()));
    return load_levels(folder.write("a.tmx", tmx(floor_layer() + layers, tiles)))->levels[0].level;
}

/// The box round the hazards of the terrain, found by eighths of a tile.
Box deadly_area(const Level& level) {
    std::optional<Box> area;
    for (int y = 8; y < 32; ++y) {
        for (int x = 0; x < 32; ++x) {
            const Box speck{x / 8.0, y / 8.0, (x + 1) / 8.0, (y + 1) / 8.0};
            if (terrain_at(level, {(x + 0.5) / 8, (y + 0.5) / 8}) == "hazard")
                area = area.value_or(speck).joined(speck);
        }
    }
    return area.value();
}

TEST(HazardSize, IsItsCellWithNoPicture) {
    for (const char* name : {"Lava", "Spikes", "hazard"}) {
        const std::string trap = tile_layer(name, {"..2.....", "........"});
        EXPECT_EQ(deadly_area(load(tmx(floor_layer() + trap)).level), (Box{2, 1, 3, 2})) << name;
    }
    EXPECT_EQ(deadly_area(with_traps(tile_layer("Spikes", {"..1.....", "........"}))),
              (Box{2, 1, 3, 2}));
}

TEST(HazardSize, IsWhatItsPictureShowsInAnyFrame) {
    const std::string spikes = tile_layer("Spikes", {"..2.....", "........"});
    EXPECT_EQ(deadly_area(with_traps(spikes)), (Box{2.25, 1, 2.75, 1.25}));
    EXPECT_EQ(
        deadly_area(with_traps(
            spikes,
            R"(<tile id="1"><animation><frame tileid="2" duration="9"/></animation></tile>)")),
        (Box{2, 1, 3, 2}));
    std::string hidden = spikes;
    hidden.insert(hidden.find(" width"), R"( visible="0")");
    EXPECT_EQ(deadly_area(with_traps(hidden)), (Box{2, 1, 3, 2}));
    const std::string timed =
        tile_layer("Spikes", {"..2.....", "........"}, property("period", "2", "float"));
    EXPECT_EQ(things_of(with_traps(timed), Role::hazard).at(0).box, (Box{2.25, 1, 2.75, 1.25}));
}

TEST(HazardSize, TurnsAndGrowsWithAnObject) {
    const auto area_of = [](const std::string& attributes) {
        return deadly_area(
            with_traps(object_layer("Spikes", R"(<object x="16" )" + attributes + "/>")));
    };
    EXPECT_EQ(area_of(R"(gid="2" y="80" width="32" height="32")"), (Box{1.5, 1, 2.5, 1.5}));
    EXPECT_EQ(area_of(R"(gid="1073741826" y="80")"), (Box{1.25, 1.75, 1.75, 2}));
    EXPECT_EQ(area_of(R"(gid="2" y="64" rotation="90")"), (Box{1, 1.25, 1.25, 1.75}));
}

TEST(HazardSize, IsItsTilesShapeIfThatHasOne) {
    EXPECT_EQ(deadly_area(with_traps(tile_layer("Spikes", {"..2.....", "........"}),
                                     shaped_tile(2, R"(<object y="8" width="16" height="8"/>)"))),
              (Box{2, 1, 3, 1.5}));
}

/// An LDtk level with one entity, in the cell (1, 2) from the top, whose point fields each name the
/// cell one higher than the last.
std::vector<Vec2> path_with_fields(const std::string& entity,
                                   const std::vector<std::string>& fields,
                                   const std::string& settings = {}) {
    std::string instances;
    int row = 2;
    for (const std::string& field : fields) {
        instances.append(instances.empty() ? "" : ",")
            .append(R"({"__identifier":")")
            .append(field)
            .append(R"(","__value":{"cx":1,"cy":)")
            .append(std::to_string(--row))
            .append("}}");
    }
    return load(R"({"defs":{},"levels":[{"identifier":"A","pxWid":32,"pxHei":32,"layerInstances":[
        {"__identifier":"Entities","__type":"Entities","__gridSize":8,"entityInstances":[{"__identifier":")" +
                    entity + R"(","px":[8,16],"width":8,"height":8,"fieldInstances":[)" +
                    instances + "]}]}]}]}",
                settings)
        .level.things.at(0)
        .path;
}

TEST(PointFields, AreAPathOnlyIfTheyCanMeanOne) {
    const std::vector<Vec2> first{{1.5, 2}};
    const std::vector<Vec2> second{{1.5, 3}};
    EXPECT_EQ(path_with_fields("Lift", {"Top", "SwitchAt"}), first);
    EXPECT_EQ(path_with_fields("Lift", {"ButtonPoint", "Top"}), second);
    EXPECT_EQ(path_with_fields("Lift", {"Other", "Path"}), second);
    EXPECT_EQ(path_with_fields("Lift", {"Top", "Other"}, "fields.Other = 'none'"), first);
    EXPECT_EQ(path_with_fields("Slime", {"ShootTarget", "Patrol"}), second);
    EXPECT_TRUE(path_with_fields("Slime", {"Nest"}).empty());
    EXPECT_EQ(path_with_fields("Slime", {"Nest"}, "fields.Nest = 'path'"), first);
}

}  // namespace
}  // namespace footwork::files::samples
