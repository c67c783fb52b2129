#include <footwork/session/solved_level.hpp>

#include <fmt/format.h>
#include <algorithm>

namespace footwork::session {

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

std::string obstacle_text(const Level& level, const Blocked& blocked) {
    const auto against = [&](std::string_view verb) {
        // One that is far smaller is in the way for another reason, such as a low roof.
        return blocked.limit && blocked.size > *blocked.limit * 0.7
                   ? fmt::format(", where the hero {} at most {:g}", verb, *blocked.limit)
                   : "";
    };
    const std::string tiles =
        fmt::format("{:.3g} tile{}", blocked.size, blocked.size == 1 ? "" : "s");
    switch (blocked.by) {
        case Blocked::By::gap: return "a gap of " + tiles + against("crosses");
        case Blocked::By::hazard: return "a hazard " + tiles + " wide" + against("crosses");
        case Blocked::By::ledge: return "a ledge " + tiles + " up" + against("climbs");
        case Blocked::By::wall: return "a wall " + tiles + " thick";
        case Blocked::By::squeeze: return "an opening " + tiles + " high";
        case Blocked::By::gate: return level.describe(blocked.gate.value_or(0));
        case Blocked::By::enemy: return "an enemy that was not beaten";
        case Blocked::By::no_goal:
            return "the lack of a goal; 'footwork info' says how to give one";
        case Blocked::By::unknown: break;
    }
    return "nothing that could be told";
}

bool is_tight(const footwork::Press& press, TickRate rate) {
    return press.window() <= rate.ticks(0.05);
}

std::string slack_text(const footwork::Press& press) {
    return fmt::format("{}: {} tick{}", name_of(press.button), press.window(),
                       press.window() == 1 ? "" : "s");
}

}  // namespace footwork::session
