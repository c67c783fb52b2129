#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "core/cache.hpp"

namespace footwork::solver {

/// Threads that work on a stream of jobs, which one caller posts and then collects in that order.
/// The caller's thread is worker 0, and works only while it waits to collect.
///
/// A job may take less time than waking a thread does, so one that runs out of jobs watches for
/// more for a moment before it sleeps.
class Workers {
public:
    /// Does a part of the job at `place` in a ring of `capacity`, and says if that was the last.
    /// Between parts, the caller leaves its own job to collect one that is ready.
    using Task = std::function<bool(std::size_t place, std::size_t worker)>;

    /// How many there are for `wanted`, which is as in `SearchLimits::threads`.
    [[nodiscard]] static std::size_t count_for(int wanted);

    /// At most `capacity` jobs may be under way. What `task` uses must outlive this.
    Workers(std::size_t count, std::size_t capacity, Task task);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// Posted, and not yet collected.
    [[nodiscard]] std::size_t under_way() const { return next_ - oldest_; }
    /// Where to put the next job before it is posted.
    [[nodiscard]] std::size_t next_place() const { return next_ % finished_.size(); }
    void post();
    /// Waits for the oldest job, and gives its place.
    std::size_t collect();

private:
    struct alignas(cache_line) Count {
        std::atomic<std::size_t> value = 0;
    };

    /// The number of a job that waited, if one did.
    [[nodiscard]] std::optional<std::size_t> take();
    /// Does a part of `job`, which is emptied if that was the last.
    void work_on(std::optional<std::size_t>& job, std::size_t worker);
    [[nodiscard]] bool has_waiting() const;
    void serve(std::size_t worker);

    Count posted_;
    Count taken_;
    Count awake_;
    /// For each place, how many jobs had been posted with the one that was last finished there.
    std::vector<Count> finished_;
    Task task_;
    std::atomic<bool> closing_ = false;

    /// The numbers of jobs, as only the caller sees them.
    alignas(cache_line) std::size_t next_ = 0;
    std::size_t oldest_ = 0;
    std::optional<std::size_t> callers_job_;
    std::mutex mutex_;
    std::condition_variable has_work_;
    std::vector<std::thread> threads_;
};

}  // namespace footwork::solver
