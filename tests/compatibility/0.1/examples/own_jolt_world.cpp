// The third-person hero and its camera in a Jolt world that is yours: you make the bodies and run
// the physics, and the hero walks up your stairs. Link footwork::jolt and footwork::jolt_physics.
#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <cstdio>

#include <footwork/jolt/start.hpp>
#include <footwork/third_person/camera.hpp>

namespace {

namespace fw = footwork;
namespace tp = footwork::third_person;

/// The hero meets whatever your filters let this layer collide with.
constexpr JPH::ObjectLayer solid_layer = 0;

struct OneTree final : JPH::BroadPhaseLayerInterface {
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 1; }
    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(
        JPH::ObjectLayer /*layer*/) const override {
        return JPH::BroadPhaseLayer(0);
    }
#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
    [[nodiscard]] const char* GetBroadPhaseLayerName(
        JPH::BroadPhaseLayer /*layer*/) const override {
        return "all";
    }
#endif
};

/// What your engine already has.
struct Physics {
    Physics() { system.Init(64, 0, 64, 64, tree, any_tree, any_pair); }

    void add_box(JPH::RVec3Arg centre, JPH::Vec3Arg half_size) {
        system.GetBodyInterface().CreateAndAddBody(
            {new JPH::BoxShape(half_size), centre, JPH::Quat::sIdentity(), JPH::EMotionType::Static,
             solid_layer},
            JPH::EActivation::DontActivate);
    }
    void update(float seconds) { system.Update(seconds, 1, &allocator, &jobs); }

    OneTree tree;
    JPH::ObjectVsBroadPhaseLayerFilter any_tree;
    JPH::ObjectLayerPairFilter any_pair;
    JPH::TempAllocatorMalloc allocator;
    JPH::JobSystemSingleThreaded jobs{JPH::cMaxPhysicsJobs};
    JPH::PhysicsSystem system;
};

int fail(const fw::Error& error) {
    std::fprintf(stderr, "%s\n", error.text().c_str());
    return 1;
}

}  // namespace

int main() {
    // It skips whatever of Jolt your engine has already set up.
    if (const auto error = fw::start_jolt()) return fail(*error);

    Physics physics;
    physics.add_box({0, -0.5F, 0}, {50, 0.5F, 50});
    for (const float step : {1.0F, 2.0F, 3.0F, 4.0F})
        physics.add_box({0, 0.25F * step - 0.125F, -21 - 0.5F * step}, {2, 0.125F, 20});

    auto hero = tp::Hero::create({&physics.system, &physics.allocator, solid_layer});
    if (!hero) return fail(hero.error());
    hero->spawn({0, 0, 0});
    tp::Camera camera;
    fw::Events events;

    constexpr float tick_seconds = 1.0F / 60;
    for (int tick = 0; tick < 120; ++tick) {
        physics.update(tick_seconds);
        const tp::HeroState before = hero->state();
        events.clear();
        hero->step({.buttons = {fw::Button::up, fw::Button::run}}, events);
        // In a game, once a drawn frame.
        camera.follow(hero->world(), tp::CameraTarget::between(before, hero->state()),
                      tick_seconds);
    }

    const fw::Vec3 feet = hero->state().body.position;
    const fw::Vec3 eye = camera.viewpoint().position;
    std::printf("The hero is at (%.2f, %.2f, %.2f), seen from (%.2f, %.2f, %.2f)\n", feet.x, feet.y,
                feet.z, eye.x, eye.y, eye.z);
    return feet.y > 0.99F && eye.z > feet.z ? 0 : 1;
}
