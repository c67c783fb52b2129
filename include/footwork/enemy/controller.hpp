#pragma once

#include <optional>
#include <span>
#include <string_view>

#include <footwork/combat/projectile.hpp>
#include <footwork/enemy/enemy.hpp>
#include <footwork/enemy/motor.hpp>
#include <footwork/enemy/navigation.hpp>
#include <footwork/enemy/senses.hpp>

namespace footwork {

/// What a 2D enemy's state sees and does: a brain's context, and the geometry as well.
class EnemyContext : public BrainContext {
public:
    /// Keeps references to all its arguments.
    EnemyContext(Enemy& enemy, const Percepts& percepts, const World& world, TickRate rate,
                 Events& events, std::optional<Shot>* shot = nullptr)
        : BrainContext(enemy.brain, percepts, rate, events, enemy.body.position),
          enemy_(enemy),
          world_(world),
          shot_(shot) {}

    [[nodiscard]] const Enemy& enemy() const { return enemy_; }
    [[nodiscard]] const Body& body() const { return enemy_.body; }
    /// For senses of your own. It sees what the body collides with.
    [[nodiscard]] Probe probe() const { return Probe{world_, enemy_.body.mask}; }
    /// Its own random numbers, which are rewound with it.
    [[nodiscard]] Random& random() { return enemy_.random; }
    /// Fires from the middle of its body, once the step is over.
    void shoot(const Shot& shot) {
        if (shot_ != nullptr) *shot_ = shot;
    }

private:
    Enemy& enemy_;
    const World& world_;
    std::optional<Shot>* shot_;
};

using EnemyStates = StateSet<EnemyContext>;

/// All that an enemy's step needs beside the enemy.
struct Surroundings {
    const World& world;
    /// It goes for the nearest hostile one in sight. Leave out the dead.
    std::span<const Target> targets;
    /// Where its feet go after its home.
    std::span<const Vec2> patrol_points;
    /// For a kind with `navigation.enabled`. Without it, such a kind only walks.
    PathFinder* paths = nullptr;
    /// The enemy's own copy of `StateSet::extra_memory()`.
    std::span<std::byte> extra_memory;
    /// Where to leave what it shoots, for you or a `Game` to set flying.
    std::optional<Shot>* shot = nullptr;
};

/// Moves any number of enemies of one kind. It holds nothing that changes during play, so its
/// const functions may be called from several threads at once.
class EnemyController {
public:
    /// A `tuning` that fails `validate` stops the program. For a kind by name, see `EnemyKinds`.
    explicit EnemyController(const EnemyTuning& tuning = {}, TickRate rate = {});

    /// Add, replace and remove states here, before spawning.
    [[nodiscard]] EnemyStates& states() { return states_; }
    [[nodiscard]] const EnemyStates& states() const { return states_; }
    [[nodiscard]] const EnemyTuning& tuning() const { return tuning_; }
    [[nodiscard]] const Motor& motor() const { return motor_; }
    [[nodiscard]] const Senses& senses() const { return senses_; }
    [[nodiscard]] TickRate rate() const { return motor_.rules.rate; }

    /// It faces left. `id` also seeds its random numbers.
    [[nodiscard]] Enemy spawn(Vec2 feet, ActorId id, Team team = Team::enemies) const;

    /// One tick. It allocates nothing, and adds to `events` without clearing them. Returns the
    /// controls that moved the body.
    Controls step(Enemy& enemy, const Surroundings& around, Events& events) const;

    /// Lands a blow that comes from `source`: damage, stun, and a push away from there.
    HitResult hit(Enemy& enemy, const Hit& blow, Vec2 source, Events& events) const;
    /// The blow that its skill or its touch deals on this tick to a body at `victim`, if any.
    [[nodiscard]] std::optional<Hit> blow_on(const Enemy& enemy, const Box& victim,
                                             const World& world) const;
    /// The same where there are no walls.
    [[nodiscard]] std::optional<Hit> blow_on(const Enemy& enemy, const Box& victim) const;

    [[nodiscard]] std::string_view state_name(const Enemy& enemy) const {
        return states_.name(enemy.brain.machine.current);
    }
    /// The current state's per-frame update. One that should be moving but is not shows "idle",
    /// and one that finds its way shows "air" during a jump.
    [[nodiscard]] Pose pose(const Enemy& enemy, const World& world,
                            std::span<const std::byte> extra_memory = {}) const;
    /// 1 while it lives, then falling to 0 as the corpse fades.
    [[nodiscard]] double opacity(const Enemy& enemy) const;
    /// Outlines the body, the senses for ground and walls, and the reach of a strike.
    void draw_senses(const Enemy& enemy, const World& world, DebugDraw& draw) const;
    void draw_sight(const Enemy& enemy, DebugDraw& draw) const;

private:
    class Pilot;

    EnemyTuning tuning_;
    Motor motor_;
    /// A flier's corpse falls.
    Motor corpse_motor_;
    Senses senses_;
    EnemyStates states_;
    Fixed wander_radius_;
    /// The speed that a knock-back loses in a tick.
    Fixed drag_;
};

}  // namespace footwork
