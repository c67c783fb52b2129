// What the program's code asks of SDL and of the system, for a host that has neither.

#include "folders.hpp"
#include "stop_watcher.hpp"

namespace footwork::app {

std::filesystem::path& asset_folder() {
    static std::filesystem::path folder = "/assets";
    return folder;
}

// No signal reaches a module. The package's command clears up after one from outside.
StopWatcher::StopWatcher(std::mutex& mutex, std::function<void()> /*tidy*/) : mutex_(mutex) {}
StopWatcher::~StopWatcher() = default;
void StopWatcher::end_if_stopped() const {}

}  // namespace footwork::app
