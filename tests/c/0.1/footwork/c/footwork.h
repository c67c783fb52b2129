#ifndef FOOTWORK_C_FOOTWORK_H
#define FOOTWORK_C_FOOTWORK_H

/// The 2D game, hero and enemies for C99, and for any language that can call it.
///
/// Lengths are in tiles with y up, and a character's position is the middle of its feet. Text is
/// UTF-8. No pointer may be null unless its comment says so, and none is kept after the call. A
/// call that fails changes nothing, and leaves its reason in `footwork_last_error`. Handles are
/// independent: destroy them in any order, and change each from one thread at a time.
///
/// A function that fills a list takes `capacity`, and sets `*count` to the length of the whole
/// list. If that is more it gives `FOOTWORK_NO_ROOM`. Pass a null list to learn the length alone.

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t FootworkStatus;
enum {
    FOOTWORK_OK = 0,
    /// A null pointer, or a number that is out of range.
    FOOTWORK_BAD_ARGUMENT = 1,
    /// A name, an id or an index that stands for nothing.
    FOOTWORK_NOT_FOUND = 2,
    /// A drawing or a snapshot that cannot be read.
    FOOTWORK_BAD_DATA = 3,
    FOOTWORK_NO_ROOM = 4,
    FOOTWORK_OUT_OF_MEMORY = 5,
    /// A fault of the library's own.
    FOOTWORK_INTERNAL_ERROR = 6
};

/// Such as "0.1.0".
const char* footwork_version(void);
/// Why this thread's last failed call failed. It lasts until the next one does.
const char* footwork_last_error(void);

typedef struct FootworkTuning FootworkTuning;
typedef struct FootworkLevel FootworkLevel;
typedef struct FootworkGame FootworkGame;
typedef struct FootworkHero FootworkHero;
typedef struct FootworkEnemy FootworkEnemy;

/// Each may be given null.
void footwork_tuning_destroy(FootworkTuning* tuning);
void footwork_level_destroy(FootworkLevel* level);
void footwork_game_destroy(FootworkGame* game);
void footwork_hero_destroy(FootworkHero* hero);
void footwork_enemy_destroy(FootworkEnemy* enemy);

// Values. Their layout never changes.

typedef struct FootworkPoint {
    double x;
    double y;
} FootworkPoint;

typedef struct FootworkBox {
    double left;
    double bottom;
    double right;
    double top;
} FootworkBox;

enum {
    FOOTWORK_BUTTON_LEFT = 1 << 0,
    FOOTWORK_BUTTON_RIGHT = 1 << 1,
    FOOTWORK_BUTTON_UP = 1 << 2,
    FOOTWORK_BUTTON_DOWN = 1 << 3,
    FOOTWORK_BUTTON_JUMP = 1 << 4,
    FOOTWORK_BUTTON_ATTACK = 1 << 5,
    FOOTWORK_BUTTON_DASH = 1 << 6
};

/// What a player holds during one tick. A hero finds presses by comparing with the tick before.
typedef struct FootworkInput {
    uint16_t buttons;
    /// From -127 to 127, right and up positive. An axis that is not zero overrides its buttons.
    int8_t stick_x;
    int8_t stick_y;
} FootworkInput;

/// A hero or an enemy as it is now.
typedef struct FootworkCharacter {
    FootworkPoint position;
    /// In tiles a second.
    FootworkPoint velocity;
    FootworkBox box;
    uint32_t id;
    /// 0 once it is dead.
    int32_t health;
    /// 1 for right, -1 for left.
    int32_t facing;
    /// 1 or 0.
    int32_t grounded;
    /// "hero", or an enemy's kind.
    char kind[32];
    /// Such as "run". Empty before its first step.
    char state[32];
} FootworkCharacter;

typedef struct FootworkEvent {
    FootworkPoint at;
    /// A speed or a damage.
    double amount;
    /// A character's id.
    uint32_t who;
    /// The other character's id, a solid's id, or a thing's index.
    uint32_t whom;
    /// Such as "jump", "land", "hurt", "death", "orb" or "win".
    char kind[16];
} FootworkEvent;

// A tuning: the tick rate, how heroes feel, and the kinds of enemy. What is made from one takes
// the values that it has then.

/// `preset` is "default", "classic", "basic" or "precision". `hertz` is from 30 to 240.
FootworkStatus footwork_tuning_create(const char* preset, int32_t hertz, FootworkTuning** made);
/// `kind` is "hero" or a kind of enemy. `key` is as in a tuning file, such as "jump.height". A
/// switch is 0 or 1.
FootworkStatus footwork_tuning_set(FootworkTuning* tuning, const char* kind, const char* key,
                                   double value);
FootworkStatus footwork_tuning_get(const FootworkTuning* tuning, const char* kind, const char* key,
                                   double* value);
/// Adds or replaces a kind of enemy, as a copy of `extends`, such as "boar". `kind` has from 1 to
/// 31 bytes. `states` is a list such as "patrol, chase", or null to keep those of `extends`.
FootworkStatus footwork_tuning_add_enemy(FootworkTuning* tuning, const char* kind,
                                         const char* extends, const char* states);

// A level. A game copies it. Heroes and enemies of your own use only its tiles and shapes, which
// may change between steps. Coordinates are within 16,000 of the origin.

