#include "hammer/hand.hpp"

#include <algorithm>

#include <footwork/core/point.hpp>

namespace footwork::app::climbing {

void Hand::reset(Point aim) {
    *this = {};
    target_ = aim;
    aim_ = aim;
}

void Hand::point(const Pointer& pointer, double reach) {
    constexpr double longest_lead = 0.07;
    lead_seconds_ = std::min(lead_seconds_ + pointer.seconds, longest_lead);

    // The right stick places the target outright, back to the centre as it is let go.
    const bool tilted = pointer.right_stick != Point{};
    const Point moved = Point{pointer.motion.x, -pointer.motion.y} * (1 / points_per_metre);
    target_ = limited(tilted || on_stick_ ? pointer.right_stick * reach : target_ + moved, reach);
    on_stick_ = tilted;
}

Input Hand::steer(const Input& held, double reach, double tick_seconds) {
    constexpr double nudge_speed = 3.5;
    const Point nudge =
        limited(to_point({held.horizontal(), held.vertical()}), 1) * (nudge_speed * tick_seconds);
    target_ = limited(target_ + nudge, reach);

    // A slow frame's motion is shared among its ticks, so a move is as fast at any frame rate.
    aim_ = aim_ + (target_ - aim_) * (tick_seconds / std::max(lead_seconds_, tick_seconds));
    lead_seconds_ = std::max(lead_seconds_ - tick_seconds, 0.0);
    return {.aim = to_vec2(aim_)};
}

}  // namespace footwork::app::climbing
