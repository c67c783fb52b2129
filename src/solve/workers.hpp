#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace footwork::solver {

/// Threads that share out numbered jobs. The caller's thread is worker 0.
class Workers {
public:
    using Task = std::function<void(std::size_t job, std::size_t worker)>;

    explicit Workers(std::size_t count);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// Returns when every job is done.
    void run(std::size_t jobs, const Task& task);

private:
    void take_jobs(std::unique_lock<std::mutex>& lock, std::size_t worker);

    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable finished_;
    const Task* task_ = nullptr;
    std::size_t jobs_ = 0;
    std::size_t taken_ = 0;
    std::size_t done_ = 0;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace footwork::solver
