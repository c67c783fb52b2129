#ifndef FOOTWORK_C_TUNING_H
#define FOOTWORK_C_TUNING_H

#include <footwork/c/values.h>

FOOTWORK_BEGIN

// A tuning: the tick rate, how heroes feel, and the kinds of state, enemy and thing. What is made
// from one keeps the values that it has then, until it is retuned.

/// `preset` is "default", "classic", "basic", "precision" or "plain". `hertz` is from 30 to 240.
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

enum { FOOTWORK_FIELD_NUMBER = 0, FOOTWORK_FIELD_WHOLE = 1, FOOTWORK_FIELD_SWITCH = 2 };

/// One value of a tuning, for an inspector.
typedef struct FootworkField {
    double value;
    double lowest;
    double highest;
    /// A `FOOTWORK_FIELD_` value.
    int32_t type;
    /// Such as "jump.height".
    char key[52];
    /// Such as "tiles/s". Empty for a switch, a count or a ratio.
    char unit[16];
    char help[256];
} FootworkField;

/// Every value of "hero", or of a kind of enemy.
FootworkStatus footwork_tuning_fields(const FootworkTuning* tuning, const char* kind,
                                      FootworkField* fields, size_t capacity, size_t* count);

typedef struct FootworkStateInfo {
    /// As in `FootworkMotion`.
    int32_t id;
    int32_t priority;
    /// 1 if new heroes have it.
    int32_t enabled;
    char name[32];
} FootworkStateInfo;

/// The hero's states, highest priority first.
FootworkStatus footwork_tuning_states(const FootworkTuning* tuning, FootworkStateInfo* states,
                                      size_t capacity, size_t* count);

FOOTWORK_END

#endif
