#include "commands/command.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(footwork::app::run_command_line(argc, argv));
}
