#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <footwork/solve/solve.hpp>

namespace footwork {

/// A change of one tuning value with which a level was solved.
struct Fix {
    /// Such as "jump.height" or "dash.enabled". A switch reads as 0 or 1.
    std::string key;
    double from = 0;
    double to = 0;
    bool is_switch = false;
    /// The length of the win.
    std::size_t ticks = 0;
};

struct Fixes {
    /// Values by how little they change, and then moves.
    std::vector<Fix> found;
    std::int64_t ticks_simulated = 0;
};

/// Tries each value and move that could get a hero with `tuning` past `blocked`. A value is the
/// nearest to its present one, in steps of 0.05, with which a short search wins. `make_game` gives
/// the same game with another hero.
[[nodiscard]] Fixes find_fixes(const HeroTuning& tuning, const Blocked& blocked,
                               const std::function<Game(const HeroTuning&)>& make_game,
                               const SearchLimits& limits = {.budget = 2'000'000});

}  // namespace footwork
