#include "solve/route_facts.hpp"

#include <algorithm>
#include <array>

namespace footwork::solver {

void note_facts(const Game& game, Solution& solution) {
    const auto use = [&moves = solution.moves_used](std::string_view move) {
        if (std::ranges::count(moves, move) == 0) moves.emplace_back(move);
    };
    const Hero& hero = game.hero();
    constexpr std::array<std::string_view, 7> no_moves{"",      "idle", "run", "air",
                                                       "kneel", "hurt", "dead"};
    const std::string_view state = game.controller().state_name(hero);
    if (std::ranges::count(no_moves, state) == 0) use(state);
    if (const std::string_view action = game.controller().action_name(hero); !action.empty())
        use(action);
    for (const Event& event : game.events()) {
        if (event.who != hero.id) continue;
        if (event.kind == EventKind::jump && state == "air") use("jump");
        if (event.kind == EventKind::stomp) use("stomp");
        if (event.kind == EventKind::bounce && event.whom != 0) use("spring");
        if (event.kind == EventKind::hurt) solution.damage_taken += event.amount.floor();
    }
    const Level& level = game.level();
    const Box body = hero.body.box();
    const auto holds_it = [&body](const Room& room) { return room.bounds.overlaps(body); };
    if (!level.bounds_of(game.room()).overlaps(body) && std::ranges::none_of(level.rooms, holds_it))
        solution.leaves_map = true;
}

}  // namespace footwork::solver
