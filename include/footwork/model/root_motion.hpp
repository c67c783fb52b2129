#pragma once

#include <vector>

#include <footwork/model/model.hpp>

namespace footwork {

/// How far a clip takes its character over the ground.
struct RootMotion {
    float seconds = 0;
    /// From where it starts, at even steps of time. Empty for a clip that stays where it is.
    std::vector<Vec3> places;

    /// At a `share` of the clip, from 0 to 1.
    [[nodiscard]] Vec3 at(double share) const;
};

/// The level motion of the highest node that `clip` leaves somewhere else, for a model put at
/// `root`. With a `Character`'s `fit` as the root, it is in metres and ahead is -Z.
[[nodiscard]] RootMotion root_motion(const Model& model, const Model::Clip& clip,
                                     const Affine& root = {});

}  // namespace footwork
