#include "solve/workers.hpp"

#include <algorithm>

namespace footwork::solver {

Workers::Workers(std::size_t count) {
    for (std::size_t worker = 1; worker < count; ++worker) {
        threads_.emplace_back([this, worker] {
            std::unique_lock lock{mutex_};
            while (!closing_) {
                take_jobs(lock, worker);
                posted_.wait(lock, [this] { return closing_ || taken_ < jobs_; });
            }
        });
    }
}

Workers::~Workers() {
    {
        const std::lock_guard lock{mutex_};
        closing_ = true;
    }
    posted_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Workers::take_jobs(std::unique_lock<std::mutex>& lock, std::size_t worker) {
    while (taken_ < jobs_) {
        // Shares shrink toward the end, so that the lock is seldom taken and nobody is left
        // waiting.
        const std::size_t share = (jobs_ - taken_) / (2 * (threads_.size() + 1));
        const std::size_t first = taken_;
        const std::size_t end = taken_ += std::max<std::size_t>(share, 1);
        lock.unlock();
        for (std::size_t job = first; job < end; ++job) (*task_)(job, worker);
        lock.lock();
        done_ += end - first;
        if (done_ == jobs_) finished_.notify_one();
    }
}

void Workers::run(std::size_t jobs, const Task& task) {
    std::unique_lock lock{mutex_};
    task_ = &task;
    jobs_ = jobs;
    taken_ = done_ = 0;
    // Waking a thread costs more than a few jobs do.
    constexpr std::size_t worth_sharing = 16;
    if (jobs >= worth_sharing) posted_.notify_all();
    take_jobs(lock, 0);
    finished_.wait(lock, [this] { return done_ == jobs_; });
}

}  // namespace footwork::solver
