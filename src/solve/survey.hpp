#pragma once

#include <span>
#include <vector>

#include <footwork/solve/solve.hpp>

#include "solve/chart.hpp"

namespace footwork::solver {

/// What roaming a whole level found.
struct Survey {
    std::int64_t ticks = 0;
    /// Whether it ran out of places before it ran out of ticks.
    bool complete = false;
    std::vector<Vec2> places;
    /// The indices of the things that some run collected.
    std::vector<std::size_t> collected;
    /// Places with no known way on to something that is needed, each unlike those before it.
    std::vector<SoftLock> suspects;
};

/// `route` is known to be playable, and takes the survey past whatever was hard to find.
[[nodiscard]] Survey survey(const Game& game, const Chart& chart, std::span<const Input> route,
                            const SearchLimits& limits);

}  // namespace footwork::solver
