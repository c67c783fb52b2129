#pragma once

#include <cstdint>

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
    /// Of the capsule while it is not its tuning's, as in a crouch, and else zero.
    float height = 0;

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

/// How a capsule walks. It never changes, so any number of characters may share it.
class Body {
public:
    /// A bad `tuning` stops the program.
    explicit Body(const BodyTuning& tuning, TickRate rate = {});

    [[nodiscard]] const BodyTuning& tuning() const { return tuning_; }
    /// The least upward part of the normal of ground that it can stand on.
    [[nodiscard]] float least_rise() const { return least_rise_; }
    [[nodiscard]] float height(const BodyState& state) const {
        return state.height > 0 ? state.height : static_cast<float>(tuning_.height);
    }
    [[nodiscard]] Capsule capsule(const BodyState& state) const {
        return Capsule::standing_at(state.position, static_cast<float>(tuning_.radius),
                                    height(state));
    }

    /// A body at rest at `feet`, standing if there is ground there. If that is inside a solid it
    /// goes to the nearest free place within 16 m, and with none it is `crushed`.
    [[nodiscard]] BodyState place(const World& world, Vec3 feet, float yaw = 0) const;
    /// One tick; call it after the world's own update. `stride` is the mean level velocity over
    /// the tick, which differs from `state.velocity` only while that is changing. Moving solids
    /// carry and push it first.
    Impacts move(BodyState& state, const World& world, Vec3 stride,
                 Gravity gravity = Gravity::on) const;
    Impacts move(BodyState& state, const World& world) const {
        return move(state, world, horizontal(state.velocity));
    }
    /// Whether the capsule could be `height` high where it is.
    [[nodiscard]] bool fits(const BodyState& state, const World& world, float height) const;
    /// Makes it that high, and no lower than it is wide. False, changing nothing, with no room.
    bool resize(BodyState& state, const World& world, float height) const;

private:
    class Mover;

    BodyTuning tuning_;
    float seconds_;
    float least_rise_;
};

}  // namespace footwork::third_person
