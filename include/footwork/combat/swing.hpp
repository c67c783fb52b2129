#pragma once

#include <cstdint>

#include <footwork/core/tick_rate.hpp>

namespace footwork {

enum class SwingPhase : std::uint8_t { wind_up, active, recovery, over };

/// The timing of an attack. Only its active window hurts.
struct Swing {
    Fixed wind_up_seconds = 0.05;
    Fixed active_seconds = 0.1;
    Fixed recovery_seconds = 0.15;

    [[nodiscard]] constexpr Fixed seconds() const {
        return wind_up_seconds + active_seconds + recovery_seconds;
    }
    /// The phase during tick number `tick` of the swing, from 0. At least one tick is active.
    [[nodiscard]] SwingPhase phase(int tick, TickRate rate) const;
};

/// The `Hit::swing` to use after `previous`; never 0.
constexpr std::uint8_t next_swing(std::uint8_t previous) {
    return static_cast<std::uint8_t>(previous % 255 + 1);
}

}  // namespace footwork
