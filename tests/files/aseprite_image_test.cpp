#include <gtest/gtest.h>

#include <random>

#include <footwork/files/image.hpp>

#include "image_samples.hpp"
#include "samples.hpp"

namespace footwork::files::samples::ase {
namespace {

constexpr Colour red{255, 0, 0};
constexpr Colour green{0, 255, 0};
constexpr Colour blue{0, 0, 255};
constexpr Colour clear{0, 0, 0, 0};

using Pixels = std::vector<Colour>;

std::string zeros(std::size_t count) { return little(0, static_cast<int>(count)); }

std::string bytes_of(const Pixels& pixels) {
    return {reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Colour)};
}

std::string block(int type, const std::string& body) {
    return little(std::ssize(body) + 6, 4) + little(type, 2) + body;
}

struct Layer {
    int flags = 1;
    int type = 0;
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};

std::string layer(const Layer& stated = {}) {
    return block(0x2004, little(stated.flags, 2) + little(stated.type, 2) +
                             little(stated.depth, 6) + little(stated.blend, 2) +
                             little(stated.opacity, 4) + little(1, 2) + "L" +
                             zeros(stated.type == 2 ? 4 : 0));
}

struct Cel {
    int layer = 0;
    int x = 0;
    int opacity = 255;
    int z_index = 0;
    int width = 1;
    int form = 2;
};

/// One row high.
std::string cel(const Cel& stated, const std::string& pixels, const std::string& before = {}) {
    return block(0x2005, little(stated.layer, 2) + little(stated.x, 2) + zeros(2) +
                             little(stated.opacity, 1) + little(stated.form, 2) +
                             little(stated.z_index, 2) + zeros(5) + little(stated.width, 2) +
                             little(1, 2) + before +
                             (stated.form == 0 ? pixels : deflated(pixels)));
}

struct Header {
    int width = 1;
    int height = 1;
    int depth = 32;
    int flags = 1;
    int clear_index = 0;
};

std::string sprite(const Header& header, const std::vector<std::string>& chunks) {
    std::string frame = little(std::ssize(chunks), 2) + zeros(8);
    for (const std::string& chunk : chunks) frame += chunk;
    return zeros(4) + little(0xA5E0, 2) + little(1, 2) + little(header.width, 2) +
           little(header.height, 2) + little(header.depth, 2) + little(header.flags, 14) +
           little(header.clear_index, 100) + block(0xF1FA, frame);
}

Result<Image> opened(const std::string& file) {
    return load_image(Folder{}.write("tiles.ASEPRITE", file));
}

Pixels shown(const Header& header, const std::vector<std::string>& chunks) {
    const Result<Image> image = opened(sprite(header, chunks));
    EXPECT_TRUE(image) << image.error().text();
    return image ? image->pixels : Pixels{};
}

/// Two cells of a tile of 2 x 2: the first mirrored, and the second with x and y swapped.
std::vector<std::string> tilemap() {
    const std::string tiles =
        deflated(bytes_of({clear, clear, clear, clear, red, green, blue, red}));
    return {block(0x2023, zeros(4) + little(6, 4) + little(2, 4) + little(2, 2) + little(2, 20) +
                              little(std::ssize(tiles), 4) + tiles),
            layer({.type = 2}),
            cel({.width = 2, .form = 3}, little(0x80000001, 4) + little(0x20000001, 4),
                little(32, 2) + little(0x1fffffff, 4) + little(0x80000000, 4) +
                    little(0x40000000, 4) + little(0x20000000, 14))};
}

TEST(AsepriteImage, CelsLieWhereTheySayAndAreCutToTheCanvas) {
    EXPECT_EQ(shown({.width = 4},
                    {layer(), layer(), cel({.x = -1, .width = 2}, bytes_of({red, green})),
                     cel({.layer = 1, .x = 3, .width = 2, .form = 0}, bytes_of({blue, red}))}),
              (Pixels{green, clear, clear, blue}));
}

TEST(AsepriteImage, HiddenLayersGroupsAndReferencesAreLeftOut) {
    EXPECT_EQ(shown({}, {layer(), layer({.flags = 0}), layer({.flags = 0, .type = 1}),
                         layer({.depth = 1}), layer({.flags = 65}), cel({}, bytes_of({green})),
                         cel({1}, bytes_of({red})), cel({3}, bytes_of({red})),
                         cel({4}, bytes_of({red}))}),
              Pixels{green});
}

TEST(AsepriteImage, AZIndexMovesACel) {
    EXPECT_EQ(shown({}, {layer(), layer(), cel({.z_index = 1}, bytes_of({green})),
                         cel({1}, bytes_of({red}))}),
              Pixels{green});
}

TEST(AsepriteImage, OpacityCountsWhereTheHeaderSaysSo) {
    const std::vector faint{layer({.opacity = 51}), cel({.opacity = 85}, bytes_of({red}))};
    EXPECT_EQ(shown({}, faint), (Pixels{{255, 0, 0, 17}}));
    EXPECT_EQ(shown({.flags = 0}, faint), (Pixels{{255, 0, 0, 85}}));

    const std::vector group{layer({.type = 1, .opacity = 51}), layer({.depth = 1}),
                            layer({.depth = 1}), cel({1}, bytes_of({red})),
                            cel({2}, bytes_of({blue}))};
    EXPECT_EQ(shown({}, group), Pixels{blue});
    EXPECT_EQ(shown({.flags = 3}, group), (Pixels{{0, 0, 255, 51}}));
}

TEST(AsepriteImage, LayersBlendByTheirModes) {
    const auto blend = [](int mode, Colour under, Colour over) {
        return shown({}, {layer(), layer({.blend = mode}), cel({}, bytes_of({under})),
                          cel({1}, bytes_of({over}))})
            .at(0);
    };
    constexpr Colour under{204, 102, 51};
    constexpr Colour over{51, 153, 255};
    const Pixels by_mode{over,
                         {41, 61, 51},
                         {214, 194, 255},
                         {173, 122, 102},
                         {51, 102, 51},
                         {204, 153, 255},
                         {255, 255, 255},
                         {0, 0, 51},
                         {82, 133, 255},
                         {180, 114, 114},
                         {153, 51, 204},
                         {173, 133, 204},
                         {65, 142, 218},
                         {230, 94, 26},
                         {44, 146, 248},
                         {211, 109, 58},
                         {255, 255, 255},
                         {153, 0, 0},
                         {255, 170, 51}};
    for (int mode = 0; mode < std::ssize(by_mode); ++mode)
        EXPECT_EQ(blend(mode, under, over), by_mode[mode]) << mode;
    EXPECT_EQ(blend(1, clear, over), over);
}

TEST(AsepriteImage, GreyAndIndexedColours) {
    EXPECT_EQ(shown({.depth = 16}, {layer(), cel({}, "\x40\x80")}), (Pixels{{64, 64, 64, 128}}));

    const std::string old_palette =
        block(4, little(1, 3) + little(2, 1) + little(0xff, 3) + little(0xff00, 3));
    const std::string palette =
        block(0x2019, little(2, 8) + little(1, 12) + zeros(2) + bytes_of({blue}) + little(1, 2) +
                          bytes_of({red}) + little(1, 2) + "R");
    const std::string both = cel({.width = 2}, little(0x0100, 2));
    const Header indexed{.width = 2, .depth = 8, .clear_index = 1};
    EXPECT_EQ(shown(indexed, {old_palette, layer(), both}), (Pixels{red, clear}));
    EXPECT_EQ(shown(indexed, {old_palette, layer({.flags = 9}), both}), (Pixels{red, green}));
    EXPECT_EQ(shown(indexed, {palette, old_palette, layer({.flags = 9}), both}),
              (Pixels{blue, red}));
}

TEST(AsepriteImage, TilemapsAreLaidWithTheirFlips) {
    EXPECT_EQ(shown({4, 2}, tilemap()), (Pixels{green, red, red, blue, red, blue, green, red}));
}

TEST(AsepriteImage, ALevelDrawsWithIt) {
    const Folder folder;
    folder.write("sky.ase", sprite({32, 16}, {}));
    const Result<LevelFile> file = folder.load(
        tmx(R"(<imagelayer name="Sky"><image source="sky.ase"/></imagelayer>)" + floor_layer()));
    EXPECT_EQ(warnings_of(*file), "");
    const ArtQuad sky = quads_of(file->levels[0].art).at(0);
    EXPECT_EQ(sky.source[1], (Point{32, 16}));
    EXPECT_EQ(load_art_image(file->levels[0].art.images.at(sky.image.value()))->width, 32);
}

TEST(AsepriteImage, WhatIsPastALimitIsRefused) {
    EXPECT_HAS(opened(sprite({20000, 1}, {})).error().text(), "is 20000 x 1; the limit");
    EXPECT_HAS(opened(sprite({}, {layer(), cel({.width = 65535}, "")})).error().text(),
               "cut short");
    EXPECT_HAS(opened(png({1, 1, {red}}) + zeros(128)).error().text(),
               "tiles.ASEPRITE: not a readable");
    std::vector<std::string> groups;
    groups.reserve(102);
    for (int depth = 0; depth < 102; ++depth) groups.push_back(layer({.type = 1, .depth = depth}));
    EXPECT_HAS(opened(sprite({}, groups)).error().text(), "limit of 100 nested groups");
}

TEST(AsepriteImage, DamageIsRefusedOrGivesAWholeImage) {
    const std::string whole = sprite({4, 2}, tilemap());
    std::mt19937 random{1};
    int refused = 0;
    for (std::size_t place = 128; place < whole.size(); ++place) {
        EXPECT_FALSE(opened(whole.substr(0, place)));
        std::string changed = whole;
        changed[place] = static_cast<char>(random());
        const Result<Image> image = opened(changed);
        EXPECT_TRUE(!image || image->pixels.size() == 8);
        refused += image ? 0 : 1;
    }
    EXPECT_GT(refused, 20);
}

}  // namespace
}  // namespace footwork::files::samples::ase
