#include "solve/job.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace footwork::solver {
namespace {

/// How long an input is held at each grain.
constexpr std::array<Fixed, Searchable::grains> hold_seconds{0.1, 0.05, 1.0 / 60, 0};
/// A hold is repeated up to this many times to get somewhere new, as a crawl or a wait needs.
constexpr int most_holds = 6;

void fly(Searchable& game, Child& child) {
    const int longest = game.rate().ticks(longest_flight_seconds);
    do {
        game.step(child.buttons);
        child.last = game.tick();
    } while (++child.ticks < longest && child.last.outcome == Searchable::Outcome::playing &&
             !child.last.settled);
    child.summary = game.summary();
}

void hold(Searchable& game, Child& child, std::size_t grain, const Child& from) {
    const int ticks = std::max(1, game.rate().ticks(hold_seconds[grain]));
    std::uint64_t finest = from.summary.keys.back();
    std::uint32_t moment = from.last.moment;
    for (int holds = 0; holds < most_holds; ++holds) {
        bool cut = false;
        for (int left = ticks; left > 0 && !cut; --left) {
            game.step(child.buttons);
            child.last = game.tick();
            // What the first tick changes is the input's own doing, and no reason to stop.
            if (child.ticks++ == 0 && child.buttons != from.buttons) moment = child.last.moment;
            cut = child.last.last_chance || child.last.outcome != Searchable::Outcome::playing ||
                  child.last.moment != moment;
        }
        child.summary = game.summary();
        if (cut || child.summary.keys[grain] != from.summary.keys[grain]) return;
        if (std::exchange(finest, child.summary.keys.back()) == child.summary.keys.back()) return;
    }
}

}  // namespace

std::int64_t Way::play(Searchable& game) const {
    game.load(from);
    std::int64_t ticks = 0;
    std::for_each(holds.rbegin(), holds.rend(), [&](const Hold& hold) {
        for (int left = hold.ticks; left > 0; --left) game.step(hold.buttons);
        ticks += hold.ticks;
    });
    return ticks;
}

Hand::Hand(const Searchable& start)
    : game_(start.copy()),
      reserve_(2 * start.rate().ticks(longest_flight_seconds)),
      state_(start.state_size()) {}

void Hand::begin(Job& job) {
    job.children.clear();
    job.cut_short = false;
    job.ticks = job.way.play(*game_);
    game_->save(state_);
    if (!job.keep_in.empty()) std::ranges::copy(state_, job.keep_in.begin());
    from_ = {job.held, 0, game_->tick(), game_->summary()};
    job.toll = from_.summary.toll;

    moves_.clear();
    if (job.order.seeks_footing) moves_.push_back({job.held, true});
    game_->list_moves(job.order.grain, moves_);
}

void Hand::try_move(Job& job, const Searchable::Move& move) {
    if (!job.children.empty()) game_->load(state_);
    Child& child = job.children.emplace_back(Child{.buttons = move.buttons});
    if (move.until_settled) {
        fly(*game_, child);
    } else {
        hold(*game_, child, job.order.grain, from_);
    }
    job.ticks += child.ticks;
    if (child.summary.gains != from_.summary.gains) child.gained = game_->gained();
}

bool Hand::work(Job& job) {
    if (!is_busy_) begin(job);
    if (!moves_.empty()) {
        job.cut_short = job.ticks + reserve_ > job.allowance;
        if (!job.cut_short) try_move(job, moves_[job.children.size()]);
    }
    is_busy_ = !job.cut_short && job.children.size() < moves_.size();
    return !is_busy_;
}

}  // namespace footwork::solver
