#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>
#include <Jolt/Physics/Collision/ObjectLayer.h>

namespace footwork {

/// The collision layers of a world of our own: moving bodies meet terrain, and nothing else meets.
/// Pass one object as all three filters of `PhysicsSystem::Init`; it must outlive the system.
class TerrainLayers final : public JPH::BroadPhaseLayerInterface,
                            public JPH::ObjectVsBroadPhaseLayerFilter,
                            public JPH::ObjectLayerPairFilter {
public:
    static constexpr JPH::ObjectLayer terrain = 0;
    static constexpr JPH::ObjectLayer moving = 1;

    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 2; }

    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return JPH::BroadPhaseLayer(static_cast<JPH::BroadPhaseLayer::Type>(layer));
    }

    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer a, JPH::BroadPhaseLayer b) const override {
        return a != b.GetValue();
    }

    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
        return a != b;
    }

#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
    [[nodiscard]] const char* GetBroadPhaseLayerName(JPH::BroadPhaseLayer layer) const override {
        return layer.GetValue() == terrain ? "terrain" : "moving";
    }
#endif
};

}  // namespace footwork
