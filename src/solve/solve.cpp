#include <footwork/solve/solve.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <deque>
#include <future>
#include <set>

#include "solve/explore.hpp"
#include "solve/game_search.hpp"
#include "solve/long_search.hpp"
#include "solve/proof.hpp"
#include "solve/slack.hpp"
#include "solve/survey.hpp"
#include "solve/workers.hpp"

namespace footwork {
namespace {

using solver::GameSearch;
using solver::Ledger;

std::vector<Box> rows_of(std::vector<Vec2> tiles) {
    std::ranges::sort(tiles, {}, [](Vec2 tile) { return std::pair{tile.y, tile.x}; });
    std::vector<Box> rows;
    for (const Vec2 tile : tiles) {
        if (!rows.empty() && rows.back().bottom == tile.y && rows.back().right >= tile.x) {
            rows.back().right = tile.x + 1;
        } else {
            rows.push_back(Box::around(tile, tile + Vec2{1, 1}));
        }
    }
    return rows;
}

std::string why_it_ended(SearchEnd end) {
    switch (end) {
        case SearchEnd::out_of_ticks: return "the budget ran out";
        case SearchEnd::out_of_memory: return "the memory limit was reached";
        case SearchEnd::stopped: return "the search was stopped";
        case SearchEnd::won:
            return "the route did not win when played again, so the game is not repeatable";
        case SearchEnd::exhausted: break;
    }
    return "the search ran out of new places";
}

class Solver {
public:
    Solver(const Game& game, const SolveOptions& options)
        : game_(game),
          options_(options),
          chart_(game),
          searchable_(game, chart_, GameSearch::Purpose::win),
          ledger_(game) {}

    Solution run() {
        const Solution* const baseline = options_.baseline;
        if (baseline != nullptr) solution_.ticks_simulated = ledger_.try_routes(*baseline);
        solution_.goal = game_.goal().kind;
        if (baseline != nullptr && ledger_.is_reached(Ledger::of_win())) {
            better_old_win(*baseline);
        } else if (solution_.goal == Goal::Kind::none && !game_.rules().after_step) {
            solution_.reason = "the level has no door and nothing to collect";
        } else {
            decide();
        }

        const bool has_progression = solver::has_progression(game_.level());
        solution_.surveyed = can_survey();
        if (has_progression && can_survey()) explore();
        if (game_.level().rooms.empty() && can_survey()) roam();
        // Before something is called lost, it gets a search of its own.
        if (!has_progression && baseline != nullptr && misses_something() && can_survey())
            explore();
        report();
        return std::move(solution_);
    }

private:
    /// Limits for a part of the work, whose progress counts on from what is spent.
    SearchLimits limits_for(std::int64_t most_ticks, bool reports_goals) {
        const SearchLimits& all = options_.limits;
        const std::size_t guide_bytes = chart_.size() * solver::Guide::cell_bytes;
        return {std::min(most_ticks, all.budget - solution_.ticks_simulated),
                all.memory - std::min(guide_bytes, all.memory), all.threads,
                [this, &all, reports_goals](SearchProgress now) {
                    if (reports_goals) progress_ = now;
                    progress_.ticks_simulated = solution_.ticks_simulated + now.ticks_simulated;
                    stopped_ = stopped_ || (all.progress && !all.progress(progress_));
                    return !stopped_;
                }};
    }

    [[nodiscard]] bool can_survey() const { return options_.survey_ticks > 0 && !stopped_; }

    [[nodiscard]] std::int64_t survey_ticks() const {
        const auto rooms = std::max<std::int64_t>(std::ssize(game_.level().rooms), 1);
        return std::min(options_.survey_ticks, INT64_MAX / rooms) * rooms;
    }

    [[nodiscard]] bool misses_something() const {
        std::set<std::size_t> reached;
        for (const std::size_t thing : glimpsed_) reached.insert(ledger_.of_thing(thing));
        for (std::size_t landmark = 0; landmark < ledger_.size(); ++landmark) {
            if (!ledger_.is_reached(landmark) && !reached.contains(landmark)) return true;
        }
        return false;
    }

