#include "third_person/surroundings.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <algorithm>

namespace footwork::third_person {
namespace {

/// In metres a second. A surface that is faster may pass through a body unseen.
constexpr float fastest_surface = 200;
/// A gap this much narrower than the capsule still takes it.
constexpr float tight_fit = 0.002F;

/// Hands each hit of a Jolt query to a function.
template <class Base, class Visit>
class Visiting final : public Base {
public:
    explicit Visiting(const Visit& visit) : visit_(visit) {}
    void AddHit(const typename Base::ResultType& hit) override { visit_(hit); }

private:
    const Visit& visit_;
};

/// Whether every line out from `point`, level or upward, crosses the mesh an odd number of times.
bool encloses(const JPH::TransformedShape& mesh, Vec3 point) {
    const JPH::AABox bounds = mesh.GetWorldSpaceBounds();
    if (!bounds.Contains(to_jolt(point))) return false;
    JPH::RayCastSettings settings;
    settings.SetBackFaceMode(JPH::EBackFaceMode::CollideWithBackFaces);
    // Askew, so that none runs through an edge of a box. A box is often made with no bottom.
    constexpr int level_lines = 16;
    for (int line = 0; line <= level_lines; ++line) {
        const Vec3 level = direction_of(360.0F / level_lines * static_cast<float>(line) + 7.3F);
        const Vec3 out = level + upward(line < level_lines ? 0.013F : 9);
        JPH::AllHitCollisionCollector<JPH::CastRayCollector> crossings;
        mesh.CastRay({to_jolt_point(point), to_jolt(out) * bounds.GetSize().Length()}, settings,
                     crossings);
        if (crossings.mHits.size() % 2 == 0) return false;
    }
    return true;
}

}  // namespace

Surroundings::Surroundings(const World& world, const BodyTuning& tuning, float tick_seconds)
    : world_(world),
      filters_(world),
      radius_(static_cast<float>(tuning.radius)),
      half_height_(static_cast<float>(tuning.height / 2)),
      seconds_(tick_seconds),
      capsule_(new JPH::CapsuleShape(std::max(half_height_ - radius_, 1e-4F), radius_)),
      axis_(new JPH::CapsuleShape(capsule_->GetHalfHeightOfCylinder(), radius_ / 10)) {}

JPH::AABox Surroundings::box_round(Vec3 feet, float margin) const {
    const JPH::Vec3 middle = to_jolt(feet + upward(half_height_));
    const JPH::Vec3 half{radius_ + margin, half_height_ + margin, radius_ + margin};
    return {middle - half, middle + half};
}

Surroundings::Motion Surroundings::motion_of(const JPH::Body& body) const {
    return {body.GetCenterOfMassPosition(), body.GetRotation(), body.GetLinearVelocity() * seconds_,
            body.GetAngularVelocity() * seconds_};
}

float Surroundings::travel_of(const Motion& motion, Vec3 feet) const {
    const JPH::Vec3 arm(to_jolt_point(feet + upward(half_height_)) - motion.centre);
    return motion.shift.Length() + motion.turn.Cross(arm).Length() +
           motion.turn.Length() * half_height_;
}

template <class Visit>
void Surroundings::for_each_body(const JPH::AABox& box, const Visit& visit) {
    bodies_.Reset();
    world_.system->GetBroadPhaseQuery().CollideAABox(box, bodies_, filters_.broad, filters_.layers);
    // Jolt's order and its own boxes depend on the past, which a snapshot does not hold.
    std::sort(bodies_.mHits.begin(), bodies_.mHits.end());
    for (const JPH::BodyID id : bodies_.mHits) {
        const JPH::BodyLockRead lock(world_.system->GetBodyLockInterface(), id);
        if (lock.SucceededAndIsInBroadPhase() && filters_.ShouldCollide(id) &&
            filters_.ShouldCollideLocked(lock.GetBody()) &&
            lock.GetBody().GetWorldSpaceBounds().Overlaps(box)) {
            visit(lock.GetBody());
        }
    }
}

float Surroundings::longest_travel() const { return fastest_surface * seconds_; }

bool Surroundings::is_stirred(Vec3 feet) {
    if (world_.system->GetNumActiveBodies(JPH::EBodyType::RigidBody) == 0) return false;
    bool stirred = false;
    for_each_body(box_round(feet, longest_travel()), [&](const JPH::Body& body) {
        if (stirred || !body.IsActive()) return;
        stirred =
            body.GetWorldSpaceBounds().Overlaps(box_round(feet, travel_of(motion_of(body), feet)));
    });
    return stirred;
}

void Surroundings::gather(Vec3 feet, float reach) {
    solids_.clear();
    for_each_body(box_round(feet, reach), [&](const JPH::Body& body) {
        solids_.push_back({body.GetTransformedShape(), motion_of(body), body.GetMotionType()});
    });
}

float Surroundings::travel_near(Vec3 feet) const {
    float farthest = 0;
    for (const Solid& solid : solids_) farthest = std::max(farthest, travel_of(solid.motion, feet));
    return farthest;
}

void Surroundings::go_to(float share) {
    for (Solid& solid : solids_) {
        if (!solid.moves()) continue;
        const auto& [centre, rotation, shift, turn] = solid.motion;
        const JPH::Quat back = JPH::Quat::sRotation(turn.NormalizedOr(JPH::Vec3::sAxisY()),
                                                    turn.Length() * (share - 1));
        solid.shape.mShapePositionCOM = centre + shift * (share - 1);
        solid.shape.mShapeRotation = back * rotation;
    }
}

const Surroundings::Solid* Surroundings::find(SolidId solid) const {
    const auto found = std::ranges::find(solids_, JPH::BodyID(solid),
                                         [](const Solid& each) { return each.shape.mBodyID; });
    return found != solids_.end() ? &*found : nullptr;
}

std::optional<Vec3> Surroundings::point_of(SolidId solid, Vec3 own) const {
    const Solid* const found = find(solid);
    if (found == nullptr) return std::nullopt;
    return from_jolt(found->shape.GetWorldTransform() * to_jolt(own));
}

float Surroundings::turn_of(SolidId solid) const {
    const Solid* const found = find(solid);
    return found != nullptr ? JPH::RadiansToDegrees(found->motion.turn.GetY()) : 0;
}

std::span<Touch> Surroundings::touches(Vec3 feet, float margin) {
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    settings.mMaxSeparationDistance = margin;
    const JPH::RVec3 middle = to_jolt_point(feet + upward(half_height_));
    const JPH::AABox box = box_round(feet, margin);
    touches_.clear();
    for (const Solid& solid : solids_) {
        if (!solid.shape.GetWorldSpaceBounds().Overlaps(box)) continue;
        const auto note = [&](const JPH::CollideShapeResult& hit) {
            touches_.push_back({from_jolt(hit.mContactPointOn2),
                                -normalized(from_jolt(hit.mPenetrationAxis)), hit.mPenetrationDepth,
                                solid.shape.mBodyID.GetIndexAndSequenceNumber(), solid.moves(),
                                solid.type == JPH::EMotionType::Dynamic});
        };
        Visiting<JPH::CollideShapeCollector, decltype(note)> collector(note);
        solid.shape.CollideShape(capsule_, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(middle),
                                 settings, middle, collector);
    }
    std::ranges::stable_sort(touches_, std::greater{}, &Touch::depth);
    auto kept = touches_.begin();
    for (const Touch& touch : touches_) {
        const auto hides = [&](const Touch& nearer) {
            return nearer.solid == touch.solid && is_seam(touch, nearer, radius_);
        };
        if (std::none_of(touches_.begin(), kept, hides)) *kept++ = touch;
    }
    return {touches_.begin(), kept};
}

float Surroundings::depth_at(Vec3 feet) {
    const std::span<const Touch> found = touches(feet, 0);
    return found.empty() ? 0 : found.front().depth;
}

bool Surroundings::is_shut_in(Vec3 feet) const {
    return std::ranges::any_of(solids_, [&](const Solid& solid) {
        return solid.type != JPH::EMotionType::Static &&
               encloses(solid.shape, feet + upward(half_height_));
    });
}

bool Surroundings::has_way(Vec3 from, Vec3 to, bool through_movers) const {
    JPH::ShapeCastSettings settings;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    const JPH::RVec3 start = to_jolt_point(from + upward(half_height_));
    const JPH::RShapeCast cast(axis_, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(start),
                               to_jolt(to - from));
    bool open = true;
    const auto note = [&](const JPH::ShapeCastResult& hit) { open = open && hit.mFraction == 0; };
    for (const Solid& solid : solids_) {
        if (!open || (through_movers && solid.type != JPH::EMotionType::Static)) continue;
        Visiting<JPH::CastShapeCollector, decltype(note)> collector(note);
        solid.shape.CastShape(cast, settings, start, collector);
    }
    return open;
}

std::optional<Vec3> Surroundings::pushed_out(Vec3 feet, float reach, float least_rise) {
    Vec3 place = feet;
    float allowed = 0;
    // Far from the origin a float cannot make so small a move.
    const float near_enough = snug + length(feet) * 2 * std::numeric_limits<float>::epsilon();
    for (int round = 0; round < 12 && length(place - feet) <= reach; ++round) {
        const std::span<Touch> found = touches(place, radius_ / 30);
        if (found.empty() || found.front().depth <= allowed + near_enough) return place;
        for (Touch& touch : found) {
            touch.depth -= allowed;
            if (touch.normal.y <= 0 || touch.normal.y >= least_rise) continue;
            touch.depth /= length(horizontal(touch.normal));
            touch.normal = normalized(horizontal(touch.normal));
        }
        const std::optional<Vec3> move = nearest_free_move(found, {});
        if (move && length(*move) <= 8 * reach) {
            // Short moves, since what lies farther off has not been looked at.
            place += *move * std::min(1.0F, radius_ / 2 / length(*move));
        } else if (allowed == 0) {
            allowed = tight_fit;
        } else {
            break;
        }
    }
    return std::nullopt;
}

std::optional<Vec3> Surroundings::nearest_room(Vec3 feet, float reach,
                                               const std::function<bool(Vec3)>& accepts) {
    std::optional<Vec3> nearest;
    const auto try_near = [&](Vec3 guess) {
        const std::optional<Vec3> place = pushed_out(guess, radius_);
        if (place && length(*place - feet) <= (nearest ? length(*nearest - feet) : reach) &&
            !is_shut_in(*place) && accepts(*place)) {
            nearest = place;
        }
    };
    try_near(feet);
    for (float distance = 0; !nearest && distance < reach;) {
        distance = std::min(std::max(distance * 1.25F, distance + radius_ / 2), reach);
        try_near(feet + upward(distance));
        for (int way = 0; way < 8; ++way) {
            const Vec3 level = direction_of(45.0F * static_cast<float>(way));
            try_near(feet + level * distance);
            try_near(feet + normalized(level + upward(1)) * distance);
        }
    }
    return nearest;
}

}  // namespace footwork::third_person
