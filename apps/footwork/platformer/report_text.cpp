#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "platformer/solved_level.hpp"
#include "text.hpp"

namespace footwork::app {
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

std::string soft_lock_text(const SolvedLevel& solved, std::size_t index) {
    const Level& level = solved.game.level();
    const SoftLock& lock = solved.solution.soft_locks[index];
    return fmt::format("no way was found from {} to {}{}{}", place_text(level, lock.at),
                       level.describe(lock.cut_off),
                       lock.can_die ? ", but the hero can die and start again" : "",
                       see(solved.lock_replays, index));
}

std::string win_change_text(Goal::Kind before, Goal::Kind now) {
    if (before == now) return "";
    if (now == Goal::Kind::door) return ", which was by collecting and is now by a door";
    if (before == Goal::Kind::door) return ", as the door is gone";
    return ", as nothing is left to collect";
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
    Lines locks;
    for (std::size_t index = 0; index < solved.solution.soft_locks.size(); ++index) {
        if (!solved.changes || std::ranges::count(solved.changes->new_soft_locks, index) == 0)
            locks.push_back(soft_lock_text(solved, index));
    }
    Lines tight;
    for (const footwork::Press& press : solved.solution.presses) {
        if (is_tight(press, solved.game.rate()))
            tight.push_back(fmt::format("{} of slack, at {} on tick {}", slack_text(press),
                                        place_text(level, press.at), press.tick + 1));
    }
    std::string text = list_text("suspected soft lock", locks) + list_text("tight", tight) +
                       list_text("assumed", solved.assumed);
    if (solved.solution.surveyed) return text;
    if (!level.rooms.empty())
        return text +
               "  the survey did not cover the whole world; a larger --budget may reach more\n";
    if (solved.solution.verdict != Verdict::solved) return text;
    return text + "  the survey did not cover the whole level, so soft locks may be missed\n";
}

}  // namespace

std::string report_text(const SolvedLevel& level) {
    return verdict_text(level) + (level.changes ? changes_text(level, *level.changes) : "") +
           progress_text(level) + doubts_text(level);
}

}  // namespace footwork::app
