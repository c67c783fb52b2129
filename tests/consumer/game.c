#include <stdio.h>

#include <footwork/c/footwork.h>

int main(void) {
    const FootworkInput right = {FOOTWORK_BUTTON_RIGHT, 0, 0};
    FootworkTuning* tuning = NULL;
    FootworkLevel* level = NULL;
    FootworkGame* game = NULL;
    FootworkScore score = {0};

    // An exception is thrown and caught inside the library.
    if (footwork_tuning_create("unknown", 60, &tuning) != FOOTWORK_NOT_FOUND) return 1;

    footwork_tuning_create("default", 60, &tuning);
    footwork_level_from_text(".@..*..D\n########", &level);
    footwork_game_create(level, tuning, NULL, &game);
    for (int tick = 0; tick < 60; ++tick) footwork_game_step(game, &right, 1);
    footwork_game_score(game, &score);
    printf("Footwork %s: %s\n", footwork_version(), score.won ? "won" : footwork_last_error());

    footwork_game_destroy(game);
    footwork_level_destroy(level);
    footwork_tuning_destroy(tuning);
    return score.won ? 0 : 1;
}
