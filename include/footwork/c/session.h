#ifndef FOOTWORK_C_SESSION_H
#define FOOTWORK_C_SESSION_H

#include <footwork/c/values.h>

FOOTWORK_BEGIN

// Levels from files. Only libfootwork_c_files has the readers; elsewhere these calls give
// `FOOTWORK_UNSUPPORTED`.

/// A Tiled or LDtk level with its settings, as the `footwork` program plays it.
typedef struct FootworkSource {
    uint32_t size;
    /// 1 puts y = 0 at the top of the level, as its editor does.
    int32_t y_down;
    /// 0 is 1.
    double pixels_per_tile;
    const char* file;
    /// Each may be null: one of the file's levels, a preset or a tuning file, and a settings file.
    const char* level;
    const char* tuning;
    const char* settings;
    /// Lends its states and its kinds of thing and enemy, but not its hero's values. May be null.
    const FootworkTuning* kinds;
} FootworkSource;

FootworkStatus footwork_game_open(const FootworkSource* source, FootworkGame** made);

// Replays: the inputs to a game, and what they led to. Ticks count from 1.

/// An empty recording that starts from `game` as it is now.
FootworkStatus footwork_replay_create(const FootworkGame* game, FootworkReplay** made);
FootworkStatus footwork_replay_from_text(const char* text, FootworkReplay** made);
/// Steps `game` as `footwork_game_step` does, and adds that tick.
FootworkStatus footwork_replay_record(FootworkReplay* replay, FootworkGame* game,
                                      const FootworkInput* inputs, size_t count);
/// As a replay file holds it.
FootworkStatus footwork_replay_text(const FootworkReplay* replay, char* text, size_t capacity,
                                    size_t* count);
FootworkStatus footwork_replay_ticks(const FootworkReplay* replay, size_t* ticks);
/// One for each player.
FootworkStatus footwork_replay_inputs(const FootworkReplay* replay, size_t tick,
                                      FootworkInput* inputs, size_t capacity, size_t* count);
/// Plays it on a copy of `game`, which must be newly made in the same way. `difference` is the
/// first tick that ends otherwise than was recorded, or 0. One that is cut off is refused.
FootworkStatus footwork_replay_verify(const FootworkReplay* replay, const FootworkGame* game,
                                      size_t* difference);

// The solver.

/// Called often, on the calling thread, with the share of the budget that is spent. Return 1 to go
/// on, or 0 to cancel. It may make any call.
typedef int32_t (*FootworkProgress)(void* user, double share);

typedef struct FootworkSolveOptions {
    uint32_t size;
    /// 0 uses every core. A game with states or things of your own uses only the calling thread.
    int32_t threads;
    /// The most ticks to simulate. 0 is 20 million.
    int64_t budget;
    /// The most bytes to use. 0 is a gigabyte.
    int64_t memory;
    /// 1 spends more of the budget on a quicker win.
    int32_t fastest;
    /// 1 stops at the verdict, and does not look for soft locks.
    int32_t skips_survey;
    /// May be null.
    FootworkProgress progress;
    void* user;
} FootworkSolveOptions;

enum { FOOTWORK_SOLVED = 0, FOOTWORK_IMPOSSIBLE = 1, FOOTWORK_ROUTE_NOT_FOUND = 2 };

typedef struct FootworkVerdict {
    uint32_t size;
    /// `FOOTWORK_SOLVED` or one of the two after it.
    int32_t verdict;
    /// How long the route takes.
    double seconds;
    int64_t ticks_simulated;
    /// The last place for the feet before what is in the way.
    FootworkPoint blocked_at;
    /// Its width, height or thickness, and the most that the hero can pass, or 0 if not known.
    double blocked_size;
    double blocked_limit;
    /// Empty if it is solved. Otherwise "gap", "ledge", "hazard", "wall", "gate", "squeeze",
    /// "enemy", "no_goal" or "unknown".
    char blocked_by[16];
} FootworkVerdict;

/// Looks for a way for the first hero to win `game` from where it is, without dying. `options` may
/// be null.
FootworkStatus footwork_solve(const FootworkGame* game, const FootworkSolveOptions* options,
                              FootworkSolution** made);
/// The verdict of `footwork solve` on a file, which allows for what was only guessed. It always
/// surveys. Of several levels, the solution is that of the first with the worst verdict.
FootworkStatus footwork_check(const FootworkSource* source, const FootworkSolveOptions* options,
                              FootworkSolution** made);

FootworkStatus footwork_solution_verdict(const FootworkSolution* solution,
                                         FootworkVerdict* verdict);
/// Why it is not solved, as a sentence for the level's author. It measures in tiles.
FootworkStatus footwork_solution_reason(const FootworkSolution* solution, char* text,
                                        size_t capacity, size_t* count);
/// One input a tick: the win, or else the run that gained most.
FootworkStatus footwork_solution_route(const FootworkSolution* solution, FootworkInput* inputs,
                                       size_t capacity, size_t* count);
/// The feet after each of those ticks.
FootworkStatus footwork_solution_path(const FootworkSolution* solution, FootworkPoint* points,
                                      size_t capacity, size_t* count);
/// Rows of tiles that the hero came to.
FootworkStatus footwork_solution_reached(const FootworkSolution* solution, FootworkBox* boxes,
                                         size_t capacity, size_t* count);
/// The numbers of the orbs and pickups that no run collected, and of the doors if none won.
FootworkStatus footwork_solution_not_reached(const FootworkSolution* solution, size_t* things,
                                             size_t capacity, size_t* count);
/// Round each place that can be reached alive, and from which no win was found.
FootworkStatus footwork_solution_soft_locks(const FootworkSolution* solution, FootworkBox* boxes,
                                            size_t capacity, size_t* count);

FOOTWORK_END

#endif
