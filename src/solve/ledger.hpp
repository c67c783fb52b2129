#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <footwork/solve/solve.hpp>

namespace footwork::solver {

/// Flags and moves, in the order gained.
using Held = std::vector<std::string>;

[[nodiscard]] std::vector<Input> joined(std::span<const Input> trunk,
                                        std::span<const Input> branch);

/// Adds to `held` what `thing` grants. False if it had all that already.
bool add_grants(const Thing& thing, Held& held);

/// What each of a level's landmarks was reached with, at the least, and how.
class Ledger {
public:
    using Route = std::vector<Input>;
    /// Most routes are soon bettered, so only those that last are written out.
    using LazyRoute = std::function<Route()>;

    /// `game` must outlive it.
    explicit Ledger(const Game& game);

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] static std::size_t of_win() { return 0; }
    [[nodiscard]] static std::size_t of_room(std::size_t room) { return 1 + room; }
    /// For one that `is_landmark`.
    [[nodiscard]] std::size_t of_thing(std::size_t thing) const { return by_thing_[thing]; }
    [[nodiscard]] bool is_reached(std::size_t landmark) const {
        return entries_[landmark].mark.reached;
    }
    [[nodiscard]] Route route_to(std::size_t landmark) const;

    /// Whether this would be the first time there, or with less than before.
    [[nodiscard]] bool is_news(std::size_t landmark, const Held& held) const;
    /// Does nothing unless it is news. The route is `trunk`, which must outlive this, and `rest`.
    void note(std::size_t landmark, const Held& held, LazyRoute rest = {},
              std::span<const Input> trunk = {});

    /// Plays `route`, which must outlive this, and notes all that it comes to. Returns its gains.
    /// `watch(ticks, game)` sees the start, and the game after each tick.
    std::vector<RouteGain> follow(std::span<const Input> route,
                                  const std::function<void(std::size_t, const Game&)>& watch);
    /// Plays each route of `baseline`, which must outlive this. Returns the ticks that took.
    std::int64_t try_routes(const Solution& baseline);
    /// The routes of the baseline that still came to something.
    [[nodiscard]] const std::vector<LazyRoute>& old_routes() const { return old_routes_; }

    /// Writes out every route, as a branch of `trunk`, which must outlive this.
    void write_out(std::span<const Input> trunk);
    /// With each route as a branch of `trunk`.
    [[nodiscard]] std::vector<Landmark> landmarks(std::span<const Input> trunk) const;

private:
    struct Entry {
        Landmark mark;
        LazyRoute rest;
        std::span<const Input> trunk;

        [[nodiscard]] RouteBranch branch_of(std::span<const Input> main) const;
    };
    /// A run that is being played.
    struct Walk {
        Game game;
        Held held;
        std::vector<RouteGain> gains;
        /// What it has played so far is all of the first, and then all of the second.
        std::span<const Input> trunk;
        std::span<const Input> branch;
        bool brought_news = false;
    };

    void step(Walk& walk, const Input& input);

    const Game& game_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> by_thing_;
    std::vector<LazyRoute> old_routes_;
};

}  // namespace footwork::solver
