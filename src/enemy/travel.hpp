#pragma once

#include <footwork/enemy/enemy.hpp>
#include <footwork/enemy/navigation.hpp>

namespace footwork::enemy {

/// Spots are this far apart.
inline constexpr Fixed spot_spacing = 0.5;

/// The column of spots nearest to `x`.
constexpr int column_of(Fixed x) { return (x * 2 + Fixed{0.5}).floor(); }

/// The velocity, up to `speed`, that covers as much of `way` as a tick can without overshooting.
constexpr Fixed speed_toward(Fixed way, Fixed speed, TickRate rate) {
    return abs(way) < rate.per_tick(speed) ? way * rate.hertz() : speed * sign(way);
}

/// The same for a body that makes for `x`, allowing for a belt under it.
Fixed speed_toward(const Body& body, Fixed x, Fixed speed, TickRate rate);

/// Whether a body stands at `x`, as nearly as rounding lets it.
constexpr bool stands_at(const Body& body, Fixed x) {
    return body.grounded() && abs(body.position.x - x) <= Fixed::from_raw(4);
}

struct Progression {
    Controls controls;
    /// It is as near to the goal as it can get.
    bool at_end = false;
};

/// One tick of going to `goal`, walking at `speed`. Plans when it must, and again after a miss.
Progression travel(Journey& journey, const Body& body, Vec2 goal, Fixed speed, PathFinder& paths,
                   const World& world);

}  // namespace footwork::enemy
