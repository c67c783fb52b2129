#pragma once

#include <string_view>
#include <vector>

#include <footwork/footwork.hpp>

#include "support/rig.hpp"

namespace footwork::test {

inline EnemyTuning kind(std::string_view name) { return *EnemyKinds{}.find(name); }

/// One enemy in a user's world, with no `Game`. It starts facing left.
struct Pen {
    ListWorld world;
    EnemyController controller;
    Enemy enemy;
    std::vector<Target> targets;
    std::vector<Vec2> points;
    PathFinder* paths = nullptr;
    /// Of the whole run.
    Events events{4096};
    int turns = 0;

    Pen(const std::vector<Shape>& shapes, Vec2 feet, const EnemyTuning& tuning, int hertz = 60)
        : controller(tuning, TickRate{hertz}), enemy(controller.spawn(feet, 7)) {
        for (const Shape& shape : shapes) world.pieces.push_back({shape});
    }

    /// Makes a hero-sized body the only target.
    void show(Vec2 feet) { targets = {{1, Box::standing_at(feet, {0.8, 1})}}; }

    Controls step() {
        world.advance(controller.rate());
        const int facing = enemy.body.facing;
        const Controls controls = controller.step(enemy, {world, targets, points, paths}, events);
        if (enemy.body.facing != facing) ++turns;
        return controls;
    }
    void run(double seconds) {
        for (int left = ticks(seconds); left > 0; --left) step();
    }
    /// Returns how long it took, or -1 if `done()` is not true within a minute.
    double run_until(const auto& done) {
        for (int count = 1; count <= ticks(60); ++count) {
            step();
            if (done()) return count * tick();
        }
        return -1;
    }
    double run_until_state(std::string_view name) {
        return run_until([&] { return state() == name; });
    }
    /// The distance covered in the next half second, as a speed.
    double measure_speed() {
        const Vec2 start = enemy.body.position;
        run(0.5);
        return length(enemy.body.position - start).to_double() / (ticks(0.5) * tick());
    }
    HitResult hit_from(double offset, int damage = 10) {
        return controller.hit(enemy, {damage, 1, Team::heroes},
                              enemy.body.position + Vec2{offset, 0}, events);
    }

    [[nodiscard]] int ticks(double seconds) const { return controller.rate().ticks(seconds); }
    [[nodiscard]] double tick() const { return controller.rate().tick_seconds(); }
    [[nodiscard]] double x() const { return enemy.body.position.x.to_double(); }
    [[nodiscard]] double y() const { return enemy.body.position.y.to_double(); }
    [[nodiscard]] std::string_view state() const { return controller.state_name(enemy); }
};

}  // namespace footwork::test
