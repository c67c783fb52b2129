#pragma once

#include <cstdint>

#include <footwork/combat/health.hpp>
#include <footwork/machine/state_set.hpp>

// The deciding half of an enemy. It knows no geometry, so it drives 2D and 3D bodies alike. Each
// tick the body fills in `Percepts`, calls `think`, and carries out the `Intent`:
//
//     const BrainStates states = brain_states(BrainTuning{});  // A boar's. Made once.
//     Brain brain{.machine = states.start(), .health = {.points = 30}, .id = 7};
//
//     BrainContext now{brain, percepts, rate, events};
//     const Intent intent = think(states, now);
namespace footwork {

/// What a body tells its brain.
struct Percepts {
    /// The target that is in sight now, or 0.
    ActorId target = 0;
    /// The gap between the two bodies.
    Fixed target_distance;
    /// A wall or a cliff is just ahead.
    bool blocked = false;
    /// It has patrol points, and is at the one that it was making for.
    bool arrived = false;
    bool on_ground = true;
};

enum class Heading : std::uint8_t {
    stand,
    /// The way it faces.
    ahead,
    /// To its patrol point, or the way it faces if it has none.
    patrol,
    /// To `Brain::target`, or to where that was last seen.
    target,
    /// No control: the body keeps whatever speed it has, less drag.
    drift,
};

/// What a brain asks of its body for one tick.
struct Intent {
    Heading heading = Heading::stand;
    Fixed speed;
    bool turn_round = false;
    /// Take the next patrol point, or turn round if there are none.
    bool next_leg = false;
    bool face_target = false;
    /// If above zero, leave the ground for a jump this high.
    Fixed jump_height;
};

/// All that a brain remembers. A plain value.
struct Brain {
    static constexpr std::uint16_t never = UINT16_MAX;

    MachineState machine;
    Health health;
    ActorId id = 0;
    /// The target that it saw last, or 0.
    ActorId target = 0;
    /// While above zero, `blow()` lands on any target whose body is within this gap.
    Fixed strike_reach;
    std::uint16_t strike_damage = 0;
    std::uint16_t ticks_since_sight = never;
    /// The `Hit::swing` of its latest attack.
    std::uint8_t swing = 0;
    /// Not zero while blows do nothing to it.
    std::uint8_t guarding = 0;
    /// Not zero once its corpse has faded: its owner can remove it.
    std::uint16_t gone = 0;

    [[nodiscard]] constexpr Hit blow() const { return {strike_damage, id, health.team, swing}; }

    friend constexpr bool operator==(const Brain&, const Brain&) = default;
};

/// What a brain's state sees and does during one tick. A body may derive from it to offer more.
class BrainContext {
public:
    /// Keeps references to `brain` and `events`. `at` is only passed on in events.
    BrainContext(Brain& brain, const Percepts& percepts, TickRate rate, Events& events,
                 Vec2 at = {})
        : brain_(brain), percepts_(percepts), rate_(rate), events_(events), at_(at) {}

    [[nodiscard]] const Brain& brain() const { return brain_; }
    [[nodiscard]] const Percepts& percepts() const { return percepts_; }
    [[nodiscard]] bool sees_target() const { return percepts_.target != 0; }
    /// Sees a target now, or did less than `seconds` (up to 240) ago.
    [[nodiscard]] bool saw_target_within(Fixed seconds) const {
        return brain_.ticks_since_sight <= rate_.ticks(seconds);
    }
    [[nodiscard]] bool target_within(Fixed gap) const {
        return sees_target() && percepts_.target_distance <= gap;
    }

    [[nodiscard]] TickRate rate() const { return rate_; }
    /// 0 on the tick that the current state is entered.
    [[nodiscard]] int ticks_in_state() const {
        return static_cast<int>(brain_.machine.ticks_in_state);
    }
    /// `complete` if the current state will have run for `seconds` by the end of this tick.
    [[nodiscard]] Progress complete_after(Fixed seconds) const {
        return ticks_in_state() + 1 >= rate_.ticks(seconds) ? Progress::complete
                                                            : Progress::running;
    }

    /// Starts each tick as standing still.
    [[nodiscard]] Intent& intent() { return intent_; }
    void go(Heading heading, Fixed speed = 0) {
        intent_.heading = heading;
        intent_.speed = speed;
    }
    /// Starts an attack, which can land once on each target, and reports `attack`.
    void begin_swing();
    /// Makes the attack hurt on this tick. `damage` is up to 65,535.
    void strike(Fixed reach, int damage);
    /// Makes blows do nothing until the next tick.
    void guard() { brain_.guarding = 1; }
    void vanish() { brain_.gone = 1; }
    void report(EventKind kind, Fixed amount = 0, std::uint32_t whom = 0);

private:
    template <class Context>
    friend Intent think(const StateSet<Context>& states, Context& now,
                        std::span<std::byte> extra_memory);

    void begin_tick();

    Brain& brain_;
    Percepts percepts_;
    TickRate rate_;
    Events& events_;
    Vec2 at_;
    Intent intent_;
};

using BrainStates = StateSet<BrainContext>;

/// One tick of a brain, its health's timers included. `Context` is or derives from `BrainContext`.
template <class Context>
Intent think(const StateSet<Context>& states, Context& now, std::span<std::byte> extra_memory) {
    BrainContext& base = now;
    base.begin_tick();
    states.step(base.brain_.machine, now, extra_memory);
    base.brain_.health.tick();
    return base.intent_;
}
template <class Context>
Intent think(const StateSet<Context>& states, Context& now) {
    return think(states, now, {});
}

/// `take_hit` for a brain: one that is guarding reports `block` and ignores the blow. After `hurt`,
/// the body should face the attacker and be knocked away.
HitResult take_hit(Brain& brain, const Hit& hit, const HealthTuning& tuning, TickRate rate, Vec2 at,
                   Events& events);

}  // namespace footwork
