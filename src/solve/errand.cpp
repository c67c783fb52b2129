#include "solve/errand.hpp"

#include <algorithm>
#include <utility>

namespace footwork::solver {

std::vector<Box> Errand::Aims::boxes(const Game& game, const Chart& chart) const {
    std::vector<Box> all = areas;
    for (const std::size_t thing : things) all.push_back(chart.setups()[thing].box);
    // Far enough in for the middle of the body, which is what enters a room.
    if (room) all.push_back(game.level().rooms[*room].bounds.grown(-1));
    return all;
}

Errand::Errand(GameSearch from, const Aims& aims, Guide& guide)
    : inner_(std::move(from)),
      aims_(&aims),
      guide_(&guide),
      haul_at_start_(inner_.game().state().haul) {}

bool Errand::has_arrived() const {
    const Game& game = inner_.game();
    const Box body = game.hero().body.box();
    const bool has_collected = game.state().haul.collected != haul_at_start_.collected;
    return aims_->room == game.room() ||
           std::ranges::any_of(aims_->areas, [&](const Box& area) { return area.touches(body); }) ||
           (has_collected && std::ranges::any_of(aims_->things, [&](std::size_t thing) {
                return game.is_taken(thing);
            }));
}

Searchable::Tick Errand::tick() const {
    Tick tick = inner_.tick();
    const Haul& haul = inner_.game().state().haul;
    const bool has_gained =
        haul.moves != haul_at_start_.moves || haul.flags != haul_at_start_.flags;
    if (tick.outcome == Outcome::lost || inner_.game().won() ||
        (aims_->forbids_gains && has_gained)) {
        tick.outcome = Outcome::lost;
    } else {
        const bool is_done = (tick.settled || !aims_->needs_footing) && has_arrived();
        tick.outcome = is_done ? Outcome::won : Outcome::playing;
    }
    return tick;
}

Searchable::Summary Errand::summary() const {
    Summary summary = inner_.summary();
    summary.gains = 0;
    return summary;
}

}  // namespace footwork::solver
