#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <array>

#include <footwork/session/solved_level.hpp>
#include <footwork/session/text.hpp>

namespace footwork::session {
namespace {

using Lines = std::vector<std::string>;

std::string list_text(std::string_view label, const Lines& lines, std::size_t most = 8) {
    std::string text;
    for (std::size_t index = 0; index < std::min(lines.size(), most); ++index)
        text += fmt::format("  {}: {}\n", label, lines[index]);
    if (lines.size() > most)
        text += fmt::format("  {}: {} more; see --json\n", label, lines.size() - most);
    return text;
}

std::string see(std::span<const std::filesystem::path> replays, std::size_t index) {
    return index < replays.size() && !replays[index].empty() ? "; see " + replays[index].string()
                                                             : "";
}

std::string verdict_text(const SolvedLevel& level) {
    const Solution& solution = level.solution;
    std::string text = fmt::format("{}: {}", level.game.level().name, name_of(solution.verdict));
    if (solution.verdict == Verdict::solved) {
        const std::size_t ticks = solution.route.size();
        text +=
            fmt::format(" in {} ticks ({})", ticks,
                        clock_text(static_cast<double>(ticks) * level.game.rate().tick_seconds()));
    } else {
        text += ": " + solution.reason;
    }
    return text + fmt::format("; {} ticks simulated\n", solution.ticks_simulated);
}

std::string goal_text(Goal::Kind goal) {
    return goal == Goal::Kind::door     ? "by a door"
           : goal == Goal::Kind::defeat ? "by beating the enemies"
                                        : "by collecting";
}

std::string win_text(const SolvedLevel& level) {
    const Solution& solution = level.solution;
    std::string text = fmt::format("  won: {}; moves used: {}", goal_text(solution.goal),
                                   solution.moves_used.empty()
                                       ? "none"
                                       : fmt::format("{}", fmt::join(solution.moves_used, ", ")));
    if (solution.damage_taken > 0)
        text += fmt::format("; the route takes {} damage", solution.damage_taken);
    if (solution.leaves_map) text += "; the route leaves the map";
    return text + '\n';
}

std::string blocked_text(const SolvedLevel& solved, const Blocked& blocked) {
    const Level& level = solved.game.level();
    Lines fixes;
    for (const Fix& fix : solved.fixes) {
        fixes.push_back(fix.is_switch
                            ? fix.key + " = true"
                            : fmt::format("{} = {:g}, from {:g}", fix.key, fix.to, fix.from));
    }
    return fmt::format("  blocked: at {}, by {}\n", place_text(level, blocked.at),
                       obstacle_text(level, blocked)) +
           list_text("solved with", fixes);
}

std::string soft_lock_text(const SolvedLevel& solved, std::size_t index) {
    const Level& level = solved.game.level();
    const SoftLock& lock = solved.solution.soft_locks[index];
    constexpr std::array<std::string_view, 3> causes{
        "", ", where a death starts again,", ", once a block has fallen or a crate is stuck,"};
    return fmt::format(
        "{} from {}{} to {}{}{}", lock.proven ? "there is no way" : "no way was found",
        place_text(level, lock.at), causes[static_cast<std::size_t>(lock.cause)],
        level.describe(lock.cut_off), lock.can_die ? ", but the hero can die and start again" : "",
        see(solved.lock_replays, index));
}

std::string win_change_text(Goal::Kind before, Goal::Kind now) {
    if (before == now) return "";
    if (before == Goal::Kind::door) return ", as the door is gone";
    if (now == Goal::Kind::none) return ", as nothing is left to collect";
    return fmt::format(", which was {} and is now {}", goal_text(before), goal_text(now));
}

Lines losses_of(const SolvedLevel& level, const Comparison& changes) {
    Lines lost;
    for (const std::string& name : changes.expected.gone_levels)
        lost.push_back("level " + in_quotes(name) + ", which is no longer in the file");
    for (const Landmark& room : changes.gone(true))
        lost.push_back(describe(room) + ", which is no longer in the world");
    for (const std::string& name : changes.expected.gone_spawns)
        lost.push_back("the spawn that was marked in " + in_quotes(name));
    for (const std::size_t index : changes.lost) {
        const Landmark& mark = level.solution.landmarks[index];
        lost.push_back(describe(mark));
        if (mark.role == Role::door)
            lost.back() += win_change_text(changes.expected.solution.goal, level.solution.goal);
    }
    return lost;
}

std::string changes_text(const SolvedLevel& level, const Comparison& changes) {
    const std::vector<Landmark>& landmarks = level.solution.landmarks;
    Lines locks;
    for (const std::size_t index : changes.new_soft_locks)
        locks.push_back(soft_lock_text(level, index));
    Lines shortcuts;
    if (changes.has_shortcut) {
        shortcuts.push_back(fmt::format(
            "the win takes {} ticks, and took {}{}", level.solution.route.size(),
            changes.expected.solution.route.size(), see({&level.shortcut_replay, 1}, 0)));
    }
    Lines opened;
    for (const std::size_t index : changes.opened) opened.push_back(describe(landmarks[index]));
    Lines breaks;
    for (const SequenceBreak& early : changes.breaks) {
        breaks.push_back(fmt::format(
            "{} is reached without {}{}", describe(landmarks[early.landmark]),
            fmt::join(early.without, " and "), see(level.break_replays, breaks.size())));
    }
    Lines removed;
    for (const Landmark& landmark : changes.gone(false)) removed.push_back(describe(landmark));
    constexpr std::size_t most = 40;
    return list_text("lost", losses_of(level, changes), most) +
           list_text("new soft lock", locks, most) + list_text("shortcut", shortcuts) +
           list_text("sequence break", breaks, most) + list_text("newly reached", opened) +
           list_text("no longer in the level", removed);
}

std::string progress_text(const SolvedLevel& solved) {
    const Level& level = solved.game.level();
    const Solution& solution = solved.solution;
    Lines rooms;
    for (const Landmark& landmark : solution.landmarks) {
        if (landmark.role == Role::none && !landmark.reached) rooms.push_back(describe(landmark));
    }
    Lines gains;
    for (const RouteGain& gain : solution.gains)
        gains.push_back(fmt::format("{} on tick {}, from {}", gain.name, gain.tick + 1,
                                    level.describe(gain.thing)));
    Lines things;
    for (const std::size_t index : solution.not_reached) things.push_back(level.describe(index));
    const std::string count =
        level.rooms.empty() ? ""
                            : fmt::format("  rooms reached: {} of {}\n",
                                          level.rooms.size() - rooms.size(), level.rooms.size());
    return count + list_text("gained", gains, gains.size()) +
           list_text("not reached", rooms, rooms.size()) + list_text("not reached", things);
}

std::string doubts_text(const SolvedLevel& solved) {
    const Level& level = solved.game.level();
    const Solution& solution = solved.solution;
    Lines proven;
    Lines suspected;
    for (std::size_t index = 0; index < solution.soft_locks.size(); ++index) {
        if (!solved.changes || std::ranges::count(solved.changes->new_soft_locks, index) == 0)
            (solution.soft_locks[index].proven ? proven : suspected)
                .push_back(soft_lock_text(solved, index));
    }
    Lines tight;
    for (const footwork::Press& press : solved.solution.presses) {
        if (is_tight(press, solved.game.rate()))
            tight.push_back(fmt::format("{} of slack, at {} on tick {}", slack_text(press),
                                        place_text(level, press.at), press.tick + 1));
    }
    std::string text = list_text("soft lock", proven) +
                       list_text("suspected soft lock", suspected) + list_text("tight", tight) +
                       list_text("assumed", solved.assumed);
    if (!solution.surveyed && !level.rooms.empty())
        text += "  the survey did not cover the whole world; a larger --budget may reach more\n";
    if (!solved.plan_map.empty()) text += "  places are x and z, as seen from above\n";
    if (solution.verdict == Verdict::solved && solution.soft_lock_search != Coverage::whole)
        text += "  the survey did not cover the whole level, so soft locks may be missed\n";
    return text;
}

}  // namespace

std::string report_text(const SolvedLevel& level) {
    const std::optional<Blocked>& blocked = level.solution.blocked;
    return verdict_text(level) + "  hero: " + level.hero + '\n' +
           (blocked ? blocked_text(level, *blocked) : "") +
           (level.solution.verdict == Verdict::solved ? win_text(level) : "") +
           (level.changes ? changes_text(level, *level.changes) : "") + progress_text(level) +
           doubts_text(level);
}

}  // namespace footwork::session
