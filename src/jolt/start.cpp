#include "footwork/jolt/start.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include <mutex>

namespace footwork {
namespace {

bool cpu_can_run_jolt() {
#if FOOTWORK_JOLT_NEEDS_AVX2 && defined(__GNUC__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
#else
    return true;
#endif
}

}  // namespace

std::optional<Error> start_jolt() {
    if (!cpu_can_run_jolt()) {
        return Error{.message =
                         "this build of Jolt Physics needs a processor with AVX2; "
                         "build Jolt with USE_AVX2 off to run it here"};
    }
    if (!JPH::VerifyJoltVersionID()) {
        return Error{.message =
                         "the Jolt Physics library is not the version, or lacks the options, "
                         "that Footwork was compiled with; rebuild Footwork against it"};
    }

    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
#ifndef JPH_DISABLE_CUSTOM_ALLOCATOR
    if (JPH::Allocate == nullptr) {
        JPH::RegisterDefaultAllocator();
    }
#endif
    // On the heap, because Jolt's usual shutdown code deletes it.
    if (JPH::Factory::sInstance == nullptr) {
        JPH::Factory::sInstance = new JPH::Factory();
    }
    if (JPH::Factory::sInstance->Find("SphereShapeSettings") == nullptr) {
        JPH::RegisterTypes();
    }
    return std::nullopt;
}

}  // namespace footwork
