#pragma once

#include <footwork/model/stage.hpp>
#include <footwork/third_person/enemy.hpp>
#include <footwork/third_person/hero.hpp>

namespace footwork::third_person {

/// Senses for one enemy's brain, carries out what it intends, and trades blows with the hero.
class EnemyController {
public:
    /// `prop` must outlive it.
    EnemyController(const World& world, const Prop& prop, EnemyTuning tuning, TickRate rate);

    [[nodiscard]] Enemy spawn(ActorId id, std::uint32_t prop);
    void step(Enemy& enemy, const Hero& hero, Events& events);
    void fight(Enemy& enemy, Hero& hero, Events& events) const;

    [[nodiscard]] const EnemyTuning& tuning() const { return tuning_; }
    [[nodiscard]] const BrainStates& states() const { return states_; }
    [[nodiscard]] Pose pose(const Enemy& enemy) const;

private:
    [[nodiscard]] bool sees(const BodyState& body, const Hero& hero) const;
    [[nodiscard]] bool blocked(const BodyState& body) const;
    /// The distance between its body and the hero's, or zero if they touch.
    [[nodiscard]] float gap(const BodyState& body, const Hero& hero) const;
    [[nodiscard]] bool is_walled_off(const BodyState& body, const Hero& hero) const;
    [[nodiscard]] Vec3 patrol_point(const Enemy& enemy) const;
    void turn(Enemy& enemy, const Intent& intent) const;
    /// Sets the body's facing and velocity, and returns the tick's stride.
    Vec3 steer(Enemy& enemy, const Intent& intent, const Percepts& percepts) const;

    const Prop* prop_;
    EnemyTuning tuning_;
    EnemyShape shape_;
    TickRate rate_;
    BrainStates states_;
    Body body_;
};

}  // namespace footwork::third_person
