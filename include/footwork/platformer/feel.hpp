#pragma once

#include <string>
#include <vector>

#include <footwork/platformer/controller.hpp>

namespace footwork {

/// One move, made at full speed.
struct MoveFeel {
    std::string name;
    /// How far the feet rise.
    double height = 0;
    /// How far they have gone sideways, and how long it has been, when back at the starting height.
    double reach = 0;
    double seconds = 0;
    /// The feet after each tick, from where the move began.
    std::vector<Vec2> path;
};

/// The most that any mix of moves achieves, and how. The course is level ground at y = 0 that ends
/// at x = 0: in a sheer wall for a ledge, or in a sheer pit with ground of the same height beyond.
struct Feat {
    /// In tiles, rounded down to hundredths.
    double size = 0;
    /// The search was cut short, as when one wall can be climbed for ever, so more may be possible.
    bool at_least = false;
    /// A hero that is spawned at `start` and given `inputs` ends up standing on the far side.
    Vec2 start;
    std::vector<Input> inputs;
};

/// What a tuning comes to in play, in tiles and seconds.
struct Feel {
    /// Of a plain held jump.
    double jump_height = 0;
    double air_time = 0;
    double top_speed = 0;
    double time_to_top_speed = 0;
    double stopping_distance = 0;
    Feat highest_ledge;
    Feat widest_gap;
    /// Each built-in move that is switched on.
    std::vector<MoveFeel> moves;
};

/// Measures by running the controller itself. The ledge and the gap are searched for over every
/// timing of every button that an enabled state listens to, so your own states count too.
[[nodiscard]] Feel measure_feel(const HeroController& controller);

}  // namespace footwork
