#ifndef FOOTWORK_C_HOOKS_H
#define FOOTWORK_C_HOOKS_H

#include <footwork/c/level.h>

FOOTWORK_BEGIN

// Geometry, states and things of your own. A callback runs on the thread that called the library,
// and must return to it: let no exception or long jump out. It may read handles. A call that would
// change one is refused, and it must not destroy one that is in use. What it is given lasts only
// for the call.

/// Called once no handle needs `user` any more. It is not called if adding the kind failed.
typedef void (*FootworkRelease)(void* user);

// Geometry that the level asks for, beside its own tiles and solids.

typedef struct FootworkSink FootworkSink;

typedef struct FootworkSolid {
    uint32_t size;
    /// Yours, from 1 to 2^28 - 1. It must last, since it names the solid that a body stands on.
    uint32_t id;
    /// From `FOOTWORK_FILL_SOLID` to `FOOTWORK_FILL_HAZARD`.
    int32_t fill;
    /// 0 for `box`. Otherwise `corners` has this many, from 2 to 16, of a convex polygon.
    uint32_t count;
    const FootworkPoint* corners;
    FootworkBox box;
    /// How far it moved since the last tick: at most two tiles each way.
    FootworkPoint motion;
    /// Null is rock.
    const FootworkMaterial* material;
} FootworkSolid;

/// Adds to `sink` each solid that overlaps or touches `area`. Extra ones do no harm.
typedef void (*FootworkQuery)(void* user, const FootworkBox* area, FootworkSink* sink);

/// A null `query` stops the asking. A game asks once, for the whole grid, when it is made.
FootworkStatus footwork_level_set_query(FootworkLevel* level, FootworkQuery query, void* user);
FootworkStatus footwork_sink_add(FootworkSink* sink, const FootworkSolid* solid);

// States of the hero. The one of highest priority that wants to run is chosen.

typedef struct FootworkStateContext FootworkStateContext;

/// `memory` is this hero's. It is zero at first, and is saved, hashed and rewound with a game.
typedef int32_t (*FootworkStateHook)(void* user, FootworkStateContext* now, void* memory);

typedef struct FootworkStateKind {
    uint32_t size;
    /// "air" has 30, "run" 10, and "hurt" 90.
    int32_t priority;
    /// From 1 to 31 bytes. A state that has this name is replaced, and its priority kept.
    const char* name;
    /// Those that it listens to, so that the solver tries them.
    uint32_t buttons;
    /// Up to 16 bytes. All of a hero's states share 48.
    uint32_t memory_size;
    /// 1 if a hero has it only once that is enabled or granted.
    int32_t starts_off;
    /// 1 if it runs until `update` returns 1. Otherwise it runs for as long as it wants to.
    int32_t runs_to_end;
    /// Returns 1 to run. It is the only hook that is required, and its changes to memory are lost.
    FootworkStateHook wants;
    /// On every tick, whichever state is current.
    FootworkStateHook observe;
    /// Only these three may act. `update` is called on every tick while it is current.
    FootworkStateHook enter;
    FootworkStateHook update;
    FootworkStateHook exit;
    FootworkRelease release;
    void* user;
} FootworkStateKind;

FootworkStatus footwork_tuning_add_state(FootworkTuning* tuning, const FootworkStateKind* kind);

typedef struct FootworkSenses {
    uint32_t size;
    /// The hero's.
    uint32_t id;
    FootworkPoint position;
    FootworkPoint velocity;
    /// The stick or the four directions, from -1 to 1 along your axes.
    FootworkPoint direction;
    /// Of the current state; 0 on the tick that it is entered.
    double seconds_in_state;
    int32_t ticks_in_state;
    /// Buttons, and those of them that are new on this tick.
    uint32_t held;
    uint32_t pressed;
    int32_t facing;
    /// Each is 1 or 0.
    int32_t grounded;
    int32_t wall_left;
    int32_t wall_right;
    int32_t has_headroom;
} FootworkSenses;

FootworkStatus footwork_state_senses(const FootworkStateContext* now, FootworkSenses* senses);
FootworkStatus footwork_state_raycast(const FootworkStateContext* now, double from_x, double from_y,
                                      double to_x, double to_y, FootworkRayHit* hit);

