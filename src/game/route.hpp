#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <footwork/core/tick_rate.hpp>

namespace footwork::game {

/// Seconds in the steps of a `Fixed`, with room for any length of play.
using Time = std::int64_t;

constexpr Time time_at(std::uint32_t tick, TickRate rate) {
    return Time{tick} * Fixed::scale / rate.hertz();
}

/// A repeating journey through stops, as a function of time.
class Route {
public:
    struct Pace {
        Fixed speed = 1;
        /// The pause at each end, or at the start of a loop.
        Fixed wait_seconds;
        /// From the last stop straight to the first, instead of back the way it came.
        bool loops = false;
    };

    /// Stays put.
    Route() = default;
    /// `stops` are offsets from where it starts.
    Route(std::span<const Vec2> stops, const Pace& pace);

    [[nodiscard]] bool moves() const { return !legs_.empty(); }
    /// How long one round takes; 0 if it stays put.
    [[nodiscard]] Time period() const { return moves() ? legs_.back().end : 0; }
    [[nodiscard]] Fixed speed() const { return speed_; }
    [[nodiscard]] Vec2 offset_at(Time time) const;

private:
    struct Leg {
        Vec2 from;
        Vec2 to;
        Time start;
        Time end;
    };

    void add_leg(Vec2 to, Time duration);

    std::vector<Leg> legs_;
    Fixed speed_;
};

}  // namespace footwork::game
