#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

#include "commands/command.hpp"
#include "commands/help.hpp"
#include "outputs.hpp"

namespace footwork::app {
namespace {

/// WebAssembly has 4 GiB in all.
constexpr int most_mebibytes = sizeof(std::size_t) < 8 ? 2048 : 1 << 20;

void add_flag(CLI::App& app, Flag flag, Options& options) {
    const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
        return app.add_option(name, value, help)->type_name(type);
    };
    Source& source = options.source;
    switch (flag) {
        case Flag::file:
        case Flag::required_file:
            add("LEVEL", source.file, "", "A Tiled, LDtk or glTF file")
                ->required(flag == Flag::required_file);
            break;
        case Flag::game: add("--game", source.game, "NAME", "platformer, rpg or hammer"); break;
        case Flag::level: add("--level", source.level, "NAME", "Which of the file's levels"); break;
        case Flag::tuning:
            add("--tuning", source.tuning, "PRESET|FILE.toml", "How the hero feels");
            break;
        case Flag::settings:
            add("--settings", source.settings, "FILE.toml", "Instead of NAME.footwork.toml");
            break;
        case Flag::character:
            add("--character", source.character, "FILE.glb", "The third-person hero's model");
            break;
        case Flag::recordings: add("FILE", options.recordings, "", "Recordings")->required(); break;
        case Flag::input:
            add("--input", options.input, "FILE", "The input script")->required();
            break;
        case Flag::trace:
            add("--trace", options.trace, "FILE", "Write each tick as JSON; - is standard output");
            break;
        case Flag::screenshot:
            add("--screenshot", options.screenshot, "FILE.png", "Draw the last tick");
            break;
        case Flag::record: add("--record", options.record, "FILE", "Write a recording"); break;
        case Flag::replay: add("--replay", options.replay, "FILE", "Show a recording"); break;
        case Flag::map: add("--map", options.map, "FILE.svg", "Draw a map"); break;
        case Flag::links:
            app.add_flag("--links", options.links,
                         "Draw hunters' links on the map, even with no hunter")
                ->needs("--map");
            break;
        case Flag::plot: add("--plot", options.plot, "FILE.svg", "Draw a plot"); break;
        case Flag::bindings:
            add("--bindings", options.bindings, "FILE.toml", "Keys and gamepad buttons");
            break;
        case Flag::volume: add("--volume", options.volume, "0..1", "Overall loudness"); break;
        case Flag::budget:
            add("--budget", options.budget, "TICKS",
                "How many ticks to simulate for each level or world")
                ->check(CLI::PositiveNumber);
            break;
        case Flag::memory:
            add("--memory", options.memory, "MIB", "The most that a search may remember")
                ->check(CLI::Range(16, most_mebibytes).description(""));
            break;
        case Flag::threads:
            add("--threads", options.threads, "COUNT", "By default, one for each core")
                ->check(CLI::Range(1, 64).description(""));
            break;
        case Flag::fastest:
            app.add_flag("--fastest", options.fastest, "Go on to look for the quickest win");
            break;
        case Flag::json: app.add_flag("--json", options.json, "Print JSON"); break;
        case Flag::world:
            app.add_flag_callback(
                "--world", [&source] { source.joining = "all"; },
                "Take all of the file's levels as one world");
            break;
        case Flag::baseline:
            add("--baseline", options.baseline, "OLD.json",
                "Compare with an earlier --json; exit 1 if anything was lost");
            break;
        case Flag::full_screen:
            app.add_flag("--full-screen", options.full_screen, "Start in full screen");
            break;
    }
}

ExitCode fail(std::string_view message) {
    std::cerr << "footwork: " << message << '\n';
    return ExitCode::bad_input;
}

/// An answer that nobody could read is no answer.
ExitCode once_printed(ExitCode code) {
    const std::optional<Error> error = flush_standard_output();
    return error ? fail(error->text()) : code;
}

ExitCode run(const Command& command, const Options& options) {
    try {
        const Result<ExitCode> outcome = command.run(options);
        return outcome ? once_printed(*outcome) : fail(outcome.error().text());
    } catch (const std::exception& problem) {
        return fail(problem.what());
    }
}

}  // namespace

ExitCode run_command_line(int argc, const char* const* argv, Extensions extensions) {
    const std::vector<Command> all = commands();
    Options options{.source = {.extensions = std::move(extensions)}};
    CLI::App app{"Plays, checks and measures levels with Footwork's characters.", "footwork"};
    app.set_version_flag("--version", "footwork " FOOTWORK_VERSION);
    app.require_subcommand(0, 1);
    std::vector<std::string_view> names;
    for (const Command& command : all) {
        names.push_back(command.name);
        CLI::App* const words =
            app.add_subcommand(std::string{command.name}, std::string{command.summary});
        for (const Flag flag : command.flags) add_flag(*words, flag, options);
        words->footer(command_examples(command.name));
    }
    app.footer(program_examples());
    app.get_formatter()->enable_footer_formatting(false);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return once_printed(ExitCode::yes);
    } catch (const CLI::ParseError& problem) {
        if (app.get_subcommands().empty() && argc > 1) {
            return fail("unknown command '" + std::string{argv[1]} + "'; " +
                        suggest(argv[1], names));
        }
        return fail(std::string{problem.what()} + "; see --help");
    }

    for (const Command& command : all) {
        if (app.got_subcommand(std::string{command.name})) return run(command, options);
    }
    std::cerr << app.help();
    return ExitCode::bad_input;
}

}  // namespace footwork::app
