#pragma once

#include <span>
#include <vector>

#include <footwork/solve/solve.hpp>

#include "solve/workers.hpp"

namespace footwork::solver {

/// Measures the slack of a winning route's presses, a stretch at a time. Other threads start on
/// each stretch as soon as a playing of the route comes to it.
class PressMeter {
public:
    /// `start` and `route` must outlive it.
    PressMeter(const Game& start, std::span<const Input> route, int threads);

    /// To be shown the game before each tick of the route, in order.
    void pass(std::size_t tick, const Game& game);
    /// It adds what it simulated to `ticks`.
    [[nodiscard]] std::vector<Press> finish(std::int64_t& ticks);

private:
    struct alignas(cache_line) Stretch {
        /// The state at tick `from`, which is early enough for the first press to be moved back.
        GameState state;
        std::size_t from = 0;
        std::size_t first = 0;
        std::vector<Press> presses;
        std::int64_t ticks = 0;
    };

    void measure(Stretch& stretch) const;

    const Game& start_;
    std::span<const Input> route_;
    /// The most ticks by which a press is moved.
    std::size_t most_;
    std::vector<Stretch> stretches_;
    std::size_t length_;
    Workers workers_;
};

}  // namespace footwork::solver
