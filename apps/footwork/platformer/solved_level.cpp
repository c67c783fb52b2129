#include "platformer/solved_level.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

namespace footwork::app {

std::vector<Landmark> Comparison::gone(bool rooms) const {
    std::vector<Landmark> marks;
    for (const std::size_t index : removed) {
        const Landmark& mark = expected.solution.landmarks[index];
        if ((mark.role == Role::none) == rooms) marks.push_back(mark);
    }
    return marks;
}

bool Comparison::fails() const {
    return !lost.empty() || !new_soft_locks.empty() || !gone(true).empty() ||
           !expected.gone_levels.empty() || !expected.gone_spawns.empty();
}

SolvedLevel solve_level(const OpenPart& part, const SearchLimits& limits,
                        std::optional<Expectation> expected, Doubts& doubts) {
    const Game& game = part.platformer().game();
    const bool is_known = expected && !expected->solution.landmarks.empty();
    SolvedLevel level{
        game, solve(game, {.limits = limits, .baseline = is_known ? &expected->solution : nullptr}),
        assumptions_of(part), part.marked_spawns()};
    Solution& solution = level.solution;
    std::vector<std::string> doubted;
    if (solution.verdict == Verdict::impossible) doubted = doubts.of(part);
    if (!doubted.empty()) {
        constexpr std::size_t most = 8;
        if (const std::size_t count = doubted.size(); count > most) {
            doubted.resize(most);
            doubted.push_back(fmt::format("there are {} more doubts", count - most));
        }
        solution.verdict = Verdict::not_found;
        solution.reason += fmt::format("; but {}", fmt::join(doubted, "; and "));
    }
    if (expected)
        level.changes =
            Comparison{changes_between(expected->solution, solution), *std::move(expected)};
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
