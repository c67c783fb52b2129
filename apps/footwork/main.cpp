#include <csignal>

#include "commands/command.hpp"

int main(int argc, char** argv) {
    // A closed pipe or a full quota then fails the write, which is reported and cleared up after.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return static_cast<int>(footwork::app::run_command_line(argc, argv));
}
