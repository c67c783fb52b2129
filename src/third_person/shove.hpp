#pragma once

#include "third_person/surroundings.hpp"

#include <footwork/third_person/body.hpp>

namespace footwork::third_person {

/// Moves a body as the world makes it: with its ground, away from moving solids, and out of
/// whatever it is in. Where there is no way out it marks the body `crushed`, and leaves it be.
class Shover {
public:
    /// `around` must outlive it. `least_rise` is that of a walkable normal.
    Shover(Surroundings& around, float radius, float height, float tick_seconds, float least_rise)
        : around_(around),
          radius_(radius),
          height_(height),
          seconds_(tick_seconds),
          least_rise_(least_rise) {}

    /// Plays the tick that the world has just had again, in parts too short to skip a surface.
    /// Sets `carried`, and returns how far the body was pushed besides.
    Vec3 carry_and_push(BodyState& state);
    /// For a body that may have been put inside something.
    void free_if_inside(BodyState& state, float allowed_depth);
    /// Frees a crushed body once there is room close by.
    void release(BodyState& state);

private:
    /// Where a body at `feet` ends up, after a part of a tick in which things moved by `travel`.
    [[nodiscard]] std::optional<Vec3> give_way(Vec3 feet, float travel, bool grounded);

    Surroundings& around_;
    float radius_;
    float height_;
    float seconds_;
    float least_rise_;
};

}  // namespace footwork::third_person
