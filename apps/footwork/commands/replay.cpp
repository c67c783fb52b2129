#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <iostream>

#include "commands/command.hpp"
#include "games/recording.hpp"

namespace footwork::app {
namespace {

/// Plays it, says how that went, and returns whether it was the same.
bool check(const std::filesystem::path& file, const OpenReplay& opened) {
    for (const std::string& warning : opened.warnings) warn(warning);
    const Replay& replay = opened.replay;
    Simulation& simulation = *opened.game.simulation;
    const auto differs = first_difference(replay, [&](std::span<const Input> inputs) {
        simulation.step(inputs);
        return simulation.hash();
    });

    std::vector<std::string> clauses;
    if (differs) {
        clauses.push_back(fmt::format("differs from tick {} of {}", *differs, replay.ticks()));
    } else if (replay.checked_ticks() == replay.ticks()) {
        clauses.push_back(fmt::format("the same for all {} ticks", replay.ticks()));
    } else {
        clauses.push_back(fmt::format("played {} ticks, of which {} have checks and are the same",
                                      replay.ticks(), replay.checked_ticks()));
    }
    clauses.insert(clauses.end(), opened.changes.begin(), opened.changes.end());
    clauses.emplace_back(simulation.outcome().won ? "won" : "not won");
    std::cout << fmt::format("{}: {}\n", file.string(), fmt::join(clauses, "; "));
    return !differs;
}

Result<ExitCode> replay_all(const Options& options) {
    ExitCode worst = ExitCode::yes;
    for (const std::filesystem::path& file : options.recordings) {
        const Result<OpenReplay> opened = open_replay(file, options.source);
        // One bad file must not hide what is wrong with the others.
        if (!opened) std::cerr << "footwork: " << opened.error().text() << '\n';
        const ExitCode code = !opened                ? ExitCode::bad_input
                              : check(file, *opened) ? ExitCode::yes
                                                     : ExitCode::no;
        worst = std::max(worst, code);
    }
    return worst;
}

}  // namespace

Command replay_command() {
    return {"replay",
            "Play recordings again with no window, and name the first tick that differs",
            {Flag::recordings, Flag::tuning, Flag::settings},
            replay_all};
}

}  // namespace footwork::app
