// Plays golden.txt, from standard input, through the built package.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <footwork/c/footwork.h>

static int fail(const char* why) {
    fprintf(stderr, "%s\n", why);
    return 1;
}

int main(void) {
    static char drawing[8192];
    char line[256];
    double x = 0;
    double y = 0;
    while (fgets(line, sizeof line, stdin) && sscanf(line, "start %lf %lf", &x, &y) != 2) {
        if (strncmp(line, "row ", 4) == 0)
            strncat(drawing, line + 4, sizeof drawing - strlen(drawing) - 1);
    }

    FootworkTuning* tuning = NULL;
    FootworkLevel* level = NULL;
    FootworkGame* game = NULL;
    FootworkHero* hero = NULL;
    // An exception is thrown and caught inside the library.
    if (footwork_tuning_create("unknown", 60, &tuning) != FOOTWORK_NOT_FOUND)
        return fail("a bad call was not refused");
    if (footwork_tuning_create("default", 60, &tuning) ||
        footwork_level_from_text_in(drawing, 16, 1, &level) ||
        footwork_game_create(level, tuning, NULL, &game) ||
        footwork_hero_spawn(tuning, level, x, y, 1, &hero))
        return fail(footwork_last_error());

    int played = 0;
    int ticks = 0;
    FootworkInput input = {0, 0, 0};
    uint64_t recorded[2];
    while (scanf(" hold %d %" SCNu16 " %" SCNx64 " %" SCNx64, &ticks, &input.buttons, &recorded[0],
                 &recorded[1]) == 4) {
        for (; ticks > 0; --ticks, ++played) {
            footwork_game_step(game, &input, 1);
            footwork_hero_step(hero, &input, level);
        }
        uint64_t hashes[2] = {0, 0};
        footwork_game_hash(game, &hashes[0]);
        footwork_hero_hash(hero, &hashes[1]);
        if (memcmp(hashes, recorded, sizeof hashes) != 0) return fail("the hashes differ");
    }
    if (played < 1000) return fail("the input is cut short");
    printf("ok: the golden input gives its hashes for %d ticks\n", played);

    footwork_hero_destroy(hero);
    footwork_game_destroy(game);
    footwork_level_destroy(level);
    footwork_tuning_destroy(tuning);
    return 0;
}
