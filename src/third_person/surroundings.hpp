#pragma once

#include "third_person/queries.hpp"

#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

#include <functional>
#include <vector>

#include <footwork/third_person/tuning.hpp>

#include "third_person/touches.hpp"

namespace footwork::third_person {

/// The solids round a capsule, as they are now or were earlier in the tick. It measures the whole
/// capsule against both sides and every edge of each triangle, so that nothing is glossed over.
class Surroundings {
public:
    /// An overlap of no more than this is left alone.
    static constexpr float snug = 0.0005F;

    Surroundings(const World& world, const BodyTuning& tuning, float tick_seconds);

    /// Whether a solid that moved in this tick may have met a capsule at `feet`.
    [[nodiscard]] bool is_stirred(Vec3 feet);
    /// Takes the solids within `reach` of a capsule at `feet`. The rest of the class asks of those.
    void gather(Vec3 feet, float reach);
    /// The farthest that a solid is taken to move in one tick.
    [[nodiscard]] float longest_travel() const;
    /// The farthest that any surface near `feet` did move in this tick.
    [[nodiscard]] float travel_near(Vec3 feet) const;
    /// Puts each moving solid where it was when this share of the tick had passed.
    void go_to(float share);
    /// Where a point in a solid's own space is, if that solid was gathered.
    [[nodiscard]] std::optional<Vec3> point_of(SolidId solid, Vec3 own) const;
    /// Degrees that a solid turned to the left in this tick.
    [[nodiscard]] float turn_of(SolidId solid) const;

    /// The surfaces within `margin`, the deepest first and without seams, until the next call.
    std::span<Touch> touches(Vec3 feet, float margin);
    [[nodiscard]] float depth_at(Vec3 feet);
    /// Whether the capsule is wholly inside the hollow of a closed mesh that can move.
    [[nodiscard]] bool is_shut_in(Vec3 feet) const;
    /// Whether the capsule's axis can go straight there, through no surface but those it starts in.
    [[nodiscard]] bool has_way(Vec3 from, Vec3 to, bool through_movers = false) const;

    /// Where the surfaces that the capsule is in push it to, if that is within `reach`. Those whose
    /// normal rises less than `least_rise` push it level, and not up themselves.
    [[nodiscard]] std::optional<Vec3> pushed_out(Vec3 feet, float reach, float least_rise = 0);
    /// The nearest free place within `reach` that `accepts` takes.
    [[nodiscard]] std::optional<Vec3> nearest_room(Vec3 feet, float reach,
                                                   const std::function<bool(Vec3)>& accepts);

private:
    /// How a body moved in this tick.
    struct Motion {
        JPH::RVec3 centre;
        JPH::Quat rotation;
        JPH::Vec3 shift;
        /// An axis times radians.
        JPH::Vec3 turn;
    };
    struct Solid {
        JPH::TransformedShape shape;
        Motion motion;
        JPH::EMotionType type;

        [[nodiscard]] bool moves() const {
            return !motion.shift.IsNearZero() || !motion.turn.IsNearZero();
        }
    };

    [[nodiscard]] JPH::AABox box_round(Vec3 feet, float margin) const;
    [[nodiscard]] Motion motion_of(const JPH::Body& body) const;
    [[nodiscard]] float travel_of(const Motion& motion, Vec3 feet) const;
    [[nodiscard]] const Solid* find(SolidId solid) const;
    template <class Visit>
    void for_each_body(const JPH::AABox& box, const Visit& visit);

    World world_;
    Filters filters_;
    float radius_;
    float half_height_;
    float seconds_;
    JPH::Ref<JPH::CapsuleShape> capsule_;
    JPH::Ref<JPH::CapsuleShape> axis_;
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> bodies_;
    std::vector<Solid> solids_;
    std::vector<Touch> touches_;
};

}  // namespace footwork::third_person
