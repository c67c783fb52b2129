#include "commands/command.hpp"

namespace footwork::app {

// Each is defined in the file of its name.

std::vector<Command> commands() {
    std::vector<Command> all;
    return all;
}

}  // namespace footwork::app
