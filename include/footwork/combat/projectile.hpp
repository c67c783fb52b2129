#pragma once

#include <cstdint>
#include <optional>

#include <footwork/collision/probe.hpp>
#include <footwork/combat/health.hpp>

namespace footwork {

/// What to shoot, in tiles and seconds.
struct Shot {
    Vec2 velocity;
    int damage = 10;
    Fixed radius = 0.15;
    Fixed gravity;
    /// How long it flies if it meets nothing, up to 60.
    Fixed seconds = 1;
};

/// A shot in flight. It is a plain value, which is all zero once it is spent.
struct Projectile {
    /// Its middle.
    Vec2 position;
    Vec2 velocity;
    Fixed radius;
    Fixed gravity;
    std::int32_t damage = 0;
    ActorId owner = 0;
    Team team = Team::none;
    std::uint16_t ticks_left = 0;

    [[nodiscard]] static Projectile fired(const Shot& shot, Vec2 from, ActorId owner, Team team,
                                          TickRate rate);

    [[nodiscard]] constexpr bool is_flying() const { return ticks_left > 0; }
    [[nodiscard]] constexpr Box box() const {
        return Box::around(position, position).grown(radius);
    }
    [[nodiscard]] constexpr Hit hit() const { return {damage, owner, team}; }

    /// One tick of flight, which ends at the first wall that `walls` sees. Gives that wall.
    std::optional<Contact> fly(const Probe& walls, TickRate rate);

    friend constexpr bool operator==(const Projectile&, const Projectile&) = default;
};

}  // namespace footwork
