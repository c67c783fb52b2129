#include <fmt/format.h>
#include <iostream>

#include <footwork/files/tuning_file.hpp>

#include "commands/command.hpp"
#include "commands/feel_plot.hpp"
#include "games/trace_line.hpp"
#include "outputs.hpp"

namespace footwork::app {
namespace {

std::string json_of(const Feel& feel) {
    TraceLine line;
    line.number("jump_height", feel.jump_height).number("air_time", feel.air_time);
    line.number("top_speed", feel.top_speed).number("time_to_top_speed", feel.time_to_top_speed);
    line.number("stopping_distance", feel.stopping_distance);
    line.number("highest_ledge", feel.highest_ledge.size)
        .number("widest_gap", feel.widest_gap.size);
    line.flag("lower_bounds", feel.widest_gap.at_least);
    line.list("moves");
    for (const MoveFeel& move : feel.moves) {
        line.object({}).text("name", move.name).number("height", move.height);
        line.number("reach", move.reach).number("air_time", move.seconds).close();
    }
    return line.json() + '\n';
}

std::string table_of(const Feel& feel) {
    std::string table;
    const auto row = [&table](const char* name, double value, const char* unit,
                              bool at_least = false) {
        table +=
            fmt::format("{:<19}{:>7.2f} {}{}\n", name, value, unit, at_least ? " or more" : "");
    };
    row("Jump height", feel.jump_height, "tiles");
    row("Air time", feel.air_time, "s");
    row("Top speed", feel.top_speed, "tiles/s");
    row("Time to top speed", feel.time_to_top_speed, "s");
    row("Stopping distance", feel.stopping_distance, "tiles");
    row("Highest ledge", feel.highest_ledge.size, "tiles", feel.highest_ledge.at_least);
    row("Widest gap", feel.widest_gap.size, "tiles", feel.widest_gap.at_least);

    table += fmt::format("\n{:<19}{:>7}{:>8}{:>9}\n", "Move", "Height", "Reach", "Seconds");
    for (const MoveFeel& move : feel.moves) {
        table += fmt::format("{:<19}{:>7.2f}{:>8.2f}{:>9.2f}\n", move.name, move.height, move.reach,
                             move.seconds);
    }
    return table;
}

Result<ExitCode> report_feel(const Options& options) {
    const std::string& named = options.source.tuning;
    const Result<files::TuningFile> file = files::read_tuning(named.empty() ? "default" : named);
    if (!file) return file.error();
    const Result<HeroTuning> tuning = files::make_tuning(*file, hero_preset);
    if (!tuning) return tuning.error();
    Outputs outputs;
    if (auto error = outputs.spare({file->file})) return *error;
    if (auto error = outputs.claim(options.plot, FileKind::svg)) return *error;

    const HeroController controller{*tuning};
    const Feel feel = measure_feel(controller);
    if (!options.plot.empty()) {
        if (auto error =
                outputs.write(options.plot, feel_plot(feel, controller.build().standing_size)))
            return *error;
    }
    std::cout << (options.json ? json_of(feel) : table_of(feel));
    if (auto error = outputs.commit()) return *error;
    return ExitCode::yes;
}

}  // namespace

Command feel_command() {
    return {"feel",
            "Measure a platformer tuning by simulating it",
            {Flag::tuning, Flag::json, Flag::plot},
            report_feel};
}

}  // namespace footwork::app
