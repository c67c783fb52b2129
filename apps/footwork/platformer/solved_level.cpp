#include "platformer/solved_level.hpp"

#include <fmt/format.h>
#include <algorithm>

#include <footwork/files/level_map.hpp>

#include "games/trace_line.hpp"
#include "text.hpp"

namespace footwork::app {
namespace {

std::string place_text(Vec2 at) {
    return fmt::format("({:.1f}, {:.1f})", at.x.to_double(), at.y.to_double());
}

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
                          place_text(spawn->box.feet()));
    }
    if (std::ranges::find(things, Role::door, &Thing::role) == things.end())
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

std::string lock_text(const SolvedLevel& level, const SoftLock& lock) {
    return fmt::format("no way was found from {} to {}{}", place_text(lock.at),
                       describe(level.game.level().things[lock.cut_off]),
                       lock.can_die ? ", but the hero can die and start again" : "");
}

void add_json(TraceLine& json, const SolvedLevel& level) {
    const Solution& solution = level.solution;
    const bool solved = solution.verdict == Verdict::solved;
    json.object({})
        .text("name", level.game.level().name)
        .text("verdict", name_of(solution.verdict));
    if (!solved) json.text("reason", solution.reason);
    json.number("ticks", solved ? solution.route.size() : 0);
    json.number("ticks_simulated", solution.ticks_simulated);
    json.number("ticks_searched", solution.ticks_searched).flag("surveyed", solution.surveyed);
    json.list("not_reached");
    for (const std::size_t index : solution.not_reached) {
        const Thing& thing = level.game.level().things[index];
        json.object({}).text("role", name_of(thing.role)).text("name", thing.name);
        json.number("x", thing.box.feet().x).number("y", thing.box.feet().y).close();
    }
    json.close().list("assumed");
    for (const std::string& assumption : level.assumed) json.text({}, assumption);
    json.close().list("soft_locks");
    for (std::size_t index = 0; index < solution.soft_locks.size(); ++index) {
        const SoftLock& lock = solution.soft_locks[index];
        json.object({}).number("x", lock.at.x).number("y", lock.at.y).flag("can_die", lock.can_die);
        json.text("cut_off", describe(level.game.level().things[lock.cut_off]));
        if (index < level.lock_replays.size())
            json.text("replay", level.lock_replays[index].string());
        json.close();
    }
    json.close().list("presses");
    for (const footwork::Press& press : solution.presses) {
        json.object({}).number("tick", press.tick + 1).text("button", name_of(press.button));
        json.number("x", press.at.x).number("y", press.at.y);
        json.number("early", press.early).number("late", press.late).close();
    }
    json.close().close();
}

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

}  // namespace

SolvedLevel solve_level(const Game& game, const files::LoadedLevel& loaded,
                        const SolveOptions& options) {
    SolvedLevel level{game, solve(game, options), assumptions_of(loaded)};
    const auto unmodelled = std::ranges::find_if(loaded.guesses, is_unmodelled);
    if (level.solution.verdict == Verdict::impossible && unmodelled != loaded.guesses.end()) {
        level.solution.verdict = Verdict::not_found;
        level.solution.reason += "; but " + unmodelled->part + " is not modelled, and might help";
    }
    return level;
}

bool is_tight(const footwork::Press& press, TickRate rate) {
    return press.window() <= rate.ticks(0.05);
}

std::string slack_text(const footwork::Press& press) {
    return fmt::format("{}: {} tick{}", name_of(press.button), press.window(),
                       press.window() == 1 ? "" : "s");
}

std::string report_text(const SolvedLevel& level) {
    const Solution& solution = level.solution;
    const TickRate rate = level.game.rate();
    std::string text = fmt::format("{}: {}", level.game.level().name, name_of(solution.verdict));
    if (solution.verdict == Verdict::solved) {
        const std::size_t ticks = solution.route.size();
        text += fmt::format(" in {} ticks ({})", ticks,
                            clock_text(static_cast<double>(ticks) * rate.tick_seconds()));
    } else {
        text += ": " + solution.reason;
    }
    text += fmt::format("; {} ticks simulated\n", solution.ticks_simulated);

    const auto add_list = [&](std::string_view label, const std::vector<std::string>& lines) {
        constexpr std::size_t most = 8;
        for (std::size_t index = 0; index < std::min(lines.size(), most); ++index)
            text += fmt::format("  {}: {}\n", label, lines[index]);
        if (lines.size() > most)
            text += fmt::format("  {}: {} more; see --json\n", label, lines.size() - most);
    };
    std::vector<std::string> lines;
    lines.reserve(solution.not_reached.size());
    for (const std::size_t index : solution.not_reached)
        lines.push_back(describe(level.game.level().things[index]));
    add_list("not reached", std::exchange(lines, {}));
    for (const SoftLock& lock : solution.soft_locks) {
        const std::size_t index = lines.size();
        lines.push_back(lock_text(level, lock));
        if (index < level.lock_replays.size())
            lines.back() += "; see " + level.lock_replays[index].string();
    }
    add_list("suspected soft lock", std::exchange(lines, {}));
    for (const footwork::Press& press : solution.presses) {
        if (is_tight(press, rate))
            lines.push_back(fmt::format("{} of slack, at {} on tick {}", slack_text(press),
                                        place_text(press.at), press.tick + 1));
    }
    add_list("tight", lines);
    add_list("assumed", level.assumed);
    if (solution.verdict == Verdict::solved && !solution.surveyed)
        text += "  the survey did not cover the whole level, so soft locks may be missed\n";
    return text;
}

std::string report_json(std::span<const SolvedLevel> levels) {
    TraceLine json;
    json.list("levels");
    for (const SolvedLevel& level : levels) add_json(json, level);
    return json.json();
}

std::string report_svg(const SolvedLevel& level) {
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
        map.add_mark(solution.soft_locks[index].at, fmt::format("soft lock {}", index + 1),
                     {.colour = "#7b3294", .label = "suspected soft lock"});
    }
    return map.svg();
}

}  // namespace footwork::app
