#include <gtest/gtest.h>

#include <filesystem>
#include <iostream>

#include <footwork/files/level_file.hpp>
#include <footwork/testing.hpp>

#include "enemy/pen.hpp"

namespace footwork::test {
namespace {

using testing::Scene;

bool catches_hero(std::string_view drawing, int hertz = 60) {
    Scene scene{drawing, HeroController{{}, TickRate{hertz}}};
    return scene.hold_until_event(EventKind::hurt, {}, 20);
}

/// Runs a hunter from `from` until it stands at `goal`. A second body, moved by nothing but the
/// same controls, must stay with it, and those must be within a hunter's powers.
bool arrives(const World& world, PathFinder& paths, Vec2 from, Vec2 goal) {
    const EnemyController hunters{kind("hunter"), paths.navigation().motor().rules.rate};
    Enemy hunter = hunters.spawn(from, 2);
    Body shadow = hunter.body;
    move(shadow, {}, hunters.motor().rules, world);
    const std::array<Target, 1> targets{{{1, Box::standing_at(goal, {0.7, 0.95})}}};
    Events events;
    for (int tick = 0; tick < hunters.rate().ticks(180); ++tick) {
        const Controls controls = hunters.step(hunter, {world, targets, {}, &paths}, events);
        hunters.motor().drive(shadow, controls, world);
        if (shadow.position != hunter.body.position || abs(controls.velocity.x) > 5 ||
            controls.jump_height > 3) {
            ADD_FAILURE() << "moved beyond its controls at " << hunter.body.position;
            return false;
        }
        const Vec2 left = goal - hunter.body.position;
        if (hunter.body.grounded() && abs(left.x) <= 0.26 && abs(left.y) <= 0.3) return true;
    }
    return false;
}

struct Score {
    int pairs = 0;
    int arrived = 0;
    int links = 0;
};

/// Tries seeded pairs of spots on different surfaces that the links join.
void hunt(const Level& level, int pairs, Score& score, int hertz = 60) {
    const Navigation navigation{kind("hunter"), TickRate{hertz}, level.terrain, level.bounds};
    const std::span<const Spot> spots = navigation.spots();
    PathFinder paths{navigation};
    Random random{11};
    const auto any_spot = [&] { return random.between(0, static_cast<int>(spots.size()) - 1); };
    for (int tries = pairs * 20; tries > 0 && pairs > 0 && !spots.empty(); --tries) {
        const SpotId from = any_spot();
        const Vec2 goal = spots[any_spot()].feet;
        const Path path = paths.find(from, goal);
        if (!path.complete || path.links.empty()) continue;
        --pairs;
        ++score.pairs;
        score.links += static_cast<int>(path.links.size());
        if (arrives(level.terrain, paths, spots[from].feet, goal)) {
            ++score.arrived;
        } else {
            std::cout << level.name << ": " << spots[from].feet << " to " << goal << " failed\n";
        }
    }
}

TEST(Hunter, JumpsThreeHighAndNoHigherAtEveryTickRate) {
    for (const int hertz : tick_rates) {
        EXPECT_TRUE(catches_hero(R"(
            ......@.
            .....###
            .....###
            .U...###
            ########)",
                                 hertz))
            << hertz;
        EXPECT_FALSE(catches_hero(R"(
            .......@
            .....###
            .....###
            .....###
            .U...###
            ########)",
                                  hertz))
            << hertz;
    }
}

TEST(Hunter, GoesTheLongWayOverGapsAndUpPlatforms) {
    EXPECT_TRUE(catches_hero(R"(
        .@..................
        ####...##...####....
        ....................
        ..................--
        ....................
        .................###
        .U...........#......
        #####...######......
    )"));
}

TEST(Hunter, DropsThroughPlatformsAndDownDeepShafts) {
    std::string drawing = "..U.......\n##-#######\n..........\n########.#\n";
    for (int row = 0; row < 30; ++row) drawing += "########.#\n";
    EXPECT_TRUE(catches_hero(drawing + "@.........\n##########"));
}

TEST(Hunter, CrossesSlopesBeltsAndCrates) {
    EXPECT_TRUE(catches_hero(R"(
        .....................@
        ......../#\.........##
        .U..X../###\..........
        #############<<<>>>>##
    )"));
}

TEST(Hunter, GetsOntoALedgeRightAboveItsPillar) {
    EXPECT_TRUE(catches_hero(R"(
        ...@...
        ...#...
        .......
        ...U...
        ...#...
    )"));
}

TEST(Hunter, WaitsAtTheNearestPointWithNoRouteAndGoesOnWhenThereIsOne) {
    Scene scene{R"(
        .U...#...........@.
        #########.......###
    )"};
    scene.hold({}, 4);
    const Body& body = scene.game().enemies()[0].enemy.body;
    const Body waiting = body;
    EXPECT_EQ(waiting.position, (Vec2{9, 1}));
    scene.hold({}, 2);
    EXPECT_TRUE(body == waiting);
    teleport(scene.game().hero(), {1, 1});
    EXPECT_TRUE(scene.hold_until_event(EventKind::hurt, {}, 3));
}

TEST(Hunter, DoesNotJitterUnderAHeroOutOfReach) {
    for (const Shape& perch : {block(-30, 2.9, 30, 3), block(-0.5, 3.9, 0.5, 4)}) {
        for (const double x : {0.0, 0.2, 0.25, 0.3}) {
            Pen hunter{{ground(), perch}, {x, 0}, kind("hunter")};
            const Navigation navigation{kind("hunter"), {}, hunter.world, {-20, -1, 20, 9}};
            PathFinder paths{navigation};
            hunter.paths = &paths;
            for (int tick = 0; tick < 250; ++tick) {
                hunter.show({x + (tick % 14 < 7 ? 0.05 : -0.05), perch.bounds.top});
                hunter.step();
            }
            EXPECT_LE(hunter.turns, 2);
            EXPECT_NEAR(hunter.x(), x, 0.5);
        }
    }
}

TEST(Hunter, PlansAgainAfterBeingKnockedOutOfAJump) {
    Scene scene{R"(
        .........@
        ......####
        .U....####
        ##########
    )"};
    EnemySlot& slot = scene.game().state().enemies[0];
    scene.tap({});
    ASSERT_TRUE(scene.hold_until([&] { return slot.enemy.body.position.y > 1.5; }, {}, 3));
    scene.game().controller_of(slot).hit(slot.enemy, {}, {20, 0}, scene.game().events());
    EXPECT_TRUE(scene.hold_until([&] { return scene.game().hero().health.points < 100; }, {}, 4));
}

TEST(PathFinder, ListsTheLinksInOrder) {
    const Level level = testing::read_ascii_level("........\n##..##..\n......##")->level;
    const Navigation navigation{kind("hunter"), {}, level.terrain, level.bounds};
    PathFinder paths{navigation};
    const Path path = paths.find(*navigation.spot_at({8, 1}), {0.5, 5});
    ASSERT_TRUE(path.complete);
    EXPECT_EQ(navigation.spots()[path.end].feet, (Vec2{0.5, 2}));
    ASSERT_EQ(path.links.size(), 2U);
    const Link& first = navigation.links()[path.links[0]];
    EXPECT_GT(first.jump_height, 1);
    EXPECT_EQ(navigation.spots()[first.to].surface,
              navigation.spots()[navigation.links()[path.links[1]].from].surface);
}

TEST(Hunter, ArrivesInRandomLevels) {
    Score score;
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        Random random{seed};
        std::string drawing;
        for (int row = 0; row < 14; ++row) {
            for (int column = 0; column < 24; ++column) {
                drawing += random.one_in(5) ? "####--/\\T<>"[random.between(0, 10)] : '.';
            }
            drawing += '\n';
        }
        hunt(testing::read_ascii_level(drawing)->level, 25, score, tick_rates[seed % 6]);
    }
    EXPECT_EQ(score.pairs, 300);
    EXPECT_EQ(score.arrived, score.pairs);
}

TEST(Hunter, ArrivesInRealLevels) {
    const std::filesystem::path corpus = "../shared/corpus";
    if (!std::filesystem::exists(corpus)) GTEST_SKIP() << "the third-party levels are absent";
    Score score;
    int levels = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{corpus}) {
        const auto type = entry.path().extension();
        if (type != ".tmx" && type != ".tmj" && type != ".json" && type != ".ldtk") continue;
        const Result<files::LevelFile> file = files::load_levels(entry.path());
        if (!file) continue;
        for (const files::LoadedLevel& loaded : file->levels) {
            const int before = score.pairs;
            hunt(loaded.level, 20, score);
            levels += score.pairs > before ? 1 : 0;
        }
    }
    std::cout << score.arrived << " of " << score.pairs << " pairs in " << levels
              << " levels, over " << score.links << " links\n";
    EXPECT_GE(score.pairs, 200);
    EXPECT_GE(score.arrived * 100, score.pairs * 99);
}

}  // namespace
}  // namespace footwork::test
