#pragma once

namespace footwork {

/// The pulse of an orb or a lamp: from dark to `brightest` and back, for ever.
struct Glow {
    /// Above zero.
    double brightest = 15;
    /// Brightness gained or lost in a second.
    double rate = 2;

    /// From 0 to `brightest`. It is 0 at time 0.
    [[nodiscard]] double brightness(double seconds) const;
};

}  // namespace footwork
