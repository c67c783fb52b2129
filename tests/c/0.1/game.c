// Calls every function of release 0.1, through its header as it was released.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <footwork/c/footwork.h>

#ifdef FOOTWORK_C_VALUES_H
#error "this must be built with the header beside it"
#endif

#define CHECK(truth) check(truth, #truth)
#define OK(call) CHECK((call) == FOOTWORK_OK)

static void check(int truth, const char* text) {
    if (truth) return;
    fprintf(stderr, "%s\nlast error: %s\n", text, footwork_last_error());
    exit(1);
}

static const FootworkInput right = {FOOTWORK_BUTTON_RIGHT, 0, 0};

static FootworkLevel* build_level(void) {
    const FootworkPoint ice[] = {{10, 0}, {20, 0}, {20, 1}, {10, 1}};
    const FootworkMaterial slippery = {0.1, 0, 0};
    const FootworkBox spawn = {2, 1, 2, 1}, key = {5, 1, 6, 2}, lift = {5, 6, 7, 7};
    const FootworkBox door = {18, 1, 18, 1};
    FootworkLevel* level = NULL;
    size_t thing = 0;
    OK(footwork_level_create(20, 10, &level));
    for (int x = 0; x < 10; ++x) OK(footwork_level_set_tile(level, x, 0, FOOTWORK_FILL_SOLID));
    OK(footwork_level_add_shape(level, ice, 4, FOOTWORK_FILL_SOLID, &slippery));
    OK(footwork_level_add_thing(level, "spawn", &spawn, NULL));
    OK(footwork_level_add_thing(level, "pickup", &key, &thing));
    OK(footwork_level_set_text(level, thing, "grants", "key"));
    OK(footwork_level_add_thing(level, "moving_platform", &lift, &thing));
    OK(footwork_level_add_stop(level, thing, 12, 6));
    OK(footwork_level_set_number(level, thing, "speed", 4));
    OK(footwork_level_add_thing(level, "door", &door, NULL));
    return level;
}

static void play_a_game(const FootworkLevel* level, const FootworkTuning* tuning) {
    const FootworkGameOptions options = {1, 1, FOOTWORK_RULE_TRAPS_KILL};
    FootworkGame *game = NULL, *copy = NULL;
    FootworkCharacter character;
    FootworkThing things[4];
    FootworkScore score;
    uint8_t bytes[4096];
    uint64_t hash = 0, other = 1;
    uint32_t id = 0;
    int32_t on = 0;
    size_t count = 0;

    OK(footwork_game_create(level, tuning, &options, &game));
    OK(footwork_game_copy(game, &copy));
    OK(footwork_game_spawn_enemy(game, "ox", 15, 1, &id));
    OK(footwork_game_enemies(game, &character, 1, &count));
    CHECK(count == 1 && character.id == id && strcmp(character.kind, "ox") == 0);
    OK(footwork_game_remove_enemy(game, id));
    OK(footwork_game_teleport(game, 0, 3, 1));
    for (int tick = 0; tick < 45; ++tick) OK(footwork_game_step(game, &right, 1));
    OK(footwork_game_hero(game, 0, &character));
    CHECK(character.velocity.x == 6 && character.position.y == 1 && character.grounded);
    OK(footwork_game_things(game, things, 4, &count));
    CHECK(!things[1].present && things[2].box.left > 6 && strcmp(things[3].role, "door") == 0);
    OK(footwork_game_flag(game, "key", &on));
    CHECK(on);
    OK(footwork_game_set_flag(game, "key", 0));

    OK(footwork_game_save(game, bytes, sizeof bytes, &count));
    OK(footwork_game_load(copy, bytes, count));
    OK(footwork_game_hash(game, &hash));
    OK(footwork_game_hash(copy, &other));
    CHECK(hash == other);
    for (int tick = 0; tick < 200; ++tick) OK(footwork_game_step(copy, &right, 1));
    OK(footwork_game_events(copy, NULL, 0, &count));
    OK(footwork_game_score(copy, &score));
    CHECK(score.won && score.tick == 245);
    footwork_game_destroy(game);
    footwork_game_destroy(copy);
}

static void fight(const FootworkLevel* level, const FootworkTuning* tuning) {
    FootworkHero *hero = NULL, *twin = NULL;
    FootworkEnemy *boar = NULL, *herd = NULL;
    FootworkCharacter character;
    FootworkEvent events[8];
    size_t count = 0;

    OK(footwork_hero_create(tuning, 2, 1, 1, &hero));
    OK(footwork_enemy_create(tuning, "boar", 6, 1, 2, &boar));
    OK(footwork_hero_copy(hero, &twin));
    OK(footwork_enemy_copy(boar, &herd));
    for (int tick = 0; tick < 60; ++tick) {
        const FootworkHero* targets[] = {hero};
        OK(footwork_hero_step(hero, &right, level));
        OK(footwork_enemy_step(boar, level, targets, 1));
        OK(footwork_fight(hero, boar));
    }
    OK(footwork_hero_get(hero, &character));
    CHECK(character.health < 100);

    OK(footwork_hero_enable(twin, "dash", 1));
    OK(footwork_hero_teleport(twin, 8, 3));
    OK(footwork_hero_hit(twin, 30, 0, 0));
    OK(footwork_hero_knock_back(twin, 2, 5));
    OK(footwork_hero_get(twin, &character));
    CHECK(character.health == 70 && character.position.x == 8 && character.velocity.y == 5);
    OK(footwork_hero_events(twin, events, 8, &count));
    CHECK(count == 1 && strcmp(events[0].kind, "hurt") == 0 && events[0].amount == 30);
    OK(footwork_enemy_hit(herd, 10000, 0, 0));
    OK(footwork_enemy_get(herd, &character));
    OK(footwork_enemy_events(herd, events, 8, &count));
    CHECK(character.health == 0 && strcmp(events[count - 1].kind, "death") == 0);
    footwork_hero_destroy(hero);
    footwork_hero_destroy(twin);
    footwork_enemy_destroy(boar);
    footwork_enemy_destroy(herd);
}

int main(void) {
    FootworkTuning* tuning = NULL;
    FootworkLevel* level = NULL;
    double speed = 0;
    CHECK(footwork_level_from_text("?", &level) == FOOTWORK_BAD_DATA);
    OK(footwork_tuning_create("default", 60, &tuning));
    OK(footwork_tuning_set(tuning, "hero", "run.speed", 6));
    OK(footwork_tuning_get(tuning, "hero", "run.speed", &speed));
    CHECK(speed == 6);
    OK(footwork_tuning_add_enemy(tuning, "ox", "boar", NULL));
    level = build_level();
    play_a_game(level, tuning);
    fight(level, tuning);
    footwork_level_destroy(level);
    footwork_tuning_destroy(tuning);
    printf("Release 0.1's program runs with %s.\n", footwork_version());
    return 0;
}