    /// Makes `found` the solution's route, and plays it from a fresh start. That is what gives
    /// the verdict, if it `should_win`.
    void adopt(std::vector<Input> found, bool should_win) {
        const std::vector<Input>& route = routes_.emplace_back(std::move(found));
        solution_.route = route;
        solution_.path.clear();
        std::optional<solver::PressMeter> meter;
        if (should_win) meter.emplace(game_, route, options_.limits.threads);
        bool won = false;
        solution_.gains = ledger_.follow(route, [&](std::size_t ticks, const Game& game) {
            if (meter) meter->pass(ticks, game);
            if (ticks > 0) solution_.path.push_back(game.hero().body.position);
            if (ticks == route.size()) won = game.won();
        });
        if (!meter || !won) return;
        solution_.verdict = Verdict::solved;
        solution_.reason.clear();
        solution_.presses = meter->finish(slack_ticks_);
    }

    /// Takes the win that the exploration came to.
    void adopt_win() {
        std::vector<Input> route = ledger_.route_to(Ledger::of_win());
        if (wins(game_, route)) adopt(std::move(route), true);
    }

    /// An old route that still wins would hide a shortcut, so there is a search all the same.
    void better_old_win(const Solution& baseline) {
        const std::int64_t ticks = std::max<std::int64_t>(2'000'000, 2 * baseline.ticks_searched);
        SearchResult found = find_route([] { return false; }, ticks);
        solution_.ticks_simulated += found.ticks_simulated;
        search_cost_ = found.ticks_simulated;
        std::vector<Input> old = ledger_.route_to(Ledger::of_win());
        const bool is_quicker = found.end == SearchEnd::won && found.route.size() < old.size();
        adopt(std::move(is_quicker ? found.route : old), true);
    }

    /// The proof comes first, but takes only one thread. If there are more, the search sets out
    /// beside it, and leaves no trace if the proof holds.
    void decide() {
        const bool is_alone = solver::Workers::count_for(options_.limits.threads) == 1;
        const std::shared_future<std::optional<std::string>> proof =
            std::async(is_alone ? std::launch::deferred : std::launch::async,
                       [this] { return solver::prove_impossible(game_, chart_); });
        const auto is_proved = [&] {
            return proof.wait_for(std::chrono::seconds{0}) != std::future_status::timeout &&
                   proof.get();
        };
        SearchResult found = is_proved() ? SearchResult{} : find_route(is_proved);
        if (const std::optional<std::string>& reason = proof.get()) {
            solution_.verdict = Verdict::impossible;
            solution_.reason = *reason;
            progress_ = {};
        } else {
            take_in(std::move(found));
        }
    }

    SearchResult find_route(const std::function<bool()>& is_hopeless,
                            std::int64_t most_ticks = INT64_MAX) {
        const bool is_world = !game_.level().rooms.empty();
        // A search that fails leaves some for the survey, which tells what can be reached.
        const std::int64_t budget = options_.limits.budget;
        const std::int64_t kept = std::min(survey_ticks(), budget / (is_world ? 2 : 10));
        SearchLimits limits = limits_for(std::min(budget - kept, most_ticks), true);
        limits.progress = [&is_hopeless, goes_on = limits.progress](const SearchProgress& now) {
            return !is_hopeless() && goes_on(now);
        };
        return is_world ? solver::long_search(searchable_, limits) : search(searchable_, limits);
    }

    void take_in(SearchResult found) {
        solution_.ticks_searched = search_cost_ = found.ticks_simulated;
        solution_.ticks_simulated += found.ticks_simulated;
        adopt(std::move(found.route), found.end == SearchEnd::won);
        places_ = std::move(found.places);
        std::optional<std::size_t> missed;
        for (std::size_t goal = searchable_.goal_count(); goal-- > 0;) {
            const std::size_t thing = searchable_.goal_things()[goal];
            if (found.ever_gained.has(goal)) {
                glimpsed_.push_back(thing);
            } else {
                missed = thing;
            }
        }
        if (solution_.verdict == Verdict::solved) return;
        solution_.reason = why_it_ended(found.end);
        if (missed) solution_.reason += "; " + game_.level().describe(*missed) + " was not reached";
    }

    void explore() {
        const solver::Exploration found = solver::explore(game_, chart_, routes_.back(), ledger_,
                                                          limits_for(survey_ticks(), false));
        solution_.ticks_simulated += found.ticks;
        solution_.surveyed = solution_.surveyed && found.complete;
        places_.insert(places_.end(), found.places.begin(), found.places.end());
        if (solution_.verdict != Verdict::solved && ledger_.is_reached(Ledger::of_win()))
            adopt_win();
    }

