#include <gtest/gtest.h>

#include <footwork/files/image.hpp>
#include <footwork/files/level_art.hpp>

#include "image_samples.hpp"
#include "samples.hpp"

namespace footwork::files {
namespace {

using namespace samples;

/// 16 x 8 pixels of (200, 100, 50).
constexpr std::string_view brown_jpeg =
    "ffd8ffe000104a46494600010100000100010000ffdb004300020101010101020101010202020202040302020202"
    "0504040304060506060605060606070908060709070606080b08090a0a0a0a0a06080b0c0b0a0c090a0a0affdb00"
    "4301020202020202050303050a0706070a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a"
    "0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0affc00011080008001003011100021101031101ffc40015000101"
    "00000000000000000000000000000005ffc40014100100000000000000000000000000000000ffc4001501010100"
    "000000000000000000000000000008ffc40014110100000000000000000000000000000000ffda000c0301000211"
    "0311003f009e95d6c00fffd9";
/// One red pixel and one transparent.
constexpr std::string_view dot_gif =
    "47494638396102000100800000ff00000000ff21f90401000001002c0000000002000100000202440a003b";

std::string from_hex(std::string_view digits) {
    std::string bytes;
    for (; !digits.empty(); digits.remove_prefix(2))
        bytes += static_cast<char>(std::stoi(std::string{digits.substr(0, 2)}, nullptr, 16));
    return bytes;
}

Result<Image> decoded(std::string_view bytes) {
    return decode_image(std::as_bytes(std::span{bytes}));
}

/// Of 24 bits, with `rows` as its data.
std::string bmp(int width, int height, const std::string& rows) {
    return "BM" + little(0, 8) + little(54, 4) + little(40, 4) + little(width, 4) +
           little(height, 4) + little(1, 2) + little(24, 2) + std::string(24, '\0') + rows;
}

TEST(Images, EachFormatIsKnownByItsContent) {
    const Image picture{3, 1, {{255, 0, 0}, {10, 20, 30, 40}, {1, 2, 3, 0}}};
    EXPECT_EQ((*decoded(png(picture))).pixels, picture.pixels);

    const Image jpeg = *decoded(from_hex(brown_jpeg));
    EXPECT_EQ(jpeg.width, 16);
    EXPECT_NEAR(jpeg.at(15, 7).red, 200, 3);
    EXPECT_EQ(jpeg.at(15, 7).alpha, 255);

    const Image gif = *decoded(from_hex(dot_gif));
    EXPECT_EQ(gif.at(0, 0), (Colour{255, 0, 0}));
    EXPECT_EQ(gif.at(1, 0).alpha, 0);

    const std::string blue_then_red = from_hex("ff0000000000ff00");
    EXPECT_EQ((*decoded(bmp(1, 2, blue_then_red))).at(0, 0), (Colour{255, 0, 0}));
    EXPECT_EQ((*decoded(bmp(1, -2, blue_then_red))).at(0, 0), (Colour{0, 0, 255}));
}

TEST(Images, TheSizeIsReadAlone) {
    const Folder folder;
    EXPECT_EQ(*image_size(folder.write("a", from_hex(brown_jpeg))), (Point{16, 8}));
    EXPECT_EQ(*image_size(folder.write("b", from_hex(dot_gif))), (Point{2, 1}));
    EXPECT_EQ(*image_size(folder.write("c", bmp(300, -200, ""))), (Point{300, 200}));
}

TEST(Images, TheColourKeyIsMadeTransparent) {
    const Folder folder;
    const Image image =
        *load_art_image({.path = folder.write("a.png", png({2, 1, {{255, 0, 255}, {255, 0, 0}}})),
                         .colour_key = Colour{255, 0, 255}});
    EXPECT_EQ(image.at(0, 0).alpha, 0);
    EXPECT_EQ(image.at(1, 0).alpha, 255);
}

TEST(Images, ABadFileIsNamed) {
    const Folder folder;
    for (const std::string& contents :
         {std::string{}, std::string{"plain text"}, png({1, 1, {{}}}).substr(0, 40),
          from_hex(brown_jpeg).substr(0, 20)}) {
        EXPECT_HAS(load_image(folder.write("bad.png", contents)).error().text(),
                   "bad.png: not a readable");
    }
}

TEST(Images, TooLargeIsRefusedBeforeItIsUnpacked) {
    EXPECT_HAS(decoded(png(30000, 2, "")).error().message, "is 30000 x 2; the limit");
    EXPECT_HAS(decoded(bmp(30000, -2, "")).error().message, "is 30000 x 2; the limit");
    EXPECT_HAS(decoded(png(9000, 9000, "")).error().message, "is 9000 x 9000; the limit");
}

TEST(Images, FarMoreDataThanThePixelsNeedIsNotInflated) {
    EXPECT_TRUE(decoded(png(1, 1, std::string(100, '\0'))));
    EXPECT_FALSE(decoded(png(1, 1, std::string(4'000'000, '\0'))));
}

}  // namespace
}  // namespace footwork::files
