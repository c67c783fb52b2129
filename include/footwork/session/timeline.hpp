#pragma once

#include <any>
#include <optional>
#include <vector>

#include <footwork/replay/replay.hpp>
#include <footwork/session/simulation.hpp>

namespace footwork::session {

/// A simulation's past, and for a replay its future, so that it can be put at any tick.
class Timeline {
public:
    /// Starts from where `simulation` is now, which must outlive this. A replay that has ticks in
    /// it is one to show.
    Timeline(Simulation& simulation, Replay replay);

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] std::size_t tick() const { return tick_; }
    /// The first tick played so far that was not as the replay has it.
    [[nodiscard]] std::optional<std::size_t> first_difference() const { return first_difference_; }

    /// Plays a new tick, in place of whatever came after this one.
    void play(const Input& input);
    /// Plays the replay's next tick. False at its end.
    bool advance();
    /// Goes to `tick`, or to the end if that is sooner.
    void seek(std::size_t tick);

private:
    void keep_snapshot();

    Simulation* simulation_;
    Replay replay_;
    std::size_t tick_ = 0;
    std::optional<std::size_t> first_difference_;
    /// One for every `spacing_` ticks from 0. The rest are simulated again from those.
    std::vector<std::any> snapshots_;
    std::size_t spacing_ = 8;
};

}  // namespace footwork::session
