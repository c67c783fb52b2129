#include "solve/workers.hpp"

#include <algorithm>

namespace footwork::solver {
namespace {

constexpr unsigned most_workers = 64;
/// How long an idle thread stays awake, in turns of about a microsecond.
constexpr int most_idle_turns = 1000;

/// Watches `count` for a turn, and then lets any other thread have the core.
void watch(const std::atomic<std::size_t>& count, bool until_zero) {
    constexpr int looks = 1000;
    for (int look = 0; look < looks; ++look) {
        if ((count.load(std::memory_order_relaxed) == 0) == until_zero) return;
    }
    std::this_thread::yield();
}

}  // namespace

Workers::Workers(int wanted)
    : count_(std::clamp(
          wanted > 0 ? static_cast<unsigned>(wanted) : std::thread::hardware_concurrency(), 1U,
          most_workers)) {
    for (std::size_t worker = 1; worker < count_; ++worker)
        threads_.emplace_back([this, worker] { serve(worker); });
}

Workers::~Workers() {
    {
        const std::lock_guard lock{mutex_};
        closing_ = true;
    }
    posted_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Workers::serve(std::size_t worker) {
    while (!closing_) {
        ++awake_;
        for (int idle = 0; idle < most_idle_turns && !closing_; ++idle) {
            if (take_jobs(worker)) idle = 0;
            watch(untaken_, false);
        }
        --awake_;
        std::unique_lock lock{mutex_};
        posted_.wait(lock, [this] { return closing_ || untaken_ > 0; });
    }
}

bool Workers::take_jobs(std::size_t worker) {
    bool took = false;
    for (std::size_t end = untaken_; end > 0;) {
        // Shares shrink toward the end, so that few are taken and nobody is left waiting.
        const std::size_t share = std::max<std::size_t>(end / (2 * count_), 1);
        if (!untaken_.compare_exchange_weak(end, end - share)) continue;
        for (std::size_t job = end - share; job < end; ++job) (*task_)(job, worker);
        unfinished_ -= share;
        end = untaken_;
        took = true;
    }
    return took;
}

void Workers::run(std::size_t jobs, const Task& task) {
    task_ = &task;
    unfinished_ = jobs;
    untaken_ = jobs;
    // A thread that misses its call only leaves more of this batch to the rest.
    for (std::size_t busy = awake_ + 1; busy < std::min(jobs, count_); ++busy) posted_.notify_one();
    take_jobs(0);
    while (unfinished_ > 0) watch(unfinished_, true);
}

}  // namespace footwork::solver
