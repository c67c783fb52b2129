#include "game.hpp"

#include <array>

#include "controller.hpp"
#include "level.hpp"

namespace footwork::godot {

namespace {

Array to_rects(const std::vector<FootworkBox>& boxes) {
    Array rects;
    for (const FootworkBox& box : boxes) rects.append(to_rect(box));
    return rects;
}

Dictionary describe(const FootworkSolution* solution) {
    constexpr std::array<const char*, 3> verdicts{"solved", "impossible", "not_found"};
    auto verdict = sized<FootworkVerdict>();
    check(footwork_solution_verdict(solution, &verdict));

    Points path;
    for (const FootworkPoint feet : list_of<FootworkPoint>(footwork_solution_path, solution)) {
        path.push_back(to_vector(feet));
    }
    Array route;
    for (const FootworkInput input : list_of<FootworkInput>(footwork_solution_route, solution)) {
        route.append(int{input.buttons});
    }
    Array not_reached;
    for (const std::size_t thing : list_of<std::size_t>(footwork_solution_not_reached, solution)) {
        not_reached.append(static_cast<std::int64_t>(thing));
    }
    return Dictionary{}
        .with("verdict", verdicts.at(static_cast<std::size_t>(verdict.verdict)))
        .with("reason", list_of<char>(footwork_solution_reason, solution).data())
        .with("seconds", verdict.seconds)
        .with("path", path)
        .with("route", route)
        .with("not_reached", not_reached)
        .with("reached", to_rects(list_of<FootworkBox>(footwork_solution_reached, solution)))
        .with("soft_locks", to_rects(list_of<FootworkBox>(footwork_solution_soft_locks, solution)))
        .with("blocked_by", verdict.blocked_by)
        .with("blocked_at", to_vector(verdict.blocked_at))
        .with("blocked_size", verdict.blocked_size)
        .with("blocked_limit", verdict.blocked_limit);
}

}  // namespace

FootworkGame* Game::handle() const {
    if (is_solving_) throw BadCall{"it is being solved; wait for that, or cancel it"};
    return started(game_, "start");
}

bool Game::start(const Variant& level, const Variant& controller, bool has_side_walls) {
    refuse_within_move();
    if (game_) std::ignore = handle();
    FootworkGameOptions options{};
    options.players = 1;
    if (!has_side_walls) options.rules_off = FOOTWORK_RULE_WALLS_AT_EDGES;
    game_ = make<FootworkGame>(footwork_game_create, instance_of<Level>(level).handle(),
                               instance_of<Controller>(controller).handle(), &options);
    is_cancelled_ = false;
    return true;
}

void Game::step(Vector2 direction, std::int64_t buttons) {
    const Variant keeps_alive = self();
    const FootworkInput input = to_input(direction, buttons);
    check(footwork_game_step(handle(), &input, 1));
}

Dictionary Game::solve(std::int64_t budget) {
    refuse_within_move();
    const Variant keeps_alive = self();
    const FootworkGame* game = handle();
    auto options = sized<FootworkSolveOptions>();
    options.budget = budget;
    options.user = this;
    options.progress = [](void* user, double share) {
        auto& solving = *static_cast<Game*>(user);
        solving.progress_ = share;
        return solving.is_cancelled_ ? 0 : 1;
    };

    FootworkSolution* made = nullptr;
    is_solving_ = true;
    const FootworkStatus status = footwork_solve(game, &options, &made);
    is_solving_ = false;
    is_cancelled_ = false;
    const Handle<FootworkSolution> solution{made};
    if (status == FOOTWORK_CANCELLED) return Dictionary{}.with("verdict", "cancelled");
    check(status);
    return describe(solution.get());
}

void Game::bind() {
    auto type = make_class<Game>(
        "RefCounted", "A [FootworkLevel] played by Footwork's own rules, with no nodes.");
    type.method("start", {"level", "controller", "has_side_walls"}, &Game::start,
                "Takes a copy of the level, which needs a spawn.");
    type.method("step", {"direction", "buttons"}, &Game::step,
                "One tick. The buttons are [enum FootworkHero2D.Buttons].");
    type.method(
        "get_hash", {},
        [](Game& game) {
            std::uint64_t hash = 0;
            check(footwork_game_hash(game.handle(), &hash));
            return to_integer(hash);
        },
        "Of the whole state. It is the same on every CPU and in every language.");
    type.method("solve", {"budget"}, &Game::solve,
                "Looks for a win in up to this many simulated ticks; 0 is 20 million. It may be "
                "called on another thread.");
    type.method(
        "get_progress", {}, [](Game& game) { return game.progress_.load(); },
        "The share of its budget that the solver has spent.");
    type.method(
        "cancel", {}, [](Game& game) { game.is_cancelled_ = true; },
        "Stops the solver, or the next one if none is running.");
}

}  // namespace footwork::godot
