#pragma once

#include <functional>
#include <vector>

#include "third_person/touches.hpp"

namespace footwork::third_person {

/// The solids round a capsule, as they are now or were earlier in the tick. It measures the whole
/// capsule against both sides and every edge of each triangle, so that nothing is glossed over.
class Surroundings {
public:
    /// An overlap of no more than this is left alone.
    static constexpr float snug = 0.0005F;

    /// `world` must outlive it.
    Surroundings(const World& world, float radius, float height, float tick_seconds)
        : world_(world), radius_(radius), height_(height), seconds_(tick_seconds) {}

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
    [[nodiscard]] bool is_loose(SolidId solid) const;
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
    struct Gathered {
        Solid now;
        /// At the moment of `go_to`.
        Solid then;
        /// Round wherever it was in the tick.
        Box3 range;
    };

    [[nodiscard]] Capsule capsule_at(Vec3 feet) const {
        return Capsule::standing_at(feet, radius_, height_);
    }
    [[nodiscard]] float travel_of(const Solid& solid, Vec3 feet) const;
    [[nodiscard]] const Solid* find(SolidId solid) const;

    const World& world_;
    float radius_;
    float height_;
    float seconds_;
    std::vector<Gathered> solids_;
    std::vector<Touch> touches_;
};

}  // namespace footwork::third_person
