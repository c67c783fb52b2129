#include "third_person/queries.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollidePointResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

namespace footwork::third_person {
namespace {

/// Keeps the first surface that the ball is moving toward.
class FirstBlocker final : public JPH::CastShapeCollector {
public:
    explicit FirstBlocker(Vec3 along) : direction_(to_jolt(normalized(along))) {}

    void AddHit(const JPH::ShapeCastResult& hit) override {
        const JPH::Vec3 inward = hit.mPenetrationAxis.NormalizedOr(direction_);
        if (hit.mFraction >= share || inward.Dot(direction_) < 1e-4F) return;
        share = hit.mFraction;
        UpdateEarlyOutFraction(share);
    }

    float share = 1;

private:
    JPH::Vec3 direction_;
};

/// Calls `query(cast, settings, start)` with the sweep of a ball that meets both sides of a mesh.
template <class Query>
void with_ball(Vec3 from, Vec3 along, float radius, const Query& query) {
    const JPH::SphereShape ball(radius);
    ball.SetEmbedded();
    JPH::ShapeCastSettings settings;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    const JPH::RVec3 start = to_jolt_point(from);
    query(
        JPH::RShapeCast(&ball, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(start), to_jolt(along)),
        settings, start);
}

}  // namespace

bool fills(const World& world, SolidId solid, Vec3 point) {
    const JPH::TransformedShape shape =
        world.system->GetBodyInterface().GetTransformedShape(JPH::BodyID(solid));
    JPH::AnyHitCollisionCollector<JPH::CollidePointCollector> inside;
    shape.CollidePoint(to_jolt_point(point), inside);
    return inside.HadHit() && !shape.mShape->MustBeStatic();
}

float sweep_against(const JPH::TransformedShape& shape, Vec3 from, Vec3 along, float radius) {
    FirstBlocker first(along);
    with_ball(from, along, radius, [&](const auto&... cast) { shape.CastShape(cast..., first); });
    return first.share;
}

void cast_ball(const World& world, Vec3 from, Vec3 along, float radius,
               JPH::CastShapeCollector& collector) {
    const Filters filters(world);
    with_ball(from, along, radius, [&](const auto&... cast) {
        world.system->GetNarrowPhaseQuery().CastShape(cast..., collector, filters.broad,
                                                      filters.layers, filters);
    });
}

std::optional<RayHit> World::ray(Vec3 from, Vec3 along) const {
    const JPH::RRayCast cast(to_jolt_point(from), to_jolt(along));
    const Filters filters(*this);
    JPH::RayCastResult hit;
    if (!system->GetNarrowPhaseQuery().CastRay(cast, hit, filters.broad, filters.layers, filters)) {
        return std::nullopt;
    }
    const JPH::BodyLockRead lock(system->GetBodyLockInterface(), hit.mBodyID);
    if (!lock.Succeeded()) return std::nullopt;
    const Vec3 normal = from_jolt(lock.GetBody().GetWorldSpaceSurfaceNormal(
        hit.mSubShapeID2, cast.GetPointOnRay(hit.mFraction)));
    return RayHit{hit.mFraction, dot(normal, along) > 0 ? -normal : normal,
                  hit.mBodyID.GetIndexAndSequenceNumber()};
}

float World::sweep(Vec3 from, Vec3 along, float radius) const {
    if (along == Vec3{}) return 1;
    FirstBlocker first(along);
    cast_ball(*this, from, along, radius, first);
    return first.share;
}

float World::clearance(Vec3 point, float limit) const {
    const JPH::SphereShape ball(limit);
    ball.SetEmbedded();
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    JPH::ClosestHitCollisionCollector<JPH::CollideShapeCollector> deepest;
    const JPH::RVec3 centre = to_jolt_point(point);
    const Filters filters(*this);
    system->GetNarrowPhaseQuery().CollideShape(&ball, JPH::Vec3::sOne(),
                                               JPH::RMat44::sTranslation(centre), settings, centre,
                                               deepest, filters.broad, filters.layers, filters);
    return deepest.HadHit() ? std::max(0.0F, limit - deepest.mHit.mPenetrationDepth) : limit;
}

// Jolt's trigonometry gives the same bits everywhere; the system's does not.
Vec3 direction_of(float yaw) {
    // Whole quarter turns are taken out first, so that the four axes come out exact.
    const float quarters = std::round(yaw / 90);
    Vec3 direction{0, 0, -1};
    if (const float rest = yaw - quarters * 90; rest != 0) {
        JPH::Vec4 sine;
        JPH::Vec4 cosine;
        JPH::Vec4::sReplicate(JPH::DegreesToRadians(rest)).SinCos(sine, cosine);
        direction = {-sine.GetX(), 0, -cosine.GetX()};
    }
    for (int turn = static_cast<int>(quarters) & 3; turn > 0; --turn) {
        direction = {direction.z, 0, -direction.x};
    }
    return direction;
}

float yaw_of(Vec3 direction) {
    if (direction.x == 0) return direction.z > 0 ? 180 : 0;
    if (direction.z == 0) return direction.x > 0 ? -90 : 90;
    return JPH::RadiansToDegrees(JPH::ATan2(-direction.x, -direction.z));
}

float wrap_degrees(float degrees) {
    if (degrees > -180 && degrees <= 180) return degrees;
    return degrees - 360 * std::ceil((degrees - 180) / 360);
}

}  // namespace footwork::third_person
