#include "stop_watcher.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>

namespace footwork::app {
namespace {

std::atomic<int> stop_signal = 0;

void note_stop(int signal) { stop_signal = signal; }

}  // namespace

StopWatcher::StopWatcher(std::mutex& mutex, std::function<void()> tidy)
    : mutex_(mutex), tidy_(std::move(tidy)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        const auto before = std::signal(signal, note_stop);
        // As under nohup.
        if (before == SIG_IGN) std::signal(signal, SIG_IGN);
        handlers_.emplace_back(signal, before);
    }
    // A handler may not lock or delete anything, nor even wake a thread.
    thread_ = std::jthread{[this](const std::stop_token& leave) {
        std::unique_lock lock{mutex_};
        for (std::condition_variable_any timer; !leave.stop_requested(); end_if_stopped())
            timer.wait_for(lock, leave, std::chrono::milliseconds{20}, [] { return false; });
    }};
}

StopWatcher::~StopWatcher() {
    for (const auto& [signal, before] : handlers_) std::signal(signal, before);
    const std::scoped_lock lock{mutex_};
    end_if_stopped();
}

void StopWatcher::end_if_stopped() const {
    const int signal = stop_signal;
    if (signal == 0) return;
    tidy_();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace footwork::app
