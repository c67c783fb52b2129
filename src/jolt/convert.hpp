#pragma once

#include <Jolt/Jolt.h>

#include <footwork/model/geometry.hpp>

namespace footwork::third_person {

inline JPH::Vec3 to_jolt(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
inline JPH::RVec3 to_jolt_point(Vec3 point) { return JPH::RVec3(to_jolt(point)); }
/// From a `Vec3` or an `RVec3`.
template <class Vector>
Vec3 from_jolt(const Vector& vector) {
    return {static_cast<float>(vector.GetX()), static_cast<float>(vector.GetY()),
            static_cast<float>(vector.GetZ())};
}

}  // namespace footwork::third_person
