#pragma once

#include <optional>

#include <footwork/third_person/body.hpp>

#include "third_person/touches.hpp"

namespace footwork::third_person {

/// What the capsule's round foot would come to rest on.
struct Support {
    /// How far below it is.
    float drop = 0;
    Vec3 point;
    /// From `point` toward the middle of the foot.
    Vec3 normal;
    SolidId solid = no_solid;
};

/// Finds floors and stair treads. Steps are judged by the height of the tread and never by how
/// the capsule rolls over it, so the step height does not depend on the radius.
class GroundSense {
public:
    /// `world` must outlive it.
    GroundSense(const World& world, const Body& body);

    [[nodiscard]] bool walkable(Vec3 normal) const { return normal.y >= least_rise_; }
    /// The least upward part of a walkable normal.
    [[nodiscard]] float least_rise() const { return least_rise_; }

    /// The nearest thing within `reach` below `feet`; of several equally near, the flattest.
    [[nodiscard]] std::optional<Support> below(Vec3 feet, float reach) const;
    /// `below` for a foot that still rests on the same plane of `solid`, at the cost of one ray.
    [[nodiscard]] std::optional<Support> still_on(SolidId solid, Vec3 normal, Vec3 feet) const;
    /// The height of a floor just past a steep contact, if it is at most a step above `footing`.
    [[nodiscard]] std::optional<float> tread(Vec3 point, Vec3 normal, float footing) const;
    /// Whether a foot on a steep contact is rounding the edge of a stair, and not of a cliff. One
    /// that is `climbing` needs no floor below, so that it gets out of a gap.
    [[nodiscard]] bool on_stair_edge(const Support& support, Vec3 feet, float footing,
                                     bool climbing) const;
    /// The ground that steep surfaces make between them, if the way down them is no steeper than
    /// the limit.
    [[nodiscard]] std::optional<Support> cradle(std::span<Touch> touches, Vec3 feet) const;

private:
    const World& world_;
    float radius_;
    float step_height_;
    float least_rise_;
};

}  // namespace footwork::third_person
