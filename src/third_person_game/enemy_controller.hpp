#pragma once

#include <footwork/model/stage.hpp>
#include <footwork/third_person/enemy.hpp>
#include <footwork/third_person/hero.hpp>

namespace footwork::third_person {

/// Senses for an enemy's brain, carries out what it intends, and trades blows with the hero. It
/// never changes, so enemies that are tuned alike share it.
class EnemyController {
public:
    EnemyController(EnemyTuning tuning, TickRate rate);

    [[nodiscard]] Enemy spawn(const World& world, const Prop& prop) const;
    /// The enemy is in the hero's world. `finder` is null for one that goes straight.
    void step(Enemy& enemy, const Prop& prop, const Hero& hero, PathFinder* finder,
              std::span<const Box3> obstacles, Events& events) const;
    /// A blow from something that fills `box`. False if that does not reach it.
    bool take_blow(Enemy& enemy, const Hit& hit, const Box3& box, Events& events) const;
    void fight(Enemy& enemy, Hero& hero, Events& events) const;

    [[nodiscard]] const EnemyTuning& tuning() const { return tuning_; }
    [[nodiscard]] const EnemyShape& shape() const { return shape_; }
    [[nodiscard]] const BrainStates& states() const { return states_; }
    [[nodiscard]] Pose pose(const Enemy& enemy) const;

private:
    [[nodiscard]] bool sees(const BodyState& body, const Hero& hero) const;
    [[nodiscard]] bool blocked(const BodyState& body, const World& world) const;
    /// The distance between its body and the hero's, or zero if they touch.
    [[nodiscard]] float gap(const BodyState& body, const Hero& hero) const;
    [[nodiscard]] bool is_walled_off(const BodyState& body, const Hero& hero) const;
    /// None if it has no route, and is not sent anywhere.
    [[nodiscard]] std::optional<Vec3> patrol_point(const Enemy& enemy, const Prop& prop) const;
    void turn(Enemy& enemy, const Prop& prop, const Intent& intent) const;
    /// Sets the body's facing, and returns the tick's stride.
    Vec3 go_straight(Enemy& enemy, const Prop& prop, const World& world, const Intent& intent,
                     const Percepts& percepts) const;

    EnemyTuning tuning_;
    EnemyShape shape_;
    TickRate rate_;
    BrainStates states_;
    Body body_;
};

}  // namespace footwork::third_person
