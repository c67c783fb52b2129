#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace footwork::solver {

/// What threads write is kept this far apart, so that they do not fight over the cache.
inline constexpr std::size_t cache_line = 64;

/// Threads that share out numbered jobs. The caller's thread is worker 0.
///
/// A batch may take less time than waking a thread does, so one that runs out of jobs watches for
/// more for a moment before it sleeps.
class Workers {
public:
    using Task = std::function<void(std::size_t job, std::size_t worker)>;

    /// `wanted` is as in `SearchLimits::threads`.
    explicit Workers(int wanted);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    [[nodiscard]] std::size_t count() const { return count_; }

    /// Returns when every job is done.
    void run(std::size_t jobs, const Task& task);

private:
    /// False if there were none.
    bool take_jobs(std::size_t worker);
    void serve(std::size_t worker);

    std::size_t count_;
    const Task* task_ = nullptr;
    std::atomic<std::size_t> untaken_ = 0;
    std::atomic<std::size_t> unfinished_ = 0;
    std::atomic<std::size_t> awake_ = 0;
    std::atomic<bool> closing_ = false;
    std::mutex mutex_;
    std::condition_variable posted_;
    std::vector<std::thread> threads_;
};

}  // namespace footwork::solver
