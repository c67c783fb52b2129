#include <gmock/gmock.h>
#include <iostream>

#include <footwork/core/random.hpp>
#include <footwork/solve/solve.hpp>

#include "solve/courses.hpp"

namespace footwork::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

Solution surveyed(const Game& game) { return solve(game, {.limits = {.threads = 1}}); }

Game led_into(Game game, const SoftLock& lock) {
    for (const Input& input : lock.route) game.step(input);
    return game;
}

constexpr auto oubliette = R"(
    ..........$....
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    .@..........*.D
    #####...#######
    #####...#######
    #####...#######
    #####...#######
    #####...#######
    #####...#######
    #####.$.#######
    ###############
)";

TEST(Survey, FindsAPitWithNoWayOutAndAPickupOutOfReach) {
    const Game game{drawn(oubliette)};
    const Solution solution = surveyed(game);
    ASSERT_EQ(solution.verdict, Verdict::solved);
    EXPECT_TRUE(solution.surveyed);
    EXPECT_THAT(solution.not_reached, ElementsAre(0));
    ASSERT_EQ(solution.soft_locks.size(), 1U);
    const SoftLock& lock = solution.soft_locks.front();
    EXPECT_FALSE(lock.can_die);

    Game led = game;
    for (const Input& input : lock.route) led.step(input);
    EXPECT_EQ(led.hero().body.position, lock.at);
    EXPECT_EQ(lock.at.y, 1);
}

TEST(Survey, FindsADropThatLeavesAnOrbBehind) {
    const Game game{drawn(R"(
        *.....@.....
        #########...
        #########...
        #########...
        #########...
        #########...
        #########...
        #########..D
        ############
    )")};
    const Solution solution = surveyed(game);
    ASSERT_EQ(solution.soft_locks.size(), 1U);
    EXPECT_EQ(game.level().things[solution.soft_locks.front().cut_off].role, Role::orb);
}

TEST(Survey, RidingABlockToDeathIsNoSoftLock) {
    std::string drawing = "@.......D\n###.F.###\n";
    for (int depth = 0; depth < 12; ++depth) drawing += "###...###\n";
    const Solution solution = surveyed(Game{drawn(drawing)});
    EXPECT_TRUE(solution.surveyed);
    EXPECT_THAT(solution.soft_locks, IsEmpty());
}

TEST(Survey, APitThatCanBeLeftIsNoSoftLock) {
    const Solution solution =
        surveyed(Game{drawn("@.....*.D\n##...####\n##...####\n##...####\n#########")});
    EXPECT_TRUE(solution.surveyed);
    EXPECT_THAT(solution.soft_locks, IsEmpty());
}

/// A pit too deep to climb out of, with `floor` as its last two rows.
std::string pit_with(std::string_view above, std::string_view floor) {
    std::string drawing = ".@............D\n";
    for (int depth = 0; depth < 8; ++depth) drawing += "####......#####\n";
    for (const std::string_view row : {above, floor})
        drawing += "####" + std::string{row} + "#####\n";
    return drawing + "###############";
}

TEST(Survey, DyingFreesTheHeroOnlyIfItStartsAgainOutsideThePit) {
    const auto can_die = [](std::string_view floor) {
        const Solution solution = surveyed(Game{drawn(pit_with("......", floor))});
        EXPECT_EQ(solution.soft_locks.size(), 1U) << floor;
        return solution.soft_locks.at(0).can_die;
    };
    EXPECT_TRUE(can_die(".....^"));
    EXPECT_TRUE(can_die("...B.."));
    EXPECT_FALSE(can_die("CCCCC^"));
    EXPECT_FALSE(can_die("......"));
}

TEST(Survey, ProvesAPlainPit) {
    const Solution solution = surveyed(Game{drawn(pit_with("......", "......"))});
    EXPECT_TRUE(solution.soft_locks.at(0).proven);
    EXPECT_EQ(solution.soft_lock_search, Coverage::whole);
}

TEST(Survey, FindsALoopOfDeathsAtACheckpoint) {
    const Game game{drawn(pit_with("..C...", "^^^^^^"))};
    const Solution solution = surveyed(game);
    ASSERT_EQ(solution.soft_locks.size(), 1U);
    EXPECT_EQ(solution.soft_locks.front().cause, SoftLock::Cause::restart);
    EXPECT_FALSE(solution.soft_locks.front().can_die);
    Game led = led_into(game, solution.soft_locks.front());
    for (int tick = 0; tick < 600; ++tick) led.step(Input{{Button::right, Button::jump}});
    EXPECT_GT(led.deaths(), 3);
}

TEST(Survey, FindsACratePushedIntoACorner) {
    std::string drawing = "#..............D\n";
    for (int row = 0; row < 5; ++row) drawing += "#............###\n";
    const Solution solution = surveyed(Game{drawn(drawing + "#....X..@....###\n################")});
    ASSERT_EQ(solution.verdict, Verdict::solved);
    ASSERT_EQ(solution.soft_locks.size(), 1U);
    EXPECT_EQ(solution.soft_locks.front().cause, SoftLock::Cause::used_up);
    EXPECT_LT(solution.soft_locks.front().at.x, 3);
}

TEST(Survey, FindsABlockThatFellAndStaysDown) {
    Level level = drawn("..................\n.@...............D\n####..F........###");
    const auto locks = [&](double respawn) {
        std::ranges::find(level.things, Role::falling_block, &Thing::role)->properties = {
            {{"respawn", respawn}}};
        const Solution solution = surveyed(Game{level});
        EXPECT_EQ(solution.verdict, Verdict::solved);
        return solution.soft_locks;
    };
    EXPECT_THAT(locks(3), IsEmpty());
    const std::vector<SoftLock> found = locks(0);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found.front().cause, SoftLock::Cause::used_up);
    EXPECT_TRUE(found.front().can_die);
}

