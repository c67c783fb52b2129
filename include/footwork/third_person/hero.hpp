#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include <footwork/combat/health.hpp>
#include <footwork/core/input.hpp>
#include <footwork/machine/state_set.hpp>
#include <footwork/model/root_motion.hpp>
#include <footwork/third_person/body.hpp>

namespace footwork::third_person {

/// These do nothing while their moves are off. The crouch button also dives, and lets go of a
/// ledge.
inline constexpr Button carry_button = Button::user0;
inline constexpr Button crouch_button = Button::user1;
inline constexpr Button lock_on_button = Button::user2;

/// What the built-in moves share.
struct MoveState {
    /// The height that it is pulling up to, and the way out from the last wall that it jumped off.
    float ledge_top = 0;
    float wall_yaw = 0;
    /// Until it can dash again, and until it can take hold again.
    std::uint16_t dash_ticks = 0;
    std::uint8_t grip_ticks = 0;
    /// While above zero, it has been asked to pull up.
    std::uint8_t pull_up_ticks = 0;
    /// Since its last foothold.
    std::uint8_t air_jumps = 0;
    bool has_dashed = false;
    bool has_wall_jumped = false;
    /// Its capsule is low, and will grow as soon as it can.
    bool ducked = false;
    bool locked = false;
    bool carrying = false;
    /// Whether its last load was thrown, and not put down.
    bool has_thrown = false;
    /// It is on a ledge or a ladder, or in water.
    bool holds_on = false;
};

/// What a hero cannot find out from the solids. A `Game` fills it in.
struct Senses {
    /// One that is within reach.
    std::optional<Box3> ladder;
    /// The height of the surface of the water that it is in.
    std::optional<float> water_top;
    /// The feet of what it would lock on to.
    std::optional<Vec3> target;
    /// There is something in front that it could carry.
    bool can_lift = false;
};

inline constexpr Senses no_senses;

/// All that changes in a hero. Copying it is a snapshot; the world is saved apart.
struct HeroState {
    BodyState body;
    MachineState machine;
    Health health;
    MoveState moves;
    /// The `who` of its events.
    ActorId id = 1;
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
    /// For how many more ticks, counting this one, a press of jump waits, and a jump needs no
    /// ground.
    std::uint8_t jump_press_ticks = 0;
    std::uint8_t coyote_ticks = 0;
    /// Keeps the struct free of padding, so that its bytes can be hashed.
    std::array<std::uint8_t, 1> spare{};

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
    const Body* body = nullptr;
    const Senses& senses = no_senses;
    /// A state may switch it off for this tick.
    Gravity gravity = Gravity::on;
    /// Whether `duck` has been called on this tick.
    bool ducks = false;
    /// Set by a state that hangs, climbs or swims.
    bool holds_on = false;

    [[nodiscard]] bool on_ground() const { return hero.body.grounded(); }
    [[nodiscard]] int ticks_in_state() const {
        return static_cast<int>(hero.machine.ticks_in_state);
    }
    /// Turns toward the wish and changes speed toward `speed`, as `tuning.move` says.
    void steer(double speed);
    /// Comes to rest without turning.
    void brake();
    /// Makes the capsule this high. False, changing nothing, if there is no room for that.
    bool resize(double height) const {
        return body->resize(hero.body, world, static_cast<float>(height));
    }
    /// Makes it low for this tick. It grows again by itself, once there is room.
    void duck(double height);
    /// Moves along a clip's root motion, turned the way that it faces and timed from the state's
    /// start. It is complete on the clip's last tick.
    Progress follow(const RootMotion& motion);
    /// How much of that has been played, from 0 to 1.
    [[nodiscard]] double share_of(const RootMotion& motion, int ticks_ahead = 0) const;
    void report(EventKind kind, float amount = 0, std::uint32_t whom = 0) const;
};

using States = StateSet<Context>;

/// A state that plays a clip when `button` is pressed on the ground, and goes where the clip does.
struct ClipMove {
    Button button;
    NameId clip;
    RootMotion motion;

    [[nodiscard]] bool wants(const Context& now) const {
        return now.on_ground() && now.pressed.has(button);
    }
    Progress fixed_update(Context& now) const { return now.follow(motion); }
    [[nodiscard]] Pose update(const Context& now) const {
        return {.clip = clip, .scrub = now.share_of(motion)};
    }
};

/// From the lowest priority: idle 0, walk 10, run 20, lock_on 22, crouch 24, carry 26, jump 30,
/// wall_slide 32, air_jump 34, wall_jump 36, swim 44, hang 46, climb 48, dash 54, roll 56, attack
/// 60, throw 62, pull_up 64, hurt 90, dead 100.
[[nodiscard]] States built_in_states(const Tuning& tuning);

/// The tuning and states of one kind of hero. It never changes, so any number of heroes may share
/// it, in any number of worlds.
class HeroController {
public:
    /// A bad `tuning` stops the program; `validate` it first.
    explicit HeroController(const Tuning& tuning = {}, TickRate rate = {});
    HeroController(const Tuning& tuning, TickRate rate, States states);

