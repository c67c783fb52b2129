#include "third_person/camera_arm.hpp"

#include "third_person/queries.hpp"

#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>

#include <algorithm>
#include <vector>

namespace footwork::third_person {
namespace {

/// How many moments of an outlook are looked at.
constexpr int looks = 6;
/// A turn is not expected to go on for more degrees than this.
constexpr float longest_turn = 40;

float share_of_outlook(int look) { return static_cast<float>(look) / looks; }

CameraArm arm_at(const CameraArm& arm, const CameraArm::Outlook& outlook, int look) {
    const float ahead = share_of_outlook(look);
    const float degrees = std::clamp(outlook.degrees * ahead, -longest_turn, longest_turn);
    const JPH::Quat turn =
        JPH::Quat::sRotation(JPH::Vec3::sAxisY(), JPH::DegreesToRadians(degrees));
    return {arm.anchor + outlook.move * std::min(ahead, outlook.open),
            from_jolt(turn * to_jolt(arm.along)), arm.radius, arm.breadth};
}

/// As `foreseen_share`, for one body that keeps its speed. The arm is moved back in its place.
float share_before(const JPH::Body& body, const CameraArm& arm, const CameraArm::Outlook& outlook) {
    const JPH::Vec3 size = body.GetShape()->GetLocalBounds().GetSize();
    if (size.Dot(JPH::Vec3::sOne()) - size.ReduceMin() - size.ReduceMax() < arm.breadth) return 1;
    const JPH::TransformedShape shape = body.GetTransformedShape();
    const Vec3 centre = from_jolt(body.GetCenterOfMassPosition());
    const JPH::Vec3 spin = body.GetAngularVelocity();
    float share = 1;
    Vec3 last = arm.anchor;
    for (int look = 1; look <= looks; ++look) {
        const float seconds = outlook.seconds * share_of_outlook(look);
        const JPH::Quat back =
            JPH::Quat::sRotation(spin.NormalizedOr(JPH::Vec3::sAxisY()), -spin.Length() * seconds);
        const CameraArm then = arm_at(arm, outlook, look);
        const Vec3 anchor =
            centre +
            from_jolt(back * (to_jolt(then.anchor - centre) - body.GetLinearVelocity() * seconds));
        // By then it will be pushing the hero along.
        if (sweep_against(shape, last, anchor - last, arm.radius) < 1) break;
        const float free =
            sweep_against(shape, anchor, from_jolt(back * to_jolt(then.along)), arm.radius);
        share = std::min(share, free + share_of_outlook(look - 1));
        last = anchor;
    }
    return share;
}

/// Whether what the arm meets at `point` hides a quarter of a ring round that point from the hero.
/// The corner of a wall does; a pole, a rail or a rope does not.
bool is_broad(const World& world, const CameraArm& arm, Vec3 point) {
    constexpr int spokes = 12;
    const Vec3 right = normalized(cross(arm.along, upward(1)));
    const Vec3 up = normalized(cross(right, arm.along));
    int in_a_row = 0;
    for (int spoke = 0; spoke < spokes + 2 && in_a_row < 3; ++spoke) {
        const Vec3 out = direction_of(360.0F / spokes * (static_cast<float>(spoke) + 0.5F));
        const Vec3 line = point + (right * out.x + up * out.z) * arm.breadth - arm.anchor;
        const bool hidden =
            world.ray(arm.anchor, line + normalized(line) * arm.breadth).has_value();
        in_a_row = hidden ? in_a_row + 1 : 0;
    }
    return in_a_row == 3;
}

}  // namespace

float CameraArm::free_share(const World& world) const {
    if (along == Vec3{}) return 1;
    JPH::AllHitCollisionCollector<JPH::CastShapeCollector> met;
    cast_ball(world, anchor, along, radius, met);
    met.Sort();

    float share = 1;
    std::vector<float> thin;
    Vec3 last_thin;
    for (const JPH::ShapeCastResult& hit : met.mHits) {
        if (dot(normalized(from_jolt(hit.mPenetrationAxis)), normalized(along)) < 1e-4F) continue;
        const Vec3 point = anchor + from_jolt(hit.mContactPointOn2);
        if (!thin.empty() && length(point - last_thin) < breadth / 4) continue;
        if (is_broad(world, *this, point)) {
            share = hit.mFraction;
            break;
        }
        thin.push_back(hit.mFraction);
        last_thin = point;
    }
    // From close behind, anything hides the hero.
    while (!thin.empty() && world.clearance(at(share), radius) < radius * 0.98F) {
        share = thin.back();
        thin.pop_back();
    }
    return share;
}

float CameraArm::foreseen_share(const World& world, const Outlook& outlook) const {
    float share = 1;
    const bool moves = outlook.move != Vec3{} || outlook.degrees != 0;
    for (int look = 1; moves && share_of_outlook(look - 1) < share; ++look)
        share = std::min(
            share, arm_at(*this, outlook, look).free_share(world) + share_of_outlook(look - 1));

    const Filters filters(world);
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> bodies;
    world.system->GetBroadPhaseQuery().CollideSphere(to_jolt(anchor), 2 * length(along), bodies,
                                                     filters.broad, filters.layers);
    for (const JPH::BodyID id : bodies.mHits) {
        const JPH::BodyLockRead lock(world.system->GetBodyLockInterface(), id);
        if (lock.SucceededAndIsInBroadPhase() && lock.GetBody().IsActive() &&
            filters.ShouldCollide(id) && filters.ShouldCollideLocked(lock.GetBody())) {
            share = std::min(share, share_before(lock.GetBody(), *this, outlook));
        }
    }
    return share;
}

}  // namespace footwork::third_person
