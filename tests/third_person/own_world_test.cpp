#include <Jolt/Jolt.h>

#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <footwork/jolt/start.hpp>
#include <footwork/third_person/conformance.hpp>

#include "yard.hpp"

namespace footwork::third_person {
namespace {

using enum Button;

constexpr JPH::ObjectLayer solid_layer = 3;
constexpr JPH::ObjectLayer ghost_layer = 4;

struct OneTree final : JPH::BroadPhaseLayerInterface {
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 1; }
    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(
        JPH::ObjectLayer /*layer*/) const override {
        return JPH::BroadPhaseLayer(0);
    }
};

struct NoGhosts final : JPH::ObjectLayerPairFilter {
    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
        return a != ghost_layer && b != ghost_layer;
    }
};

/// A world as a user would have it, of Jolt's own boxes.
class UsersWorld : public ::testing::Test {
protected:
    static void SetUpTestSuite() { ASSERT_FALSE(start_jolt()); }

    UsersWorld() {
        system.Init(64, 0, 64, 64, tree, any_tree, pairs);
        add_box({-50, -1, -50}, {50, 0, 50});
    }

    JPH::BodyID add_box(Vec3 low, Vec3 high, JPH::ObjectLayer layer = solid_layer,
                        bool sensor = false) {
        const Vec3 half = (high - low) / 2;
        const Vec3 centre = low + half;
        JPH::BodyCreationSettings box(new JPH::BoxShape({half.x, half.y, half.z}),
                                      {centre.x, centre.y, centre.z}, JPH::Quat::sIdentity(),
                                      JPH::EMotionType::Static, layer);
        box.mIsSensor = sensor;
        return system.GetBodyInterface().CreateAndAddBody(box, JPH::EActivation::DontActivate);
    }

    void hold(Hero& hero, Buttons buttons, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) hero.step({buttons}, events);
    }

    OneTree tree;
    JPH::ObjectVsBroadPhaseLayerFilter any_tree;
    NoGhosts pairs;
    JPH::TempAllocatorMalloc allocator;
    JPH::PhysicsSystem system;
    World world{&system, &allocator, solid_layer};
    Events events;
};

TEST_F(UsersWorld, JoltConforms) {
    std::unique_ptr<JPH::PhysicsSystem> made;
    const auto make_world = [&](std::span<const Block> blocks) {
        made = std::make_unique<JPH::PhysicsSystem>();
        made->Init(64, 0, 64, 64, tree, any_tree, pairs);
        for (const auto& [box, velocity] : blocks) {
            const auto [x, y, z] = box.size() / 2;
            const Vec3 centre = box.centre();
            JPH::BodyCreationSettings body(
                new JPH::BoxShape({x, y, z}), {centre.x, centre.y, centre.z},
                JPH::Quat::sIdentity(),
                velocity == Vec3{} ? JPH::EMotionType::Static : JPH::EMotionType::Kinematic,
                solid_layer);
            body.mLinearVelocity = {velocity.x, velocity.y, velocity.z};
            made->GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::Activate);
        }
        return World{made.get(), &allocator, solid_layer};
    };
    EXPECT_EQ(check_world(make_world), std::vector<std::string>{});

    // One that forgets how its platforms move does not.
    const auto faults = check_world([&](std::span<const Block> blocks) {
        std::vector<Block> still(blocks.begin(), blocks.end());
        still.front().velocity = {};
        return make_world(still);
    });
    ASSERT_FALSE(faults.empty());
    EXPECT_TRUE(faults.front().starts_with("how far a platform carries")) << faults.front();
}

TEST_F(UsersWorld, HeroesThatShareAControllerDoNotDisturbEachOther) {
    add_box({-5, 0, -4}, {5, 0.3F, -1});
    const HeroController controller;
    HeroState alone = controller.spawn(world, {});
    HeroState first = alone;
    HeroState second = controller.spawn(world, {3, 1, -2}, 90, 2);
    for (int tick = 0; tick < 90; ++tick) controller.step(alone, {{up}}, world, events);
    for (int tick = 0; tick < 90; ++tick) {
        controller.step(first, {{up}}, world, events);
        controller.step(second, {{left, jump}}, world, events);
    }
    EXPECT_EQ(first.hash(), alone.hash());
    EXPECT_NEAR(first.body.position.y, 0.3, 0.001);
}

