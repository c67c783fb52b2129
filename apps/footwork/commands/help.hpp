#pragma once

#include <string>
#include <string_view>

namespace footwork::app {

/// The end of `footwork --help`: an example of each command, and the exit codes.
[[nodiscard]] std::string program_examples();
/// The end of `footwork COMMAND --help`.
[[nodiscard]] std::string command_examples(std::string_view command);

}  // namespace footwork::app
