#pragma once

#include <optional>

#include <footwork/enemy/controller.hpp>

namespace footwork {

/// Stands between a brain and a motor for one tick: it gives an intent its geometry.
class EnemyController::Pilot {
public:
    /// `probe` has surveyed the body's surroundings.
    Pilot(const EnemyController& kind, Enemy& enemy, const Surroundings& around, const Probe& probe)
        : kind_(kind), enemy_(enemy), body_(enemy.body), around_(around), probe_(probe) {}

    [[nodiscard]] Percepts perceive();
    /// Turns the body, and moves it. Returns the controls that it used.
    Controls obey(const Intent& intent);

private:
    [[nodiscard]] bool finds_its_way() const;
    [[nodiscard]] std::optional<Vec2> patrol_point() const;
    [[nodiscard]] bool is_at(Vec2 point) const;
    void pick_waypoint();
    void begin_next_leg();
    void face(int direction);
    void face_toward(Vec2 point);

    [[nodiscard]] Controls controls_for(const Intent& intent);
    [[nodiscard]] Controls go_ahead(Fixed speed, bool heeds_cliffs);
    [[nodiscard]] Controls go_to(Vec2 point, Fixed speed, bool heeds_cliffs);

    const EnemyController& kind_;
    Enemy& enemy_;
    Body& body_;
    const Surroundings& around_;
    const Probe& probe_;
};

}  // namespace footwork
