#pragma once

#include "games/view.hpp"

namespace footwork::app::climbing {

/// Turns the mouse, the sticks and the arrow keys into the hammer's target.
class Hand {
public:
    /// The mouse's travel, in window points, that moves the target a metre at sensitivity 1.
    static constexpr double points_per_metre = 110;

    /// Starts again with the target at `aim`.
    void reset(Point aim);
    void point(const Pointer& pointer, double reach);
    /// The next tick's input. `held` gives the left stick and the keys.
    [[nodiscard]] Input steer(const Input& held, double reach, double tick_seconds);

private:
    Point target_;
    Point aim_;
    /// How long the hand took to get from `aim_` to `target_`.
    double lead_seconds_ = 0;
    bool on_stick_ = false;
};

}  // namespace footwork::app::climbing
