#include <gtest/gtest.h>

#include "samples.hpp"

namespace footwork::files::samples {
namespace {

std::string with_data(const std::string& attributes, const std::string& data) {
    return tmx(R"(<layer name="solid" width="8" height="6"><data )" + attributes + ">" + data +
               "</data></layer>");
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

/// A map with only this gid, in its bottom-left cell.
std::string with_gid(std::uint32_t gid, const std::string& tiles) {
    return tmx(replaced(tile_layer("solid", {"9......."}), "9", std::to_string(gid)), tiles);
}

constexpr auto packed_with_zlib = "eJxjYBjcgBGKQYCJgaGBEUkMhAEJzACJ";

TEST(Tiled, EveryEncodingGivesTheSameLevel) {
    const std::string csv = repeated("0,", 40) + "1,1,0,2147483650,1,1,1,1";
    const LoadedLevel plain = load(with_data(R"(encoding="csv")", csv));
    EXPECT_EQ(plain.figures.tiles, 7U);
    EXPECT_EQ(terrain_at(plain.level, {2.5, 0.5}), "");
    EXPECT_EQ(terrain_at(plain.level, {3.5, 0.5}), "solid");
    const std::string tile = R"(<tile gid="1"/>)";
    const std::string elements = repeated("<tile/>", 40) + repeated(tile, 2) +
                                 R"(<tile/><tile gid="2147483650"/>)" + repeated(tile, 4);
    for (
        const std::string& map : {
            with_data(R"(encoding="base64")",
                      repeated("AAAA", 52) + "\n AAAAAAEAAAABAAAAAAAAAAIAAIABAAAAAQAAAAEAAAABAAAA"),
            with_data(R"(encoding="base64" compression="zlib")", packed_with_zlib),
            with_data(R"(encoding="base64" compression="gzip")",
                      "H4sIAAAAAAACA2NgGNyAEYpBgImBoYERSQyEAST3CUrAAAAA"),
            with_data(R"(encoding="base64" compression="zstd")",
                      "KLUv/QRY5QAAeAAAAQIAAIABAAAAAQAAAAQAM4lAgF12NxTAAuLVlAo="),
            with_data("", elements),
            "\xEF\xBB\xBF\r\n" + with_data(R"(encoding="CSV")", "\r\n " + csv + ",\r\n"),
            R"({"width":8.0,"height":"6","tilewidth":16,"tileheight":16,"tilesets":[{"firstgid":1}],
                 "layers":[{"type":"tilelayer","name":"solid","data":[)" +
                csv + "]}]}",
        }) {
        EXPECT_EQ(load(map).level.hash(), plain.level.hash()) << map;
    }
}

TEST(Tiled, AllEightFlipsMoveShapesAndPicturesAlike) {
    // No flip of this wedge is another: it is full height on the left, and half the width.
    const std::string wedge =
        R"(<tile id="0"><objectgroup><object x="0" y="0"><polygon points="0,0 0,16 8,16"/></object></objectgroup></tile>)";
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const LoadedLevel loaded = load(with_gid(flips << 29 | 1U << 28 | 1, wedge));
        const Corners source = quads_of(loaded.art).at(0).source;
        for (int sample = 0; sample < 25; ++sample) {
            const int row = sample / 5;
            const Point in_image{0.07 + 0.2 * (sample % 5), 0.1 + 0.2 * row};
            Point shown = (flips & 1) != 0 ? Point{in_image.y, in_image.x} : in_image;
            if ((flips & 4) != 0) shown.x = 1 - shown.x;
            if ((flips & 2) != 0) shown.y = 1 - shown.y;
            EXPECT_EQ(terrain_at(loaded.level, {shown.x, 1 - shown.y}),
                      in_image.x < in_image.y / 2 ? "solid" : "")
                << flips;
            const Point drawn =
                source[3] + (source[2] - source[3]) * shown.x + (source[0] - source[3]) * shown.y;
            EXPECT_NEAR(drawn.x, in_image.x * 16, 1e-9) << flips;
            EXPECT_NEAR(drawn.y, in_image.y * 16, 1e-9) << flips;
        }
    }
}

TEST(Tiled, AnObjectsGidLosesItsFlipBits) {
    const LoadedLevel loaded = load(tmx(
        object_layer("things",
                     R"(<object gid="2147486046" x="16" y="96" width="16" height="16"/>)"),
        R"(<tile id="2397" type="solid"><objectgroup><object width="4" height="16"/></objectgroup></tile>)"));
    // Tile 2398 is the second of row 599, and its left edge is drawn on the right.
    const ArtQuad quad = quads_of(loaded.art).at(0);
    EXPECT_EQ(quad.corners[2], (Point{2, 1}));
    EXPECT_EQ(quad.source[2], (Point{16, 599 * 16}));
    EXPECT_EQ(terrain_at(loaded.level, {1.9, 0.5}), "solid");
    EXPECT_EQ(terrain_at(loaded.level, {1.1, 0.5}), "");
}

TEST(Tiled, FreeShapesKeepTheirForm) {
    const Level level = load(tmx(object_layer("collision", R"(
        <object x="32" y="0" width="32" height="16" rotation="90"/>
        <object x="64" y="64"><polygon points="0,0 16,0 16,16 32,16 32,0 48,0 48,32 0,32"/></object>
        <object x="96" y="0" width="32" height="32"><ellipse/></object>
        <object x="0" y="96"><polyline points="0,0 32,-32 48,-32"/></object>)")))
                            .level;
    EXPECT_EQ(level.terrain.shapes()[0].bounds, (Box{1, 4, 2, 6}));
    EXPECT_EQ(terrain_at(level, {4.5, 1.5}), "solid");
    EXPECT_EQ(terrain_at(level, {5.5, 1.5}), "");
    EXPECT_EQ(terrain_at(level, {7, 5}), "solid");
    EXPECT_EQ(terrain_at(level, {6.1, 4.1}), "");
    EXPECT_EQ(terrain_at(level, {1, 1}), "solid");
    EXPECT_EQ(terrain_at(level, {1.5, 1.2}), "");
}

TEST(Tiled, GroupsPassDownWhatTheySet) {
    const LoadedLevel loaded = load(tmx(
        R"(<group name="Collision" offsetx="16" opacity="0.5"><group offsety="-32" tintcolor="#ff0000">)" +
        tile_layer("one", {"1......."}) + R"(</group><group visible="0">)" +
        tile_layer("two", {"1......."}) + "</group></group>"));
    EXPECT_EQ(terrain_at(loaded.level, {1.5, 2.5}), "solid");
    EXPECT_EQ(terrain_at(loaded.level, {1.5, 0.5}), "solid");
    const std::vector<ArtQuad> quads = quads_of(loaded.art);
    ASSERT_EQ(quads.size(), 1U);
    EXPECT_EQ(quads[0].corners[0], (Point{1, 2}));
    EXPECT_EQ(quads[0].tint, (Colour{255, 0, 0, 128}));
}

TEST(Tiled, AnInfiniteMapStartsAtItsCells) {
    const LoadedLevel loaded = load(replaced(tmx(R"(<layer name="solid"><data encoding="csv">
        <chunk x="0" y="0" width="2" height="2">0,0,1,0</chunk><chunk x="-4" y="-2" width="2" height="2">0,1,0,0</chunk>
        </data></layer>)" + object_layer("things", R"(<object type="spawn" x="8" y="16"/>)")),
                                             "<map", R"(<map infinite="1")"));
    EXPECT_EQ(loaded.level.bounds, (Box{0, 0, 4, 4}));
    EXPECT_EQ(terrain_at(loaded.level, {0.5, 3.5}), "solid");
    EXPECT_EQ(things_of(loaded.level, Role::spawn).at(0).box.feet(), (Vec2{3.5, 1}));
}

TEST(Tiled, ATemplateCountsFromItsOwnTileset) {
    const Folder folder;
    folder.write("sets/items.tsj", R"({"name":"items","objectalignment":"center",
        "tiles":[{"id":70,"class":"orb","image":"../sheet.png","x":2,"y":3,"width":8,"height":8}]})");
    folder.write(
        "templates/orb.tx",
        R"(<template><tileset firstgid="5" source="..\sets\items.tsj"/><object name="Blue" gid="75">)" +
            property("grants", "Dash") + "</object></template>");
    const auto file = folder.load(
        tmx(floor_layer() +
            object_layer("things", R"(<object template="templates/orb.tx" x="32" y="32"/>)")));
    ASSERT_TRUE(file) << file.error().text();
    EXPECT_EQ(warnings_of(*file), "");
    const Thing orb = things_of(file->levels[0].level, Role::orb).at(0);
    EXPECT_EQ(orb.name, "Blue");
    EXPECT_EQ(orb.box, (Box{1.75, 3.75, 2.25, 4.25}));
    EXPECT_EQ(orb.properties.text("grants"), "dash");
    const ArtQuad quad = quads_of(file->levels[0].art).back();
    EXPECT_EQ(quad.source[3], (Point{2, 3}));
    EXPECT_EQ(quad.thing, 0U);
    EXPECT_EQ(file->sources.size(), 5U);
}

TEST(Tiled, OldJsonKeepsPropertiesInTables) {
    const Level level = load(R"({"width":2,"height":1,"tilewidth":16,"tileheight":16,
        "tilesets":[{"firstgid":1,"tileproperties":{"0":{"solid":""},"1":{"solid":"false"}},"tiles":{"0":{}}}],
        "layers":[{"type":"tilelayer","name":"a","data":[1,2]},
          {"type":"objectgroup","objects":[{"type":"boar","properties":{"Run":{"TopSpeed":"2.5"}}}]}]})")
                            .level;
    EXPECT_EQ(terrain_at(level, {0.5, 0.5}), "solid");
    EXPECT_EQ(terrain_at(level, {1.5, 0.5}), "");
    EXPECT_EQ(level.things.at(0).properties.number("run.top_speed", 0), 2.5);
}

TEST(Tiled, MissingFilesGiveWarningsAndPlaceholders) {
    for (const std::string& map :
         {replaced(tmx(floor_layer()), "sheet.png", "gone.png"),
          replaced(tmx(floor_layer()), "<tileset", R"(<tileset source="gone.tsx")")}) {
        const LevelFile file = load_file(map);
        EXPECT_HAS(warnings_of(file), "is missing");
        EXPECT_FALSE(file.levels[0].art.shows_terrain);
        const ArtQuad quad = quads_of(file.levels[0].art).at(0);
        EXPECT_FALSE(quad.image);
        EXPECT_EQ(quad.fill.alpha, 255);
    }
    EXPECT_TRUE(load(tmx(floor_layer())).art.shows_terrain);
}

TEST(LevelArt, OnlyWhatIsInViewIsDrawn) {
    const LevelArt art = load(tmx(tile_layer("solid", {"11111111", "11111111", "11111111"}))).art;
    const std::vector<ArtQuad> quads = quads_of(art, {{3, 1}, {1, 1}});
    ASSERT_EQ(quads.size(), 4U);
    EXPECT_EQ(quads.front().corners[0], (Point{2, 1}));
    EXPECT_EQ(quads.back().corners[0], (Point{3, 0}));
}

TEST(LevelArt, ImagesRepeatAndFollowTheCamera) {
    const LevelArt art =
        load(
            tmx(R"(<imagelayer parallaxx="0.5" repeatx="1"><image source="sheet.png" trans="ff00ff" width="64" height="96"/></imagelayer>)"))
            .art;
    EXPECT_EQ(art.images.at(0).colour_key, (Colour{255, 0, 255}));
    const std::vector<ArtQuad> quads = quads_of(art, {{102, 3}, {6, 6}});
    ASSERT_GE(quads.size(), 2U);
    EXPECT_EQ(quads[quads.size() - 2].corners[0], (Point{99, 0}));
    EXPECT_EQ(quads.back().corners[0], (Point{103, 0}));
}

TEST(LevelArt, AnImageTooSmallToSeeIsNotRepeated) {
    const LevelArt art =
        load(
            tmx(R"(<imagelayer repeatx="1"><image source="sheet.png" width="1e-320" height="96"/></imagelayer>)"))
            .art;
    EXPECT_EQ(quads_of(art, {{0, 3}, {6, 6}}).size(), 1U);
    EXPECT_EQ(quads_of(art, {{102, 3}, {6, 6}}).size(), 0U);
}

TEST(LevelArt, AnimatedTilesTakeTurns) {
    const LevelArt art =
        load(
            with_gid(
                1,
                R"(<tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="5" duration="300"/></animation></tile>)"))
            .art;
    const auto corner_at = [&](double seconds) {
        return quads_of(art, {{}, {9, 9}, seconds}).at(0).source[3];
    };
    EXPECT_EQ(corner_at(0.05), (Point{0, 0}));
    EXPECT_EQ(corner_at(0.39), (Point{16, 16}));
    EXPECT_EQ(corner_at(0.45), (Point{0, 0}));
}

TEST(Tiled, ABrokenMapIsRefusedWithThePlaceAndTheCause) {
    const std::string map = tmx(floor_layer());
    EXPECT_HAS(refusal(replaced(map, "orthogonal", "isometric")),
               "level.map: orientation: is 'isometric'");
    EXPECT_HAS(refusal("<map>\n<layer>\n</map>"), "level.map: line 3: is not valid XML");
    EXPECT_HAS(refusal("{\n\"layers\": [,]}"), "level.map: line 2: is not valid JSON");
    EXPECT_HAS(refusal(""), "is empty");
    EXPECT_HAS(refusal("<tileset/>"), "is a Tiled tileset, not a map");
    EXPECT_HAS(refusal(R"({"frames":[]})"), "is not a Tiled map or an LDtk project");
    EXPECT_HAS(refusal(replaced(map, R"(tilewidth="16")", R"(tilewidth="0")")),
               "'tilewidth' is '0'");
    EXPECT_HAS(refusal(with_data(R"(encoding="csv")", "1,2,3")), "layer 'solid': holds 3 cells");
    EXPECT_HAS(refusal(with_data(R"(encoding="csv")", "1,x")), "cell 2 is 'x'");
    EXPECT_HAS(refusal(with_data(R"(encoding="base64" compression="zlib")", "AAAA")),
               "zlib data is damaged");
    EXPECT_HAS(refusal(with_data(R"(encoding="base64" compression="lz4")", "AAAA")),
               "unknown compression 'lz4'");
    EXPECT_HAS(refusal(tmx(object_layer("a", R"(<object id="7" x="nan"/>)"))),
               "layer 'a', object 7: 'x' is 'nan'");
}

TEST(Tiled, InputPastALimitIsRefused) {
    const std::string map = tmx(floor_layer());
    EXPECT_HAS(refusal(replaced(map, R"("solid" width="8" height="6")",
                                R"("solid" width="99999" height="99999")")),
               "cells in all layers");
    EXPECT_HAS(refusal(replaced(tmx(""), R"(width="8")", R"(width="16001")")),
               "16000 tiles a side");
    EXPECT_HAS(
        refusal(replaced(tmx(""), R"(width="8" height="6")", R"(width="16000" height="16000")")),
        "tiles of area");
    EXPECT_HAS(refusal(tmx(repeated("<group>", 5000) + repeated("</group>", 5000))),
               "nested parts");
    EXPECT_HAS(refusal("{\"layers\":" + repeated("[", 5000)), "nested parts");
    EXPECT_HAS(refusal(tmx(object_layer("solid", R"(<object x="900000" width="1" height="1"/>)"))),
               "16000 tiles from");
    EXPECT_HAS(refusal(tmx(object_layer(
                   "a", "<object><polygon points=\"" + repeated("1,1 ", 5000) + "\"/></object>"))),
               "corners");
    const std::string bomb = with_data(R"(encoding="base64" compression="zlib")", packed_with_zlib);
    EXPECT_HAS(refusal(replaced(bomb, R"("solid" width="8")", R"("solid" width="1")")),
               "holds more cells");
    EXPECT_HAS(refusal(replaced(map, "<tileset", R"(<tileset source="level.map")")),
               "is not a Tiled tileset");
}

TEST(Tiled, AnyNumberAnywhereIsLoadedOrRefusedByName) {
    const std::string map = tmx(
        tile_layer("Ground", {"..2.3...", "11111111"}) +
            object_layer(
                "things",
                R"(<object id="1" type="Player" gid="1" x="8" y="80" width="16" height="16" rotation="0"/>
           <object id="2" type="Lift" x="32" y="32" width="32" height="8">)" +
                    property("path", "3", "object") + R"(</object>
           <object id="3" x="40" y="36"><polyline points="0,0 16,16"/></object>
           <object id="4" type="Gate" x="96" y="48" width="8" height="32"/>)"),
        R"(<tileoffset x="0" y="0"/><tile id="1" type="slope"/><tile id="2" type="ladder"/>)");
    const std::array<std::string, 8> numbers{"0",       "-1",        "0.001", "255999",
                                             "-255999", "999999999", "1e308", "2"};
    int loaded = 0;
    for (std::size_t start = map.find("=\""); start != map.npos;
         start = map.find("=\"", start + 1)) {
        const std::size_t end = map.find('"', start + 2);
        if (map.find_first_not_of("0123456789", start + 2) != end) continue;
        for (const std::string& number : numbers) {
            const auto file = Folder{}.load(map.substr(0, start + 2) + number + map.substr(end));
            if (!file) {
                EXPECT_HAS(file.error().file, "level.map");
                continue;
            }
            EXPECT_LT(quads_of(file->levels[0].art).size(), 20U);
            ++loaded;
        }
    }
    EXPECT_GT(loaded, 100);
}

}  // namespace
}  // namespace footwork::files::samples
