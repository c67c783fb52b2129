#pragma once

#include <cstdint>

#include <footwork/collision/mover.hpp>
#include <footwork/combat/health.hpp>
#include <footwork/core/input.hpp>
#include <footwork/machine/machine_state.hpp>
#include <footwork/platformer/jump_arc.hpp>

namespace footwork {

/// All that changes about one platformer character. It is a plain value: keep it in any container,
/// and copy it to take a snapshot. Make one with `HeroController::spawn`.
struct Hero {
    /// The value of a tick count for something that is too long ago to matter, or used up.
    static constexpr std::uint8_t long_ago = 255;

    Body body;
    MachineState machine;
    Health health;
    Rise rise;
    ActorId id = 0;
    /// How far the feet dropped in the last tick, so that a fast fall can see what it passed.
    Fixed last_drop;
    /// How far ahead of the body its swing hurts; zero outside the active window.
    Fixed swing_reach;
    /// What was held in the last tick.
    Buttons held;
    std::uint8_t ticks_since_jump_press = long_ago;
    std::uint8_t ticks_since_ground = long_ago;
    /// While above zero, one-way platforms are passed through.
    std::uint8_t drop_ticks = 0;
    std::uint8_t crouched = 0;
    /// The `Hit::swing` of its latest attack.
    std::uint8_t swing = 0;
    /// 1 from a spring's throw until the tick after its peak.
    std::uint8_t sprung = 0;

    friend constexpr bool operator==(const Hero&, const Hero&) = default;
};

/// Puts a hero's feet somewhere else, at rest and holding nothing. If that is inside a wall, the
/// next step moves it to the nearest free place.
void teleport(Hero& hero, Vec2 feet);

/// Throws a hero with `velocity`, as a blow or a blast does, ending any jump.
void knock_back(Hero& hero, Vec2 velocity);

/// Starts a jump along `arc`, adding the speed of a rising platform. It reports no event.
void launch(Hero& hero, const JumpArc& arc);

}  // namespace footwork
