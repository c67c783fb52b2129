#include "c/support.hpp"

namespace {

constexpr FootworkSource meadow{sizeof(FootworkSource), 1, 32, "assets/levels/meadow.tmx"};

TEST_F(CPixels, AFileOpensInItsEditorsPixelsAndItsRouteWins) {
    ASSERT_OK(footwork_game_open(&meadow, &game.handle));
    FootworkRoom room{};
    ASSERT_OK(footwork_game_room(game, 0, &room));
    EXPECT_EQ(room.box.top, 0);
    EXPECT_EQ(room.box.bottom, 21 * 32);

    Owned<FootworkSolution> solution{footwork_solution_destroy};
    Owned<FootworkReplay> replay{footwork_replay_destroy};
    const FootworkSolveOptions options{.size = sizeof options, .threads = 1, .budget = 1'000'000};
    ASSERT_OK(footwork_check(&meadow, &options, &solution.handle));
    ASSERT_OK(footwork_replay_create(game, &replay.handle));
    for (const FootworkInput& input : list(footwork_solution_route, solution))
        ASSERT_OK(footwork_replay_record(replay, game, &input, 1));
    FootworkScore score{};
    ASSERT_OK(footwork_game_score(game, &score));
    EXPECT_EQ(score.won, 1);
    EXPECT_EQ(list(footwork_solution_path, solution).back().y, player().position.y);
    EXPECT_THAT(text_of(footwork_replay_text, replay), ::testing::HasSubstr("levels/meadow.tmx"));
}

TEST_F(CPixels, AnOpenedGameTakesAPresetAndIsRetuned) {
    FootworkSource source = meadow;
    source.tuning = "classic";
    ASSERT_OK(footwork_game_open(&source, &game.handle));
    Owned<FootworkTuning> own{footwork_tuning_destroy};
    ASSERT_OK(footwork_game_tuning(game, &own.handle));
    double speed = 0;
    ASSERT_OK(footwork_tuning_get(own, "hero", "run.speed", &speed));
    EXPECT_EQ(speed, 8);
    ASSERT_OK(footwork_tuning_set(own, "hero", "run.speed", 2));
    ASSERT_OK(footwork_game_retune(game, own));
    play(go_right, 20);
    EXPECT_EQ(player().velocity.x, 64);
}

TEST_F(CPixels, AMissingFileAndACancelledCheckAreRefused) {
    FootworkSource source = meadow;
    source.file = "nöne.tmx";
    EXPECT_REFUSED(footwork_game_open(&source, &game.handle), FOOTWORK_BAD_DATA, "nöne.tmx");
    const FootworkSolveOptions options{.size = sizeof options,
                                       .progress = [](void*, double) { return 0; }};
    FootworkSolution* none = nullptr;
    EXPECT_EQ(footwork_check(&meadow, &options, &none), FOOTWORK_CANCELLED);
}

}  // namespace
