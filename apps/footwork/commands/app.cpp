#include <footwork/app.hpp>

#include <csignal>

#include "commands/command.hpp"
#include "folders.hpp"

namespace footwork::app {

int main(int argc, const char* const* argv, Extensions extensions,
         const std::filesystem::path& assets) {
    // A closed pipe or a full quota then fails the write, which is reported and cleared up after.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    if (!assets.empty()) asset_folder() = assets;
    return static_cast<int>(run_command_line(argc, argv, std::move(extensions)));
}

}  // namespace footwork::app