enum {
    FOOTWORK_FILL_EMPTY = 0,
    FOOTWORK_FILL_SOLID = 1,
    FOOTWORK_FILL_ONE_WAY = 2,
    /// These three are for shapes alone. To be stood on, a ladder needs a one-way top as well.
    FOOTWORK_FILL_LADDER = 3,
    FOOTWORK_FILL_WATER = 4,
    FOOTWORK_FILL_HAZARD = 5
};

typedef struct FootworkMaterial {
    /// From 0.02 to 4: 1 for rock, about 0.1 for ice.
    double friction;
    /// In tiles a second to the right, up to 100 either way.
    double conveyor_speed;
    /// A spring: throws a body this high, up to 64.
    double bounce_height;
} FootworkMaterial;

/// An empty grid, from 1 to 16,000 tiles each way.
FootworkStatus footwork_level_create(int32_t width, int32_t height, FootworkLevel** made);
/// From a drawing of one character a tile: `#` is solid, `@` the start, `*` an orb, `D` the door
/// and `B` a boar. footwork/testing/ascii_level.hpp lists the rest.
FootworkStatus footwork_level_from_text(const char* drawing, FootworkLevel** made);
FootworkStatus footwork_level_set_tile(FootworkLevel* level, int32_t x, int32_t y, int32_t fill);
/// Adds an outline of 2 to 1,024 corners, convex or not. A null `material` is rock.
FootworkStatus footwork_level_add_shape(FootworkLevel* level, const FootworkPoint* corners,
                                        size_t count, int32_t fill,
                                        const FootworkMaterial* material);
/// `name` is a role, such as "spawn", "orb", "door" or "moving_platform", or a kind of enemy. A
/// box with no size is where its feet go. Things are numbered from 0; `index` may be null.
FootworkStatus footwork_level_add_thing(FootworkLevel* level, const char* name,
                                        const FootworkBox* box, size_t* index);
/// Adds a place to a thing's path: a platform's stop, a patrol point or where a teleport leads.
FootworkStatus footwork_level_add_stop(FootworkLevel* level, size_t thing, double x, double y);
/// Set a thing's property, such as "speed", "facing", "needs" or "grants".
FootworkStatus footwork_level_set_number(FootworkLevel* level, size_t thing, const char* key,
                                         double value);
FootworkStatus footwork_level_set_text(FootworkLevel* level, size_t thing, const char* key,
                                       const char* value);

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

/// Null `options` give one player and every rule.
FootworkStatus footwork_game_create(const FootworkLevel* level, const FootworkTuning* tuning,
                                    const FootworkGameOptions* options, FootworkGame** made);
/// The copy is cheap, and plays on independently: a snapshot to roll back to.
FootworkStatus footwork_game_copy(const FootworkGame* game, FootworkGame** made);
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

// Heroes and enemies of your own, with no game. You choose their ids, which must not be 0. Each
// keeps the events of its last step and of the calls since; a blow's go to whoever took it.

FootworkStatus footwork_hero_create(const FootworkTuning* tuning, double x, double y, uint32_t id,
                                    FootworkHero** made);
FootworkStatus footwork_hero_copy(const FootworkHero* hero, FootworkHero** made);
FootworkStatus footwork_hero_step(FootworkHero* hero, const FootworkInput* input,
                                  const FootworkLevel* level);
FootworkStatus footwork_hero_get(const FootworkHero* hero, FootworkCharacter* character);
FootworkStatus footwork_hero_events(const FootworkHero* hero, FootworkEvent* events,
                                    size_t capacity, size_t* count);
FootworkStatus footwork_hero_teleport(FootworkHero* hero, double x, double y);
/// Throws it at this velocity, of up to 1,000 on each axis.
FootworkStatus footwork_hero_knock_back(FootworkHero* hero, double x, double y);
/// Gives or takes away a move, such as "dash".
FootworkStatus footwork_hero_enable(FootworkHero* hero, const char* state, int32_t on);
/// A blow of 1 to 10,000 from the point (x, y). The dead and the invulnerable ignore it.
FootworkStatus footwork_hero_hit(FootworkHero* hero, int32_t damage, double x, double y);

/// Outside a game, a kind that finds its way only walks.
FootworkStatus footwork_enemy_create(const FootworkTuning* tuning, const char* kind, double x,
                                     double y, uint32_t id, FootworkEnemy** made);
FootworkStatus footwork_enemy_copy(const FootworkEnemy* enemy, FootworkEnemy** made);
/// It goes for the nearest of `heroes` in sight. They may be null if `count` is 0.
FootworkStatus footwork_enemy_step(FootworkEnemy* enemy, const FootworkLevel* level,
                                   const FootworkHero* const* heroes, size_t count);
FootworkStatus footwork_enemy_get(const FootworkEnemy* enemy, FootworkCharacter* character);
FootworkStatus footwork_enemy_events(const FootworkEnemy* enemy, FootworkEvent* events,
                                     size_t capacity, size_t* count);
FootworkStatus footwork_enemy_hit(FootworkEnemy* enemy, int32_t damage, double x, double y);

/// Lands the hero's stomp and swing, then the enemy's touch or skill. Call it for each pair once
/// a tick, after both have stepped.
FootworkStatus footwork_fight(FootworkHero* hero, FootworkEnemy* enemy);

#ifdef __cplusplus
}
#endif

#endif