    /// A new hero at `feet`, facing and looking along `yaw`.
    [[nodiscard]] HeroState spawn(const World& world, Vec3 feet, float yaw = 0,
                                  ActorId id = 1) const;
    /// Starts it afresh with full health. States that were switched on or off stay so.
    void respawn(HeroState& hero, const World& world, Vec3 feet, float yaw = 0) const;
    /// Moves it to `feet` at rest, and changes nothing else.
    void teleport(HeroState& hero, const World& world, Vec3 feet) const;
    /// One tick. Call it after the world's own update. `input.aim` is the look, in degrees.
    /// It reports `crush` when the body becomes `crushed`; whether that kills is up to the caller.
    void step(HeroState& hero, const Input& input, const World& world, Events& events,
              const Senses& senses = no_senses) const;

    /// A blow from something at `from`, which knocks the hero away.
    HitResult take_hit(HeroState& hero, const Hit& hit, Vec3 from, Events& events) const;
    /// Kills it even while it is invulnerable.
    static void kill(HeroState& hero, Events& events);
    /// Its blow, if its swing now reaches a capsule at `feet` with no wall between them.
    [[nodiscard]] std::optional<Hit> strike(const HeroState& hero, const World& world, Vec3 feet,
                                            float radius, float height) const;
    /// The same for a box, which may be solid.
    [[nodiscard]] std::optional<Hit> strike(const HeroState& hero, const World& world,
                                            const Box3& box) const;

    [[nodiscard]] std::string_view state_name(const HeroState& hero) const {
        return states_.name(hero.machine.current);
    }
    /// Which clip to show on this frame.
    [[nodiscard]] Pose pose(const HeroState& hero, const World& world) const;
    [[nodiscard]] const States& states() const { return states_; }
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] TickRate rate() const { return rate_; }

private:
    Tuning tuning_;
    TickRate rate_;
    States states_;
    Body body_;
};

struct HeroOptions {
    TickRate rate;
    ActorId id = 1;
    /// It has a solid of its own in the world, which blocks other characters and is found by
    /// queries.
    bool solid_to_others = false;
};

/// One `HeroState` with its controller and its world. Each function is as the controller's.
class Hero {
public:
    /// The hero stands at the origin until it is placed.
    [[nodiscard]] static Result<Hero> create(const World& world, const Tuning& tuning = {},
                                             const HeroOptions& options = {});
    [[nodiscard]] static Result<Hero> create(const World& world, const Tuning& tuning,
                                             const HeroOptions& options, States states);
    Hero(World world, std::shared_ptr<const HeroController> controller, ActorId id = 1);

    void spawn(Vec3 feet, float yaw = 0);
    void teleport(Vec3 feet);
    void step(const Input& input, Events& events, const Senses& senses = no_senses);

    HitResult take_hit(const Hit& hit, Vec3 from, Events& events) {
        return controller_->take_hit(state_, hit, from, events);
    }
    void kill(Events& events) { HeroController::kill(state_, events); }
    [[nodiscard]] std::optional<Hit> strike(Vec3 feet, float radius, float height) const {
        return controller_->strike(state_, world_, feet, radius, height);
    }
    [[nodiscard]] std::optional<Hit> strike(const Box3& box) const {
        return controller_->strike(state_, world_, box);
    }

    [[nodiscard]] ActorId id() const { return state_.id; }
    [[nodiscard]] const HeroState& state() const { return state_; }
    /// `state` must come from a hero with the same states.
    void restore(const HeroState& state);
    /// It passes through this solid, such as what it carries, in place of any other.
    void see_through(SolidId solid) { world_.ignored = solid; }
    /// Switches a state on or off. False if there is none of that name.
    bool enable(std::string_view state, bool on = true);

    [[nodiscard]] std::string_view state_name() const { return controller_->state_name(state_); }
    [[nodiscard]] Pose pose() const { return controller_->pose(state_, world_); }
    [[nodiscard]] const HeroController& controller() const { return *controller_; }
    [[nodiscard]] const std::shared_ptr<const HeroController>& shared_controller() const {
        return controller_;
    }
    [[nodiscard]] const States& states() const { return controller_->states(); }
    [[nodiscard]] const Tuning& tuning() const { return controller_->tuning(); }
    [[nodiscard]] float height() const { return controller_->body().height(state_.body); }
    [[nodiscard]] Capsule capsule() const { return controller_->body().capsule(state_.body); }
    /// The world, seeing through this hero: what its camera should be given.
    [[nodiscard]] const World& world() const { return world_; }

private:
    void show();

    World world_;
    std::shared_ptr<const HeroController> controller_;
    HeroState state_;
    std::unique_ptr<Presence> presence_;
};

}  // namespace footwork::third_person
