#include <footwork/platformer/jump_arc.hpp>

#include <optional>

namespace footwork {
namespace {

/// One tick at the slowest rate, so that the shortest tap is the same jump at every rate.
constexpr Fixed tap_seconds = Fixed::from_raw(Fixed::scale / TickRate::slowest + 1);

/// Solves for the arc that coasts through a tap, is powered for a while, and is then braked by a
/// given gravity: the tap's height fixes the launch, and the full height and time fix the power.
class Solution {
public:
    Solution(const JumpShape& shape, Fixed braking)
        : braking_(braking), time_(shape.rise_seconds - tap_seconds) {
        const Fixed lead = braking * tap_seconds;
        launch_ = hypot(lead, sqrt_product(braking, shape.tap_height * 2)) - lead;
        const Fixed height = shape.height - launch_ * tap_seconds;
        surplus_ = braking * time_ * time_ - height * 2;
        slowing_ = braking * time_ - launch_;
    }

    /// The powered time is `surplus_ / slowing_`, and grows with the braking.
    [[nodiscard]] bool powered_too_briefly() const {
        return surplus_ <= 0 || surplus_ < slowing_ * (time_ / 5);
    }
    [[nodiscard]] bool powered_too_long() const {
        return surplus_ > 0 && surplus_ > slowing_ * time_;
    }

    [[nodiscard]] JumpArc arc() const {
        const Fixed powered = surplus_ / slowing_;
        const Fixed speed_at_end = braking_ * (time_ - powered);
        return {launch_, {tap_seconds, powered, (speed_at_end - launch_) / powered, braking_}};
    }

private:
    Fixed braking_;
    Fixed time_;
    Fixed launch_;
    Fixed surplus_;
    Fixed slowing_;
};

}  // namespace

JumpShape JumpShape::with_height(Fixed other) const {
    if (height <= 0) return {.height = other, .tap_height = other, .rise_seconds = rise_seconds};
    const Fixed seconds = scaled(rise_seconds, sqrt(other), greater(sqrt(height), 0.1));
    return {other, scaled(lesser(tap_height, height), other, height), seconds, release_gravity};
}

JumpArc JumpArc::thrown(Fixed height, Fixed gravity) {
    return {sqrt_product(gravity, height * 2), {.braking = gravity}};
}

JumpArc JumpArc::shaped(const JumpShape& wanted) {
    if (wanted.height <= 0) return {};
    JumpShape shape = wanted;
    // Any quicker, and the accelerations would not fit a Fixed.
    shape.rise_seconds = clamp(shape.rise_seconds, greater(0.1, sqrt(shape.height) / 25), 2);

    Fixed low = 0.001;
    Fixed high = 7000;
    Fixed braking = clamp(shape.release_gravity, low, high);
    std::optional<JumpArc> nearest;
    const bool starts_low = Solution{shape, braking}.powered_too_briefly();
    const bool varies = shape.tap_height < shape.height * Fixed{0.98};
    for (int halvings = 0; varies && halvings < 30; ++halvings, braking = (low + high) / 2) {
        const Solution solution{shape, braking};
        const bool too_brief = solution.powered_too_briefly();
        const bool fits = !too_brief && !solution.powered_too_long();
        if (fits) nearest = solution.arc();
        if (fits && halvings == 0) break;
        (too_brief || (fits && !starts_low) ? low : high) = braking;
    }
    if (nearest) return *nearest;
    return thrown(shape.height,
                  greater(shape.height * 2 / shape.rise_seconds / shape.rise_seconds, 0.001));
}

}  // namespace footwork
