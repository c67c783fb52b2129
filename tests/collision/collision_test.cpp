#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

TileWorld world_of(const std::vector<Shape>& shapes) {
    TileWorld world;
    for (const Shape& shape : shapes) world.add(shape);
    return world;
}

TEST(Sweep, ReportsDistanceNormalAndSolid) {
    const TileWorld world = world_of({block(5, 0, 6, 3), polygon({{-6, 0}, {-2, 0}, {-6, 3}})});
    const Probe probe{world};
    const Box box{0, 0, 1, 1};
    const auto wall = probe.sweep(box, Side::right, 10);
    ASSERT_TRUE(wall);
    EXPECT_EQ(wall->solid, 1);
    EXPECT_EQ(wall->distance, 4);
    EXPECT_EQ(wall->normal, (Vec2{-1, 0}));
    EXPECT_FALSE(probe.sweep(box, Side::right, 3.99));
    EXPECT_FALSE(probe.sweep(box.moved({0, 3}), Side::right, 10))
        << "sliding along a top is not a hit";

    const auto slope = probe.sweep(box.moved({0, 1.5}), Side::left, 10);
    ASSERT_TRUE(slope);
    EXPECT_EQ(slope->distance, 4);
    EXPECT_NEAR(slope->normal.x.to_double(), 0.6, 1e-4);
    EXPECT_NEAR(slope->normal.y.to_double(), 0.8, 1e-4);
}

TEST(Sweep, StopsOneStepShortOfOverlapping) {
    Random random{4};
    const auto point = [&] { return Vec2{random.fixed(-4, 4), random.fixed(-4, 4)}; };
    int hits = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        const TileWorld world = world_of({polygon({point(), point(), point()})});
        const Probe probe{world};
        const Box box = Box::standing_at(point(), {0.8, 1.9});
        const auto side = static_cast<Side>(trial % 4);
        const auto contact = probe.sweep(box, side, 8);
        if (probe.blocked(box) || !contact) continue;
        ++hits;
        ASSERT_FALSE(probe.blocked(box.moved(toward(side, contact->distance))));
        ASSERT_TRUE(probe.blocked(box.moved(toward(side, contact->distance + Fixed::epsilon()))));
    }
    EXPECT_GT(hits, 300);
}

TEST(Sweep, ASurveyChangesNoResult) {
    Random random{9};
    // Quarters of a tile, so that touches and ties are common.
    const auto quarters = [&random](int low, int high) {
        return Fixed{random.between(low * 4, high * 4)} / 4;
    };
    const auto summary = [](const std::optional<Contact>& contact) {
        return contact ? Hasher{}
                             .add(contact->solid)
                             .add(contact->distance)
                             .add(contact->normal)
                             .add(contact->one_way)
                             .value()
                       : 0;
    };
    for (int room = 0; room < 20; ++room) {
        TileWorld world{12, 12};
        std::vector<TileKind> kinds{TileKind::empty, TileKind::empty, TileKind::empty,
                                    TileKind::solid, TileKind::one_way};
        if (room % 2 == 0)
            kinds.push_back(
                world.tiles().define({{.bounds = {0, 0, 1, 0.5},
                                       .layers = room % 4 == 0 ? layer::terrain : layer::water}}));
        if (room % 3 == 0) world.add(block(5, 5, 6.5, 5.5));
        for (int cell = 0; cell < 144; ++cell) {
            world.tiles().set(cell % 12, cell / 12,
                              kinds[random.between(0, static_cast<int>(kinds.size()) - 1)]);
        }
        for (int trial = 0; trial < 2000; ++trial) {
            const Vec2 corner{quarters(-2, 13), quarters(-2, 13)};
            const Box box = Box::around(corner, corner + Vec2{quarters(0, 3), quarters(0, 3)});
            const Probe plain = Probe{world, static_cast<Layers>(random.between(1, 15))}
                                    .facing(random.one_in(2) ? 1 : -1)
                                    .through_one_way(random.one_in(3));
            Probe surveyed = plain;
            surveyed.survey(box.moved({quarters(-1, 1), 0}));
            const auto side = static_cast<Side>(trial % 4);
            const Fixed distance = quarters(0, 2);
            ASSERT_EQ(summary(surveyed.sweep(box, side, distance)),
                      summary(plain.sweep(box, side, distance)));
            ASSERT_EQ(surveyed.blocked(box), plain.blocked(box));
            ASSERT_EQ(surveyed.overlap(box).has_value(), plain.overlap(box).has_value());
        }
    }
}

