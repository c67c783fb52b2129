#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <string>

#include <footwork/solve/solve.hpp>

#include "library.hpp"

namespace footwork::app {

/// Solves from where the hero stands while play goes on, and shows the route.
class RouteFinder {
public:
    RouteFinder() = default;
    RouteFinder(const RouteFinder&) = delete;
    RouteFinder& operator=(const RouteFinder&) = delete;
    ~RouteFinder() { clear(); }

    [[nodiscard]] static bool can_solve(const Simulation& simulation);
    /// Takes the place of any earlier search or route.
    void start(const Simulation& simulation);
    void clear();
    /// Takes in the result once there is one. Call every frame.
    void update();

    [[nodiscard]] bool is_searching() const { return search_.valid(); }
    /// Empty if there is neither a search nor a result.
    [[nodiscard]] std::string status() const;
    void draw(DebugSink& sink) const;

private:
    std::future<Solution> search_;
    std::atomic<bool> stopping_ = false;
    std::atomic<std::int64_t> ticks_ = 0;
    std::optional<Solution> solution_;
    TickRate rate_;
};

}  // namespace footwork::app
