#pragma once

#include <footwork/core/tick_rate.hpp>

namespace footwork {

/// The part of a jump that is still to come. All zero when no jump is rising.
struct Rise {
    /// At constant speed, whether or not the button is held: what the shortest tap gets.
    Fixed coast_seconds;
    /// Then under `thrust`, for as long as the button stays held.
    Fixed powered_seconds;
    Fixed thrust;
    /// Then slowed by this, to the apex.
    Fixed braking;

    friend constexpr bool operator==(const Rise&, const Rise&) = default;
};

/// A jump in designers' terms, in tiles and seconds.
struct JumpShape {
    /// Rise of the feet with the button held.
    Fixed height = 3;
    /// Rise after the shortest tap. At or above `height`, every jump is full.
    Fixed tap_height = 1;
    /// Take-off to apex of a held jump.
    Fixed rise_seconds = 0.35;
    /// How hard letting go brakes the rise. The nearest value that fits the other three is used.
    Fixed release_gravity = 200;

    /// The same feel at another height.
    [[nodiscard]] JumpShape with_height(Fixed other) const;
};

/// How a jump rises. It is a curve in time, so its heights are the same at every tick rate.
struct JumpArc {
    Fixed launch_speed;
    Rise rise;

    [[nodiscard]] static JumpArc shaped(const JumpShape& shape);
    /// A throw to `height` under `gravity` that no button changes.
    [[nodiscard]] static JumpArc thrown(Fixed height, Fixed gravity);
};

}  // namespace footwork
