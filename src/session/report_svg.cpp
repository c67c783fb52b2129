#include <fmt/format.h>
#include <algorithm>

#include <footwork/files/level_map.hpp>

#include <footwork/session/solved_level.hpp>

namespace footwork::session {
namespace {

/// A teleport breaks the line.
void add_route(files::LevelMap& map, std::span<const Vec2> path,
               const files::LevelMap::Style& style) {
    while (!path.empty()) {
        const auto leap = std::ranges::adjacent_find(
            path, [](Vec2 from, Vec2 to) { return length(to - from) > 3; });
        const auto count =
            static_cast<std::size_t>(leap - path.begin()) + (leap == path.end() ? 0 : 1);
        map.add_line(path.first(count), style);
        path = path.subspan(count);
    }
}

/// The middle of a room, or the feet of a thing. The win is nowhere.
std::optional<Vec2> place_of(const Level& level, const Landmark& landmark) {
    if (landmark.role == Role::door) return std::nullopt;
    const auto room = std::ranges::find(level.rooms, landmark.room, &Room::name);
    if (room == level.rooms.end()) return landmark.at;
    return landmark.role == Role::none ? room->bounds.centre()
                                       : room->bounds.corner() + landmark.at;
}

void mark_progress(files::LevelMap& map, const SolvedLevel& solved) {
    const Level& level = solved.game.level();
    const Solution& solution = solved.solution;
    for (std::size_t room = 0; room < level.rooms.size(); ++room) {
        if (solution.landmarks[1 + room].reached) continue;
        map.add_area(level.rooms[room].bounds,
                     {.colour = "#d7191c", .label = "not reached", .opacity = 0.2});
    }
    for (std::size_t index = 0; index < solution.gains.size(); ++index) {
        const RouteGain& gain = solution.gains[index];
        map.add_mark(solved.game.thing(gain.thing).box.centre(),
                     fmt::format("{}. {}", index + 1, gain.name),
                     {.colour = "#b8860b", .label = "gained, in order"});
    }
    if (!solved.changes) return;
    const auto mark = [&](std::size_t landmark, const std::string& label, const char* colour) {
        if (const auto place = place_of(level, solution.landmarks[landmark]))
            map.add_mark(*place - Vec2{0, 0.5}, label, {.colour = colour, .label = label});
    };
    for (const std::size_t landmark : solved.changes->lost) mark(landmark, "lost", "#000000");
    for (const SequenceBreak& early : solved.changes->breaks)
        mark(early.landmark, "sequence break", "#ff7f00");
}

}  // namespace

std::string report_svg(const SolvedLevel& level) {
    if (!level.plan_map.empty()) return level.plan_map;
    const Solution& solution = level.solution;
    files::LevelMap map{level.game.level()};
    const Box frame = level.game.level().bounds.grown(2);
    for (const Box& row : solution.reached) {
        if (row.overlaps(frame))
            map.add_area(row, {.colour = "#2bb673", .label = "reached", .opacity = 0.22});
    }
    const bool solved = solution.verdict == Verdict::solved;
    add_route(map, solution.path,
              {.label = solved ? "route" : "best try", .dashed = !solved, .arrow = true});
    for (const footwork::Press& press : solution.presses) {
        if (is_tight(press, level.game.rate())) {
            map.add_mark(press.at, slack_text(press),
                         {.colour = "#d95f02", .label = "tight press"});
        } else {
            map.add_mark(press.at, std::to_string(press.window()),
                         {.colour = "#3b6fd4", .label = "press, with its ticks of slack"});
        }
    }
    for (const std::size_t index : solution.not_reached)
        map.add_mark(level.game.thing(index).box.centre(), "not reached",
                     {.colour = "#d7191c", .label = "not reached"});
    for (std::size_t index = 0; index < solution.soft_locks.size(); ++index) {
        map.add_mark(
            solution.soft_locks[index].at, fmt::format("soft lock {}", index + 1),
            {.colour = "#7b3294",
             .label = solution.soft_locks[index].proven ? "soft lock" : "suspected soft lock"});
    }
    if (const std::optional<Blocked>& blocked = solution.blocked;
        blocked && blocked->by != Blocked::By::no_goal) {
        map.add_mark(blocked->at, obstacle_text(level.game.level(), *blocked),
                     {.colour = "#000000", .label = "blocked"});
    }
    mark_progress(map, level);
    return map.svg();
}

}  // namespace footwork::session
