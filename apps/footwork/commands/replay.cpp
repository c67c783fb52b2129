#include <fmt/format.h>
#include <fmt/ranges.h>
#include <iostream>
#include <set>

#include "commands/command.hpp"
#include "games/recording.hpp"

namespace footwork::app {
namespace {

ExitCode report_fault(const Error& error) {
    std::cerr << "footwork: " << error.text() << '\n';
    return ExitCode::bad_input;
}

/// Plays it, and says how that went.
ExitCode check(const std::filesystem::path& file, const OpenReplay& opened) {
    for (const std::string& warning : opened.warnings) warn(warning);
    const Replay& replay = opened.replay;
    const std::optional<Error> damage = replay.damage();
    Simulation& simulation = *opened.game.simulation;
    const auto differs = first_difference(replay, [&](std::span<const Input> inputs) {
        simulation.step(inputs);
        return simulation.hash();
    });

    const std::size_t unchecked = replay.ticks() - replay.checked_ticks();
    std::vector<std::string> clauses;
    if (differs) {
        clauses.push_back(fmt::format("differs from tick {} of {}", *differs, replay.ticks()));
        if (const auto corrections = corrections_since(replay)) clauses.push_back(*corrections);
    } else if (damage) {
        clauses.push_back(fmt::format("not verified: damaged, with {} ticks", replay.ticks()));
    } else if (unchecked == 0) {
        clauses.push_back(fmt::format("the same for all {} ticks", replay.ticks()));
    } else {
        clauses.push_back(fmt::format("not verified: {} of its {} ticks have no check", unchecked,
                                      replay.ticks()));
    }
    clauses.insert(clauses.end(), opened.changes.begin(), opened.changes.end());
    clauses.emplace_back(simulation.outcome().won ? "won" : "not won");
    std::cout << fmt::format("{}: {}\n", file.string(), fmt::join(clauses, "; "));
    if (damage) return report_fault({file.string(), damage->place, damage->message});
    return differs ? ExitCode::no : unchecked > 0 ? ExitCode::undecided : ExitCode::yes;
}

Result<ExitCode> replay_all(const Options& options) {
    std::set<ExitCode> codes;
    for (const std::filesystem::path& file : options.recordings) {
        // One bad file must not hide what is wrong with the others.
        const Result<OpenReplay> opened = open_replay(file, options.source);
        codes.insert(opened ? check(file, *opened) : report_fault(opened.error()));
    }
    for (const ExitCode code : {ExitCode::bad_input, ExitCode::no, ExitCode::undecided}) {
        if (codes.contains(code)) return code;
    }
    return ExitCode::yes;
}

}  // namespace

Command replay_command() {
    return {"replay",
            "Play recordings again with no window, and name the first tick that differs",
            {Flag::recordings, Flag::tuning, Flag::settings},
            replay_all};
}

}  // namespace footwork::app
