#include <cstdlib>

#include <footwork/core/random.hpp>
#include <footwork/third_person/solve.hpp>

#include "yard.hpp"

namespace footwork::third_person {
namespace {

SolveOptions within(std::int64_t budget, int threads = 1) {
    return {.limits = {.budget = budget, .threads = threads}};
}

/// Two islands with a gap between, and the door on the second.
Yard gap_of(float metres) {
    Yard yard;
    yard.box({-2, -1, -3}, {2, 0, 2}).box({-2, -1, -7 - metres}, {2, 0, -3 - metres});
    return yard.prop(Role::door, {0, 0, -6 - metres});
}

/// A line of islands that turns at random. Each is joined to the next by something that the default
/// hero gets past, and some have an orb.
Yard course(std::uint32_t seed) {
    Random random{seed};
    const auto between = [&](double low, double high) {
        return random.fixed(low, high).to_float();
    };
    Yard yard;
    const auto slab = [&](Vec3 top, Vec3 size) {
        const Box3 box = Box3::standing_at(top - upward(size.y), size);
        yard.box(box.low, box.high);
    };
    Vec3 top;
    float half = 2;
    slab(top, {4, 1, 4});
    for (int island = 0; island < 8; ++island) {
        const Vec3 way = random.one_in(2) ? Vec3{0, 0, -1} : Vec3{1, 0, 0};
        const Vec3 side = cross(way, upward(1));
        const Vec3 edge = top + way * half;
        const auto sized = [&](float along, float high, float across) {
            return way.x != 0 ? Vec3{along, high, across} : Vec3{across, high, along};
        };
        Vec3 link;
        switch (random.between(0, 5)) {
            case 0: link = way * between(1, 2.2) + side * between(-1, 1); break;
            case 1: link = way * between(0.3, 1.2) + upward(between(0.5, 0.9)); break;
            case 2: link = way * between(1, 2.6) - upward(between(1, 3)); break;
            case 3:
                link = way * 3 + upward(1.8F);
                for (const float step : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F, 5.0F})
                    slab(edge + way * (0.25F + step / 2) + upward(0.3F * (step + 1)),
                         sized(0.5F, 1, 1.2F));
                break;
            case 4: {
                link = way * 4;
                slab(edge + way * 2, sized(4, 1, 1.5F));
                const Box3 trap = Box3::standing_at(edge + way * 2, sized(0.4F, 0.3F, 1.5F));
                yard.prop(Role::hazard, trap.low, trap.high);
                break;
            }
            default: {
                link = way * 8;
                const Box3 raft = Box3::standing_at(edge + way * 1.2F - upward(0.3F), {2, 0.3F, 2});
                yard.prop(Role::moving_platform, raft.low, raft.high, {},
                          {raft.feet() + way * 5.6F});
            }
        }
        half = between(1.5, 3);
        top = edge + link + way * half;
        slab(top, {2 * half, 1, 2 * half});
        if (random.one_in(2))
            yard.prop(Role::orb, top + Vec3{between(-1, 1), between(0, 2), between(-1, 1)});
    }
    return yard.prop(Role::door, top);
}

TEST(Solve3D, FindsTheKeyGoesRoundAWallAndListsWhatItGained) {
    Yard yard;
    yard.box({-6, -1, -12}, {6, 0, 4}).box({-6, 0, -2}, {3, 3, -1.5F});
    yard.prop(Role::gate, {-7, 0, -8}, {7, 3, -7.5F}, {{{"needs", std::string{"key"}}}});
    yard.prop(Role::pickup, {-5, 0, -4}, {-4.5F, 0.5F, -3.5F}, {{{"grants", std::string{"key"}}}});
    yard.prop(Role::door, {0, 0, -11}).prop(Role::pickup, {-5, 0, 3}).prop(Role::pickup, {0, 9, 0});
    const Game game = Play(yard, {}, 60).game;
    const Solution solution = solve(game, within(200'000));
    ASSERT_EQ(solution.verdict, Verdict::solved) << solution.reason;
    EXPECT_TRUE(wins(game, solution.route));
    ASSERT_EQ(solution.gains.size(), 1U);
    EXPECT_EQ(solution.gains[0].name, "key");
    EXPECT_EQ(solution.not_reached, std::vector<std::size_t>{4});
    EXPECT_EQ(solve(game, within(200'000, 3)).route, solution.route);

    Game detour = game;
    for (const Input& input : route_to(solution, 2)) detour.step(input);
    EXPECT_TRUE(detour.prop(3).done);
}

TEST(Solve3D, SaysImpossibleOnlyWithAnArgument) {
    const auto verdict = [](const Yard& yard, const GameOptions& options = {}) {
        return solve(Play(yard, {}, 60, options).game, within(60'000)).verdict;
    };
    EXPECT_EQ(verdict(gap_of(2.5F)), Verdict::solved);
    EXPECT_EQ(verdict(gap_of(3.6F)), Verdict::not_found);
    EXPECT_EQ(verdict(gap_of(9)), Verdict::impossible);
    EXPECT_EQ(verdict(gap_of(9), {.rules = {.after_step = [](Game&) {}}}), Verdict::not_found);
    EXPECT_EQ(verdict(gap_of(9).prop(
                  {.role = Role::teleport, .feet = {0, 0, -2}, .path = {{0, 0, -13}}})),
              Verdict::solved);
    Yard locked = gap_of(1);
    locked.stage.props[0].properties.values["needs"] = std::string{"key"};
    EXPECT_EQ(verdict(locked), Verdict::impossible);
    EXPECT_EQ(verdict(Yard{}.floor()), Verdict::not_found);
}

TEST(Solve3DStrength, SeededCoursesAreSolvedAndNoneIsCalledImpossible) {
    const std::uint32_t count = std::getenv("FOOTWORK_FULL") != nullptr ? 50 : 5;
    std::uint32_t solved = 0;
    std::int64_t ticks = 0;
    for (std::uint32_t seed = 1; seed <= count; ++seed) {
        const Game game = Play(course(seed), {}, 60).game;
        const Solution solution = solve(game, within(usual_budget / 6));
        EXPECT_NE(solution.verdict, Verdict::impossible) << seed;
        solved += solution.verdict == Verdict::solved && wins(game, solution.route) ? 1 : 0;
        ticks += solution.ticks_simulated;
    }
    std::printf("%u of %u solved, in %lld ticks\n", solved, count, static_cast<long long>(ticks));
    EXPECT_GE(solved * 10, count * 9);
}

}  // namespace
}  // namespace footwork::third_person
