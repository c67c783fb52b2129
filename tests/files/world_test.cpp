#include <gmock/gmock.h>

#include <footwork/game/game.hpp>

#include "samples.hpp"

namespace footwork::files::samples {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::string room_entity(const std::string& name, int cell, const std::string& id = "",
                        const std::string& fields = "") {
    return R"({"__identifier":")" + name + R"(","iid":")" + id + R"(","px":[)" +
           std::to_string(8 * cell + 4) +
           R"(,24],"__pivot":[0.5,1],"width":8,"height":8,"fieldInstances":[)" + fields + "]}";
}

std::string field(const std::string& name, const std::string& json) {
    return R"({"__identifier":")" + name + R"(","__value":)" + json + "}";
}

std::string reference(const std::string& id) {
    return field("destination", R"({"entityIid":")" + id + R"(","levelIid":"x"})");
}

/// 6 by 4 cells of 8 pixels, with a floor. Its place is in cells, with y down.
std::string room(const std::string& name, Point place, const std::string& entities = "",
                 int depth = 0) {
    return R"({"identifier":")" + name + R"(","pxWid":48,"pxHei":32,"worldX":)" +
           std::to_string(8 * place.x) + R"(,"worldY":)" + std::to_string(8 * place.y) +
           R"(,"worldDepth":)" + std::to_string(depth) +
           R"(,"layerInstances":[{"__identifier":"Entities","__type":"Entities","__gridSize":8,"entityInstances":[)" +
           entities +
           R"(]},{"__identifier":"Collisions","__type":"IntGrid","__gridSize":8,"__cWid":6,"__cHei":4,
           "intGridCsv":[0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 1,1,1,1,1,1]}]})";
}

std::string rooms_project(const std::vector<std::string>& rooms,
                          const std::string& layout = "Free") {
    std::string levels;
    for (const std::string& level : rooms) levels += (levels.empty() ? "" : ",") + level;
    return R"({"defs":{},"worldLayout":")" + layout + R"(","levels":[)" + levels + "]}";
}

LevelFile joined(const std::string& text, Joining joining) {
    const Folder folder;
    return *load_levels(folder.write("game.ldtk", text), {.joining = joining});
}

/// The rooms that holding right comes to, and "won".
std::vector<std::string> walk(const LevelFile& file) {
    Game game{file.chosen_level().level};
    std::vector<std::string> story;
    for (int tick = 0; tick < 300; ++tick) {
        game.step(Input{{Button::right}});
        for (const Event& event : game.events()) {
            if (event.kind == EventKind::room) story.push_back(game.level().rooms[event.whom].name);
            if (event.kind == EventKind::win) story.emplace_back("won");
            if (event.kind == EventKind::death) story.emplace_back("died");
        }
    }
    return story;
}

std::string player() { return room_entity("Player", 1); }
std::string exit_door() { return room_entity("Exit", 4); }

TEST(World, LevelsThatTouchAreRoomsAndPlayStartsAtTheMarkedSpawn) {
    const LevelFile file =
        load_file(rooms_project({room("East", {-4, 7}, exit_door()),
                                 room("West", {-10, 7}, player()), room("Stray", {90000, 0})}));
    ASSERT_TRUE(file.world);
    EXPECT_THAT(walk(file), ElementsAre("East", "won"));
    const Level& level = file.world->level;
    ASSERT_EQ(level.rooms.size(), 3U);
    EXPECT_EQ(level.rooms[0].name, "West");
    EXPECT_EQ(level.rooms[1].place, (Vec2{6, 0}));
    EXPECT_EQ(things_of(level, Role::spawn).size(), 1U);
    EXPECT_LT(level.bounds.width(), 100);
    EXPECT_EQ(warnings_of(file), "");
}

TEST(World, AGuessedSpawnIsWrittenFromTheCornerOfItsOwnRoom) {
    const std::string text = rooms_project({room("East", {6, 0}), room("West", {0, 0})});
    EXPECT_HAS(guessed_settings(load_file(text)), "# spawn = [1.5, 1]");
}

TEST(World, ARoomThatIsOffTheGridStillJoins) {
    EXPECT_THAT(walk(load_file(rooms_project(
                    {room("A", {0, 0}, player()), room("B", {6, 0.5}, exit_door())}))),
                ElementsAre("B", "won"));
}

TEST(World, RoomsAtOtherDepthsNeitherJoinNorCollide) {
    const LevelFile file = load_file(
        rooms_project({room("A", {0, 0}, player()), room("B", {6, 0}),
                       room("Beside", {12, 0}, exit_door(), 1), room("Across", {3, -1}, "", 1)}));
    EXPECT_THAT(walk(file), ElementsAre("B"));
    EXPECT_EQ(file.world->level.rooms[3].place, (Vec2{3, 1}));
}

