#include <gtest/gtest.h>
#include <footwork/testing.hpp>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using footwork::testing::check_world;
using footwork::testing::read_ascii_level;
using footwork::testing::Scene;

TEST(AsciiLevel, IgnoresIndentBlankLinesAndLineEnds) {
    const auto clean = read_ascii_level(".@.a\n####");
    const auto untidy = read_ascii_level("\r\n\r\n     @ a  \r\n    ####\r\n   \r\n");
    ASSERT_TRUE(clean && untidy);
    EXPECT_EQ(clean->level.hash(), untidy->level.hash());
    EXPECT_EQ(clean->level.hash(), read_ascii_level(".@.a\r####")->level.hash());
    EXPECT_EQ(clean->level.bounds, (Box{0, 0, 4, 2}));
    EXPECT_EQ(clean->marks.at('a'), Box::of_cell(3, 1));
    EXPECT_EQ(clean->level.things.at(0).box.feet(), (Vec2{1.5, 1}));
}

TEST(AsciiLevel, NamesThePlaceOfAnUnknownSymbol) {
    EXPECT_EQ(read_ascii_level("...\n#?#").error().place, "row 2, column 2");
    EXPECT_FALSE(read_ascii_level(" \n "));
}

TEST(Scene, DrawsThePathThatTheHeroTook) {
    Scene scene{"@...a.\n######"};
    ASSERT_TRUE(scene.hold_until_at('a', {Button::right}, 1));
    EXPECT_EQ(scene.picture(), "++++@.\n######\n");
    EXPECT_FALSE(scene.hold_until_at('z', {}, 0.5));
    EXPECT_EQ(scene.inputs().size(), scene.path().size());
}

constexpr Box area{-5, -5, 15, 15};

TEST(Conformance, TheLibrarysOwnWorldsPass) {
    auto drawn = *read_ascii_level(R"(
        ..X.....F..
        .@--/#\.H~~
        ##I<>#^SH##
    )");
    drawn.level.things.push_back(
        {.role = Role::moving_platform, .box = {2, 5, 4, 5.5}, .path = {{8, 9}}});
    EXPECT_EQ(check_world(drawn.level.terrain, area), std::vector<std::string>{});

    Game game{drawn.level};
    EXPECT_EQ(check_world(game.world(), area, [&] { game.step(Input{}); }),
              std::vector<std::string>{});

    const GridWorld grid{Space{}, [](int column, int row) {
                             return Cell{static_cast<Cell::Fill>((column * row % 7 + 7) % 7 % 5)};
                         }};
    EXPECT_EQ(check_world(grid, area), std::vector<std::string>{});
}

/// A user's world of one solid, with a mistake of the test's choosing.
struct FlawedWorld : World {
    Shape shape = block(0, 0, 10, 1);
    SolidId id = 1;
    Vec2 motion;
    std::function<bool(const Query&)> answers = [](const Query&) { return true; };

    void query(const Query& query, SolidSink report) const override {
        Solid solid = shape.solid(id);
        solid.motion = motion;
        if (answers(query)) report(solid);
    }
};

TEST(Conformance, NamesEachKindOfMistake) {
    const auto expect_fault = [](std::string_view words,
                                 const std::function<void(FlawedWorld&)>& spoil) {
        FlawedWorld world;
        spoil(world);
        const auto faults = check_world(world, area, [] {});
        ASSERT_FALSE(faults.empty()) << words;
        EXPECT_NE(faults[0].find(words), std::string::npos) << faults[0];
    };
    EXPECT_TRUE(check_world(FlawedWorld{}, area, [] {}).empty());
    expect_fault("inside out", [](FlawedWorld& world) { world.shape.bounds = {0, 1, 10, 0}; });
    expect_fault("do not fill",
                 [](FlawedWorld& world) { world.shape.points = {{1, 1}, {11, 1}, {11, 2}}; });
    expect_fault("not convex", [](FlawedWorld& world) {
        world.shape.points = {{0, 0}, {10, 0}, {10, 1}, {5, 0.2}, {0, 1}};
    });
    expect_fault("only touches", [](FlawedWorld& world) {
        world.answers = [&world](const Query& query) {
            return query.area.overlaps(world.shape.bounds);
        };
    });
    expect_fault("one of its layers", [](FlawedWorld& world) {
        world.answers = [](const Query& query) { return query.mask == layer::all; };
    });
    expect_fault("not how far", [](FlawedWorld& world) { world.motion = {0.1, 0}; });
    expect_fault("id 0", [](FlawedWorld& world) {
        world.motion = {0.1, 0};
        world.id = 0;
    });
    expect_fault("plays otherwise", [](FlawedWorld& world) {
        world.answers = [](const Query& query) {
            return query.area.width() == 0 || query.area.width() > 2;
        };
    });
    expect_fault("holds no solid",
                 [](FlawedWorld& world) { world.answers = [](const Query&) { return false; }; });
}

}  // namespace
}  // namespace footwork::test
