#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <footwork/solve/solve.hpp>

namespace footwork {

/// Something that can now be reached without what it used to need.
struct SequenceBreak {
    /// Its place in the later solution's `landmarks`.
    std::size_t landmark = 0;
    /// The flags and moves that were held there before, and no longer need to be.
    std::vector<std::string> without;
};

/// How what can be reached has changed. Indices are places in the later solution's `landmarks`.
struct ReachChanges {
    /// Reached before, and not now.
    std::vector<std::size_t> lost;
    std::vector<SequenceBreak> breaks;
    /// Reached now, and not before.
    std::vector<std::size_t> opened;
    /// Places in the earlier solution's `landmarks` of what is no longer in the level.
    std::vector<std::size_t> removed;
};

/// `later` should have been solved with `earlier` as its baseline. Rooms are matched by name, and
/// things by room, role and name, and then by place.
[[nodiscard]] ReachChanges changes_between(const Solution& earlier, const Solution& later);

}  // namespace footwork
