#include <algorithm>
#include <array>

#include "c/support.hpp"

namespace {

TEST_F(CPixels, AGameIsLookedIntoAndChangedBetweenSteps) {
    add("boar", {400, 0, 400, 0});
    start();
    play(go_right, 10);
    FootworkPose pose{};
    FootworkContacts touched{sizeof touched};
    FootworkRayHit hit{};
    FootworkRoom room{};
    size_t lines = 0;
    ASSERT_OK(footwork_game_pose(game, 1, &pose));
    ASSERT_OK(footwork_game_contacts(game, 0, &touched));
    ASSERT_OK(footwork_game_raycast(game, 100, -50, 100, 50, &hit));
    ASSERT_OK(footwork_game_room(game, 0, &room));
    ASSERT_OK(footwork_game_draw(game, &room.box, nullptr, 0, &lines));
    EXPECT_STREQ(pose.clip, "run");
    EXPECT_NE(touched.ground, 0U);
    EXPECT_EQ(hit.distance, 50);
    EXPECT_EQ(room.box.left, -160);
    EXPECT_EQ(room.box.top, -240);
    EXPECT_GT(lines, 200U);

    ASSERT_OK(footwork_game_hit(game, list(footwork_game_enemies, game)[0].id, 10'000, 0, 0));
    EXPECT_EQ(list(footwork_game_enemies, game)[0].health, 0);
    EXPECT_REFUSED(footwork_game_hit(game, 99, 1, 0, 0), FOOTWORK_NOT_FOUND, "99");
    ASSERT_OK(footwork_game_hit(game, 1, 30, 0, 0));
    ASSERT_OK(footwork_game_heal(game, 0, 5));
    EXPECT_EQ(player().health, 75);
    ASSERT_OK(footwork_game_knock_back(game, 0, 0, -300));
    EXPECT_EQ(player().velocity.y, -300);
    ASSERT_OK(footwork_game_kill(game, 0));
    play(still, 120);
    EXPECT_THAT(seen, ::testing::Contains("respawn"));
    ASSERT_OK(footwork_game_enable(game, 0, "dash", 1));
    play({FOOTWORK_BUTTON_DASH}, 2);
    EXPECT_STREQ(player().state, "dash");
}

TEST_F(CPixels, AShotAndItsEventAreInPixels) {
    ASSERT_OK(footwork_tuning_set(tuning, "hero", "shoot.enabled", 1));
    ASSERT_OK(footwork_tuning_set(tuning, "hero", "shoot.speed", 10));
    start();
    play(still, 2);
    EXPECT_TRUE(list(footwork_game_projectiles, game).empty());
    play({FOOTWORK_BUTTON_USER1}, 1);
    const auto events = list(footwork_game_events, game);
    const auto shot = std::ranges::find(events, std::string{"shoot"}, &FootworkEvent::kind);
    ASSERT_NE(shot, events.end());
    EXPECT_EQ(shot->amount, 160);
    const auto flying = list(footwork_game_projectiles, game);
    ASSERT_EQ(flying.size(), 1U);
    EXPECT_EQ(flying[0].velocity.x, 160);
    EXPECT_EQ(flying[0].owner, 1U);
}

TEST_F(CPixels, AGamePlaysOnInChangedTerrain) {
    add("hunter", {200, 0, 200, 0});
    start();
    play(still, 30);
    for (int x = -10; x < 40; ++x) tile(x, 0, FOOTWORK_FILL_EMPTY);
    add_box(-100, 32, 100, 48);
    ASSERT_OK(footwork_game_set_terrain(game, level));
    play(still, 30);
    EXPECT_EQ(player().position.y, 32);
}

TEST_F(CPixels, AMisspeltPropertyIsAWarning) {
    const size_t lift = add("moving_platform", {64, -32, 96, -40});
    ASSERT_OK(footwork_level_set_number(level, lift, "sped", 3));
    ASSERT_OK(footwork_level_set_number(level, lift, "wait", 1));
    start();
    EXPECT_EQ(text_of(footwork_game_warnings, game),
              "thing 0 (moving_platform): sped: this role reads no such number\n");
}

TEST_F(CPixels, AReplayGoesThroughTextAndFindsTheFirstDifference) {
    start();
    Owned<FootworkGame> fresh{footwork_game_destroy};
    Owned<FootworkReplay> recording{footwork_replay_destroy};
    Owned<FootworkReplay> read{footwork_replay_destroy};
    ASSERT_OK(footwork_game_copy(game, &fresh.handle));
    play(jump, 9);
    ASSERT_OK(footwork_replay_create(game, &recording.handle));
    for (int tick = 0; tick < 50; ++tick)
        ASSERT_OK(footwork_replay_record(recording, game, &go_right, 1));
    ASSERT_OK(
        footwork_replay_from_text(text_of(footwork_replay_text, recording).c_str(), &read.handle));

    size_t number = 1;
    FootworkInput input{};
    ASSERT_OK(footwork_replay_verify(read, fresh, &number));
    EXPECT_EQ(number, 0U);
    ASSERT_OK(footwork_replay_inputs(read, 50, &input, 1, &number));
    EXPECT_EQ(input.buttons, FOOTWORK_BUTTON_RIGHT);
    EXPECT_REFUSED(footwork_replay_inputs(read, 51, &input, 1, &number), 1, "from 1 to 50");

    ASSERT_OK(footwork_game_teleport(game, 0, 0, 0));
    ASSERT_OK(footwork_replay_record(recording, game, &go_right, 1));
    ASSERT_OK(footwork_replay_verify(recording, fresh, &number));
    EXPECT_EQ(number, 51U);
    FootworkReplay* none = nullptr;
    EXPECT_EQ(footwork_replay_from_text("no replay", &none), FOOTWORK_BAD_DATA);
}

TEST_F(CPixels, TheSolverFindsARouteOverSolidsAndHazards) {
    add_box(100, -48, 130, 0);
    add_box(200, -8, 250, 0, FOOTWORK_FILL_HAZARD);
    add("door", {400, 0, 400, 0});
    start();
    Owned<FootworkSolution> solution{footwork_solution_destroy};
    const FootworkSolveOptions options{.size = sizeof options, .threads = 1, .budget = 300'000};
    ASSERT_OK(footwork_solve(game, &options, &solution.handle));
    FootworkVerdict verdict{sizeof verdict};
    ASSERT_OK(footwork_solution_verdict(solution, &verdict));
    EXPECT_EQ(verdict.verdict, FOOTWORK_SOLVED);
    EXPECT_STREQ(verdict.blocked_by, "");
    for (const FootworkInput& input : list(footwork_solution_route, solution)) play(input, 1);
    EXPECT_THAT(seen, ::testing::Contains("win"));
    EXPECT_EQ(list(footwork_solution_path, solution).back().x, player().position.x);
    EXPECT_FALSE(list(footwork_solution_reached, solution).empty());
}

TEST_F(CPixels, TheSolverSaysWhereAGapBlocksTheWay) {
    for (int x = 5; x < 30; ++x) tile(x, 0, FOOTWORK_FILL_EMPTY);
    add("door", {560, 0, 560, 0});
    start();
    Owned<FootworkSolution> solution{footwork_solution_destroy};
    const FootworkSolveOptions options{.size = sizeof options, .threads = 1, .budget = 300'000};
    ASSERT_OK(footwork_solve(game, &options, &solution.handle));
    FootworkVerdict verdict{sizeof verdict};
    ASSERT_OK(footwork_solution_verdict(solution, &verdict));
    EXPECT_EQ(verdict.verdict, FOOTWORK_IMPOSSIBLE);
    EXPECT_STREQ(verdict.blocked_by, "gap");
    EXPECT_NEAR(verdict.blocked_at.x, 80, 16);
    EXPECT_NEAR(verdict.blocked_size, 25 * 16, 16);
    EXPECT_THAT(list(footwork_solution_not_reached, solution), ::testing::ElementsAre(0));
    EXPECT_NE(text_of(footwork_solution_reason, solution), "");
}

TEST_F(CPixels, ASearchIsCancelledByItsProgressCallback) {
    add("door", {560, 0, 560, 0});
    start();
    int calls = 0;
    const FootworkSolveOptions options{.size = sizeof options,
                                       .progress =
                                           [](void* count, double share) {
                                               EXPECT_LE(share, 1);
                                               ++*static_cast<int*>(count);
                                               return 0;
                                           },
                                       .user = &calls};
    FootworkSolution* none = nullptr;
    EXPECT_EQ(footwork_solve(game, &options, &none), FOOTWORK_CANCELLED);
    EXPECT_EQ(calls, 1);
    EXPECT_EQ(none, nullptr);
}

TEST_F(CPixels, WithoutTheReadersAFileIsRefused) {
    const FootworkSource source{.size = sizeof source, .file = "assets/levels/meadow.tmx"};
    EXPECT_REFUSED(footwork_game_open(&source, &game.handle), FOOTWORK_UNSUPPORTED, "c_files");
}

}  // namespace