TEST(Survey, SaysWhenItLookedAtOnlyAPartOrAtNothing) {
    const Game game{drawn(pit_with("......", "......"))};
    EXPECT_EQ(solve(game, {.survey_ticks = 5000}).soft_lock_search, Coverage::part);
    EXPECT_EQ(solve(game, {.survey_ticks = 0}).soft_lock_search, Coverage::none);
}

/// Rooms in a row, of which one has a feature that is a soft lock if `is_locked`, and else its
/// twin.
Level world_with_a_trap(std::uint32_t seed, bool is_locked) {
    constexpr int width = 18;
    constexpr int height = 20;
    constexpr int ground = 11;
    Random random{seed};
    const int rooms = random.between(3, 4);
    const int left = random.between(1, rooms - 2) * width + random.between(4, 7);
    const int right = left + random.between(2, 4);
    std::vector<std::string> rows(height, std::string(std::size_t{1} * rooms * width, '.'));
    const auto fill = [&rows](int x, int last_x, int y, int last_y, char symbol) {
        for (; y <= last_y; ++y)
            std::fill(rows[y].begin() + x, rows[y].begin() + last_x + 1, symbol);
    };
    const auto put = [&rows](int x, int y, char symbol) { rows[y][x] = symbol; };
    fill(0, rooms * width - 1, 0, ground - 1, '#');
    fill(0, rooms * width - 1, height - 1, height - 1, '#');
    for (int room = 0; room < rooms; ++room)
        fill(room * width + 15, room * width + 15, ground, ground + random.between(-1, 2), '#');
    put(6, ground, '@');

    const std::uint32_t kind = seed / 2 % 4;
    const bool is_drop = kind >= 2;
    fill(left, is_drop ? rooms * width - 1 : right, 2, ground + 2, '.');
    put(rooms * width - 2, is_drop ? 2 : ground, 'D');
    if (kind == 1) {
        fill(left, right, 2, 2, '^');
        if (is_locked) put(left + 1, 4, 'C');
    } else if (!is_locked) {
        fill(left, left, 2, ground - 1, 'H');
    }
    if (is_drop) put(1, ground, kind == 2 ? '*' : '$');

    std::string drawing;
    for (const std::string& row : rows) drawing.insert(0, row + '\n');
    Level level = drawn(drawing);
    if (kind == 3) {
        std::ranges::find(level.things, Role::pickup, &Thing::role)->properties = {
            {{"grants", std::string{"key"}}}};
        level.things.push_back({.role = Role::gate,
                                .box = {rooms * width - 6, 2, rooms * width - 5, height},
                                .properties = {{{"needs", std::string{"key"}}}}});
    }
    for (int room = 0; room < rooms; ++room)
        level.rooms.push_back(
            {"room " + std::to_string(room), {room * width, 0, (room + 1) * width, height}});
    return level;
}

TEST(Survey, FindsTheLocksPlantedInWorldsAndNoOthers) {
    const std::uint32_t count = seeds(8, 200);
    std::uint32_t found = 0;
    for (std::uint32_t seed = 0; seed < count; ++seed) {
        const bool is_locked = seed % 2 == 0;
        const Game game{world_with_a_trap(seed, is_locked)};
        const Solution solution = surveyed(game);
        ASSERT_EQ(solution.verdict, Verdict::solved) << seed;
        EXPECT_TRUE(is_locked || solution.soft_locks.empty()) << seed;
        found += solution.soft_locks.empty() ? 0 : 1;
        for (const SoftLock& lock : solution.soft_locks)
            EXPECT_FALSE(is_won_without_proof(led_into(game, lock), seeds(100'000, 1'000'000)))
                << seed;
    }
    std::cout << found << " of " << count / 2 << " locks found\n";
    EXPECT_GE(found * 100, count / 2 * 95);
}

}  // namespace
}  // namespace footwork::testing
