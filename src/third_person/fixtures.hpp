#pragma once

#include "third_person/own_world.hpp"

#include <vector>

#include <footwork/core/tick_rate.hpp>
#include <footwork/model/stage.hpp>
#include <footwork/third_person/tuning.hpp>

namespace footwork::third_person {

/// Where a prop has got to.
struct Whereabouts {
    Vec3 feet;
    /// Degrees about its feet since the start.
    float turn = 0;
};

/// The physical side of a stage: its terrain, platforms, crates, gates and traps. Props are named
/// by their place in the stage's list.
class Fixtures {
public:
    /// `stage` must outlive it, and have passed `check_properties`.
    Fixtures(const Stage3& stage, TickRate rate);

    [[nodiscard]] World world() { return world_.view(); }
    [[nodiscard]] JPH::PhysicsSystem& system() { return world_.system(); }

    /// Moves platforms to where they are on `tick`, and lets crates slide and fall.
    void step(std::uint32_t tick);
    [[nodiscard]] Whereabouts whereabouts(std::size_t prop, std::uint32_t tick);
    /// Whether a body that went from `from` to `feet` in this tick touched the prop on its way: a
    /// trap's own surface, or the box of another.
    [[nodiscard]] bool touches(std::size_t prop, std::uint32_t tick, Vec3 from, Vec3 feet,
                               const BodyTuning& body) const;
    void set_open(std::size_t gate, bool open);
    /// Puts back every crate that is lower than `height`.
    void return_crates(float height);

private:
    /// Motion as a function of time, so that it needs no state.
    struct Route {
        std::vector<Vec3> stops;
        double speed = 0;
        double wait = 0;
        double spin = 0;
        double phase = 0;
        double period = 0;

        explicit Route(const Prop& prop);
        [[nodiscard]] Whereabouts at(double seconds) const;
    };
    struct Fixture {
        Route route;
        Box3 box;
        JPH::BodyID body;
        JPH::ShapeRefC trap;
        /// The speed of its fastest point.
        float top_speed = 0;
    };

    [[nodiscard]] bool touches_at(std::size_t prop, double seconds, Vec3 feet,
                                  const BodyTuning& body) const;
    /// How many parts a tick needs, so that no crate gets halfway through a surface in one.
    [[nodiscard]] int collision_steps();

    const Stage3& stage_;
    double tick_seconds_;
    OwnWorld world_;
    std::vector<Fixture> fixtures_;
    std::vector<std::size_t> platforms_;
    std::vector<std::size_t> crates_;
};

/// The first number of the stage that is not finite or is out of range, if any.
[[nodiscard]] std::optional<Error> check_properties(const Stage3& stage);

}  // namespace footwork::third_person
