#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "image_samples.hpp"
#include "samples.hpp"

// Where the editors' own renderers put each picture.
namespace footwork::files::samples::drawn {
namespace {

/// Left, top, width and height in the image, and then the same in the level's pixels.
using Shown = std::array<double, 8>;
using AllShown = std::vector<Shown>;

AllShown shown(const LoadedLevel& loaded, const ArtView& view = {{4, 3}, {100, 100}}) {
    const double top = loaded.level.bounds.top.to_double();
    AllShown all;
    for (const ArtQuad& quad : quads_of(loaded.art, view)) {
        if (!quad.image) continue;
        const Point source = quad.source[1] - quad.source[3];
        const Point size = (quad.corners[2] - quad.corners[0]) * 16;
        Shown one{quad.source[3].x,
                  quad.source[3].y,
                  source.x,
                  source.y,
                  quad.corners[3].x * 16,
                  (top - quad.corners[3].y) * 16,
                  size.x,
                  size.y};
        for (double& number : one) number = std::round(number * 1000) / 1000;
        all.push_back(one);
    }
    return all;
}

/// An LDtk level of 128 x 96 pixels, whose one layer has the uid 1.
std::string ldtk(const std::string& definition, const std::string& layer,
                 const std::string& more = {}) {
    return R"({"defs":{"layers":[{"uid":1)" + definition +
           R"(}],"tilesets":[{"uid":9,"relPath":"sheet.png","tileGridSize":16}]},
           "levels":[{"identifier":"One","pxWid":128,"pxHei":96)" +
           more + R"(,"layerInstances":[{"__identifier":"Decor","__gridSize":16,"layerDefUid":1,)" +
           layer + "}]}]}";
}

/// A tile of 32 x 16 on an entity whose top-left corner is the level's.
LoadedLevel with_entity(const std::string& definition, int width, int height, double pivot = 0) {
    const auto text = [](auto number) { return std::to_string(number); };
    return load(ldtk(R"(}],"entities":[{"uid":2,)" + definition,
                     R"("__type":"Entities","entityInstances":[{"__identifier":"Decor","defUid":2,
                     "__tile":{"tilesetUid":9,"x":100,"y":0,"w":32,"h":16},"width":)" +
                         text(width) + R"(,"height":)" + text(height) + R"(,"__pivot":[)" +
                         text(pivot) + "," + text(pivot) + R"(],"px":[)" + text(width * pivot) +
                         "," + text(height * pivot) + "]}]"));
}

AllShown entity_in(const std::string& mode, int width, int height, double pivot = 0) {
    return shown(with_entity(R"("tileRenderMode":")" + mode + '"', width, height, pivot));
}

TEST(LdtkArt, AnEntitysTileIsScaledAboutItsPivot) {
    EXPECT_EQ(entity_in("Stretch", 16, 48), (AllShown{{100, 0, 32, 16, 0, 0, 16, 48}}));
    EXPECT_EQ(entity_in("FitInside", 16, 48, 1), (AllShown{{100, 0, 32, 16, 0, 40, 16, 8}}));
    EXPECT_EQ(entity_in("FullSizeUncropped", 16, 48, 0.5),
              (AllShown{{100, 0, 32, 16, -8, 16, 32, 16}}));
}

TEST(LdtkArt, AnEntitysTileIsCroppedAboutItsPivot) {
    EXPECT_EQ(entity_in("FullSizeCropped", 16, 48), (AllShown{{100, 0, 16, 16, 0, 0, 16, 16}}));
    EXPECT_EQ(entity_in("FullSizeCropped", 16, 48, 1), (AllShown{{116, 0, 16, 16, 0, 32, 16, 16}}));
    EXPECT_EQ(entity_in("Cover", 16, 32, 0.5), (AllShown{{112, 0, 8, 16, 0, 0, 16, 32}}));
    EXPECT_EQ(entity_in("Crop", 16, 32, 0.5), entity_in("Cover", 16, 32, 0.5));
}

TEST(LdtkArt, ARepeatedTileKeepsItsSizeAndTheLastIsCut) {
    EXPECT_EQ(entity_in("Repeat", 40, 8, 1),
              (AllShown{{100, 0, 32, 8, 0, 0, 32, 8}, {100, 0, 8, 8, 32, 0, 8, 8}}));
}

TEST(LdtkArt, NineSlicesKeepTheirBordersAndRepeatTheRest) {
    AllShown all =
        shown(with_entity(R"("tileRenderMode":"NineSlice","nineSliceBorders":[4,10,0,6])", 40, 16));
    std::ranges::sort(all, {}, [](const Shown& one) { return std::pair{one[5], one[4]}; });
    EXPECT_EQ(all, (AllShown{{100, 0, 6, 4, 0, 0, 6, 4},
                             {106, 0, 16, 4, 6, 0, 16, 4},
                             {106, 0, 8, 4, 22, 0, 8, 4},
                             {122, 0, 10, 4, 30, 0, 10, 4},
                             {100, 4, 6, 12, 0, 4, 6, 12},
                             {106, 4, 16, 12, 6, 4, 16, 12},
                             {106, 4, 8, 12, 22, 4, 8, 12},
                             {122, 4, 10, 12, 30, 4, 10, 12}}));
}

TEST(LdtkArt, AnEntitysTileHasItsOpacity) {
    EXPECT_EQ(quads_of(with_entity(R"("tileOpacity":0.2)", 16, 16).art).at(0).tint.alpha, 51);
}

TEST(LdtkArt, AFarLayerShrinksUnlessItSaysNotTo) {
    const auto seen_from = [](Point centre, const std::string& more) {
        return shown(load(ldtk(R"(,"parallaxFactorX":0.5,"parallaxFactorY":0.25)" + more,
                               R"("__type":"Tiles","__tilesetDefUid":9,"__pxTotalOffsetX":8,
                                  "gridTiles":[{"px":[32,16],"src":[0,0]}])")),
                     {centre, {100, 100}});
    };
    EXPECT_EQ(seen_from({0, 6}, ""), (AllShown{{0, 0, 16, 16, 20, 8, 8, 8}}));
    EXPECT_EQ(seen_from({4, 3}, ""), (AllShown{{0, 0, 16, 16, 52, 20, 8, 8}}));
    EXPECT_EQ(seen_from({4, 3}, R"(,"parallaxScaling":false)"),
              (AllShown{{0, 0, 16, 16, 40, 16, 16, 16}}));
}

TEST(LdtkArt, ARepeatedBackgroundFillsTheLevelAndNoMore) {
    const std::string background = R"(,"bgRelPath":"sheet.png","bgPos":"Repeat",
        "__bgPos":{"topLeftPx":[24,0],"scale":[1,1],"cropRect":[0,0,80,96]})";
    EXPECT_EQ(shown(load(ldtk("", R"("__type":"Tiles")", background))),
              (AllShown{{56, 0, 24, 96, 0, 0, 24, 96},
                        {0, 0, 80, 96, 24, 0, 80, 96},
                        {0, 0, 24, 96, 104, 0, 24, 96}}));
}

std::string replaced(std::string text, std::string_view part, std::string_view with) {
    return text.replace(text.find(part), part.size(), with);
}

TEST(TiledArt, CellsAreDrawnInTheMapsRenderOrder) {
    const auto drawn_in = [](const std::string& order) {
        std::string numbers;
        for (const Shown& one :
             shown(load(replaced(tmx(tile_layer("solid", {"12......", "34......"})), "<map",
                                 "<map renderorder='" + order + "'"))))
            numbers += static_cast<char>('1' + one[0] / 16);
        return numbers;
    };
    EXPECT_EQ(drawn_in("right-down"), "1234");
    EXPECT_EQ(drawn_in("left-down"), "2143");
    EXPECT_EQ(drawn_in("right-up"), "3412");
    EXPECT_EQ(drawn_in("left-up"), "4321");
}

TEST(TiledArt, TheFillModeFitsCellsAndObjectsAndScalesTheOffset) {
    const auto filled = [](const std::string& mode) {
        const std::string map = tmx(
            tile_layer("solid", {"1......."}) +
                object_layer("Decor", R"(<object gid="1" x="32" y="64" width="64" height="64"/>)"),
            R"(<tileoffset x="4" y="0"/>)");
        return shown(
            load(replaced(map, R"(name="sheet" tilewidth="16")",
                          "tilewidth='32' tilerendersize='grid' fillmode='" + mode + "'")));
    };
    EXPECT_EQ(filled("stretch"),
              (AllShown{{0, 0, 32, 16, 2, 80, 16, 16}, {0, 0, 32, 16, 40, 0, 64, 64}}));
    EXPECT_EQ(filled("preserve-aspect-fit"),
              (AllShown{{0, 0, 32, 16, 2, 84, 16, 8}, {0, 0, 32, 16, 40, 16, 64, 32}}));
}

TEST(TiledArt, AnImageLayerWithNoStatedSizeHasItsImages) {
    const Folder folder;
    folder.write("sky.gif", "GIF89a" + little(40, 2) + little(24, 5));
    const Result<LevelFile> file =
        folder.load(tmx(R"(<imagelayer name="Sky"><image source="sky.gif"/></imagelayer>)"));
    EXPECT_EQ(shown(file->levels[0]), (AllShown{{0, 0, 40, 24, 0, 0, 40, 24}}));
}

}  // namespace
}  // namespace footwork::files::samples::drawn
