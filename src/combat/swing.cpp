#include <footwork/combat/swing.hpp>

#include <algorithm>

namespace footwork {

SwingPhase Swing::phase(int tick, TickRate rate) const {
    const int first_active = rate.ticks(wind_up_seconds);
    const int first_recovery =
        std::max(first_active + 1, rate.ticks(wind_up_seconds + active_seconds));
    if (tick < first_active) return SwingPhase::wind_up;
    if (tick < first_recovery) return SwingPhase::active;
    return tick < rate.ticks(seconds()) ? SwingPhase::recovery : SwingPhase::over;
}

}  // namespace footwork
