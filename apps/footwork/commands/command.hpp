#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include <footwork/core/result.hpp>

#include "games/source.hpp"

namespace footwork::app {

enum class ExitCode { yes = 0, no = 1, bad_input = 2, undecided = 3 };

/// What was typed. A path is empty when its flag was not given.
struct Options {
    Source source;
    std::vector<std::filesystem::path> recordings;
    std::filesystem::path input;
    std::filesystem::path trace;
    std::filesystem::path screenshot;
    std::filesystem::path record;
    std::filesystem::path replay;
    std::filesystem::path map;
    bool links = false;
    std::filesystem::path plot;
    std::filesystem::path bindings;
    std::optional<double> volume;
    std::filesystem::path baseline;
    std::optional<std::int64_t> budget;
    /// In mebibytes.
    std::size_t memory = 1024;
    /// 0 uses every core.
    int threads = 0;
    bool fastest = false;
    bool json = false;
    bool full_screen = false;
};

/// Each fills the field of `Options` or `Source` that has its name.
enum class Flag : std::uint8_t {
    /// The positional LEVEL.
    file,
    /// The same, for a command that cannot do without it.
    required_file,
    game,
    level,
    tuning,
    settings,
    character,
    recordings,
    input,
    trace,
    screenshot,
    record,
    replay,
    map,
    links,
    plot,
    bindings,
    volume,
    baseline,
    fastest,
    budget,
    memory,
    threads,
    json,
    world,
    full_screen,
};

struct Command {
    std::string_view name;
    std::string_view summary;
    std::vector<Flag> flags;
    /// An error is printed on standard error and gives `ExitCode::bad_input`.
    Result<ExitCode> (*run)(const Options& options);
};

/// Every command, in the order of the help text.
[[nodiscard]] std::vector<Command> commands();

[[nodiscard]] ExitCode run_command_line(int argc, const char* const* argv);

/// Prints one line on standard error.
void warn(std::string_view message);

}  // namespace footwork::app