    void roam() {
        solver::Survey found = solver::survey(game_, chart_, solution_.route,
                                              limits_for(options_.survey_ticks, false));
        solution_.ticks_simulated += found.ticks;
        solution_.surveyed = solution_.surveyed && found.complete;
        places_.insert(places_.end(), found.places.begin(), found.places.end());
        glimpsed_.insert(glimpsed_.end(), found.collected.begin(), found.collected.end());
        // In a level that cannot be won, every place would be one.
        if (solution_.verdict != Verdict::solved) return;
        for (SoftLock& suspect : found.suspects) {
            if (!stopped_ && is_locked(suspect)) solution_.soft_locks.push_back(std::move(suspect));
        }
    }

    void report() {
        for (const Vec2 feet : solution_.path) {
            const Vec2 tile{feet.x.floor(), feet.y.floor()};
            if (places_.empty() || places_.back() != tile) places_.push_back(tile);
        }
        solution_.reached = rows_of(std::move(places_));
        const bool is_solved = solution_.verdict == Verdict::solved;
        solution_.ticks_simulated += slack_ticks_;

        // What these were reached with is not known, so they count as needing every gain.
        const std::vector<Thing>& things = game_.level().things;
        solver::Held every_gain;
        for (const std::size_t thing : glimpsed_) solver::add_grants(things[thing], every_gain);
        for (const std::size_t thing : glimpsed_) {
            if (!ledger_.is_reached(ledger_.of_thing(thing)))
                ledger_.note(ledger_.of_thing(thing), every_gain);
        }
        solution_.landmarks = ledger_.landmarks(routes_.back());
        solution_.landmarks[Ledger::of_win()].reached = is_solved;
        for (std::size_t index = 0; index < things.size(); ++index) {
            if (is_collectable(things[index].role) ? !ledger_.is_reached(ledger_.of_thing(index))
                                                   : things[index].is_exit() && !is_solved)
                solution_.not_reached.push_back(index);
        }
    }

    /// The survey is coarse, so a suspect gets a search of its own.
    bool is_locked(const SoftLock& suspect) {
        const std::int64_t ticks = std::max<std::int64_t>(300'000, 2 * search_cost_);
        const SearchLimits limits = limits_for(ticks, false);
        if (limits.budget < std::min<std::int64_t>(ticks, 300'000)) return false;
        Game game = game_;
        for (const Input& input : suspect.route) game.step(input);
        const SearchResult found =
            search(GameSearch{game, chart_, GameSearch::Purpose::win}, limits);
        solution_.ticks_simulated += found.ticks_simulated;
        return found.end != SearchEnd::won && found.end != SearchEnd::stopped;
    }

    const Game& game_;
    const SolveOptions& options_;
    solver::Chart chart_;
    GameSearch searchable_;
    Solution solution_;
    /// Each that has been the solution's, since the ledger keeps views of them.
    std::deque<std::vector<Input>> routes_{1};
    Ledger ledger_;
    /// Things that some run collected, whose route was not kept.
    std::vector<std::size_t> glimpsed_;
    std::vector<Vec2> places_;
    /// Counted last, so that the survey has its whole share of the budget.
    std::int64_t slack_ticks_ = 0;
    /// What a search from the start took.
    std::int64_t search_cost_ = 0;
    SearchProgress progress_;
    bool stopped_ = false;
};

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"solved", "impossible", "not_found"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string describe(const Landmark& landmark) {
    if (landmark.role == Role::door) return "the win";
    std::string room = "room '" + landmark.room + "'";
    if (landmark.role == Role::none) return room;
    const Thing thing{
        .role = landmark.role, .box = Box::around(landmark.at, landmark.at), .name = landmark.name};
    return describe(thing) + (landmark.room.empty() ? "" : " in " + room);
}

Solution solve(const Game& game, const SolveOptions& options) {
    return Solver{game, options}.run();
}

std::optional<std::string> prove_impossible(const Game& game) {
    return solver::prove_impossible(game, solver::Chart{game});
}

std::vector<Input> route_to(const Solution& solution, std::size_t landmark) {
    const RouteBranch& branch = solution.landmarks[landmark].route;
    return solver::joined(std::span{solution.route}.first(branch.after), branch.inputs);
}

bool wins(Game game, std::span<const Input> route) {
    for (const Input& input : route) game.step(input);
    return game.won();
}

}  // namespace footwork
