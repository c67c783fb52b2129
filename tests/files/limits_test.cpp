#include <gtest/gtest.h>
#include <sys/stat.h>

#include <footwork/files/file.hpp>
#include <footwork/files/sprite_sheet.hpp>

#include "samples.hpp"

namespace footwork::files::samples {
namespace {

std::string times(std::size_t count, std::string_view text) {
    std::string all;
    all.reserve(count * text.size());
    while (count-- > 0) all += text;
    return all;
}

std::string map_of(int width, int height, const std::string& contents = {}) {
    return "<map width='" + std::to_string(width) + "' height='" + std::to_string(height) +
           "' tilewidth='16' tileheight='16'>" + contents + "</map>";
}

std::string full_layer(const std::string& name, std::size_t cells, const std::string& more = {}) {
    return "<layer name='" + name + "' " + more + "><data>" + times(cells, "1,") +
           "</data></layer>";
}

/// A saw's edge, so that no corner is straight.
std::string corners(int count) {
    std::string points = "0,9";
    for (int index = 1; index < count; ++index)
        points += " " + std::to_string(index) + (index % 2 == 0 ? ",0" : ",4");
    return points;
}

std::string bare_project(const std::string& levels) {
    return R"({"defs":{},"levels":[)" + levels + R"({"pxWid":8,"pxHei":8}]})";
}

std::string refusal_in(const Folder& folder, const std::string& level) {
    const Result<LevelFile> file = folder.load(level);
    return file ? "accepted" : file.error().text();
}

const std::string megabyte_of_text = times(1024, std::string(1024, 'a'));
const std::string heavy = property("note", megabyte_of_text);

TEST(Limits, AFilesSize) {
    const Folder folder;
    const auto grown = [&](const std::string& name, std::size_t megabytes) {
        const std::filesystem::path path = folder.write(name, "<");
        std::filesystem::resize_file(path, megabytes * megabyte + 1);
        return path;
    };
    EXPECT_HAS(load_levels(grown("a.tmx", 128)).error().text(), "limit of 128 MB");
    EXPECT_HAS(read_settings(grown("a.toml", 4)).error().text(), "limit of 4 MB");
    EXPECT_HAS(read_sprite_sheet(grown("a.json", 32)).error().text(), "limit of 32 MB");
    grown("a.tsx", 127);
    EXPECT_HAS(refusal_in(folder, tmx(heavy + "<tileset source='a.tsx'/>")), "files together");
}

TEST(Limits, PartsAreCountedBeforeAnythingIsParsed) {
    EXPECT_HAS(refusal(std::string(3'000'001, '<')), "limit of 6000000 parts");
    EXPECT_HAS(refusal("{" + times(6000, times(1000, "[]"))), "limit of 6000000 parts");
}

TEST(Limits, Nesting) {
    const auto groups = [](int depth) {
        return tmx(times(depth, "<group>") + times(depth, "</group>"));
    };
    EXPECT_EQ(refusal(groups(99)), "accepted");
    EXPECT_HAS(refusal(groups(100)), "limit of 100 nested");
    EXPECT_HAS(refusal(R"({"a":)" + std::string(100, '[')), "limit of 100 nested");
    EXPECT_HAS(refusal(tmx(""), times(600, "a.") + "b = 1"), "line 1: is nested too deeply");
    EXPECT_HAS(refusal(tmx(""), "a = " + std::string(300, '[')), "depth of 256");
    EXPECT_EQ(refusal(tmx(""), "# " + std::string(600, '.')), "accepted");
}

TEST(Limits, CellsAreCountedBeforeTheyAreUnpacked) {
    const auto packed = [](int side) {
        // 1,024 empty cells.
        return map_of(side, side, R"(<layer><data encoding="base64" compression="zlib">
            eNrtwQENAAAAwqD3T20PBxQAAADwbhAAAAE=</data></layer>)");
    };
    EXPECT_EQ(refusal(packed(32)), "accepted");
    EXPECT_HAS(refusal(packed(31)), "more cells than the layer has");
    EXPECT_HAS(refusal(packed(6000)), "limit of 16777216 cells");
}

TEST(Limits, ALevelsSizeAndPlaces) {
    EXPECT_EQ(refusal(map_of(16000, 1)), "accepted");
    EXPECT_HAS(refusal(map_of(16001, 1)), "limit of 16000 tiles a side");
    EXPECT_HAS(refusal(map_of(9000, 9000)), "limit of 67108864 tiles of area");
    const auto orb_at = [](const std::string& x) {
        return refusal(tmx(object_layer("a", "<object type='orb' x='" + x + "'/>")));
    };
    EXPECT_EQ(orb_at("256000"), "accepted");
    EXPECT_HAS(orb_at("256016"), "limit of 16000 tiles from");
    EXPECT_HAS(orb_at("2e9"), "within 1000000000 of zero");
    EXPECT_HAS(orb_at("nan"), "a finite number");
}

TEST(Limits, ObjectsLayersTilesAndThings) {
    EXPECT_HAS(refusal(tmx(object_layer("a", times(200'001, "<object/>")))),
               "limit of 200000 objects");
    EXPECT_HAS(refusal(tmx(times(100'001, "<group/>"))), "limit of 100000 layers");
    EXPECT_HAS(refusal(bare_project(times(4096, R"({"pxWid":8,"pxHei":8},)"))),
               "limit of 4096 levels");
    const std::string animated = R"({"type":"map","width":1,"height":1,"tilewidth":8,"tileheight":8,
        "layers":[{"type":"tilelayer","data":[1]}],"tilesets":[{"tiles":[{"id":0,"image":"","animation":[)";
    EXPECT_HAS(refusal(animated + times(500'000, "null,") + "null]}]}]}"),
               "limit of 500000 different tiles");
    EXPECT_HAS(refusal(map_of(500, 401, full_layer("coins", 200'500))), "limit of 200000 things");
    EXPECT_HAS(refusal(map_of(5001, 1, full_layer("crate", 5001))), "limit of 5000 crates");
}

TEST(Limits, Corners) {
    const auto line = [](int count) {
        return "<object id='1' type='solid'><polyline points='" + corners(count) + "'/></object>";
    };
    EXPECT_EQ(refusal(tmx(object_layer("a", line(4096)))), "accepted");
    EXPECT_HAS(refusal(tmx(object_layer("a", line(4097)))), "limit of 4096 corners");
    const std::string route =
        R"({"__identifier":"to","__value":[)" + times(4096, R"({"cx":1},)") + R"({"cx":1}]})";
    EXPECT_HAS(refusal(bare_project(R"({"pxWid":8,"pxHei":8,"layerInstances":[{"__type":"Entities",
        "__gridSize":8,"entityInstances":[{"px":[0,0],"fieldInstances":[)" +
                                    route + "]}]}]},")),
               "limit of 4096 points in a path");
}

TEST(Limits, CornersOffTheGrid) {
    const std::string tileset =
        "<tileset firstgid='1'><tile id='0'><objectgroup><object>"
        "<polyline points='0,9 1,0 2,4 3,0 4,4 5,0 6,4 7,0 8,4 9,0 "
        "10,4'/></object></objectgroup></tile></tileset>";
    EXPECT_HAS(refusal(map_of(500, 201, tileset + full_layer("solid", 100'500, "offsetx='3'"))),
               "limit of 4000000 corners");
}

TEST(Limits, DifferentCells) {
    std::string tiles;
    std::string cells;
    for (int tile = 0; tile < 256 * 256; ++tile) {
        cells += std::to_string(tile + 1) + ",";
        tiles += "<tile id='" + std::to_string(tile) + "'><objectgroup><object width='" +
                 std::to_string(4 + tile % 256 / 32.0) + "' height='" +
                 std::to_string(4 + (tile >> 8) / 32.0) + "'/></objectgroup></tile>";
    }
    EXPECT_HAS(
        refusal(map_of(256, 256,
                       "<tileset firstgid='1'>" + tiles + "</tileset><layer name='solid'><data>" +
                           cells + "</data></layer>")),
        "limit of 65535 different cells");
}

TEST(Limits, WhatIsInheritedIsCountedEachTime) {
    const std::string too_much = "bytes of names, properties and outlines";
    const Folder folder;
    folder.write("big.tx", "<template><object/>" + megabyte_of_text + "</template>");
    const auto from_template = [&](int count) {
        return refusal_in(folder,
                          tmx(object_layer("a", times(count, "<object template='big.tx'/>"))));
    };
    EXPECT_EQ(from_template(200), "accepted");
    EXPECT_HAS(from_template(300), too_much);
    EXPECT_HAS(refusal(tmx("<group>" + heavy + times(300, "<group/>") + "</group>")), too_much);
    EXPECT_HAS(refusal(tmx(object_layer("a", heavy + times(300, "<object/>")))), too_much);
    EXPECT_HAS(refusal(tmx(object_layer("a", times(300, "<object gid='1'/>")),
                           "<tile id='0'>" + heavy + "</tile>")),
               too_much);
}

TEST(Limits, ShapesThatLieOnOneAnother) {
    const auto pile = [](int count, const std::string& side) {
        return refusal(tmx(object_layer(
            "solid", times(count, "<object width='" + side + "' height='" + side + "'/>"))));
    };
    EXPECT_EQ(pile(1000, "8"), "accepted");
    EXPECT_HAS(pile(20'000, "8"), "steps to build");
    EXPECT_HAS(pile(100, "100000"), "steps to build");
}

TEST(Limits, ASettingsFilesKeysAndRanges) {
    std::string keys;
    for (int key = 0; key < 100; ++key) keys += std::to_string(key) + " = 1\n";
    EXPECT_HAS(refusal(tmx(""), "[" + megabyte_of_text + "]\n" + keys), "bytes of keys");
    EXPECT_EQ(refusal(tmx(""), "tiles.'" + times(5000, "1,") + "' = 'solid'"), "accepted");
    EXPECT_HAS(refusal(tmx(""), "tiles.'" + times(1001, "1-2,") + "' = 'solid'"),
               "level.footwork.toml: goes past the limit of 1000 ranges");
}

TEST(Limits, LinksThatLeadBackEnd) {
    const Folder folder;
    folder.write("self.tsx", "<tileset source='self.tsx'/>");
    EXPECT_HAS(refusal_in(folder, tmx("<tileset source='self.tsx'/>")), "is not a Tiled tileset");
    EXPECT_HAS(refusal_in(folder, tmx("<tileset source='level.map'/>")), "is not a Tiled tileset");
    folder.write("self.tx", "<template><object template='self.tx'/></template>");
    EXPECT_EQ(refusal_in(folder, tmx(object_layer("a", "<object template='self.tx'/>"))),
              "accepted");
    EXPECT_HAS(refusal(bare_project(R"({"externalRelPath":"level.map"},)")), "'pxWid' is missing");
    EXPECT_EQ(refusal(tmx(""), "tuning = 'level.footwork.toml'"), "accepted");
}

TEST(Limits, ALinkToAPipeIsNotWaitedFor) {
    const Folder folder;
    ASSERT_EQ(mkfifo((folder.path / "a.pipe").c_str(), 0600), 0);
    EXPECT_HAS(warnings_of(*folder.load(tmx("<tileset source='a.pipe'/>"))), "is missing");
    for (const char* settings : {"tuning = 'a.pipe'", "character = 'a.pipe'", "art.hero = 'a.pipe'",
                                 "sounds.jump = 'a.pipe'"})
        EXPECT_HAS(folder.load(tmx(""), settings).error().text(), "is a pipe");
    std::filesystem::rename(folder.path / "a.pipe", folder.path / "level.footwork.toml");
    EXPECT_HAS(refusal_in(folder, tmx("")), "is a pipe");
}

TEST(Limits, ASpriteSheetsFramesAndTags) {
    const auto sheet = [](std::size_t frames, std::size_t tags, const std::string& tag) {
        const Folder folder;
        folder.write("a.png", "");
        const std::string frame = R"({"frame":{"w":1,"h":1}})";
        const auto read = read_sprite_sheet(folder.write(
            "a.json", R"({"frames":[)" + times(frames - 1, "{},") + frame +
                          R"(],"meta":{"frameTags":[)" + times(tags - 1, tag + ",") + tag + "]}}"));
        return read ? "accepted" : read.error().text();
    };
    EXPECT_EQ(sheet(1, 4096, "{}"), "accepted");
    EXPECT_HAS(sheet(1, 4097, "{}"), "limit of 4096 tags");
    EXPECT_HAS(sheet(65536, 1, "{}"), "limit of 65535 frames");
    EXPECT_HAS(sheet(1, 1, R"({"repeat":1000001})"), "limit of 1000000 frames");
}

}  // namespace
}  // namespace footwork::files::samples
