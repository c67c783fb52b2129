#include <footwork/third_person/world.hpp>

#include <algorithm>

#include "third_person/touches.hpp"

namespace footwork::third_person {

void World::cast(const Capsule& capsule, Vec3 along, const Physics::TakeHit& take) const {
    each_solid(swept(capsule.box(), along),
               [&](const Solid& solid) { physics_->cast(solid, capsule, along, take); });
}

float World::sweep(const Capsule& capsule, Vec3 along) const {
    if (along == Vec3{}) return 1;
    FirstBlocker first{normalized(along)};
    cast(capsule, along, std::ref(first));
    return first.share;
}

float World::depth(const Capsule& capsule) const {
    std::vector<Touch> touches;
    each_solid(capsule.box(),
               [&](const Solid& solid) { physics_->overlap(solid, capsule, 0, touches); });
    float deepest = 0;
    for (const Touch& touch : touches) deepest = std::max(deepest, touch.depth);
    return deepest;
}

float World::clearance(Vec3 point, float limit) const {
    return std::max(0.0F, limit - depth({point, limit}));
}

}  // namespace footwork::third_person
