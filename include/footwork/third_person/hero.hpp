#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <footwork/combat/health.hpp>
#include <footwork/core/input.hpp>
#include <footwork/machine/state_set.hpp>
#include <footwork/third_person/body.hpp>

namespace footwork::third_person {

/// All that changes in a hero. Copying it is a snapshot; the Jolt world is saved apart.
struct HeroState {
    BodyState body;
    MachineState machine;
    Health health;
    /// Where the player looks, in degrees. Only looking changes it. Positive is left and up.
    float view_yaw = 0;
    float view_pitch = 0;
    /// The middle of the range that `look.yaw_limit` allows.
    float home_yaw = 0;
    /// The name of the zone that it is in, or zero. A `Game` sets it.
    NameId zone{};
    Buttons held;
    /// The four direction buttons, the last pressed first.
    std::array<Button, 4> recent{Button::up, Button::down, Button::left, Button::right};
    bool running = false;
    /// The number of the last swing, and whether it hurts on this tick.
    std::uint8_t swing = 0;
    bool striking = false;
    /// Keeps the struct free of padding, so that its bytes can be hashed.
    std::array<std::uint8_t, 3> spare{};

    [[nodiscard]] std::uint64_t hash() const;
};

/// Where the player wants to go, in the world.
struct Wish {
    float yaw = 0;
    /// From 0 for nowhere to 1 for a key or a full tilt.
    float strength = 0;
};

/// What a state sees and changes. States set velocity and yaw; only the body changes position.
/// Gravity acts on the velocity, except on a tick when the state sets its y to zero.
struct Context {
    HeroState& hero;
    const Tuning& tuning;
    const World& world;
    TickRate rate;
    ActorId id = 0;
    Wish wish;
    /// The buttons that went down on this tick.
    Buttons pressed;
    /// Null while a pose is asked for.
    Events* events = nullptr;
    /// The mean level velocity over this tick, where `steer` has worked it out.
    std::optional<Vec3> stride;

    [[nodiscard]] bool on_ground() const { return hero.body.grounded(); }
    [[nodiscard]] int ticks_in_state() const {
        return static_cast<int>(hero.machine.ticks_in_state);
    }
    /// Turns toward the wish and changes speed toward `speed`, as `tuning.move` says.
    void steer(double speed);
    /// Comes to rest without turning.
    void brake();
    void report(EventKind kind, float amount = 0, std::uint32_t whom = 0) const;
};

using States = StateSet<Context>;

/// From the lowest priority: idle 0, walk 10, run 20, jump 30, attack 60, hurt 90, dead 100.
[[nodiscard]] States built_in_states(const Tuning& tuning);

struct HeroOptions {
    TickRate rate;
    ActorId id = 1;
    /// See `Body`.
    bool solid_to_others = false;
};

/// A third-person character in a Jolt world, yours or a `Game`'s.
class Hero {
public:
    /// Jolt must have been started. The hero stands at the origin until it is placed.
    [[nodiscard]] static Result<Hero> create(const World& world, const Tuning& tuning = {},
                                             const HeroOptions& options = {});
    [[nodiscard]] static Result<Hero> create(const World& world, const Tuning& tuning,
                                             const HeroOptions& options, States states);

    /// Starts afresh at `feet` with full health, facing and looking along `yaw`. States that were
    /// switched on or off stay so.
    void spawn(Vec3 feet, float yaw = 0);
    /// Moves it to `feet` at rest, and changes nothing else.
    void teleport(Vec3 feet);
    /// One tick. Call it after the world's own update. `input.aim` is the look, in degrees.
    /// It reports `crush` when the body becomes `crushed`; whether that kills is up to the caller.
    void step(const Input& input, Events& events);

    /// A blow from something at `from`, which knocks the hero away.
    HitResult take_hit(const Hit& hit, Vec3 from, Events& events);
    /// Kills it even while it is invulnerable.
    void kill(Events& events);
    /// Its blow, if its swing now reaches a capsule at `feet` with no wall between them.
    [[nodiscard]] std::optional<Hit> strike(Vec3 feet, float radius, float height) const;

    [[nodiscard]] ActorId id() const { return options_.id; }
    [[nodiscard]] const HeroState& state() const { return state_; }
    /// `state` must come from a hero with the same states.
    void restore(const HeroState& state);

    [[nodiscard]] std::string_view state_name() const {
        return states_.name(state_.machine.current);
    }
    /// Which clip to show on this frame.
    [[nodiscard]] Pose pose() const;
    [[nodiscard]] const States& states() const { return states_; }
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    /// The world, seeing through this hero: what its camera should be given.
    [[nodiscard]] const World& world() const { return body_.world(); }

private:
    Hero(const World& world, const Tuning& tuning, const HeroOptions& options, States states);

    Tuning tuning_;
    HeroOptions options_;
    States states_;
    Body body_;
    HeroState state_;
};

}  // namespace footwork::third_person
