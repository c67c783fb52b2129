#include <gmock/gmock.h>
#include <algorithm>
#include <numbers>

#include "games/screen.hpp"
#include "program/harness.hpp"

namespace footwork::app {
namespace {

constexpr Colour red{255, 0, 0};
constexpr Colour green{0, 255, 0};
constexpr Colour blue{0, 0, 255};

TEST(Images, APngComesBackExactly) {
    harness::Scratch scratch;
    const Image image{3, 1, {red, {10, 20, 30, 40}, {1, 2, 3, 0}}};
    scratch.write("a.png", *encode_png(image));
    EXPECT_EQ(load_image(scratch / "a.png")->pixels, image.pixels);
}

class Drawing : public ::testing::Test {
protected:
    void SetUp() override {
        Result<Screen> opened = Screen::open(Window::Kind::offscreen);
        if (!opened) GTEST_SKIP() << opened.error().text();
        screen_.emplace(*std::move(opened));
    }

    Image picture(const std::function<void(Canvas&)>& draw) {
        screen_->show(nullptr, {.width = 96, .height = 64}, false);
        draw(screen_->canvas);
        screen_->canvas.flush();
        return screen_->window->capture();
    }

private:
    std::optional<Screen> screen_;
};

TEST_F(Drawing, TilesHaveNoSeamsOrOverlapsAtAnyScale) {
    // A half-clear tile ringed with red: a gap, an overlap or a bleed would each show.
    Image sheet{6, 6, std::vector<Colour>(36, red)};
    for (int y = 1; y < 5; ++y) std::fill_n(&sheet.pixels[y * 6 + 1], 4, Colour{0, 255, 0, 128});
    const Texture texture{sheet};
    for (int step = 0; step < 40; ++step) {
        const double scale = 3.1 + 0.7 * step;
        const Image image = picture([&](Canvas& canvas) {
            canvas.set_transform(
                Transform::looking_at({9000.3, 0.125 * step}, scale, canvas.size()));
            for (int y = -12; y < 18; ++y) {
                for (int x = 8980; x < 9020; ++x) {
                    canvas.draw(texture,
                                {.area = {1.0 * x, 1.0 * y, 1, 1}, .source = {1, 1, 4, 4}});
                }
            }
        });
        EXPECT_EQ(std::ranges::count(image.pixels, Colour{0, 128, 0}), 96 * 64) << scale;
    }
}

TEST_F(Drawing, SpritesStandUprightAndFlipAsInTiled) {
    const Texture texture{Image{2, 2, {red, green, blue, white}}};
    const auto top_corners = [&](Sprite sprite, bool y_up = false) {
        const Image image = picture([&](Canvas& canvas) {
            canvas.set_transform({{0, y_up ? 64.0 : 0}, 64, y_up});
            sprite.area = {0, 0, 1, 1};
            canvas.draw(texture, sprite);
        });
        return std::pair{image.at(8, 8), image.at(56, 8)};
    };
    EXPECT_EQ(top_corners({}), std::pair(red, green));
    EXPECT_EQ(top_corners({}, true), std::pair(red, green));
    EXPECT_EQ(top_corners({.flip_x = true}), std::pair(green, red));
    EXPECT_EQ(top_corners({.flip_y = true}), std::pair(blue, white));
    EXPECT_EQ(top_corners({.flip_x = true, .flip_diagonal = true}), std::pair(blue, red));
    EXPECT_EQ(top_corners({.radians = std::numbers::pi / 2}), std::pair(green, white));
    EXPECT_EQ(top_corners({.flash = 1}), std::pair(white, white));
}

TEST_F(Drawing, AdditiveShapesAddLight) {
    const Image image = picture([](Canvas& canvas) {
        canvas.rectangle({0, 0, 96, 64}, red);
        canvas.circle({20, 20}, 10, green);
        canvas.set_blend(Blend::additive);
        canvas.line({50, 20}, {90, 20}, 6, green);
    });
    EXPECT_EQ(image.at(20, 20), green);
    EXPECT_EQ(image.at(20, 32), red);
    EXPECT_EQ(image.at(70, 20), (Colour{255, 255, 0}));
}

TEST_F(Drawing, LatinLettersHaveTheirAccentsAndOthersAreBoxes) {
    const auto shown = [&](std::string_view text) {
        return picture([&](Canvas& canvas) { canvas.text(text, {4, 10}, {.size = 3}); }).pixels;
    };
    const std::vector<std::string_view> letters{"e", "é", "è", "ê", "ë", "ě",
                                                "ę", "É", "ß", "?", "水"};
    for (std::size_t one = 0; one < letters.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other)
            EXPECT_TRUE(shown(letters[one]) != shown(letters[other]))
                << letters[one] << letters[other];
    }
    EXPECT_TRUE(shown("œ’水") == shown("oe'火"));
}

TEST_F(Drawing, TextStaysWithinWhatWasMeasured) {
    Point size;
    const Image image = picture([&](Canvas& canvas) {
        size = canvas.measure("Hgé\nj", 2);
        canvas.text("Hgé\nj", {}, {.size = 2, .shadow = false});
    });
    Point ink;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).red > 0) ink = {std::max(ink.x, 1.0 * x), 1.0 * y};
        }
    }
    EXPECT_LE(ink.x, size.x);
    EXPECT_LE(ink.y, size.y);
    EXPECT_GT(ink.x, 0.8 * size.x);
    EXPECT_GT(ink.y, 0.8 * size.y);
}

}  // namespace
}  // namespace footwork::app
