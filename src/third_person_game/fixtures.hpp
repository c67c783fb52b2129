#pragma once

#include "third_person_game/plan.hpp"

#include <span>
#include <vector>

namespace footwork::third_person {

/// The solids of one game: its terrain, platforms, crates and gates. Props are named by their place
/// in the stage's list. Only the crates have a state of their own here.
class Fixtures {
public:
    /// `plan` must outlive it.
    explicit Fixtures(const Plan& plan);

    [[nodiscard]] const World& world() const { return world_.view(); }

    /// Moves platforms to where their clocks say, and lets crates slide and fall.
    void step(std::span<const PropState> props);
    [[nodiscard]] Whereabouts whereabouts(std::size_t prop, const PropState& state) const;
    /// Whether a capsule that went from `from` to where it is in this tick touched the prop on its
    /// way: a trap's own surface, or the box of another.
    [[nodiscard]] bool touches(std::size_t prop, const PropState& state, Vec3 from,
                               const Capsule& capsule) const;
    [[nodiscard]] SolidId solid_of(std::size_t prop) const {
        return bodies_[prop].GetIndexAndSequenceNumber();
    }
    [[nodiscard]] Vec3 velocity_of(std::size_t crate) const;
    void set_velocity(std::size_t crate, Vec3 velocity);
    void set_solid(std::size_t prop, bool solid);
    /// After a solid has come or gone.
    void wake_crates();
    /// Puts back every crate that is lower than `height`.
    void return_crates(float height);

    [[nodiscard]] std::size_t state_size() const { return state_size_; }
    void save(std::span<std::byte> state) const;
    void load(std::span<const std::byte> state, std::span<const PropState> props);

private:
    [[nodiscard]] bool touches_at(std::size_t prop, double seconds, Capsule capsule) const;
    /// With the speed of its last tick, at the end of that tick or else at its start.
    void place_platforms(std::span<const PropState> props, bool at_end);
    [[nodiscard]] bool may_move_crates() const;
    /// How many parts a tick needs, so that no crate gets halfway through a surface in one.
    [[nodiscard]] int collision_steps() const;

    const Plan& plan_;
    double tick_seconds_;
    OwnWorld world_;
    std::vector<JPH::BodyID> bodies_;
    std::vector<std::size_t> platforms_;
    std::size_t state_size_ = 0;
};

}  // namespace footwork::third_person
