#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <footwork/solve/solve.hpp>
#include <footwork/third_person/game.hpp>

namespace footwork::third_person {

/// A tick costs far more than in 2D, so `footwork solve` allows this many.
inline constexpr std::int64_t usual_budget = 6'000'000;

/// A place as a `Solution` gives it: its x and its z.
[[nodiscard]] Vec2 on_plan(Vec3 place);

/// Searches for keys that win `game` from its present state without dying, and then for a way to
/// each orb and pickup that the win left. It looks for no soft locks, and measures no slack. With
/// more than one thread, your rules are called from several at once, each on a game of its own.
[[nodiscard]] Solution solve(const Game& game,
                             const SolveOptions& options = {.limits = {.budget = usual_budget}});

/// Why no input at all can win `game`, if that can be shown: a flag that nothing grants, or a goal
/// beyond a bound on every leap. It says nothing of a game with rules, states or things of your
/// own.
[[nodiscard]] std::optional<std::string> prove_impossible(const Game& game);

/// Whether `route` wins `game` from its present state.
[[nodiscard]] bool wins(Game game, std::span<const Input> route);

}  // namespace footwork::third_person
