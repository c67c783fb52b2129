// Whatever the API accepts must be playable. Under the sanitizers this also finds overflow.
#include <array>
#include <cmath>

#include <footwork/core/random.hpp>

#include "c/support.hpp"

namespace {

double any_extreme(footwork::Random& random) {
    constexpr std::array sizes{0.0,   1e-4,   0.01,   1.0,    8.0,      16.0,
                               512.0, 1024.0, 1600.0, 16000., 100'000., 480'000.};
    return sizes[random.between(0, sizes.size() - 1)] * (random.one_in(3) ? -1 : 1);
}

FootworkInput any_input(footwork::Random& random) {
    return {static_cast<uint16_t>(random.next()), static_cast<int8_t>(random.next()), -128};
}

int32_t act_wildly(void* user, FootworkStateContext* now, void* /*memory*/) {
    auto& random = *static_cast<footwork::Random*>(user);
    const double a = any_extreme(random);
    const double b = any_extreme(random);
    FootworkRayHit hit{};
    switch (random.between(0, 8)) {
        case 0: return footwork_state_set_velocity(now, a, b);
        case 1: return footwork_state_accelerate_x(now, a, b);
        case 2: return footwork_state_accelerate_y(now, a, b);
        case 3: return footwork_state_steer(now, a, b);
        case 4: return footwork_state_fall(now, a);
        case 5: return footwork_state_jump(now, a);
        case 6: return footwork_state_shift(now, a, b);
        case 7: return footwork_state_strike(now, a);
        default: return footwork_state_raycast(now, a, b, b, any_extreme(random), &hit);
    }
}

TEST_F(CPixels, AStateThatActsAtTheLimitsLeavesTheHeroInRange) {
    footwork::Random random{3};
    const FootworkStateKind wild{.size = sizeof wild,
                                 .priority = 95,
                                 .name = "wild",
                                 .wants = [](void*, FootworkStateContext*, void*) { return 1; },
                                 .update = act_wildly,
                                 .user = &random};
    ASSERT_OK(footwork_tuning_add_state(tuning, &wild));
    ASSERT_OK(footwork_hero_retune(hero, tuning));
    for (int tick = 0; tick < 20'000; ++tick) {
        if (tick % 200 == 0) footwork_hero_teleport(hero, any_extreme(random), any_extreme(random));
        move(any_input(random), 1);
        ASSERT_LE(std::abs(now().velocity.y), 16'000);
        ASSERT_LE(std::abs(now().position.x), 16 * 16'100);
    }
}

TEST_F(CPixels, SolidsAndThingsAtTheLimitsCanBePlayed) {
    constexpr std::array names{"hazard", "checkpoint", "orb",    "door",
                               "gate",   "teleport",   "spring", "blade",
                               "crate",  "boar",       "bee",    "falling_block",
                               "spawn",  "hunter",     "jumpy",  "moving_platform"};
    footwork::Random random{5};
    const FootworkThingKind jumpy{.size = sizeof jumpy,
                                  .fill = FOOTWORK_FILL_SOLID,
                                  .name = "jumpy",
                                  .range = {4096, 4096},
                                  .place = [](void*, FootworkThingCall* call) {
                                      call->offset.x = std::fmod(call->seconds, 0.03) * 1e5;
                                  }};
    ASSERT_OK(footwork_tuning_add_thing(tuning, &jumpy));
    const auto any = [&] { return any_extreme(random); };
    int played = 0;
    for (int round = 0; round < 300; ++round) {
        Owned<FootworkLevel> odd{footwork_level_destroy};
        ASSERT_OK(footwork_level_from_grid(&grid, &odd.handle));
        const FootworkPoint corners[]{{any(), any()}, {any(), any()}, {any(), any()}};
        const FootworkBox box{any(), any(), any(), any()};
        uint32_t solid = 0;
        const int fill = random.between(1, 5);
        footwork_level_add_solid(odd, corners, random.between(2, 3), fill, nullptr, &solid);
        footwork_level_add_thing(odd, names[round % names.size()], &box, nullptr);
        const FootworkPoint stop{any(), any()};
        footwork_level_add_stop(odd, 0, stop.x, stop.y);
        footwork_game_destroy(std::exchange(game.handle, nullptr));
        if (footwork_game_create(odd, tuning, nullptr, &game.handle) != FOOTWORK_OK) continue;
        ++played;
        const FootworkPoint place{any(), any()};
        footwork_hero_revive(hero, place.x, place.y);
        for (int tick = 0; tick < 30; ++tick) {
            const FootworkInput input = any_input(random);
            const FootworkPoint to{any(), any()};
            footwork_level_move_solid(odd, solid, to.x, to.y);
            ASSERT_OK(footwork_hero_step(hero, &input, odd));
            play(input, 1);
            ASSERT_LE(std::abs(now().position.y), 16 * 16'100);
            ASSERT_LE(std::abs(player().position.y), 16 * 16'100);
        }
    }
    EXPECT_GT(played, 250);
}

}  // namespace
