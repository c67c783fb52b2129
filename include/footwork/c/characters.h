#ifndef FOOTWORK_C_CHARACTERS_H
#define FOOTWORK_C_CHARACTERS_H

#include <footwork/c/values.h>

FOOTWORK_BEGIN

// Heroes and enemies of your own, with no game. You choose their ids, which must not be 0. Each
// keeps the events of its last step and of the calls since; a blow's go to whoever took it.

/// In the units of `level`. If it later steps in a level with another grid, it keeps its position.
FootworkStatus footwork_hero_spawn(const FootworkTuning* tuning, const FootworkLevel* level,
                                   double x, double y, uint32_t id, FootworkHero** made);
/// In tiles with y up.
FootworkStatus footwork_hero_create(const FootworkTuning* tuning, double x, double y, uint32_t id,
                                    FootworkHero** made);
FootworkStatus footwork_hero_copy(const FootworkHero* hero, FootworkHero** made);
FootworkStatus footwork_hero_step(FootworkHero* hero, const FootworkInput* input,
                                  const FootworkLevel* level);

/// The least that is needed to draw a hero, for crowds.
typedef struct FootworkMotion {
    FootworkPoint position;
    FootworkPoint velocity;
    /// An id from `footwork_tuning_states`.
    int32_t state;
    int32_t facing;
    int32_t grounded;
    /// How many `footwork_hero_events` has for it.
    int32_t events;
} FootworkMotion;

/// Steps each of `count` heroes with its own input. `motions` has room for as many, or is null.
FootworkStatus footwork_heroes_step(FootworkHero* const* heroes, const FootworkInput* inputs,
                                    size_t count, const FootworkLevel* level,
                                    FootworkMotion* motions);

FootworkStatus footwork_hero_get(const FootworkHero* hero, FootworkCharacter* character);
FootworkStatus footwork_hero_events(const FootworkHero* hero, FootworkEvent* events,
                                    size_t capacity, size_t* count);
FootworkStatus footwork_hero_pose(const FootworkHero* hero, const FootworkLevel* level,
                                  FootworkPose* pose);
FootworkStatus footwork_hero_contacts(const FootworkHero* hero, const FootworkLevel* level,
                                      FootworkContacts* contacts);
FootworkStatus footwork_hero_strike(const FootworkHero* hero, FootworkStrike* strike);
/// Whether its swing hurts a body in `victim` on this tick, with no wall between them.
FootworkStatus footwork_hero_lands_on(const FootworkHero* hero, const FootworkBox* victim,
                                      int32_t* lands);
/// Outlines its body and its senses.
FootworkStatus footwork_hero_draw(const FootworkHero* hero, const FootworkLevel* level,
                                  FootworkLine* lines, size_t capacity, size_t* count);
/// Of its place, velocity, size, facing, footing, health and state. It is the same on every
/// compiler and CPU, and wherever the level's grid starts.
FootworkStatus footwork_hero_hash(const FootworkHero* hero, uint64_t* hash);

FootworkStatus footwork_hero_teleport(FootworkHero* hero, double x, double y);
/// Throws it at this velocity, of up to 1,000 tiles a second on each axis.
FootworkStatus footwork_hero_knock_back(FootworkHero* hero, double x, double y);
/// Gives or takes away a move, such as "dash".
FootworkStatus footwork_hero_enable(FootworkHero* hero, const char* state, int32_t on);
/// A blow of 1 to 10,000 from the point (x, y). The dead and the invulnerable ignore it.
FootworkStatus footwork_hero_hit(FootworkHero* hero, int32_t damage, double x, double y);
/// Up to its full health. The dead ignore it.
FootworkStatus footwork_hero_heal(FootworkHero* hero, int32_t points);
/// Even the invulnerable, as a trap does.
FootworkStatus footwork_hero_kill(FootworkHero* hero);
/// Starts it afresh at (x, y), with the moves that it has.
FootworkStatus footwork_hero_revive(FootworkHero* hero, double x, double y);
/// Plays on with the values and states of `tuning`. Moves that you gave or took away stay so.
FootworkStatus footwork_hero_retune(FootworkHero* hero, const FootworkTuning* tuning);

/// Its state as bytes, and back into a hero with the same states and grid. Neither allocates. They
/// are for rolling back and for the wire: another release may refuse them.
FootworkStatus footwork_hero_save(const FootworkHero* hero, uint8_t* bytes, size_t capacity,
                                  size_t* count);
FootworkStatus footwork_hero_load(FootworkHero* hero, const uint8_t* bytes, size_t count);

/// In the units of `level`; it steps only in levels with that grid. Outside a game, a kind that
/// finds its way only walks.
FootworkStatus footwork_enemy_spawn(const FootworkTuning* tuning, const FootworkLevel* level,
                                    const char* kind, double x, double y, uint32_t id,
                                    FootworkEnemy** made);
/// In tiles with y up.
FootworkStatus footwork_enemy_create(const FootworkTuning* tuning, const char* kind, double x,
                                     double y, uint32_t id, FootworkEnemy** made);
FootworkStatus footwork_enemy_copy(const FootworkEnemy* enemy, FootworkEnemy** made);
/// It goes for the nearest of `heroes` in sight. They may be null if `count` is 0.
FootworkStatus footwork_enemy_step(FootworkEnemy* enemy, const FootworkLevel* level,
                                   const FootworkHero* const* heroes, size_t count);
FootworkStatus footwork_enemy_get(const FootworkEnemy* enemy, FootworkCharacter* character);
FootworkStatus footwork_enemy_events(const FootworkEnemy* enemy, FootworkEvent* events,
                                     size_t capacity, size_t* count);
FootworkStatus footwork_enemy_pose(const FootworkEnemy* enemy, const FootworkLevel* level,
                                   FootworkPose* pose);
FootworkStatus footwork_enemy_hit(FootworkEnemy* enemy, int32_t damage, double x, double y);

/// Lands the hero's stomp and swing, then the enemy's touch or skill. Call it for each pair once
/// a tick, after both have stepped.
FootworkStatus footwork_fight(FootworkHero* hero, FootworkEnemy* enemy);

FOOTWORK_END

#endif
