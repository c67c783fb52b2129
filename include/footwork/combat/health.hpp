#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <footwork/core/event.hpp>
#include <footwork/core/tick_rate.hpp>

namespace footwork {

/// Members of one team cannot hurt each other. `Team::none` hurts and is hurt by everyone.
/// Any other number is a team of your own.
enum class Team : std::uint16_t { none, heroes, enemies };

constexpr bool hostile(Team a, Team b) { return a != b || a == Team::none; }

/// How much a character can take, and what a blow does to it.
struct HealthTuning {
    int points = 100;
    /// After a blow, others do nothing for this long.
    double invulnerable_seconds = 1.2;
    /// After a blow, the character has no control for this long.
    double stun_seconds = 0.3;
    /// The speed at which a blow throws this character away from the attacker.
    double knock_back_speed = 8;
};

/// A blow. It has no geometry: whoever sends it has already found that it lands.
struct Hit {
    int damage = 10;
    ActorId attacker = 0;
    Team team = Team::none;
    /// Blows of one attacker with the same number land once on each target. 0 is never the same.
    std::uint8_t swing = 0;
    /// In 2D, the velocity that it throws its victim with, in place of the victim's own tuning.
    std::optional<Vec2> knock_back;
    /// It lands on one who is still invulnerable from the last blow, as those of a combo must.
    bool pierces = false;
};

enum class HitResult : std::uint8_t { ignored, hurt, killed };

/// A character's health: a plain value, the same for heroes and enemies, in 2D and 3D.
struct Health {
    std::int32_t points = 100;
    std::uint16_t invulnerable_ticks = 0;
    std::uint16_t stun_ticks = 0;
    /// The last swings that landed, so that none lands twice, even among several attackers.
    std::array<std::uint32_t, 3> swings_taken{};
    /// How long those swings are still remembered.
    std::uint16_t swing_memory_ticks = 0;
    Team team = Team::none;

    [[nodiscard]] constexpr bool alive() const { return points > 0; }
    [[nodiscard]] constexpr bool stunned() const { return stun_ticks > 0; }
    [[nodiscard]] constexpr bool invulnerable() const { return invulnerable_ticks > 0; }

    /// Runs the timers down. Controllers call it once a step, after their states have run.
    constexpr void tick() {
        // On most ticks none runs, and one branch is cheaper than three.
        if ((invulnerable_ticks | stun_ticks | swing_memory_ticks) == 0) return;
        if (invulnerable_ticks > 0) --invulnerable_ticks;
        if (stun_ticks > 0) --stun_ticks;
        if (swing_memory_ticks > 0 && --swing_memory_ticks == 0) swings_taken = {};  // NOLINT
    }

    friend constexpr bool operator==(const Health&, const Health&) = default;
};

/// Who is being hit, for the events.
struct Victim {
    ActorId id = 0;
    Vec2 at;
};

/// Applies a blow and reports `hurt`, then `death` if it was the last. The dead, the invulnerable
/// and team mates ignore it. Knock-back is left to the caller, who knows the geometry.
HitResult take_hit(Health& health, const Hit& hit, const HealthTuning& tuning, TickRate rate,
                   Victim victim, Events& events);

/// Turns a blow aside. If it would have hurt, reports `block`, once a swing.
void block_hit(Health& health, const Hit& hit, TickRate rate, Victim victim, Events& events);

/// Kills even the invulnerable, as a trap does, and reports `death`. The dead are left alone.
void kill(Health& health, Victim victim, ActorId killer, Events& events);

}  // namespace footwork
