#pragma once

#include <cstdint>
#include <memory>

#include <footwork/core/tick_rate.hpp>
#include <footwork/third_person/tuning.hpp>
#include <footwork/third_person/world.hpp>

namespace footwork::third_person {

/// All that changes in a body. Copying it is a snapshot.
struct BodyState {
    /// The lowest point of the capsule.
    Vec3 position;
    /// What it is trying to do, apart from the ground's own motion. A wall does not reduce it.
    /// Any upward speed leaves the ground.
    Vec3 velocity;
    /// How fast it really went in the last tick, apart from the ground's own motion.
    Vec3 achieved;
    /// The ground's motion under it, which it keeps through a jump.
    Vec3 carried;
    /// Degrees: 0 faces -Z, and positive turns left.
    float yaw = 0;

    SolidId ground = no_solid;
    Vec3 ground_normal{0, 1, 0};
    /// The height above `position` from which the next step is measured.
    float footing = 0;
    /// Not zero if the ground can move; `anchor` is then `position` in the ground's own space.
    std::uint16_t riding = 0;
    /// Not zero while it is squeezed between solids with no way out. It cannot move until there is.
    std::uint16_t crushed = 0;
    Vec3 anchor;

    [[nodiscard]] constexpr bool grounded() const { return ground != no_solid; }
};

/// What a body met in one move.
struct Impacts {
    bool landed = false;
    bool bumped_head = false;
    /// How fast it was falling or rising.
    float speed = 0;
};

enum class Gravity : std::uint8_t { on, off };

/// A capsule that walks in a Jolt world, on a `JPH::CharacterVirtual`. It keeps nothing between
/// moves that is not in the `BodyState`.
class Body {
public:
    /// Jolt must have been started. A bad `tuning` stops the program. One that is `solid_to_others`
    /// also has a kinematic body in the world's layer, which blocks other characters and is found
    /// by queries.
    Body(const World& world, const BodyTuning& tuning, TickRate rate, bool solid_to_others = false);
    Body(Body&&) noexcept;
    Body& operator=(Body&&) noexcept;
    ~Body();

    /// The world, seeing through this body.
    [[nodiscard]] const World& world() const;

    /// A body at rest at `feet`, standing if there is ground there. If that is inside a solid it
    /// goes to the nearest free place within 16 m, and with none it is `crushed`.
    [[nodiscard]] BodyState place(Vec3 feet, float yaw);
    /// One tick; call it after the world's own update. `stride` is the mean level velocity over
    /// the tick, which differs from `state.velocity` only while that is changing. Moving solids
    /// carry and push it first.
    Impacts move(BodyState& state, Vec3 stride, Gravity gravity = Gravity::on);
    Impacts move(BodyState& state) { return move(state, horizontal(state.velocity)); }
    /// Puts a body that is `solid_to_others` where a restored state says.
    void show_at(const BodyState& state);

private:
    class Mover;

    std::unique_ptr<Mover> mover_;
};

}  // namespace footwork::third_person
