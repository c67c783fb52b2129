#include "shell/route_finder.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <chrono>
#include <thread>

#include <footwork/session/solved_level.hpp>
#include "library.hpp"
#include "shell/theme.hpp"

namespace footwork::app {

bool RouteFinder::can_solve(const Simulation& simulation) {
    return simulation.platformer() != nullptr;
}

void RouteFinder::start(const Simulation& simulation) {
    clear();
    if (!can_solve(simulation)) return;
    const Game& game = *simulation.platformer();
    rate_ = game.rate();
    SolveOptions options{.survey_ticks = 0};
    // One core is left for the game.
    options.limits.threads = std::max(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1);
    options.limits.progress = [this](const SearchProgress& now) {
        ticks_ = now.ticks_simulated;
        return !stopping_;
    };
    search_ = std::async(std::launch::async, [game, options] { return solve(game, options); });
}

void RouteFinder::clear() {
    stopping_ = true;
    search_ = {};
    stopping_ = false;
    ticks_ = 0;
    solution_.reset();
}

void RouteFinder::update() {
    if (is_searching() && search_.wait_for(std::chrono::seconds{0}) == std::future_status::ready)
        solution_ = search_.get();
}

std::string RouteFinder::status() const {
    if (is_searching())
        return fmt::format("Searching: {}% of the budget", ticks_ * 100 / SearchLimits{}.budget);
    if (!solution_) return {};
    if (solution_->verdict == Verdict::impossible) return "Impossible: " + solution_->reason;
    if (solution_->verdict == Verdict::not_found) return "Not found: " + solution_->reason;
    return "Solved: " +
           clock_text(static_cast<double>(solution_->route.size()) * rate_.tick_seconds());
}

void RouteFinder::draw(DebugSink& sink) const {
    if (!solution_) return;
    const Colour colour =
        solution_->verdict == Verdict::solved ? Colour{255, 64, 200} : theme::quiet;
    // Lifted off the ground, where the colliders' outlines would hide it.
    constexpr Vec2 lift{0, 0.3};
    const std::vector<Vec2>& path = solution_->path;
    for (std::size_t tick = 1; tick < path.size(); ++tick) {
        const bool teleported = length(path[tick] - path[tick - 1]) > 3;
        if (!teleported) sink.line(path[tick - 1] + lift, path[tick] + lift, colour);
    }
    for (const footwork::Press& press : solution_->presses) {
        const bool tight = is_tight(press, rate_);
        sink.circle(press.at + lift, 0.15, tight ? theme::bad : colour);
        if (tight) sink.label(press.at + lift * 2, slack_text(press), theme::bad);
    }
}

}  // namespace footwork::app
