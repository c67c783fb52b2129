#pragma once

#include <footwork/collision/gravity.hpp>
#include <footwork/core/event.hpp>
#include <footwork/presentation/animator.hpp>

#include "view/sprites.hpp"

namespace footwork::app {

/// What the simulation says of a hero or an enemy after a tick.
struct Bearing {
    Point feet;
    /// Of its body when it stands.
    Point size;
    double facing = 1;
    Pose pose;
    /// Changes whenever it enters a state, even the same one again.
    int entries = 0;
    double opacity = 1;
    /// The way that its feet point. `size` and `facing` are as it sees them.
    Gravity gravity = Gravity::down;
};

/// One character as it is shown: its clip, and the squash and flash that events give it.
class Actor {
public:
    /// `sprites` must outlive it.
    Actor(const Sprites& sprites, const Bearing& bearing)
        : sprites_(&sprites), bearing_(bearing), previous_feet_(bearing.feet) {}

    void after_tick(const Sprites& sprites, const Bearing& bearing);
    void react(const Event& event);
    void update(double seconds);
    void draw(Canvas& canvas, double blend) const;

    [[nodiscard]] const Bearing& bearing() const { return bearing_; }
    [[nodiscard]] Point feet(double blend) const;
    [[nodiscard]] Point middle(double blend) const;
    /// For a picture that stands on its feet, faces its way and is `size` large.
    [[nodiscard]] Placing placing(double blend, Point size) const;
    /// Whether a foot came down during the last `update`.
    [[nodiscard]] bool stepped() const { return animator_.footsteps() > 0; }

private:
    const Sprites* sprites_;
    Bearing bearing_;
    Point previous_feet_;
    Animator animator_;
    /// Above zero it is tall and thin, below it short and wide.
    double stretch_ = 0;
    double flash_ = 0;
};

}  // namespace footwork::app
