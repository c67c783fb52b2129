#include "solve/workers.hpp"

#include <algorithm>
#include <utility>

namespace footwork::solver {
namespace {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
constexpr unsigned most_workers = 1;
#else
constexpr unsigned most_workers = 64;
#endif
/// How long an idle thread stays awake, in turns of about a microsecond.
constexpr int most_idle_turns = 1000;

/// Watches for `is_ready()` for a turn, and then lets any other thread have the core.
template <class IsReady>
void watch(const IsReady& is_ready) {
    constexpr int looks = 1000;
    for (int look = 0; look < looks; ++look) {
        if (is_ready()) return;
    }
    std::this_thread::yield();
}

}  // namespace

std::size_t Workers::count_for(int wanted) {
    return std::clamp(
        wanted > 0 ? static_cast<unsigned>(wanted) : std::thread::hardware_concurrency(), 1U,
        most_workers);
}

Workers::Workers(std::size_t count, std::size_t capacity, Task task)
    : finished_(capacity), task_(std::move(task)) {
    for (std::size_t worker = 1; worker < count; ++worker)
        threads_.emplace_back([this, worker] { serve(worker); });
}

Workers::~Workers() {
    {
        const std::lock_guard lock{mutex_};
        closing_ = true;
    }
    has_work_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

bool Workers::has_waiting() const {
    return taken_.value.load(std::memory_order_relaxed) <
           posted_.value.load(std::memory_order_relaxed);
}

std::optional<std::size_t> Workers::take() {
    std::size_t job = taken_.value.load(std::memory_order_relaxed);
    do {
        if (job >= posted_.value.load(std::memory_order_acquire)) return std::nullopt;
    } while (!taken_.value.compare_exchange_weak(job, job + 1, std::memory_order_relaxed));
    return job;
}

void Workers::work_on(std::optional<std::size_t>& job, std::size_t worker) {
    const std::size_t place = *job % finished_.size();
    if (!task_(place, worker)) return;
    finished_[place].value.store(*job + 1, std::memory_order_release);
    job.reset();
}

void Workers::serve(std::size_t worker) {
    while (!closing_) {
        ++awake_.value;
        for (int idle = 0; idle < most_idle_turns && !closing_; ++idle) {
            for (auto job = take(); job; idle = 0) work_on(job, worker);
            watch([this] { return has_waiting(); });
        }
        --awake_.value;
        std::unique_lock lock{mutex_};
        has_work_.wait(lock, [this] { return closing_ || has_waiting(); });
    }
}

void Workers::post() {
    posted_.value.store(++next_, std::memory_order_release);
    // A thread that misses its call only leaves this job to the rest.
    if (awake_.value.load(std::memory_order_relaxed) < std::min(under_way(), threads_.size()))
        has_work_.notify_one();
}

std::size_t Workers::collect() {
    const std::size_t place = oldest_++ % finished_.size();
    const auto is_finished = [&] {
        return finished_[place].value.load(std::memory_order_acquire) == oldest_;
    };
    while (!is_finished()) {
        if (!callers_job_) callers_job_ = take();
        if (callers_job_) {
            work_on(callers_job_, 0);
        } else {
            watch(is_finished);
        }
    }
    return place;
}

}  // namespace footwork::solver
