#pragma once

#include <functional>
#include <vector>

#include <footwork/hammer/climb.hpp>

namespace footwork::hammer {

inline constexpr Material rock{.friction = 1, .tag = name_id("rock")};
inline constexpr Material wood{.friction = 0.6, .tag = name_id("wood")};
inline constexpr Material ice{.friction = 0.04, .tag = name_id("ice")};

/// A level 100 m square with the pot's feet at `spawn`.
inline Level level_of(const std::vector<Shape>& shapes, Vec2 spawn) {
    Level level{.name = "test", .bounds = {0, 0, 100, 100}, .terrain = TileWorld{100, 100}};
    for (const Shape& shape : shapes) level.terrain.add(shape);
    level.things.push_back({.role = Role::spawn, .box = Box::around(spawn, spawn)});
    return level;
}

/// Its top is at 10.
inline Shape ground(Material material = rock) {
    return {.bounds = {0, 0, 100, 10}, .material = material};
}

/// A climb with a hand on the pointer.
struct Rig {
    Climb climb;
    TickRate rate;
    std::vector<Event> events;
    /// Called after each tick.
    std::function<void()> watch = [] {};

    explicit Rig(const Level& level, const Tuning& tuning = {}, TickRate tick_rate = {})
        : climb(*Climb::create(level, tuning, tick_rate)), rate(tick_rate) {}

    [[nodiscard]] const Ball& pot() const { return climb.state().pot; }
    [[nodiscard]] const Ball& head() const { return climb.state().head; }

    /// Puts both balls somewhere, aiming at where the head is.
    void place(Point pot_at, Point head_at, Point velocity = {}) {
        climb.restore(
            {.pot = {pot_at, velocity}, .head = {head_at, velocity}, .aim = head_at - pot_at});
    }

    void tick(Point aim) {
        fresh_.clear();
        climb.step({.aim = to_vec2(aim)}, fresh_);
        events.insert(events.end(), fresh_.begin(), fresh_.end());
        watch();
    }

    /// Moves the pointer in a straight line at an even speed.
    void move(Point aim, double seconds) {
        const Point from = climb.state().aim;
        const int ticks = rate.ticks(seconds);
        for (int done = 1; done <= ticks; ++done) {
            tick(from + (aim - from) * (static_cast<double>(done) / ticks));
        }
    }

    void wait(double seconds) { move(climb.state().aim, seconds); }

    [[nodiscard]] std::vector<Event> all(EventKind kind) const {
        std::vector<Event> found = events;
        std::erase_if(found, [kind](const Event& event) { return event.kind != kind; });
        return found;
    }

private:
    Events fresh_{32};
};

}  // namespace footwork::hammer
