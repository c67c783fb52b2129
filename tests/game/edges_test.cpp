#include <gtest/gtest.h>
#include <footwork/testing.hpp>

namespace footwork::test {
namespace {

using enum Button;
using footwork::testing::AsciiLevel;
using footwork::testing::read_ascii_level;
using footwork::testing::Scene;

/// As a level, and as the first room of a world whose other room is far off.
class EdgesOf : public ::testing::TestWithParam<bool> {
protected:
    static Scene with(std::string_view drawing, const Edges& edges) {
        AsciiLevel drawn = *read_ascii_level(drawing);
        Level& level = drawn.level;
        if (GetParam()) {
            level.rooms = {{.name = "here", .bounds = level.bounds, .edges = edges},
                           {"there", level.bounds.moved({60, 0})}};
            level.bounds.right += 60;
        } else {
            level.edges = edges;
        }
        return Scene{std::move(drawn)};
    }
};

INSTANTIATE_TEST_SUITE_P(LevelAndRoom, EdgesOf, ::testing::Bool());

constexpr auto low_yard = R"(
    ......
    ..@...
    ######
)";

TEST_P(EdgesOf, AWallOnTopIsACeiling) {
    Scene closed = with(low_yard, {.top = Edge::wall});
    Scene open = with(low_yard, {});
    closed.hold({jump}, 1);
    open.hold({jump}, 1);
    EXPECT_NEAR(closed.highest(), 3 - 0.95, 0.001);
    EXPECT_GT(open.highest(), 5);
}

TEST_P(EdgesOf, AWallBelowIsAFloor) {
    Scene scene = with("..@..\n.....", {.bottom = Edge::wall});
    scene.hold({}, 2);
    EXPECT_EQ(scene.y(), 0);
    EXPECT_EQ(scene.game().deaths(), 0);
}

TEST_P(EdgesOf, AnOpenSideCanBeLeftAndComeBackThrough) {
    Scene scene = with(low_yard, {.right = Edge::open});
    ASSERT_TRUE(scene.hold_until([&] { return scene.x() > 5; }, {right}, 1));
    ASSERT_TRUE(scene.hold_until([&] { return scene.x() > 6.6; }, {right, jump}, 1));
    scene.hold({left, jump}, 1);
    EXPECT_TRUE(scene.body().grounded()) << scene;
    EXPECT_TRUE(scene.hold_until_event(EventKind::death, {right}, 3));
}

TEST_P(EdgesOf, AKillingEdgeKillsOnceTheBodyIsPastIt) {
    Scene side = with(low_yard, {.left = Edge::kill});
    ASSERT_TRUE(side.hold_until_event(EventKind::death, {left}, 2));
    EXPECT_NEAR(side.x(), -0.43, 0.08);
    Scene top = with(low_yard, {.top = Edge::kill});
    ASSERT_TRUE(top.hold_until_event(EventKind::death, {jump}, 1));
    EXPECT_NEAR(top.y(), 3.15, 0.15);
}

TEST_P(EdgesOf, AnOpenBottomKillsOnlyAfterALongFall) {
    Scene scene = with("..@..", {.bottom = Edge::open});
    ASSERT_TRUE(scene.hold_until_event(EventKind::death, {right}, 3));
    EXPECT_LT(scene.y(), -Edges::longest_fall);
    EXPECT_LE(scene.body().box().right, 5);
}

TEST(Edges, CountInTheHash) {
    Level level = read_ascii_level(low_yard)->level;
    const std::uint64_t usual = level.hash();
    level.edges.top = Edge::wall;
    EXPECT_NE(level.hash(), usual);
}

AsciiLevel with_door_awaiting(std::string_view drawing, Role role, std::optional<Box> box = {}) {
    AsciiLevel drawn = *read_ascii_level(drawing);
    std::vector<Thing>& things = drawn.level.things;
    const auto first = std::ranges::find(things, role, &Thing::role) - things.begin();
    things.push_back({.role = Role::door,
                      .box = box.value_or(drawn.level.bounds),
                      .awaits = {static_cast<std::size_t>(first)}});
    return drawn;
}

TEST(Awaits, ADoorOverTheWholeLevelIsWonByThePickupsThatItNames) {
    Scene scene{with_door_awaiting("@...$....$\n##########", Role::pickup)};
    EXPECT_EQ(scene.game().goal().kind, Goal::Kind::collect);
    EXPECT_EQ(scene.game().goal().needed.size(), 1U);
    ASSERT_TRUE(scene.hold_until_event(EventKind::pickup, {right}, 2));
    EXPECT_TRUE(scene.game().won());
    EXPECT_EQ(scene.count(EventKind::win), 1);
}

TEST(Awaits, ADoorOverTheWholeLevelIsWonByTheDeathOfItsEnemies) {
    Scene scene{with_door_awaiting("@....B\n######", Role::enemy)};
    EXPECT_EQ(scene.game().goal().kind, Goal::Kind::defeat);
    EXPECT_EQ(scene.game().goal().enemies.size(), 1U);
    for (int swing = 0; swing < 200 && scene.game().enemies()[0].enemy.brain.health.alive();
         ++swing) {
        EXPECT_FALSE(scene.game().won());
        scene.hold_ticks(swing % 2 == 0 ? Buttons{attack} : Buttons{}, 3);
    }
    EXPECT_TRUE(scene.game().won()) << scene;
}

TEST(Awaits, ADoorInOnePlaceStaysShutUntilThen) {
    Scene scene{with_door_awaiting("..@...$\n#######", Role::pickup, Box{0, 1, 1, 2})};
    EXPECT_EQ(scene.game().goal().kind, Goal::Kind::door);
    EXPECT_FALSE(scene.hold_until_event(EventKind::win, {left}, 1));
    EXPECT_FALSE(scene.hold_until_event(EventKind::win, {right}, 2));
    EXPECT_TRUE(scene.hold_until_event(EventKind::win, {left}, 2));
}

}  // namespace
}  // namespace footwork::test
