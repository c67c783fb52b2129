#include <footwork/combat/projectile.hpp>

#include <algorithm>

namespace footwork {

Projectile Projectile::fired(const Shot& shot, Vec2 from, ActorId owner, Team team, TickRate rate) {
    const int ticks = std::max(rate.ticks(clamp(shot.seconds, 0, 60)), 1);
    return {from,        shot.velocity, shot.radius, shot.gravity,
            shot.damage, owner,         team,        static_cast<std::uint16_t>(ticks)};
}

std::optional<Contact> Projectile::fly(const Probe& walls, TickRate rate) {
    constexpr Fixed fastest = 500;
    --ticks_left;
    velocity.y = clamp(velocity.y - rate.per_tick(gravity), -fastest, fastest);
    const Vec2 way = rate.per_tick(velocity);
    const Vec2 end{clamp(position.x + way.x, -coordinate_limit, coordinate_limit),
                   clamp(position.y + way.y, -coordinate_limit, coordinate_limit)};
    const std::optional<Contact> wall = walls.through_one_way().ray(position, end);
    position = wall ? position + normalized(way) * wall->distance : end;
    return wall;
}

}  // namespace footwork