TEST_F(UsersWorld, TheHeroObeysItsLayersAndPassesThroughSensors) {
    add_box({-5, 0, -2}, {5, 3, -1}, ghost_layer);
    add_box({-5, 0, -4}, {5, 3, -3}, solid_layer, true);
    add_box({-5, 0, -7}, {5, 3, -6});
    Hero hero = *Hero::create(world);
    hold(hero, {up, run}, 200);
    EXPECT_NEAR(hero.state().body.position.z, -5.7, 0.001);
    EXPECT_NEAR(hero.state().body.position.y, 0, 0.001);
}

TEST_F(UsersWorld, TheStepHeightHoldsOnConvexShapesToo) {
    add_box({-9, 0, -30}, {9, 0.39F, -1});
    add_box({-9, 0, 1}, {9, 0.41F, 30});
    for (const double radius : {0.2, 0.3, 0.5}) {
        for (const int hertz : {30, 240}) {
            Tuning tuning;
            tuning.body.radius = radius;
            Hero hero = *Hero::create(world, tuning, {TickRate(hertz)});
            hold(hero, {up}, 2 * hertz);
            EXPECT_NEAR(hero.state().body.position.y, 0.39, 0.001) << radius << ' ' << hertz;
            hold(hero, {down, run}, 3 * hertz);
            EXPECT_NEAR(hero.state().body.position.y, 0, 0.001) << radius << ' ' << hertz;
            EXPECT_NEAR(hero.state().body.position.z, 1 - radius, 0.03) << radius << ' ' << hertz;
        }
    }
    EXPECT_EQ(events.count(EventKind::land), 0);
}

TEST_F(UsersWorld, AHeroWhoseFloorIsRemovedFalls) {
    const JPH::BodyID ledge = add_box({-1, 2, -1}, {1, 3, 1});
    Hero hero = *Hero::create(world);
    hero.spawn(upward(3));
    hold(hero, {}, 5);
    EXPECT_EQ(hero.state().body.ground, ledge.GetIndexAndSequenceNumber());
    system.GetBodyInterface().RemoveBody(ledge);
    system.GetBodyInterface().DestroyBody(ledge);
    hold(hero, {}, 60);
    EXPECT_NEAR(hero.state().body.position.y, 0, 0.001);
}

TEST_F(UsersWorld, AStillHeroDoesNotStickToOneThatTouchedIt) {
    Tuning tuning = classic();
    tuning.run.speed = 8;
    Hero still = *Hero::create(world, tuning, {.id = 1, .solid_to_others = true});
    Hero other = *Hero::create(world, tuning, {.id = 2, .solid_to_others = true});
    other.spawn({0, 0, 2});
    const auto both = [&](Buttons buttons) {
        for (int tick = 0; tick < 100; ++tick) {
            hold(other, buttons, 1);
            hold(still, {}, 1);
        }
    };
    both({up});
    EXPECT_NEAR(other.state().body.position.z, 0.6, 0.025);
    both({down, run});
    EXPECT_LT(length(still.state().body.position), 0.001);
}

TEST_F(UsersWorld, ASwingLandsOnASolidTargetButNotOnOneThatHugsAWall) {
    add_box({0.3F, 0, -1.3F}, {0.9F, 1, -0.7F});
    add_box({-2, 0, -0.7F}, {-0.1F, 3, -0.69F});
    Hero hero = *Hero::create(world);
    hold(hero, {attack}, 5);
    EXPECT_TRUE(hero.strike({0.6F, 0, -1}, 0.3F, 1));
    EXPECT_FALSE(hero.strike({-0.2F, 0, -1}, 0.3F, 1.8F));
}

TEST_F(UsersWorld, AHeroGoesToTheNearestRoomFromABlockThatAppearsOrIsSpawnedIn) {
    Hero hero = *Hero::create(world);
    add_box({-3, 0, -3}, {1, 9, 3});
    hold(hero, {}, 20);
    EXPECT_LT(length(hero.state().body.position - Vec3{1.3F, 0, 0}), 0.3);
    hero.spawn({-2, 0, 0});
    EXPECT_LT(hero.state().body.position.x, -3.299);

    add_box({-49, -1, -49}, {49, 49, 49});
    hold(hero, {up, jump}, 5);
    EXPECT_EQ(events.count(EventKind::crush), 1);
}

TEST(Hero, NeedsAWorld) { EXPECT_FALSE(Hero::create({})); }

}  // namespace
}  // namespace footwork::third_person
