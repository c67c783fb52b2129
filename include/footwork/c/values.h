#ifndef FOOTWORK_C_VALUES_H
#define FOOTWORK_C_VALUES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define FOOTWORK_BEGIN extern "C" {
#define FOOTWORK_END }
#else
#define FOOTWORK_BEGIN
#define FOOTWORK_END
#endif

FOOTWORK_BEGIN

typedef int32_t FootworkStatus;
enum {
    FOOTWORK_OK = 0,
    /// A null pointer, or a number that is out of range.
    FOOTWORK_BAD_ARGUMENT = 1,
    /// A name, an id or an index that stands for nothing.
    FOOTWORK_NOT_FOUND = 2,
    /// A drawing, a file, a snapshot or a replay that cannot be read.
    FOOTWORK_BAD_DATA = 3,
    FOOTWORK_NO_ROOM = 4,
    FOOTWORK_OUT_OF_MEMORY = 5,
    /// A fault of the library's own.
    FOOTWORK_INTERNAL_ERROR = 6,
    /// Your progress callback asked to stop.
    FOOTWORK_CANCELLED = 7,
    /// This build of the library has no level readers.
    FOOTWORK_UNSUPPORTED = 8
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
typedef struct FootworkReplay FootworkReplay;
typedef struct FootworkSolution FootworkSolution;

/// Each may be given null.
void footwork_tuning_destroy(FootworkTuning* tuning);
void footwork_level_destroy(FootworkLevel* level);
void footwork_game_destroy(FootworkGame* game);
void footwork_hero_destroy(FootworkHero* hero);
void footwork_enemy_destroy(FootworkEnemy* enemy);
void footwork_replay_destroy(FootworkReplay* replay);
void footwork_solution_destroy(FootworkSolution* solution);

typedef struct FootworkPoint {
    double x;
    double y;
} FootworkPoint;

/// `bottom` is the side of the feet, so with y down it is the greater. Give corners in any order.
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
    FOOTWORK_BUTTON_DASH = 1 << 6,
    /// For your own states. The moves that grab and shoot, if they are on, take the first two.
    FOOTWORK_BUTTON_USER0 = 1 << 8,
    FOOTWORK_BUTTON_USER1 = 1 << 9,
    FOOTWORK_BUTTON_USER2 = 1 << 10,
    FOOTWORK_BUTTON_USER3 = 1 << 11,
    FOOTWORK_BUTTON_USER4 = 1 << 12,
    FOOTWORK_BUTTON_USER5 = 1 << 13,
    FOOTWORK_BUTTON_USER6 = 1 << 14,
    FOOTWORK_BUTTON_USER7 = 1 << 15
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
    /// In units a second.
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
    /// Such as "jump", "land", "hurt", "death", "orb" or "win". Yours are "user0" and up.
    char kind[16];
} FootworkEvent;

/// What to draw for a character.
typedef struct FootworkPose {
    /// Playback speed; 1 is as drawn.
    double rate;
    /// From 0 to 1 to show that point of the clip instead of playing it. Negative to play it.
    double scrub;
    /// Such as "run". It is the state's name, unless the state borrows another's clip.
    char clip[32];
} FootworkPose;

/// What a hero touches. Each solid is an id, or 0 for none.
typedef struct FootworkContacts {
    uint32_t size;
    uint32_t ground;
    uint32_t ceiling;
    uint32_t left;
    uint32_t right;
    /// These three it overlaps. Outside a game, what a hazard does is up to you.
    uint32_t ladder;
    uint32_t water;
    uint32_t hazard;
    /// Of length 1. Of the ground that it stands on, or last stood on.
    FootworkPoint ground_normal;
    /// The velocity that a platform or a conveyor has lent it.
    FootworkPoint carried;
    /// Each is 1 or 0.
    int32_t crouched;
    int32_t crushed;
    int32_t stunned;
    int32_t invulnerable;
} FootworkContacts;

/// A hero's swing. All zero outside the ticks on which it hurts.
typedef struct FootworkStrike {
    /// As far as it would reach with no wall in the way.
    FootworkBox area;
    int32_t damage;
    /// Differs from one swing to the next, so that each can land once on a target.
    int32_t swing;
} FootworkStrike;

typedef struct FootworkRayHit {
    /// The end of the ray, if it met nothing.
    FootworkPoint at;
    /// Of length 1, pointing out of the solid.
    FootworkPoint normal;
    double distance;
    /// 1 or 0.
    int32_t hit;
    uint32_t solid;
} FootworkRayHit;

/// One stroke of a debug drawing.
typedef struct FootworkLine {
    FootworkPoint from;
    FootworkPoint to;
    /// 0xRRGGBBAA.
    uint32_t colour;
} FootworkLine;

FOOTWORK_END

#endif
