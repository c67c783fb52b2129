#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include <footwork/solve/solve.hpp>

#include "solve/chart.hpp"

namespace footwork::solver {

/// A survey is coarse, so each of its suspects gets a proof or a search of its own.
class LockJudge {
public:
    /// Gives the limits for a search of up to so many ticks, and takes note of what one spent.
    struct Purse {
        std::function<SearchLimits(std::int64_t)> limits_for;
        std::function<void(std::int64_t)> spend;
    };

    /// `route` wins `game`, and took `search_cost` to find. `game` and `chart` must outlive this.
    LockJudge(const Game& game, const Chart& chart, std::span<const Input> route,
              std::int64_t search_cost, Purse purse);

    /// Those of `suspects` that are locks.
    [[nodiscard]] std::vector<SoftLock> sift(std::vector<SoftLock> suspects);
    /// Whether there were ticks enough for each.
    [[nodiscard]] bool was_thorough() const { return was_thorough_; }

private:
    [[nodiscard]] std::uint64_t key_of(const Game& game) const;
    /// Whether the hero stands where the route does, with all that the route has there.
    [[nodiscard]] bool is_on_the_route(const Game& game) const;
    SearchResult search_from(const Game& game, std::int64_t ticks,
                             const std::function<bool(const Game&)>& is_done);
    /// Something needed that cannot be had from `game`. None if it can be won, or if that is not
    /// known.
    std::optional<std::size_t> search_for_cut_off(const Game& game);
    bool is_freed_by_death(Game game);

    const Game& game_;
    const Chart& chart_;
    std::int64_t ticks_a_search_;
    Purse purse_;
    std::vector<std::size_t> blocks_;
    /// For each footing of the route, how many of `collected_` it had when it first came there.
    std::map<std::uint64_t, std::size_t> footings_;
    std::vector<std::size_t> collected_;
    bool was_thorough_ = true;
};

}  // namespace footwork::solver
