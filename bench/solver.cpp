#include <footwork/solve/solve.hpp>

#include "measure.hpp"

namespace footwork::bench {
namespace {

/// The scene with orbs on many floors: a hundred short searches, one after another.
Game orb_hunt(const Scene& scene) {
    Level level = scene.level();
    for (std::size_t index = 1; index <= 100; ++index) {
        level.things.push_back({Role::orb, Box::standing_at(scene.start(index), {})});
    }
    return Game{level};
}

/// The scene with one orb, walled in: one search that lasts the whole of its budget.
Game lost_cause(const Scene& scene) {
    Level level = scene.level();
    const int x = scene.width() / 2;
    for (int cell = 0; cell < 9; ++cell)
        level.terrain.tiles().set(x + cell % 3, cell / 3, TileKind::solid);
    level.things.push_back({Role::orb, Box::of_cell(x + 1, 1).grown(-0.25)});
    // A rule of one's own might do anything, so the solver cannot prove that it is hopeless.
    return Game{level, HeroController{}, {.rules = {.after_step = [](Game& /*game*/) {}}}};
}

void time_search(benchmark::State& state, const Game& game, int threads) {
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
    for (const int threads : {1, 2}) {
        const std::string ending = threads == 1 ? "" : "_two_threads";
        add(
            "solver_tick" + ending,
            [threads](benchmark::State& state) { time_search(state, orb_hunt(Scene{}), threads); },
            true);
        add(
            "solver_long_tick" + ending,
            [threads](benchmark::State& state) {
                time_search(state, lost_cause(Scene{}), threads);
            },
            true);
    }
}

}  // namespace footwork::bench