TEST(World, ATeleportOrADoorFollowsItsReferenceToAnyRoom) {
    for (const std::string way : {"Teleport", "Door"}) {
        const LevelFile file = load_file(rooms_project(
            {room("A", {0, 0}, player() + "," + room_entity(way, 4, "in", reference("out"))),
             room("B", {0, 0}, room_entity(way, 1, "out", reference("in")), 1),
             room("C", {6, 0}, exit_door(), 1)}));
        EXPECT_THAT(walk(file), ElementsAre("B", "C", "won")) << way;
        EXPECT_EQ(warnings_of(file), "");
    }
}

TEST(World, InALineEachDoorLeadsToTheNextLevel) {
    const std::string both = player() + "," + exit_door();
    for (const std::string layout : {"LinearHorizontal", "Free"}) {
        const std::string text = rooms_project(
            {room("One", {0, 0}, both), room("Two", {6, 0}, both), room("Three", {12, 0}, both)},
            layout);
        EXPECT_THAT(walk(joined(text, Joining::linear)), ElementsAre("Two", "Three", "won"))
            << layout;
        EXPECT_FALSE(joined(text, Joining::connected).world) << layout;
        EXPECT_TRUE(joined(text, Joining::all).world) << layout;
        EXPECT_FALSE(joined(text, Joining::none).world) << layout;
    }
}

TEST(World, ALockedDoorIsAGateWhoseKeyMayLieInAnotherRoom) {
    const std::string locked =
        room_entity("Door", 2, "", field("locked", "true")) + "," + exit_door();
    const LevelFile file = load_file(rooms_project(
        {room("A", {0, 0}, player() + "," + room_entity("Key", 3)), room("B", {6, 0}, locked)}));
    EXPECT_EQ(things_of(file.world->level, Role::gate).at(0).properties.text("needs"), "key");
    EXPECT_THAT(walk(file), ElementsAre("B", "won"));
    EXPECT_EQ(warnings_of(file), "");
}

TEST(World, AnAuthorsOwnFieldsGrantAndLock) {
    const std::string text = rooms_project(
        {room("A", {0, 0},
              player() + "," +
                  room_entity("Item", 3, "", field("Power", R"(["DoubleJump","Red"])"))),
         room("B", {6, 0},
              room_entity("Gate", 2, "", field("Colour", R"("Red")")) + "," + exit_door())});
    const LevelFile file = load_file(text, "[fields]\nPower = \"grants\"\nColour = \"needs\"\n");
    EXPECT_EQ(things_of(file.world->level, Role::pickup).at(0).properties.text("grants"),
              "air_jump, red");
    EXPECT_EQ(things_of(file.world->level, Role::gate).at(0).properties.text("needs"), "red");
    EXPECT_THAT(walk(file), ElementsAre("B", "won"));
}

TEST(World, LooseEndsAreNamedWithTheirRooms) {
    const std::string warnings = warnings_of(load_file(rooms_project(
        {room("Porch", {0, 0},
              player() + "," + room_entity("Teleport", 3, "", reference("gone")) + "," +
                  room_entity("Item", 2, "", field("grants", R"("red_key")"))),
         room("Vault", {6, 0}, room_entity("Gate", 2, "", field("needs", R"("red_kye")")))})));
    EXPECT_HAS(warnings, "level 'Porch', teleport 'Teleport' at (3.5, 1): leads nowhere");
    EXPECT_HAS(warnings,
               "level 'Vault', gate 'Gate' at (2.5, 1): needs 'red_kye', which nothing grants");
    EXPECT_HAS(warnings, "'red_key'");
}

TEST(Ladders, OneLaidThroughAFloorCutsAHatchButOneSunkIntoItDoesNot) {
    const std::string floors =
        tile_layer("solid", {"11111111", "11111111", "........", "11111111"});
    const std::string as_tiles =
        tile_layer("ladder", {".1....1.", ".1....1.", ".1......", ".1......"});
    const std::string as_objects =
        object_layer("things", R"(<object type="ladder" x="16" y="32" width="16" height="64"/>
        <object type="ladder" x="96" y="32" width="16" height="32"/>)");
    for (const std::string& ladders : {as_tiles, as_objects}) {
        const Level level = load(tmx(floors + ladders)).level;
        EXPECT_HAS(terrain_at(level, {1.5, 3.95}), "one_way");
        EXPECT_EQ(terrain_at(level, {1.5, 2.5}), "ladder");
        EXPECT_HAS(terrain_at(level, {1.5, 0.5}), "solid");
        EXPECT_HAS(terrain_at(level, {6.5, 2.5}), "solid");
    }
}

