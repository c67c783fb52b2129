#include <cmath>
#include <cstring>

#include "c/support.hpp"

namespace {

FootworkSenses senses_of(const FootworkStateContext* now) {
    FootworkSenses senses{sizeof senses};
    EXPECT_OK(footwork_state_senses(now, &senses));
    return senses;
}

/// Sinks at 20 pixels a second while a spare button is held, for up to `*user` ticks a flight.
FootworkStateKind glide_for(int32_t* ticks) {
    return {.size = sizeof(FootworkStateKind),
            .priority = 31,
            .name = "glide",
            .buttons = FOOTWORK_BUTTON_USER0,
            .memory_size = sizeof(int32_t),
            .wants = [](void* user, FootworkStateContext* now, void* used) -> int32_t {
                const FootworkSenses senses = senses_of(now);
                return static_cast<int32_t>(
                    (senses.held & FOOTWORK_BUTTON_USER0) != 0 && senses.velocity.y > 0 &&
                    *static_cast<int32_t*>(used) < *static_cast<int32_t*>(user));
            },
            .observe =
                [](void*, FootworkStateContext* now, void* used) {
                    if (senses_of(now).grounded != 0) *static_cast<int32_t*>(used) = 0;
                    return 0;
                },
            .enter = [](void*, FootworkStateContext* now,
                        void*) { return footwork_state_report(now, 3, 0); },
            .update =
                [](void*, FootworkStateContext* now, void* used) {
                    ++*static_cast<int32_t*>(used);
                    EXPECT_OK(footwork_state_steer(now, 144, 0.1));
                    return footwork_state_accelerate_y(now, 20, 5000);
                },
            .user = ticks};
}

TEST_F(CPixels, AStateOfYourOwnSensesActsAndRemembers) {
    int32_t ticks = 30;
    const FootworkStateKind glide = glide_for(&ticks);
    ASSERT_OK(footwork_tuning_add_state(tuning, &glide));
    ASSERT_OK(footwork_hero_retune(hero, tuning));
    ASSERT_OK(footwork_hero_teleport(hero, 8, -200));
    move({FOOTWORK_BUTTON_USER0}, 20);
    EXPECT_STREQ(now().state, "glide");
    EXPECT_EQ(now().velocity.y, 20);
    EXPECT_THAT(seen, ::testing::ElementsAre("user3"));

    const std::vector<uint8_t> saved = list(footwork_hero_save, hero);
    move({FOOTWORK_BUTTON_USER0}, 20);
    EXPECT_STREQ(now().state, "air");
    ASSERT_OK(footwork_hero_load(hero, saved.data(), saved.size()));
    move({FOOTWORK_BUTTON_USER0}, 5);
    EXPECT_STREQ(now().state, "glide");
}

TEST_F(CPixels, TheSolverUsesAStateOfYourOwn) {
    for (int x = 3; x < 30; ++x) tile(x, 0, FOOTWORK_FILL_EMPTY);
    add("door", {33 * 16, 0, 33 * 16, 0});
    int32_t ticks = 600;
    const FootworkStateKind glide = glide_for(&ticks);
    ASSERT_OK(footwork_tuning_add_state(tuning, &glide));
    start();
    Owned<FootworkSolution> solution{footwork_solution_destroy};
    const FootworkSolveOptions options{.size = sizeof options, .skips_survey = 1};
    ASSERT_OK(footwork_solve(game, &options, &solution.handle));
    for (const FootworkInput& input : list(footwork_solution_route, solution)) play(input, 1);
    EXPECT_THAT(seen, ::testing::IsSupersetOf({"user3", "win"}));
}

TEST_F(CPixels, AStateThatRunsToItsEndIsNotAskedAgain) {
    const FootworkStateKind hop{
        .size = sizeof hop,
        .priority = 50,
        .name = "hop",
        .runs_to_end = 1,
        .wants = [](void*, FootworkStateContext* now,
                    void*) { return static_cast<int32_t>(senses_of(now).pressed >> 8); },
        .enter = [](void*, FootworkStateContext* now,
                    void*) { return footwork_state_jump(now, 32); },
        .update =
            [](void*, FootworkStateContext* now, void*) {
                EXPECT_OK(footwork_state_fall(now, 1));
                return static_cast<int32_t>(senses_of(now).velocity.y >= 0);
            }};
    ASSERT_OK(footwork_tuning_add_state(tuning, &hop));
    ASSERT_OK(footwork_hero_retune(hero, tuning));
    move({FOOTWORK_BUTTON_USER0}, 14);
    EXPECT_STREQ(now().state, "hop");
    move(still, 2);
    EXPECT_STREQ(now().state, "air");
    EXPECT_NEAR(now().position.y, -32, 1);
}

TEST_F(CPixels, ACallbackCannotUpsetTheStepThatCalledIt) {
    struct Handles {
        FootworkLevel* level;
        FootworkHero* hero;
    } handles{level, hero};
    const FootworkStateKind meddler{
        .size = sizeof meddler,
        .priority = 99,
        .name = "meddler",
        .wants =
            [](void* user, FootworkStateContext* now, void*) {
                const auto [its_level, its_hero] = *static_cast<Handles*>(user);
                constexpr FootworkStatus bad = FOOTWORK_BAD_ARGUMENT;
                EXPECT_REFUSED(footwork_level_set_tile(its_level, 0, 0, 0), bad, "callback");
                EXPECT_REFUSED(footwork_hero_step(its_hero, &still, its_level), bad, "callback");
                EXPECT_REFUSED(footwork_state_set_velocity(now, 1, 1), bad, "only in enter");
                return 1;
            },
        .update =
            [](void*, FootworkStateContext* now, void*) {
                EXPECT_REFUSED(footwork_state_set_velocity(now, NAN, 1), 1, "x is");
                return 0;
            },
        .user = &handles};
    ASSERT_OK(footwork_tuning_add_state(tuning, &meddler));
    ASSERT_OK(footwork_hero_retune(hero, tuning));
    move(still, 1);
    EXPECT_STREQ(now().state, "meddler");
}

TEST_F(CPixels, UserDataIsReleasedOnceAfterItsLastHandleAndNeverAfterARefusal) {
    int32_t released = 0;
    FootworkStateKind kind = glide_for(&released);
    kind.release = [](void* user) { ++*static_cast<int32_t*>(user); };
    kind.memory_size = 16;
    int32_t added = 0;
    for (const char* name : {"a", "b", "c", "d"}) {
        kind.name = name;
        added += footwork_tuning_add_state(tuning, &kind) == FOOTWORK_OK ? 1 : 0;
    }
    EXPECT_THAT(footwork_last_error(), ::testing::HasSubstr("no room"));
    ASSERT_OK(footwork_hero_retune(hero, tuning));
    footwork_tuning_destroy(std::exchange(tuning.handle, nullptr));
    EXPECT_EQ(released, 0);
    footwork_hero_destroy(std::exchange(hero.handle, nullptr));
    EXPECT_EQ(released, added);
    EXPECT_GT(added, 0);
}

TEST_F(CPixels, GeometryFromACallbackStopsAndCarries) {
    double left = -16;
    const FootworkQuery ask = [](void* user, const FootworkBox*, FootworkSink* sink) {
        const double x = *static_cast<double*>(user);
        const FootworkPoint corners[]{{x, -64}, {x + 64, -64}, {x + 32, -40}};
        FootworkSolid wedge{sizeof wedge, 9, FOOTWORK_FILL_SOLID, 3, corners, {}, {1, 0}};
        EXPECT_OK(footwork_sink_add(sink, &wedge));
        wedge.id = 0;
        EXPECT_REFUSED(footwork_sink_add(sink, &wedge), FOOTWORK_BAD_ARGUMENT, "id is 0");
    };
    ASSERT_OK(footwork_level_set_query(level, ask, &left));
    ASSERT_OK(footwork_hero_teleport(hero, 8, -64));
    move(still, 1);
    const double start = now().position.x;
    for (int tick = 0; tick < 50; ++tick) {
        ++left;
        move(still, 1);
    }
    EXPECT_EQ(contacts().ground, 9U);
    EXPECT_EQ(now().position.x, start + 50);
}

TEST_F(CPixels, AQueryThatAsksItselfIsStopped) {
    const FootworkQuery ask = [](void* own, const FootworkBox*, FootworkSink*) {
        FootworkRayHit hit{};
        footwork_level_raycast(static_cast<FootworkLevel*>(own), 0, -9, 1, -9, &hit);
    };
    ASSERT_OK(footwork_level_set_query(level, ask, level.handle));
    move(still, 1);
    EXPECT_THAT(footwork_last_error(), ::testing::HasSubstr("calls it again"));
}

TEST_F(CPixels, ALeverOfYourOwnOpensAGate) {
    const FootworkThingKind lever{
        .size = sizeof lever, .name = "lever", .touch = [](void*, FootworkThingCall* call) {
            if (call->memory[0] == 0) call->reports = 1;
            call->memory[0] = call->grants = 1;
        }};
    ASSERT_OK(footwork_tuning_add_thing(tuning, &lever));
    ASSERT_OK(footwork_level_set_text(level, add("lever", {-40, 0, -32, -16}), "grants", "way"));
    ASSERT_OK(footwork_level_set_text(level, add("gate", {32, 0, 48, -200}), "needs", "way"));
    start();
    play(go_right, 30);
    EXPECT_LT(player().position.x, 32);
    play({FOOTWORK_BUTTON_LEFT}, 30);
    play(go_right, 60);
    EXPECT_GT(player().position.x, 48);
    EXPECT_THAT(seen, ::testing::Contains("user1").Times(1));
    EXPECT_STREQ(list(footwork_game_things, game)[0].role, "lever");
}

TEST_F(CPixels, ALiftOfYourOwnRisesWhileStoodOnAsFarAsItsRange) {
    const FootworkThingKind lift{
        .size = sizeof lift,
        .fill = FOOTWORK_FILL_SOLID,
        .name = "lift",
        .range = {0, 48},
        .place = [](void*, FootworkThingCall* call) { call->offset = {NAN, -60 * call->seconds}; },
        .press =
            [](void*, FootworkThingCall* call) {
                if (call->side == FOOTWORK_SIDE_DOWN) call->reports = 0;
            }};
    ASSERT_OK(footwork_tuning_add_thing(tuning, &lift));
    add("lift", {-16, 0, 32, 8});
    start();
    play(still, 120);
    EXPECT_EQ(player().position.y, -48);
    EXPECT_THAT(seen, ::testing::Contains("user0"));
}

}  // namespace
