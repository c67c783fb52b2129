#include <gtest/gtest.h>

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include "footwork/jolt/start.hpp"

namespace footwork {
namespace {

TEST(JoltStart, KeepsAFactoryThatIsAlreadyThere) {
    ASSERT_FALSE(start_jolt());
    const JPH::Factory* first = JPH::Factory::sInstance;
    ASSERT_FALSE(start_jolt());
    EXPECT_EQ(JPH::Factory::sInstance, first);
}

TEST(JoltStart, StartsAgainAfterTheCallerShutsJoltDown) {
    ASSERT_FALSE(start_jolt());
    JPH::UnregisterTypes();
    delete JPH::Factory::sInstance;
    JPH::Factory::sInstance = nullptr;

    ASSERT_FALSE(start_jolt());
    EXPECT_NE(JPH::Factory::sInstance->Find("SphereShapeSettings"), nullptr);
}

}  // namespace
}  // namespace footwork