TEST(Overlap, TouchingIsNotOverlappingAndSolidsAreFilled) {
    const TileWorld world =
        world_of({polygon({{0, 0}, {10, 0}, {0, 10}}), one_way(block(20, 0, 21, 1))});
    const Probe probe{world};
    EXPECT_FALSE(probe.blocked({5, 5, 6, 6}));
    EXPECT_FALSE(probe.blocked({-1, 0, 0, 1}));
    EXPECT_TRUE(probe.blocked({2, 2, 3, 3}));
    EXPECT_FALSE(probe.blocked({20, 0, 21, 1}));
    EXPECT_EQ(probe.overlap({20, 0, 21, 1})->solid, 2);
    EXPECT_FALSE(probe.on(layer::water).overlap({2, 2, 3, 3}));
}

TEST(Ray, FindsTheNearestFaceOfTilesAndPolygonsInEitherWinding) {
    TileWorld world{200, 200};
    world.tiles().set(150, 150, TileKind::solid);
    world.tiles().set(10, 2, TileKind::one_way);
    world.add(polygon({{20, 0}, {24, 4}, {24, 0}}));
    world.add(polygon({{30, 0}, {34, 0}, {34, 4}}));
    const Probe probe{world};

    EXPECT_NEAR(probe.ray({0.5, 0}, {190.5, 190})->distance.to_double(), 150 * std::sqrt(2), 1e-3);
    EXPECT_FALSE(probe.ray({0.5, 0}, {149.5, 149}));
    for (const int x : {22, 32}) {
        const auto slope = probe.ray({x, 9}, {x, -9});
        ASSERT_TRUE(slope);
        EXPECT_NEAR(slope->distance.to_double(), 7, 1e-4);
        EXPECT_NEAR(slope->normal.x.to_double(), -std::sqrt(0.5), 1e-4);
        EXPECT_FALSE(probe.ray({x, 2}, {x, 9})) << "leaving a surface is not a hit";
    }
    EXPECT_TRUE(probe.ray({10.5, 9}, {10.5, 0}));
    EXPECT_FALSE(probe.ray({10.5, 0}, {10.5, 9}));
    EXPECT_FALSE(probe.ray({0, 2.6}, {15, 2.5}));
}

TEST(Ray, CannotSlipAlongTheSeamBetweenTwoTiles) {
    TileWorld world{9, 9};
    world.tiles().set(4, 3, TileKind::solid);
    world.tiles().set(4, 4, TileKind::solid);
    EXPECT_EQ(Probe{world}.ray({0, 4}, {8, 4})->distance, 4);
}

bool contains(const std::vector<Vec2>& outline, double x, double y) {
    bool inside = false;
    Vec2 last = outline.back();
    for (const Vec2 next : outline) {
        const double share = (y - last.y.to_double()) / (next.y - last.y).to_double();
        if (share >= 0 && share < 1 &&
            x < last.x.to_double() + share * (next.x - last.x).to_double())
            inside = !inside;
        last = next;
    }
    return inside;
}

