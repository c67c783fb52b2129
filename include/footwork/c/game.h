#ifndef FOOTWORK_C_GAME_H
#define FOOTWORK_C_GAME_H

#include <footwork/c/values.h>

FOOTWORK_BEGIN

// A game: a level with its heroes, enemies, traps, orbs, door and platforms.

enum {
    FOOTWORK_RULE_WALLS_AT_EDGES = 1 << 0,
    FOOTWORK_RULE_TRAPS_KILL = 1 << 1,
    FOOTWORK_RULE_FALLS_KILL = 1 << 2,
    FOOTWORK_RULE_CRUSHING_KILLS = 1 << 3,
    FOOTWORK_RULE_DOOR_NEEDS_ORBS = 1 << 4,
    FOOTWORK_RULE_DEATH_RETURNS_ORBS = 1 << 5,
    FOOTWORK_RULE_COLLECTING_WINS = 1 << 6
};

typedef struct FootworkGameOptions {
    /// From 1 to 64. Their heroes' ids count from 1.
    int32_t players;
    /// How many enemies of `footwork_game_spawn_enemy` there can be at once, up to 10,000.
    int32_t spare_enemies;
    /// The rules to switch off.
    uint32_t rules_off;
} FootworkGameOptions;

typedef struct FootworkScore {
    uint32_t tick;
    int32_t orbs_left;
    int32_t deaths;
    /// 1 or 0.
    int32_t won;
    double clock_seconds;
} FootworkScore;

typedef struct FootworkThing {
    FootworkBox box;
    /// 0 for what has been collected, and for an open gate.
    int32_t present;
    /// 1 for a trap that kills now, an open door and the current checkpoint.
    int32_t active;
    /// Such as "orb". For "enemy" the box is where it started.
    char role[16];
} FootworkThing;

/// Null `options` give one player and every rule. Solids stay where they are now.
FootworkStatus footwork_game_create(const FootworkLevel* level, const FootworkTuning* tuning,
                                    const FootworkGameOptions* options, FootworkGame** made);
/// The copy is cheap, and plays on independently: a snapshot to roll back to.
FootworkStatus footwork_game_copy(const FootworkGame* game, FootworkGame** made);
/// Makes `game` the same as `from`. Between copies of one game it allocates nothing.
FootworkStatus footwork_game_restore(FootworkGame* game, const FootworkGame* from);
/// A line for each part of its level that was passed over or guessed at.
FootworkStatus footwork_game_warnings(const FootworkGame* game, char* text, size_t capacity,
                                      size_t* count);
/// A copy of the tuning that it plays by.
FootworkStatus footwork_game_tuning(const FootworkGame* game, FootworkTuning** made);
/// Plays on with the values of `tuning`, which must have the same states and tick rate. If its
/// kinds of enemy differ, the enemies start again.
FootworkStatus footwork_game_retune(FootworkGame* game, const FootworkTuning* tuning);
/// Plays on with the tiles and solids of `level`, which must have the same grid. It takes as long
/// as making a game.
FootworkStatus footwork_game_set_terrain(FootworkGame* game, const FootworkLevel* level);
/// One tick, with an input for each of the first `count` players. The rest hold nothing.
FootworkStatus footwork_game_step(FootworkGame* game, const FootworkInput* inputs, size_t count);

FootworkStatus footwork_game_score(const FootworkGame* game, FootworkScore* score);
/// Of the whole state. It is the same on every compiler and CPU, and in C++.
FootworkStatus footwork_game_hash(const FootworkGame* game, uint64_t* hash);
FootworkStatus footwork_game_hero(const FootworkGame* game, size_t player, FootworkCharacter* hero);
FootworkStatus footwork_game_enemies(const FootworkGame* game, FootworkCharacter* enemies,
                                     size_t capacity, size_t* count);
FootworkStatus footwork_game_things(const FootworkGame* game, FootworkThing* things,
                                    size_t capacity, size_t* count);
/// Those of the last step.
FootworkStatus footwork_game_events(const FootworkGame* game, FootworkEvent* events,
                                    size_t capacity, size_t* count);

/// A shot in flight.
typedef struct FootworkProjectile {
    /// Its middle.
    FootworkPoint position;
    FootworkPoint velocity;
    double radius;
    /// The id of the character that fired it.
    uint32_t owner;
    int32_t damage;
} FootworkProjectile;

FootworkStatus footwork_game_projectiles(const FootworkGame* game, FootworkProjectile* projectiles,
                                         size_t capacity, size_t* count);

typedef struct FootworkRoom {
    FootworkBox box;
    /// 0, with the whole level's box, if it has no rooms.
    uint32_t index;
    char name[124];
} FootworkRoom;

FootworkStatus footwork_game_room(const FootworkGame* game, size_t player, FootworkRoom* room);
/// `id` is a hero's or an enemy's.
FootworkStatus footwork_game_pose(const FootworkGame* game, uint32_t id, FootworkPose* pose);
FootworkStatus footwork_game_contacts(const FootworkGame* game, size_t player,
                                      FootworkContacts* contacts);
FootworkStatus footwork_game_strike(const FootworkGame* game, size_t player,
                                    FootworkStrike* strike);
FootworkStatus footwork_game_raycast(const FootworkGame* game, double from_x, double from_y,
                                     double to_x, double to_y, FootworkRayHit* hit);
/// Outlines each solid in `area`, and the body and senses of each character there.
FootworkStatus footwork_game_draw(const FootworkGame* game, const FootworkBox* area,
                                  FootworkLine* lines, size_t capacity, size_t* count);

/// Each is as the `footwork_hero_` function of its name. `id` is a hero's or an enemy's.
FootworkStatus footwork_game_hit(FootworkGame* game, uint32_t id, int32_t damage, double x,
                                 double y);
FootworkStatus footwork_game_heal(FootworkGame* game, size_t player, int32_t points);
FootworkStatus footwork_game_kill(FootworkGame* game, size_t player);
FootworkStatus footwork_game_knock_back(FootworkGame* game, size_t player, double x, double y);
FootworkStatus footwork_game_enable(FootworkGame* game, size_t player, const char* state,
                                    int32_t on);
FootworkStatus footwork_game_teleport(FootworkGame* game, size_t player, double x, double y);

/// `id` may be null.
FootworkStatus footwork_game_spawn_enemy(FootworkGame* game, const char* kind, double x, double y,
                                         uint32_t* id);
FootworkStatus footwork_game_remove_enemy(FootworkGame* game, uint32_t id);
/// Flags are the names in the level's "needs" and "grants".
FootworkStatus footwork_game_flag(const FootworkGame* game, const char* name, int32_t* on);
FootworkStatus footwork_game_set_flag(FootworkGame* game, const char* name, int32_t on);

/// The state as bytes for a file or the wire, and back into a game that was made the same way.
FootworkStatus footwork_game_save(const FootworkGame* game, uint8_t* bytes, size_t capacity,
                                  size_t* count);
FootworkStatus footwork_game_load(FootworkGame* game, const uint8_t* bytes, size_t count);

FOOTWORK_END

#endif
