#pragma once

#include <footwork/third_person/world.hpp>

namespace footwork::third_person {

inline constexpr float degrees_a_radian = 57.29578F;

/// About `axis`, by as many radians as that is long.
[[nodiscard]] Quaternion rotation_by(Vec3 axis);
/// `inner` is applied first.
[[nodiscard]] Quaternion after(Quaternion outer, Quaternion inner);
[[nodiscard]] constexpr Quaternion inverse(Quaternion turn) {
    return {-turn.x, -turn.y, -turn.z, turn.w};
}
[[nodiscard]] constexpr Vec3 rotated(Quaternion turn, Vec3 vector) {
    const Vec3 axis{turn.x, turn.y, turn.z};
    const Vec3 twice = cross(axis, vector) * 2;
    return vector + twice * turn.w + cross(axis, twice);
}

}  // namespace footwork::third_person
