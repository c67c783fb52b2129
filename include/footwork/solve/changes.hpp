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
    /// Reached before, and not now. The win is lost too if it has become another kind of win.
    std::vector<std::size_t> lost;
    std::vector<SequenceBreak> breaks;
    /// Reached now, and not before.
    std::vector<std::size_t> opened;
    /// Places in the earlier solution's `landmarks` of what is no longer in the level. A room among
    /// them is a loss.
    std::vector<std::size_t> removed;
    /// Places in the later solution's `soft_locks` of those that were not there before.
    std::vector<std::size_t> new_soft_locks;
    /// Whether the route is under half as long as it was.
    bool has_shortcut = false;
};

/// `later` should have been solved with `earlier` as its baseline. Rooms are matched by name. In
/// a room, things are matched by place or by name, so each may be moved or renamed, and all may be
/// moved together.
[[nodiscard]] ReachChanges changes_between(const Solution& earlier, const Solution& later);

}  // namespace footwork
