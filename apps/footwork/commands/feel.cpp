#include <fmt/format.h>
#include <iostream>

#include <footwork/files/tuning_file.hpp>

#include <footwork/session/level_source.hpp>
#include <footwork/session/trace_line.hpp>
#include "commands/command.hpp"
#include "commands/feel_plot.hpp"
#include "games/games.hpp"
#include "games/report.hpp"
#include "library.hpp"
#include "outputs.hpp"

namespace footwork::app {
namespace {

/// The hero to measure, and how its figures are written.
struct Subject {
    files::TuningFile tuning;
    files::Units units = files::Units::tiles;
    /// All that was read.
    std::vector<std::filesystem::path> files;
    bool in_metres = false;

    [[nodiscard]] files::WrittenUnit unit(std::string_view of) const {
        if (in_metres && of.starts_with("tiles"))
            return {.name = of == "tiles" ? "m" : "m/s", .size = 1};
        return files::written_unit(of, units, tuning.tiles_per_pixel);
    }
    [[nodiscard]] double length(double tiles) const { return tiles / unit("tiles").size; }
};

Result<Subject> hero_of_level(const Source& source) {
    Result<LevelSource> level = load_level_source(source);
    if (!level) return level.error();
    for (const std::string& warning : level->loaded.warnings) warn(warning);
    const files::Units own = level->tuning.units;
    return Subject{level->tuning,
                   own != files::Units::tiles ? own : level->file.chosen_level().units,
                   level->loaded.files};
}

Result<Subject> hero_with_no_level(const Source& source) {
    if (!source.level.empty())
        return Error{.message = "--level names a level of a file; give that file too"};
    if (!source.tuning.empty() && !source.settings.empty())
        return Error{.message = "with no level, give either --tuning or --settings"};
    Subject subject{.files = {source.settings}};
    double scale = 1;
    if (source.settings.empty()) {
        Result<files::TuningFile> tuning =
            files::read_tuning(source.tuning.empty() ? "default" : source.tuning);
        if (!tuning) return tuning.error();
        subject.tuning = *std::move(tuning);
    } else {
        Result<files::LevelSettings> settings = files::read_settings(source.settings);
        if (!settings) return settings.error();
        if (!settings->levels.empty())
            warn("the tables under [levels] are not read, as no level is given");
        subject.tuning = settings->tuning;
        subject.units = settings->units;
        scale = settings->scale.value_or(1);
    }
    subject.files.emplace_back(subject.tuning.file);
    if (subject.tuning.units != files::Units::tiles) subject.units = subject.tuning.units;
    constexpr int usual_cell = 16;
    subject.tuning.tiles_per_pixel = scale / usual_cell;
    if (subject.units != files::Units::tiles)
        warn(
            fmt::format("no level is given, so a cell is taken as {} pixels; `footwork feel LEVEL` "
                        "uses the level's own",
                        usual_cell));
    for (const Error& warning : subject.tuning.overruled()) warn(warning.text());
    return subject;
}

std::string json_of(const Feel& feel, const Subject& subject) {
    TraceLine line;
    line.number("jump_height", subject.length(feel.jump_height)).number("air_time", feel.air_time);
    line.number("top_speed", feel.top_speed / subject.unit("tiles/s").size)
        .number("time_to_top_speed", feel.time_to_top_speed);
    line.number("stopping_distance", subject.length(feel.stopping_distance));
    line.number("highest_ledge", subject.length(feel.highest_ledge.size))
        .number("widest_gap", subject.length(feel.widest_gap.size));
    line.flag("lower_bounds", feel.widest_gap.at_least)
        .text("units", subject.in_metres ? "metres" : name_of(subject.units));
    line.list("moves");
    for (const MoveFeel& move : feel.moves) {
        line.object({}).text("name", move.name).number("height", subject.length(move.height));
        line.number("reach", subject.length(move.reach)).number("air_time", move.seconds).close();
    }
    return line.json() + '\n';
}

std::string table_of(const Feel& feel, const Subject& subject) {
    std::string table;
    const auto row = [&](const char* name, double value, const char* measured_in,
                         bool at_least = false) {
        const files::WrittenUnit unit = subject.unit(measured_in);
        table += fmt::format("{:<19}{:>7.2f} {}{}\n", name, value / unit.size, unit.name,
                             at_least ? " or more" : "");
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
        table += fmt::format("{:<19}{:>7.2f}{:>8.2f}{:>9.2f}\n", move.name,
                             subject.length(move.height), subject.length(move.reach), move.seconds);
    }
    return table;
}

Result<ExitCode> report_other_game(const Options& options) {
    if (!options.plot.empty()) return Error{.message = "--plot is only for the platformer"};
    const Result<OpenGame> game = open_game(options.source);
    if (!game) return game.error();
    if (game->kind.name != "rpg")
        return Error{.message = "only the heroes of the platformer and of the rpg can be measured"};
    for (const std::string& warning : game->simulation->loaded().warnings) warn(warning);
    const Result<Feel> feel = measure_scene_hero(*game->simulation);
    if (!feel) return feel.error();
    const Subject subject{.in_metres = true};
    std::cout << (options.json ? json_of(*feel, subject) : table_of(*feel, subject));
    return ExitCode::yes;
}

Result<ExitCode> report_feel(const Options& options) {
    const Source& source = options.source;
    if (game_name(source) != "platformer") return report_other_game(options);
    const Result<Subject> subject =
        source.file.empty() ? hero_with_no_level(source) : hero_of_level(source);
    if (!subject) return subject.error();
    session::Extensions extensions = source.extensions;
    const Result<HeroTuning> tuning = extensions.take_tuning(subject->tuning);
    if (!tuning) return tuning.error();
    Outputs outputs;
    if (auto error = outputs.spare(subject->files)) return *error;
    if (auto error = outputs.claim(options.plot, FileKind::svg)) return *error;

    const HeroController controller = extensions.make_controller(*tuning);
    const Feel feel = measure_feel(controller);
    if (!options.plot.empty()) {
        if (auto error =
                outputs.write(options.plot, feel_plot(feel, controller.build().standing_size)))
            return *error;
    }
    std::cout << (options.json ? json_of(feel, *subject) : table_of(feel, *subject));
    if (auto error = outputs.commit()) return *error;
    return ExitCode::yes;
}

}  // namespace

Command feel_command() {
    return {
        "feel",
        "Measure a level's hero, or a tuning, by simulating it",
        {Flag::file, Flag::game, Flag::level, Flag::settings, Flag::tuning, Flag::json, Flag::plot},
        report_feel};
}

}  // namespace footwork::app
