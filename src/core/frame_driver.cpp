#include <footwork/core/frame_driver.hpp>

#include <algorithm>
#include <cmath>

namespace footwork {

void InputLatch::set(Button button, bool held) {
    if (physical_.has(button) == held) return;
    physical_.set(button, held);
    // A long queue, as from tapping while the game is paused, would fire presses much later.
    constexpr int longest_queue = 5;
    std::uint8_t& due = changes_due_[static_cast<std::size_t>(button)];
    if (++due > longest_queue) due -= 2;
}

Input InputLatch::take() {
    for (std::size_t index = 0; index < changes_due_.size(); ++index) {
        if (changes_due_[index] == 0) continue;
        --changes_due_[index];
        const auto button = static_cast<Button>(index);
        input_.buttons.set(button, !input_.buttons.has(button));
    }
    return input_;
}

int FrameDriver::advance(double frame_seconds) {
    if (!(frame_seconds > 0)) return 0;
    const double longest = std::max(catch_up_seconds_, rate_.tick_seconds());
    owed_ticks_ += std::min(frame_seconds, longest) * rate_.hertz();
    // Frames that add up to a whole tick must not fall short of it by rounding.
    constexpr double rounding = 1e-9;
    const double due = std::floor(owed_ticks_ + rounding);
    owed_ticks_ -= due;
    return static_cast<int>(due);
}

Point FrameDriver::interpolate(Vec2 previous, Vec2 current) const {
    return {std::lerp(previous.x.to_double(), current.x.to_double(), blend()),
            std::lerp(previous.y.to_double(), current.y.to_double(), blend())};
}

}  // namespace footwork
