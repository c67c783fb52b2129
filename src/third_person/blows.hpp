#pragma once

#include <algorithm>

#include <footwork/combat/health.hpp>
#include <footwork/third_person/body.hpp>

namespace footwork::third_person {

/// An event has room for two coordinates: x and the height.
inline Vec2 event_place(Vec3 point) {
    const auto within = [](float value) {
        return Fixed{std::clamp<double>(value, -coordinate_limit, coordinate_limit)};
    };
    return {within(point.x), within(point.y)};
}

/// Turns a body to face a blow from `from`, and throws it the other way.
inline void knock_back(BodyState& body, Vec3 from, double speed) {
    const Vec3 toward = horizontal(from - body.position);
    if (toward != Vec3{}) body.yaw = yaw_of(toward);
    body.velocity = direction_of(body.yaw) * -static_cast<float>(speed) + upward(body.velocity.y);
}

/// Slows a knocked body evenly, so that it stops as its stun ends. Returns the tick's stride.
inline Vec3 skid(BodyState& body, const Health& health) {
    const Vec3 before = horizontal(body.velocity);
    const Vec3 after = before - before / std::max<float>(health.stun_ticks, 1);
    body.velocity = after + upward(body.velocity.y);
    return (before + after) / 2;
}

}  // namespace footwork::third_person
