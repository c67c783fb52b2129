#include <gtest/gtest.h>

#include <cstdlib>

#include <footwork/core/random.hpp>
#include <footwork/hammer/solve.hpp>

#include "rig.hpp"

namespace footwork::hammer {
namespace {

/// Terraces of rock and wood, none higher above the last than the hammer reaches, with a narrow
/// crack between some.
Level terraces(std::uint32_t seed, int count) {
    Random random{seed};
    std::vector<Shape> shapes{ground()};
    Vec2 corner{12, 10};
    for (int terrace = 0; terrace < count; ++terrace) {
        corner.y += random.fixed(0.8, 2.3);
        const Fixed end = corner.x + random.fixed(2, 5);
        shapes.push_back(
            {.bounds = {corner.x, 0, end, corner.y}, .material = random.one_in(3) ? wood : rock});
        corner.x = end + (random.one_in(3) ? random.fixed(0.4, 0.9) : Fixed{});
    }
    Level level = level_of(shapes, {9, 10});
    const Vec2 top{shapes.back().bounds.centre().x, corner.y};
    level.things.push_back({.role = Role::door, .box = Box::around(top, top)});
    return level;
}

TEST(SolveClimb, TheRouteWinsIsTheSameOnAnyThreadsAndKeepsThePointerSlow) {
    const Climb climb = *Climb::create(terraces(1, 1));
    const Solution solution = solve(climb, {.limits = {.budget = 40'000, .threads = 1}});
    ASSERT_EQ(solution.verdict, Verdict::solved) << solution.reason;
    EXPECT_TRUE(wins(climb, solution.route));
    EXPECT_EQ(solve(climb, {.limits = {.budget = 40'000, .threads = 2}}).route, solution.route);
    for (std::size_t tick = 1; tick < solution.route.size(); ++tick)
        ASSERT_LE(length(to_point(solution.route[tick].aim - solution.route[tick - 1].aim)), 0.25);
}

TEST(SolveClimb, AFlagInTheSkyOrNoFlagIsNotFound) {
    Level level = level_of({ground()}, {9, 10});
    EXPECT_EQ(solve(*Climb::create(level)).goal, Goal::Kind::none);
    level.things.push_back({.role = Role::door, .box = {9, 40, 10, 42}});
    const Solution solution = solve(*Climb::create(level), {.limits = {.budget = 3000}});
    EXPECT_EQ(solution.verdict, Verdict::not_found);
    EXPECT_LE(solution.ticks_simulated, 3000);
}

TEST(SolveClimbStrength, SeededClimbsAreSolved) {
    const std::uint32_t count = std::getenv("FOOTWORK_FULL") != nullptr ? 25 : 2;
    std::uint32_t solved = 0;
    std::int64_t ticks = 0;
    for (std::uint32_t seed = 1; seed <= count; ++seed) {
        const Climb climb = *Climb::create(terraces(seed, 8));
        const Solution solution = solve(climb, {.limits = {.budget = usual_budget / 20}});
        solved += solution.verdict == Verdict::solved && wins(climb, solution.route) ? 1 : 0;
        ticks += solution.ticks_simulated;
    }
    std::printf("%u of %u solved, in %lld ticks\n", solved, count, static_cast<long long>(ticks));
    EXPECT_GE(solved * 5, count * 4);
}

}  // namespace
}  // namespace footwork::hammer
