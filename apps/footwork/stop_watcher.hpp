#pragma once

#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace footwork::app {

/// While it lives, a signal that would end the program first has `tidy` called, on another thread
/// and with `mutex` held. The program then ends by that signal.
class StopWatcher {
public:
    StopWatcher(std::mutex& mutex, std::function<void()> tidy);
    ~StopWatcher();

    /// Does at once what the thread soon would, if a signal has come. Call with the mutex held.
    void end_if_stopped() const;

private:
    std::mutex& mutex_;
    std::function<void()> tidy_;
    /// Each signal that is watched, and its handler from before.
    std::vector<std::pair<int, void (*)(int)>> handlers_;
    std::jthread thread_;
};

}  // namespace footwork::app
