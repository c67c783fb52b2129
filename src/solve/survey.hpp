#pragma once

#include <span>
#include <vector>

#include <footwork/solve/solve.hpp>

#include "solve/chart.hpp"
#include "solve/ledger.hpp"

namespace footwork::solver {

/// What roaming a whole level found.
struct Survey {
    std::int64_t ticks = 0;
    /// Whether it ran out of places before it ran out of ticks.
    bool complete = false;
    std::vector<Vec2> places;
    std::vector<Vec2> footings;
    /// The indices of the things that some run collected.
    std::vector<std::size_t> collected;
    /// States from which there may be no win, each unlike those before it. Only those of
    /// `Cause::place` say what is cut off. The route of a restart ends at the death.
    std::vector<SoftLock> suspects;
    /// Whether there were too many to list.
    bool has_more_suspects = false;
};

/// `route` and those in `ledger` are known to be playable, and take the survey past whatever was
/// hard to find.
[[nodiscard]] Survey survey(const Game& game, const Chart& chart, std::span<const Input> route,
                            const Ledger& ledger, const SearchLimits& limits);

}  // namespace footwork::solver
