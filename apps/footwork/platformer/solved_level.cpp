#include "platformer/solved_level.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace footwork::app {
namespace {

/// An object or a value that nothing explained may be a spring or a key in its author's game.
bool is_unmodelled(const files::RoleGuess& guess) {
    using By = files::RoleRule::By;
    return guess.role == Role::none && guess.guessed &&
           (guess.by == By::object || guess.by == By::value);
}

std::vector<std::string> assumptions_of(const files::LoadedLevel& loaded) {
    const std::vector<Thing>& things = loaded.level.things;
    std::vector<std::string> assumed;
    const auto spawn = std::ranges::find(things, Role::spawn, &Thing::role);
    if (spawn == things.end()) {
        assumed.emplace_back("there is nowhere to stand, so the hero is dropped from the top");
    } else if (loaded.spawn_guessed) {
        assumed.push_back("no spawn is marked, so the hero starts at " +
                          place_text(loaded.level, spawn->box.feet()));
    }
    if (std::ranges::none_of(things, &Thing::is_exit))
        assumed.emplace_back("there is no door, so the goal is to collect everything");
    for (const files::RoleGuess& guess : loaded.guesses) {
        if (!guess.guessed) continue;
        if (guess.role == Role::none) {
            assumed.push_back(guess.part +
                              (is_unmodelled(guess) ? " is not modelled" : " is taken as scenery"));
            continue;
        }
        const std::string kind = guess.kind.empty() ? "" : " (" + guess.kind + ")";
        assumed.push_back(
            fmt::format("{} is taken as {}{}", guess.part, name_of(guess.role), kind));
    }
    return assumed;
}

}  // namespace

SolvedLevel solve_level(const Game& game, const files::LoadedLevel& loaded,
                        const SolveOptions& options) {
    SolvedLevel level{game, solve(game, options), assumptions_of(loaded)};
    const auto unmodelled = std::ranges::find_if(loaded.guesses, is_unmodelled);
    if (level.solution.verdict == Verdict::impossible && unmodelled != loaded.guesses.end()) {
        level.solution.verdict = Verdict::not_found;
        level.solution.reason += "; but " + unmodelled->part + " is not modelled, and might help";
    }
    if (const Solution* baseline = options.baseline) {
        level.changes = changes_between(*baseline, level.solution);
        for (const std::size_t index : level.changes->removed)
            level.removed.push_back(baseline->landmarks[index]);
    }
    return level;
}

RoomPlace room_place(const Level& level, Vec2 at) {
    if (level.rooms.empty()) return {{}, at};
    const Room& room = level.rooms[level.room_at(at + Vec2{0, Fixed::epsilon()})];
    return {room.name, at - room.bounds.corner()};
}

std::string place_text(const Level& level, Vec2 at) {
    const RoomPlace place = room_place(level, at);
    return fmt::format("({:.1f}, {:.1f}){}", place.at.x.to_double(), place.at.y.to_double(),
                       place.room.empty() ? "" : fmt::format(" in room '{}'", place.room));
}

bool is_tight(const footwork::Press& press, TickRate rate) {
    return press.window() <= rate.ticks(0.05);
}

std::string slack_text(const footwork::Press& press) {
    return fmt::format("{}: {} tick{}", name_of(press.button), press.window(),
                       press.window() == 1 ? "" : "s");
}

}  // namespace footwork::app
