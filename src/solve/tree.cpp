#include "solve/tree.hpp"

#include <algorithm>
#include <array>

namespace footwork::solver {
namespace {

/// How long an input is held at each grain.
constexpr std::array<Fixed, Searchable::grains> hold_seconds{0.1, 0.05, 1.0 / 60, 0};
/// A hold is repeated up to this many times to get somewhere new, as a crawl or a wait needs.
constexpr int most_holds = 6;
constexpr Fixed longest_flight_seconds = 2;
constexpr std::size_t page_bytes = std::size_t{1} << 16;

/// Spreads half the memory over the nodes that the budget is likely to pay for.
int stride_for(const SearchLimits& limits, std::size_t state_size) {
    constexpr std::int64_t ticks_a_node = 60;
    const auto room = static_cast<std::int64_t>(limits.memory / 2 / (state_size + 1)) + 1;
    return static_cast<int>(std::clamp<std::int64_t>(limits.budget / ticks_a_node / room, 0, 7)) +
           1;
}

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

Tree::Tree(const Searchable& start, const SearchLimits& limits)
    : limits_(limits),
      state_size_(start.state_size()),
      slots_per_page_(page_bytes / (state_size_ + 1) + 1),
      stride_(stride_for(limits, state_size_)),
      workers_(limits.threads),
      hands_(workers_.count()),
      ever_gained_(start.goal_count()) {
    for (Hand& hand : hands_) hand = {start.copy(), std::vector<std::byte>(state_size_)};
    nodes_.push_back({.haul = haul_id(start.gained()),
                      .slot = new_slot(),
                      .place = start.summary().place,
                      .settled = start.tick().settled});
    start.save(state_in(0));
}

std::span<std::byte> Tree::state_in(std::uint32_t slot) {
    return std::span{pages_[slot / slots_per_page_]}.subspan(slot % slots_per_page_ * state_size_,
                                                             state_size_);
}

std::uint32_t Tree::new_slot() {
    if (slots_ % slots_per_page_ == 0) pages_.emplace_back(slots_per_page_ * state_size_);
    return slots_++;
}

bool Tree::is_worth_keeping(NodeId id) const {
    // Most searches end long before their budget, so states are kept closer while there is room.
    const std::size_t eighths = slots_ * state_size_ / (limits_.memory / 8 + 1);
    const int stride = std::min(stride_, 1 << std::min<std::size_t>(eighths, 3));
    for (int left = stride; left > 0; --left, id = nodes_[id].parent) {
        if (nodes_[id].slot != absent) return false;
    }
    return slots_ * state_size_ < limits_.memory / 2;
}

std::size_t Tree::bytes() const {
    constexpr std::size_t haul_overhead = 160;
    return nodes_.size() * sizeof(Node) + pages_.size() * slots_per_page_ * state_size_ +
           hauls_.size() * (haul_overhead + 8 * ever_gained_.words.size()) + seen_places_.bytes() +
           3 * places_.size() * sizeof(Vec2);
}

HaulId Tree::haul_id(const Bits& gained) {
    const auto [found, is_new] =
        haul_ids_.try_emplace(gained.words, static_cast<HaulId>(hauls_.size()));
    if (is_new) {
        hauls_.push_back(gained);
        for (std::size_t word = 0; word < gained.words.size(); ++word)
            ever_gained_.words[word] |= gained.words[word];
    }
    return found->second;
}

HaulId Tree::note(NodeId parent, const Child& child) {
    const Vec2 place = child.summary.place;
    if (seen_places_.insert(tile_key(place))) places_.push_back({place.x.floor(), place.y.floor()});
    return child.gained ? haul_id(*child.gained) : nodes_[parent].haul;
}

NodeId Tree::add(NodeId parent, const Child& child, HaulId haul) {
    nodes_.push_back({.parent = parent,
                      .buttons = child.buttons,
                      .ticks = child.ticks,
                      .elapsed = nodes_[parent].elapsed + child.ticks,
                      .haul = haul,
                      .place = child.summary.place,
                      .settled = child.last.settled,
                      .last_chance = child.last.last_chance});
    return static_cast<NodeId>(nodes_.size() - 1);
}

std::int64_t Tree::restore(Hand& hand, NodeId id) {
    hand.lineage.clear();
    NodeId kept = id;
    for (; nodes_[kept].slot == absent; kept = nodes_[kept].parent) hand.lineage.push_back(kept);
    hand.game->load(state_in(nodes_[kept].slot));
    std::for_each(hand.lineage.rbegin(), hand.lineage.rend(), [&](NodeId next) {
        for (int left = nodes_[next].ticks; left > 0; --left) hand.game->step(nodes_[next].buttons);
    });
    return nodes_[id].elapsed - nodes_[kept].elapsed;
}

Searchable& Tree::game_at(NodeId id) {
    ticks_ += restore(hands_.front(), id);
    return game();
}

void Tree::follow(NodeId from, std::span<const Input> route,
                  const std::function<NodeId(NodeId, const Child&)>& add_node) {
    constexpr int longest_step = 6;
    Searchable& played = game_at(from);
    for (std::size_t tick = 0; tick < route.size();) {
        const Buttons buttons = route[tick].buttons;
        std::uint16_t ticks = 0;
        for (; tick < route.size() && route[tick].buttons == buttons && ticks < longest_step;
             ++tick, ++ticks)
            played.step(buttons);
        from = add_node(from, {buttons, ticks, played.tick(), played.summary(), played.gained()});
        keep(from);
    }
    ticks_ += std::ssize(route);
}

void Tree::keep(NodeId id) {
    if (!is_worth_keeping(id)) return;
    nodes_[id].slot = new_slot();
    game().save(state_in(nodes_[id].slot));
}

void Tree::work(Hand& hand, Job& job, std::int64_t allowance) {
    Searchable& game = *hand.game;
    job.ticks = restore(hand, job.node);
    const std::span<std::byte> state = job.slot == absent ? hand.state : state_in(job.slot);
    game.save(state);
    const Child from{nodes_[job.node].buttons, 0, game.tick(), game.summary()};
    job.toll = from.summary.toll;

    hand.moves.clear();
    if (job.seeks_footing) hand.moves.push_back({from.buttons, true});
    game.list_moves(job.grain, hand.moves);
    // Room for the longest move, and as much again for finding the way back to a node.
    const int reserve = 2 * game.rate().ticks(longest_flight_seconds);
    for (const Searchable::Move& move : hand.moves) {
        job.cut_short = job.ticks + reserve > allowance;
        if (job.cut_short) return;
        if (!job.children.empty()) game.load(state);
        Child& child = job.children.emplace_back(Child{.buttons = move.buttons});
        if (move.until_settled) {
            fly(game, child);
        } else {
            hold(game, child, job.grain, from);
        }
        job.ticks += child.ticks;
        if (child.summary.gains != from.summary.gains) child.gained = game.gained();
    }
}

std::optional<SearchEnd> Tree::expand(std::span<Job> jobs, std::size_t other_bytes) {
    if (jobs.empty()) return std::nullopt;
    for (Job& job : jobs) {
        job.children.clear();
        job.cut_short = false;
    }
    if (bytes() + other_bytes > limits_.memory) return SearchEnd::out_of_memory;
    const std::int64_t allowance = (limits_.budget - ticks_) / std::ssize(jobs);
    if (allowance < game().rate().ticks(longest_flight_seconds)) return SearchEnd::out_of_ticks;

    for (Job& job : jobs) job.slot = is_worth_keeping(job.node) ? new_slot() : absent;
    workers_.run(jobs.size(), [&](std::size_t job, std::size_t worker) {
        work(hands_[worker], jobs[job], allowance);
    });
    for (const Job& job : jobs) {
        ticks_ += job.ticks;
        if (job.slot != absent) nodes_[job.node].slot = job.slot;
    }
    if (std::ranges::any_of(jobs, &Job::cut_short)) return SearchEnd::out_of_ticks;
    return std::nullopt;
}

std::vector<Input> Tree::route(NodeId id) const {
    std::vector<Input> inputs(nodes_[id].elapsed);
    for (; id != root; id = nodes_[id].parent) {
        const Node& node = nodes_[id];
        std::fill_n(inputs.begin() + (node.elapsed - node.ticks), node.ticks, Input{node.buttons});
    }
    return inputs;
}

SearchResult Tree::result(SearchEnd end, NodeId last) const {
    return {end, route(last), ticks_, ever_gained_, places_};
}

}  // namespace footwork::solver
