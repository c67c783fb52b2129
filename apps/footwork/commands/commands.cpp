#include "commands/command.hpp"

namespace footwork::app {

// Each is defined in the file of its name.
Command play_command();
Command info_command();
Command init_command();
Command run_command();
Command replay_command();
Command solve_command();
Command feel_command();

std::vector<Command> commands() {
    std::vector<Command> all;
    all.push_back(play_command());
    all.push_back(info_command());
    all.push_back(init_command());
    all.push_back(run_command());
    all.push_back(replay_command());
    all.push_back(solve_command());
    all.push_back(feel_command());
    return all;
}

}  // namespace footwork::app
