#include <footwork/solve/solve.hpp>

#include <algorithm>
#include <array>

#include "solve/game_search.hpp"
#include "solve/proof.hpp"
#include "solve/slack.hpp"
#include "solve/survey.hpp"

namespace footwork {
namespace {

using solver::GameSearch;

/// To one decimal, with none for a whole number.
std::string short_number(Fixed number) {
    const std::int64_t tenths =
        (std::int64_t{abs(number).raw()} * 10 + Fixed::scale / 2) / Fixed::scale;
    const std::string whole = (number < 0 && tenths > 0 ? "-" : "") + std::to_string(tenths / 10);
    return tenths % 10 == 0 ? whole : whole + "." + std::to_string(tenths % 10);
}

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
          collected_(game.level().things.size()) {}

    Solution run() {
        if (searchable_.goal_count() == 0 && !solver::has_door(game_.level())) {
            solution_.reason = "the level has no door and nothing to collect";
        } else if (auto proof = solver::prove_impossible(game_, chart_)) {
            solution_.verdict = Verdict::impossible;
            solution_.reason = *std::move(proof);
        } else {
            find_route();
        }
        trace_route();
        if (solution_.verdict == Verdict::solved)
            solution_.presses = solver::measure_presses(
                game_, solution_.route, options_.limits.threads, solution_.ticks_simulated);
        if (options_.survey_ticks > 0 && !stopped_) roam();

        for (std::size_t index = 0; index < collected_.size(); ++index) {
            const Role role = game_.level().things[index].role;
            if (solver::is_collectable(role)
                    ? !collected_[index]
                    : role == Role::door && solution_.verdict != Verdict::solved) {
                solution_.not_reached.push_back(index);
            }
        }
        solution_.reached = rows_of(std::move(places_));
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

    void find_route() {
        // A search that fails leaves a little for the survey, which tells what can be reached.
        const std::int64_t budget = options_.limits.budget;
        const std::int64_t kept = std::min(options_.survey_ticks, budget / 10);
        SearchResult found = search(searchable_, limits_for(budget - kept, true));
        solution_.ticks_searched = solution_.ticks_simulated = found.ticks_simulated;
        solution_.route = std::move(found.route);
        places_ = std::move(found.places);
        std::optional<std::size_t> missed;
        for (std::size_t goal = searchable_.goal_count(); goal-- > 0;) {
            const std::size_t thing = searchable_.goal_things()[goal];
            collected_[thing] = found.ever_gained.has(goal);
            if (!collected_[thing]) missed = thing;
        }
        if (found.end == SearchEnd::won && wins(game_, solution_.route)) {
            solution_.verdict = Verdict::solved;
            return;
        }
        solution_.reason = why_it_ended(found.end);
        if (missed)
            solution_.reason += "; " + describe(game_.level().things[*missed]) + " was not reached";
    }

    void trace_route() {
        Game game = game_;
        for (const Input& input : solution_.route) {
            game.step(input);
            solution_.path.push_back(game.hero().body.position);
            places_.push_back({solution_.path.back().x.floor(), solution_.path.back().y.floor()});
        }
        for (std::size_t index = 0; index < collected_.size(); ++index) {
            if (!game.thing(index).present) collected_[index] = true;
        }
    }

    void roam() {
        solver::Survey found = solver::survey(game_, chart_, solution_.route,
                                              limits_for(options_.survey_ticks, false));
        solution_.ticks_simulated += found.ticks;
        solution_.surveyed = found.complete;
        places_.insert(places_.end(), found.places.begin(), found.places.end());
        for (const std::size_t thing : found.collected) collected_[thing] = true;
        // In a level that cannot be won, every place would be one.
        if (solution_.verdict != Verdict::solved) return;
        for (SoftLock& suspect : found.suspects) {
            if (!stopped_ && is_locked(suspect)) solution_.soft_locks.push_back(std::move(suspect));
        }
    }

    /// The survey is coarse, so a suspect gets a search of its own.
    bool is_locked(const SoftLock& suspect) {
        const std::int64_t ticks = std::max<std::int64_t>(300'000, 2 * solution_.ticks_searched);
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
    std::vector<bool> collected_;
    std::vector<Vec2> places_;
    SearchProgress progress_;
    bool stopped_ = false;
};

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"solved", "impossible", "not_found"};
    return names[static_cast<std::size_t>(verdict)];
}

Solution solve(const Game& game, const SolveOptions& options) {
    return Solver{game, options}.run();
}

bool wins(Game game, std::span<const Input> route) {
    for (const Input& input : route) game.step(input);
    return solver::is_won(game);
}

std::string describe(const Thing& thing) {
    std::string text{name_of(thing.role)};
    if (!thing.name.empty() && thing.name != text) text += " '" + thing.name + "'";
    const Vec2 feet = thing.box.feet();
    return text + " at (" + short_number(feet.x) + ", " + short_number(feet.y) + ")";
}

}  // namespace footwork
