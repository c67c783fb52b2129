#include <footwork/solve/solve.hpp>

#include "measure.hpp"

namespace footwork::bench {
namespace {

/// The scene with orbs on many floors, so that the search goes on for the whole of its budget.
Game orb_hunt(const Scene& scene) {
    Level level = scene.level();
    for (std::size_t index = 1; index <= 100; ++index) {
        level.things.push_back({Role::orb, Box::standing_at(scene.start(index), {})});
    }
    return Game{level};
}

void time_search(benchmark::State& state, int threads) {
    const Game game = orb_hunt(Scene{});
    for ([[maybe_unused]] auto round : state) {
        const Solution solution =
            solve(game, {.limits = {.budget = 2'000'000, .threads = threads}, .survey_ticks = 0});
        state.counters["units"] = static_cast<double>(solution.ticks_simulated);
    }
}

void time_plain_ticks(benchmark::State& state) {
    constexpr int ticks = 16384;
    const Scene scene;
    Game game = orb_hunt(scene);
    const GameState start = game.state();
    for ([[maybe_unused]] auto round : state) {
        game.state() = start;
        for (int tick = 0; tick < ticks; ++tick) game.step(Input{scene.buttons(0, tick)});
    }
    state.counters["units"] = ticks;
}

}  // namespace

void add_solver() {
    add("solver_level_tick", time_plain_ticks, true);
    add("solver_tick", [](benchmark::State& state) { time_search(state, 1); }, true);
    add("solver_tick_two_threads", [](benchmark::State& state) { time_search(state, 2); }, true);
}

}  // namespace footwork::bench
