#include <algorithm>

#include "c/handles.hpp"
#include "c/values.hpp"

using namespace footwork;
using namespace footwork::c;

static_assert(Verdict{FOOTWORK_SOLVED} == Verdict::solved &&
              Verdict{FOOTWORK_IMPOSSIBLE} == Verdict::impossible &&
              Verdict{FOOTWORK_ROUTE_NOT_FOUND} == Verdict::not_found);

FootworkSolveOptions c::given_solve_options(const FootworkSolveOptions* options,
                                            bool has_callbacks) {
    FootworkSolveOptions chosen =
        options != nullptr ? given_sized(options, "options") : FootworkSolveOptions{};
    check_range(chosen.threads, 0, 256, "threads");
    check_range(static_cast<double>(chosen.budget), 0, 1e12, "budget");
    if (chosen.memory == 0) chosen.memory = static_cast<std::int64_t>(SearchLimits{}.memory);
    constexpr double most_bytes = std::min(1e12, static_cast<double>(SIZE_MAX));
    check_range(static_cast<double>(chosen.memory), 1 << 20, most_bytes, "memory");
    // Few languages can be called on a thread that is not their own.
    if (has_callbacks) chosen.threads = 1;
    return chosen;
}

bool c::report_progress(const FootworkSolveOptions& options, std::int64_t budget,
                        const SearchProgress& now) {
    const double share = static_cast<double>(now.ticks_simulated) / static_cast<double>(budget);
    return options.progress == nullptr || options.progress(options.user, std::min(share, 1.0)) != 0;
}

FootworkStatus footwork_solve(const FootworkGame* game, const FootworkSolveOptions* options,
                              FootworkSolution** made) {
    return guarded([&] {
        // The progress callback may change or destroy the original.
        const FootworkGame copy = given(game, "game");
        given(made, "made");
        const FootworkSolveOptions chosen =
            given_solve_options(options, copy.origin->tuning.has_callbacks());
        const std::int64_t budget = chosen.budget != 0 ? chosen.budget : SearchLimits{}.budget;
        bool goes_on = true;
        const auto progress = [&](const SearchProgress& now) {
            goes_on = goes_on && report_progress(chosen, budget, now);
            return goes_on;
        };
        SolveOptions search{
            .limits = {budget, static_cast<std::size_t>(chosen.memory), chosen.threads, progress},
            .fastest = chosen.fastest != 0};
        if (chosen.skips_survey != 0) search.survey_ticks = 0;
        const UsingUnits units{copy.units};
        Solution solution = solve(copy.game, search);
        if (!goes_on) refuse(FOOTWORK_CANCELLED, "the search was cancelled");
        hand_over({std::move(solution), copy.units, copy.game.rate()}, made);
    });
}

void footwork_solution_destroy(FootworkSolution* solution) { delete solution; }

FootworkStatus footwork_solution_verdict(const FootworkSolution* solution,
                                         FootworkVerdict* verdict) {
    return guarded([&] {
        const auto& [found, units, rate] = given(solution, "solution");
        FootworkVerdict told{
            .verdict = static_cast<std::int32_t>(found.verdict),
            .seconds = static_cast<double>(found.route.size()) * rate.tick_seconds(),
            .ticks_simulated = found.ticks_simulated};
        if (found.verdict != Verdict::solved) {
            const Blocked blocked = found.blocked.value_or(Blocked{});
            const double tile = units.length(1);
            told.blocked_at = units.place(blocked.at);
            told.blocked_size = blocked.size * tile;
            told.blocked_limit = blocked.limit.value_or(0) * tile;
            copy_text(name_of(blocked.by), told.blocked_by);
        }
        fill_sized(verdict, "verdict", told);
    });
}

FootworkStatus footwork_solution_reason(const FootworkSolution* solution, char* text,
                                        size_t capacity, size_t* count) {
    return guarded(
        [&] { fill_text(text, capacity, count, given(solution, "solution").solution.reason); });
}

FootworkStatus footwork_solution_route(const FootworkSolution* solution, FootworkInput* inputs,
                                       size_t capacity, size_t* count) {
    return guarded([&] {
        fill_list(inputs, capacity, count, given(solution, "solution").solution.route, c_input_of);
    });
}

FootworkStatus footwork_solution_path(const FootworkSolution* solution, FootworkPoint* points,
                                      size_t capacity, size_t* count) {
    return guarded([&] {
        fill_list(points, capacity, count, given(solution, "solution").solution.path,
                  [&](Vec2 feet) { return solution->units.place(feet); });
    });
}

FootworkStatus footwork_solution_reached(const FootworkSolution* solution, FootworkBox* boxes,
                                         size_t capacity, size_t* count) {
    return guarded([&] {
        fill_list(boxes, capacity, count, given(solution, "solution").solution.reached,
                  [&](const Box& row) { return solution->units.box(row); });
    });
}

FootworkStatus footwork_solution_not_reached(const FootworkSolution* solution, size_t* things,
                                             size_t capacity, size_t* count) {
    return guarded([&] {
        fill_list(things, capacity, count, given(solution, "solution").solution.not_reached,
                  std::identity{});
    });
}

FootworkStatus footwork_solution_soft_locks(const FootworkSolution* solution, FootworkBox* boxes,
                                            size_t capacity, size_t* count) {
    return guarded([&] {
        fill_list(boxes, capacity, count, given(solution, "solution").solution.soft_locks,
                  [&](const SoftLock& lock) { return solution->units.box(lock.area); });
    });
}
