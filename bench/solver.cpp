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

/// Flat ground with a door at its end, and with an orb on every tile if `has_orbs`.
void time_corridor(benchmark::State& state, int length, bool has_orbs) {
    Level level{.bounds = {0, 0, length, 8}, .terrain = TileWorld{}};
    level.terrain.add({.bounds = {0, 0, length, 1}});
    level.things = {{Role::spawn, Box::standing_at({1, 1}, {})},
                    {Role::door, Box::standing_at({length - 1, 1}, {})}};
    for (int x = 2; has_orbs && x < length - 2; ++x)
        level.things.push_back({Role::orb, Box::of_cell(x, 1).grown(-0.25)});
    const Game game{level};
    for ([[maybe_unused]] auto round : state) {
        if (solve(game, {.limits = {.threads = 1}, .survey_ticks = 0}).verdict != Verdict::solved)
            state.SkipWithError("it was not solved");
    }
    state.counters["units"] = length;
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
    for (const int length : {1500, 15'000})
        add("solver_corridor_" + std::to_string(length),
            [length](benchmark::State& state) { time_corridor(state, length, false); });
    for (const int orbs : {1000, 10'000})
        add("solver_orbs_" + std::to_string(orbs),
            [orbs](benchmark::State& state) { time_corridor(state, orbs, true); });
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