/// At once, ending any jump.
FootworkStatus footwork_state_set_velocity(FootworkStateContext* now, double x, double y);
/// Changes the speed along one axis toward `target`, by `acceleration` a second.
FootworkStatus footwork_state_accelerate_x(FootworkStateContext* now, double target,
                                           double acceleration);
FootworkStatus footwork_state_accelerate_y(FootworkStateContext* now, double target,
                                           double acceleration);
/// Runs or steers as the player asks, taking `seconds` to reach `speed` and to stop.
FootworkStatus footwork_state_steer(FootworkStateContext* now, double speed, double seconds);
/// One tick of a jump's rise or of the tuning's gravity, scaled. Call it once, after any jump.
FootworkStatus footwork_state_fall(FootworkStateContext* now, double gravity_scale);
/// Throws the hero `height` up, uses up the press of jump, and reports "jump".
FootworkStatus footwork_state_jump(FootworkStateContext* now, double height);
/// Goes this much farther on this tick, as far as solids allow.
FootworkStatus footwork_state_shift(FootworkStateContext* now, double x, double y);
/// 1 for right, -1 for left.
FootworkStatus footwork_state_face(FootworkStateContext* now, int32_t direction);
/// For this tick.
FootworkStatus footwork_state_crouch(FootworkStateContext* now);
/// Starts a swing, which can land once on each target, and reports "attack".
FootworkStatus footwork_state_begin_swing(FootworkStateContext* now);
/// Makes the swing hurt on this tick, up to `reach` ahead of the body.
FootworkStatus footwork_state_strike(FootworkStateContext* now, double reach);
/// Raises the event "user0" to "user999".
FootworkStatus footwork_state_report(FootworkStateContext* now, int32_t number, double amount);

// Things in a game, such as a lever or a block that breaks.

enum {
    FOOTWORK_SIDE_LEFT = 0,
    FOOTWORK_SIDE_RIGHT = 1,
    FOOTWORK_SIDE_DOWN = 2,
    FOOTWORK_SIDE_UP = 3
};

/// What a thing's hook is told, and what it answers. Later releases may add to its end.
typedef struct FootworkThingCall {
    /// Where the level put it.
    FootworkBox box;
    /// Since the level last started. Go by this: `place` is also asked about the tick before.
    double seconds;
    /// For `press`: how fast the hero went toward it, and the `FOOTWORK_SIDE_` of the hero's body.
    double speed;
    int32_t side;
    /// Its number in the level.
    uint32_t index;
    /// The id of the hero that set it off, or 0.
    uint32_t hero;
    /// For `strike`, as in `FootworkStrike`.
    int32_t damage;
    int32_t swing;
    /// 1 if the heroes hold all that its "needs" property names, or its "grants".
    int32_t has_needs;
    int32_t has_granted;
    /// Zero at first and after a restart, and saved with the game. Any hook but `place` may set it.
    int32_t memory[4];

    /// `place` may set these three: 1 if it is there, 1 if it is active, and how far it has moved.
    /// A hazard kills only while it is active.
    int32_t present;
    int32_t active;
    FootworkPoint offset;

    /// Any other hook may set these two to 1: to give what its "grants" property names, and to make
    /// heroes start again here.
    int32_t grants;
    int32_t becomes_checkpoint;
    /// And this, from 0 to 999, to raise the event "user0" to "user999". It starts at -1.
    int32_t reports;
} FootworkThingCall;

typedef void (*FootworkThingHook)(void* user, FootworkThingCall* call);

/// Each hook may be null.
typedef struct FootworkThingKind {
    uint32_t size;
    /// From `FOOTWORK_FILL_EMPTY`, for one that stops nobody, to `FOOTWORK_FILL_HAZARD`.
    int32_t fill;
    /// For `footwork_level_add_thing`. From 1 to 15 bytes.
    const char* name;
    /// The most that its `offset` can be on each axis.
    FootworkPoint range;
    /// Whenever the game needs to know where it is.
    FootworkThingHook place;
    /// Before the heroes move, on each tick on which its memory is not all zero.
    FootworkThingHook step;
    /// While a hero stands on it or runs into it.
    FootworkThingHook press;
    /// While a hero's swing reaches it.
    FootworkThingHook strike;
    /// While a hero overlaps it.
    FootworkThingHook touch;
    FootworkRelease release;
    void* user;
} FootworkThingKind;

FootworkStatus footwork_tuning_add_thing(FootworkTuning* tuning, const FootworkThingKind* kind);

FOOTWORK_END

#endif