TEST(ConvexPieces, FillAnyStarShapedOutlineInEitherWinding) {
    Random random{6};
    for (int trial = 0; trial < 40; ++trial) {
        std::vector<Vec2> outline;
        for (int degrees = 0; degrees < 360; degrees += random.between(10, 70)) {
            outline.push_back(
                Vec2{cos_degrees(degrees), sin_degrees(degrees) * (trial % 2 * 2 - 1)} *
                random.fixed(1, 9));
        }
        const TileWorld world = world_of(convex_pieces(outline));
        for (int sample = 0; sample < 200; ++sample) {
            const Vec2 at{random.fixed(-9, 9), random.fixed(-9, 9)};
            const bool filled = Probe{world}.blocked(Box::around(at, at).grown(Fixed::epsilon()));
            ASSERT_EQ(filled, contains(outline, at.x.to_double(), at.y.to_double()))
                << trial << ' ' << at;
        }
    }
}

TEST(ConvexPieces, CopeWithUntidyOutlines) {
    const auto square =
        convex_pieces(std::vector<Vec2>{{0, 0}, {1, 0}, {2, 0}, {2, 2}, {2, 2}, {0, 2}, {0, 0}});
    EXPECT_EQ(square, std::vector{block(0, 0, 2, 2)});
    EXPECT_EQ(convex_pieces(std::vector<Vec2>{{0, 0}, {2, 2}, {2, 0}, {0, 2}}).size(), 4)
        << "a bow tie gives its edges";
    EXPECT_TRUE(convex_pieces({}).empty());
    EXPECT_TRUE(convex_pieces(std::vector<Vec2>{{1, 1}, {1, 1}}).empty());
}

TEST(BoxIndex, ReportsEachTouchingBoxOnce) {
    Random random{8};
    const auto any_box = [&] {
        const Vec2 corner{random.between(-300, 300), random.fixed(-300, 300)};
        const int largest = random.one_in(10) ? 3000 : 20;
        return Box::around(corner,
                           corner + Vec2{random.between(0, largest), random.fixed(0, largest)});
    };
    std::vector<Box> boxes;
    BoxIndex index;
    for (std::uint32_t trial = 0; trial < 4000; ++trial) {
        if (trial % 10 == 0) index.insert(boxes.emplace_back(any_box()), trial / 10);
        const Box area = any_box();
        std::multiset<std::uint32_t> expected;
        std::multiset<std::uint32_t> found;
        for (std::uint32_t value = 0; value < boxes.size(); ++value) {
            if (boxes[value].touches(area)) expected.insert(value);
        }
        index.for_each(area, [&](std::uint32_t value) { found.insert(value); });
        ASSERT_EQ(found, expected);
    }
}

TEST(TileWorld, CellsAndShapesCanBeSwitchedBetweenSteps) {
    TileWorld world{4, 4};
    const SolidId gate = world.add(block(2, 0, 3, 1));
    world.tiles().set(0, 0, TileKind::solid);
    const std::uint64_t before = world.hash();
    EXPECT_TRUE(Probe{world}.blocked({0, 0, 1, 1}) && Probe{world}.blocked({2, 0, 3, 1}));
    world.set_layers(gate, 0);
    world.tiles().set(0, 0, TileKind::empty);
    EXPECT_FALSE(Probe{world}.blocked({0, 0, 4, 4}));
    EXPECT_NE(world.hash(), before);
}

TEST(GridWorld, PutsCellsWhereTheirPixelsAreAndNamesThemInContacts) {
    for (const bool y_down : {false, true}) {
        const Space space{24, y_down, {48, 240}};
        const GridWorld world{
            space, [](int column, int row) {
                return Cell{column == -3 && row == 5 ? Cell::Fill::solid : Cell::Fill::empty};
            }};
        const auto found = Probe{world}.overlap({-20, -20, 20, 20});
        ASSERT_TRUE(found);
        EXPECT_EQ(space.box_to_pixels(found->bounds), (Rect{-72, 120, 24, 24}));
        EXPECT_EQ(world.cell_of(found->solid), (CellIndex{-3, 5}));
    }
}

}  // namespace
}  // namespace footwork::test
