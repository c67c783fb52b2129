#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <footwork/core/result.hpp>

#include "options.hpp"
#include "warnings.hpp"

namespace footwork::app {

enum class ExitCode { yes = 0, no = 1, bad_input = 2, undecided = 3 };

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

[[nodiscard]] ExitCode run_command_line(int argc, const char* const* argv,
                                        Extensions extensions = {});

}  // namespace footwork::app