class TiledWorld : public ::testing::Test {
protected:
    static std::string mark(const std::string& type, int x, const std::string& name = "",
                            const std::string& more = "") {
        return R"(<object type=")" + type + R"(" name=")" + name + R"(" x=")" + std::to_string(x) +
               R"(" y="80">)" + more + "<point/></object>";
    }
    void map(const std::string& name, const std::string& objects) const {
        folder.write(name, tmx(floor_layer() + object_layer("things", objects)));
    }
    [[nodiscard]] Result<LevelFile> open(const std::string& world) const {
        return load_levels(folder.write("game.world", world));
    }

    Folder folder;
};

TEST_F(TiledWorld, MapsAreListedOrMatchedByAPattern) {
    map("cave_0_0.tmx", mark("spawn", 24));
    map("cave_1_0.tmx", "");
    map("end.tmx", mark("door", 60));
    folder.write("cave_1_0.footwork.toml", "version = 1");
    const auto file = open(
        R"json({"type":"world","maps":[{"fileName":"end.tmx","x":356,"y":-5},{"fileName":"gone.tmx"}],
        "patterns":[{"regexp":"cave_(\\d+)_(\\d+)","multiplierX":128,"multiplierY":96,"offsetX":100,"offsetY":-5}]})json");
    ASSERT_TRUE(file) << file.error().text();
    EXPECT_THAT(walk(*file), ElementsAre("cave_1_0", "end", "won"));
    EXPECT_HAS(warnings_of(*file), "gone.tmx: is missing; that room is left out");
    EXPECT_EQ(std::ranges::count(file->sources, folder.path / "end.tmx"), 1);
}

TEST_F(TiledWorld, ATeleportNamesAnObjectOrAMap) {
    map("b.tmx", mark("", 40, "Arrival") + mark("door", 100));
    for (const std::string& goes_to :
         {property("target", "Arrival"), property("map", "maps/B.tmx")}) {
        map("a.tmx", mark("spawn", 24) + mark("teleport", 90, "", goes_to));
        const auto file = open(R"({"maps":[{"fileName":"a.tmx"},{"fileName":"b.tmx","x":900}]})");
        EXPECT_THAT(walk(*file), ElementsAre("b", "won")) << goes_to;
    }
}

TEST_F(TiledWorld, EachRoomsArtIsWhereTheRoomIs) {
    map("a.tmx", mark("spawn", 24));
    map("b.tmx", "");
    const auto file =
        open(R"({"maps":[{"fileName":"a.tmx"},{"fileName":"b.tmx","x":128,"y":-32}]})");
    const std::size_t in_one = quads_of(file->levels[1].art).size();
    ASSERT_GT(in_one, 0U);
    const std::vector<ArtQuad> quads = quads_of(file->world->art);
    ASSERT_EQ(quads.size(), 2 * in_one);
    EXPECT_EQ(quads[in_one].corners[0], (Point{8, 2}));
    EXPECT_THAT(quads_of(file->world->art, {{12, 0.5}, {2, 1}}), IsEmpty());
}

TEST_F(TiledWorld, WhatCannotBeAWorldIsRefusedWithItsCause) {
    EXPECT_HAS(open(R"({"type":"world"})").error().text(), "no map that can be found");
    EXPECT_HAS(open(R"({"maps":[{"fileName":"game.world"}]})").error().text(),
               "is not a Tiled map");
    EXPECT_HAS(open(R"({"maps":[{"x":1}]})").error().text(), "must have a fileName");
    EXPECT_HAS(open(R"({"patterns":[{"regexp":"a("}]})").error().text(),
               "not a regular expression");
    EXPECT_HAS(open(R"({"patterns":[{"regexp":"a"}]})").error().text(), "two groups");
    EXPECT_HAS(
        open(R"({"patterns":[{"regexp":")" + std::string(257, 'a') + R"("}]})").error().text(),
        "limit of 256");
    std::string many;
    for (int count = 0; count < 4097; ++count) many += R"({"fileName":"a.tmx","regexp":"a"},)";
    many.pop_back();
    EXPECT_HAS(open(R"({"maps":[)" + many + "]}").error().text(), "limit of 4096 rooms");
    EXPECT_HAS(open(R"({"patterns":[)" + many + "]}").error().text(), "limit of 64 patterns");
}

}  // namespace
}  // namespace footwork::files::samples
