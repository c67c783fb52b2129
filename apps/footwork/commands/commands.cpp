#include "commands/command.hpp"

namespace footwork::app {

// Each is defined in the file of its name.
Command run_command();

std::vector<Command> commands() {
    std::vector<Command> all;
    all.push_back(run_command());
    return all;
}

}  // namespace footwork::app
