#pragma once

#include <array>
#include <cstdint>

#include <footwork/core/input.hpp>
#include <footwork/core/space.hpp>
#include <footwork/core/tick_rate.hpp>

namespace footwork {

/// Turns button changes that come at any time into one `Input` a tick. A press shorter than a
/// tick, or between two ticks, is held for one tick; two such presses come out as two.
class InputLatch {
public:
    /// Call on every press and release. Repeats of the same value, as from key repeat, do nothing.
    void set(Button button, bool held);
    /// Axes from -1 to 1.
    void set_stick(double x, double y) { input_.set_stick(x, y); }
    /// Lets go of everything, as when the window loses focus.
    void release_all() { *this = {}; }

    /// The input for the next tick. Call once a tick.
    [[nodiscard]] Input take();

private:
    Input input_;
    Buttons physical_;
    std::array<std::uint8_t, button_count> changes_due_{};
};

/// Turns frames of any length into fixed ticks. It reads no clock: you pass the time in.
///
///     for (int due = driver.advance(frame_seconds); due > 0; --due) step(latch.take());
///     draw(driver.interpolate(position_before_last_step, position));
class FrameDriver {
public:
    /// After a stall, at most `catch_up_seconds` are simulated and the rest is dropped.
    explicit FrameDriver(TickRate rate = {}, double catch_up_seconds = 0.25)
        : rate_(rate), catch_up_seconds_(catch_up_seconds) {}

    /// How many ticks to run for a frame of this length.
    [[nodiscard]] int advance(double frame_seconds);
    /// How far the frame is between the last two ticks, from 0 to 1.
    [[nodiscard]] double blend() const { return owed_ticks_ < 0 ? 0 : owed_ticks_; }
    /// Where to draw something, in tiles, given its place before and after the last tick.
    [[nodiscard]] Point interpolate(Vec2 previous, Vec2 current) const;

private:
    TickRate rate_;
    double catch_up_seconds_;
    double owed_ticks_ = 0;
};

}  // namespace footwork
