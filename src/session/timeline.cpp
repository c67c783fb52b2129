#include <footwork/session/timeline.hpp>

#include <algorithm>

namespace footwork::session {

Timeline::Timeline(Simulation& simulation, Replay replay)
    : simulation_(&simulation), replay_(std::move(replay)) {
    keep_snapshot();
}

void Timeline::keep_snapshot() {
    if (tick_ != snapshots_.size() * spacing_) return;
    snapshots_.push_back(simulation_->snapshot());
    // Thinning them out keeps a long session within bounds.
    constexpr std::size_t most = 4096;
    if (snapshots_.size() < most) return;
    for (std::size_t index = 1; index < most / 2; ++index)
        snapshots_[index] = std::move(snapshots_[2 * index]);
    snapshots_.resize(most / 2);
    spacing_ *= 2;
}

void Timeline::play(const Input& input) {
    replay_.truncate(tick_);
    snapshots_.resize(std::min(snapshots_.size(), tick_ / spacing_ + 1));
    simulation_->step({&input, 1});
    if (!replay_.add({&input, 1}, simulation_->hash())) return;
    ++tick_;
    keep_snapshot();
}

bool Timeline::advance() {
    if (tick_ == replay_.ticks()) return false;
    simulation_->step(replay_.inputs(++tick_));
    if (!first_difference_ && !replay_.agrees(tick_, simulation_->hash()))
        first_difference_ = tick_;
    keep_snapshot();
    return true;
}

void Timeline::seek(std::size_t tick) {
    tick = std::min(tick, replay_.ticks());
    const std::size_t nearest = std::min(tick / spacing_, snapshots_.size() - 1);
    if (tick < tick_ || nearest * spacing_ > tick_) {
        simulation_->restore(snapshots_[nearest]);
        tick_ = nearest * spacing_;
    }
    while (tick_ < tick) advance();
}

}  // namespace footwork::session
