#include <fmt/format.h>
#include <iostream>

#include <footwork/session/script.hpp>
#include "commands/command.hpp"
#include "commands/photographer.hpp"
#include "games/recording.hpp"
#include "library.hpp"
#include "outputs.hpp"

namespace footwork::app {
namespace {

std::string summary_of(const Simulation& simulation, std::int64_t ticks) {
    const Outcome outcome = simulation.outcome();
    std::string text =
        fmt::format("{}: {} after {} ticks; time {}", simulation.loaded().name(),
                    outcome.won ? "won" : "not won", ticks, clock_text(outcome.seconds));
    for (const Figure& figure : outcome.figures) {
        text += fmt::format(", {} {}", lower_case(figure.label), figure.value);
    }
    return text;
}

std::optional<Error> claim_outputs(Outputs& outputs, const Options& options, const Loaded& loaded) {
    if (auto error = outputs.spare(loaded.files)) return error;
    if (auto error = outputs.spare({options.input})) return error;
    if (options.trace != "-") {
        if (auto error = outputs.claim(options.trace, FileKind::trace)) return error;
    }
    if (auto error = outputs.claim(options.record, FileKind::replay)) return error;
    return outputs.claim(options.screenshot, FileKind::png);
}

Result<ExitCode> run_script(const Options& options) {
    const Result<OpenGame> game = open_game(options.source);
    if (!game) return game.error();
    Simulation& simulation = *game->simulation;
    const Result<std::vector<Span>> script = read_script(options.input, simulation.words());
    if (!script) return script.error();
    Outputs outputs;
    if (auto error = claim_outputs(outputs, options, simulation.loaded())) return *error;
    for (const std::string& warning : simulation.loaded().warnings) warn(warning);

    std::unique_ptr<Photographer> photographer;
    if (!options.screenshot.empty()) {
        Result<std::unique_ptr<Photographer>> started = Photographer::start(*game);
        if (!started) return started.error();
        photographer = *std::move(started);
    }
    std::optional<Replay> replay;
    if (!options.record.empty()) replay = new_replay(game->source, simulation, options.record);

    std::int64_t ticks = 0;
    const auto play = [&](std::ostream& trace) -> std::optional<Error> {
        for (const Span& span : *script) {
            for (std::int64_t left = span.ticks; left > 0 && trace; --left) {
                simulation.step({&span.input, 1});
                if (photographer) photographer->after_tick();
                if (replay && !replay->add({&span.input, 1}, simulation.hash())) {
                    return Error{.file = options.record.string(),
                                 .message = fmt::format("a replay may last at most {} ticks",
                                                        Replay::most_inputs)};
                }
                ++ticks;
                if (!options.trace.empty()) trace << trace_of(simulation, ticks) << '\n';
            }
        }
        return flush_standard_output();
    };
    // A trace can be far larger than memory, so it is streamed.
    const bool piped = options.trace == "-";
    if (auto error =
            piped || options.trace.empty() ? play(std::cout) : outputs.stream(options.trace, play))
        return *error;

    if (replay) {
        if (ticks == 0) {
            return Error{.file = options.input.string(),
                         .message = "has no ticks to record; add a line such as '30 right'"};
        }
        if (auto error = outputs.write(options.record, replay->text())) return *error;
    }
    if (photographer) {
        const Result<std::string> png = photographer->png();
        if (!png) return png.error();
        if (auto error = outputs.write(options.screenshot, *png)) return *error;
    }
    if (!piped) std::cout << summary_of(simulation, ticks) << '\n';
    if (auto error = outputs.commit()) return *error;
    return ExitCode::yes;
}

}  // namespace

Command run_command() {
    return {"run",
            "Play an input script with no window, and print the outcome",
            {Flag::file, Flag::input, Flag::trace, Flag::screenshot, Flag::record, Flag::game,
             Flag::level, Flag::world, Flag::tuning, Flag::settings, Flag::character},
            run_script};
}

}  // namespace footwork::app
