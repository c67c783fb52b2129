#pragma once

#include <footwork/third_person/world.hpp>

namespace footwork::third_person {

/// The line from the hero to its camera, and the ball that goes out along it.
struct CameraArm {
    Vec3 anchor;
    Vec3 along;
    float radius = 0;
    /// What is narrower than this hides too little of the hero to matter.
    float breadth = 0;

    [[nodiscard]] Vec3 at(float share) const { return anchor + along * share; }
    /// How far out, from 0 to 1, the ball can be: before all that is broad, and in nothing.
    [[nodiscard]] float free_share(const World& world) const;

    /// What the hero is expected to do while the camera glides the arm's whole length.
    struct Outlook {
        float seconds = 0;
        Vec3 move;
        /// The share of `move` that it has room for.
        float open = 1;
        float degrees = 0;
    };
    /// How far out the ball can be now, and still get in front of what is about to come between.
    [[nodiscard]] float foreseen_share(const World& world, const Outlook& outlook) const;
};

}  // namespace footwork::third_person
