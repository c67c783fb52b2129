#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <footwork/third_person/world.hpp>

namespace footwork::third_person {

inline JPH::Vec3 to_jolt(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
inline JPH::RVec3 to_jolt_point(Vec3 point) { return JPH::RVec3(to_jolt(point)); }
/// From a `Vec3` or an `RVec3`.
template <class Vector>
Vec3 from_jolt(const Vector& vector) {
    return {static_cast<float>(vector.GetX()), static_cast<float>(vector.GetY()),
            static_cast<float>(vector.GetZ())};
}

/// What is solid in a `World`, in the three forms that Jolt's queries ask for.
class Filters final : public JPH::BodyFilter {
public:
    explicit Filters(const World& world)
        : broad(world.system->GetDefaultBroadPhaseLayerFilter(layer_of(world))),
          layers(world.system->GetDefaultLayerFilter(layer_of(world))),
          ignored_(world.ignored) {}

    static JPH::ObjectLayer layer_of(const World& world) {
        return static_cast<JPH::ObjectLayer>(world.layer);
    }

    [[nodiscard]] bool ShouldCollide(const JPH::BodyID& id) const override {
        return id != ignored_;
    }
    [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override {
        return !body.IsSensor();
    }

    JPH::DefaultBroadPhaseLayerFilter broad;
    JPH::DefaultObjectLayerFilter layers;

private:
    JPH::BodyID ignored_;
};

/// Whether `point` is within a solid that has a volume, as a mesh has not.
[[nodiscard]] bool fills(const World& world, SolidId solid, Vec3 point);

/// `World::sweep` for one shape.
[[nodiscard]] float sweep_against(const JPH::TransformedShape& shape, Vec3 from, Vec3 along,
                                  float radius);

/// Sweeps a ball. The points of its hits are relative to `from`.
void cast_ball(const World& world, Vec3 from, Vec3 along, float radius,
               JPH::CastShapeCollector& collector);

}  // namespace footwork::third_person
