#include <footwork/third_person/hero.hpp>

#include <algorithm>

#include <footwork/combat/swing.hpp>

#include "third_person/blows.hpp"
#include "third_person/moves.hpp"

#include "machine/fusion.hpp"

namespace footwork::third_person {
namespace {

struct Idle {
    static bool wants(const Context& /*now*/) { return true; }
    static void fixed_update(Context& now) { now.brake(); }
};

/// Walk and run.
struct Stride {
    double speed;
    bool needs_run;
    NameId clip;

    [[nodiscard]] bool wants(const Context& now) const {
        return now.wish.strength > 0 && (now.hero.running || !needs_run);
    }
    void fixed_update(Context& now) const { now.steer(speed); }
    [[nodiscard]] Pose update(const Context& now) const {
        // Against a wall the legs keep working, so that a push looks like one.
        return {clip, std::max(length(horizontal(now.hero.body.achieved)) / speed, 0.4)};
    }
};

/// The whole time in the air, whether it began with a jump or a fall.
struct Jump {
    float launch_speed;

    [[nodiscard]] bool launches(const HeroState& hero) const {
        return hero.jump_press_ticks > 0 && hero.coyote_ticks > 0 && launch_speed > 0;
    }
    [[nodiscard]] bool wants(const Context& now) const {
        return !now.on_ground() || launches(now.hero);
    }
    void fixed_update(Context& now) const {
        if (launches(now.hero)) {
            now.hero.jump_press_ticks = now.hero.coyote_ticks = 0;
            now.hero.body.velocity.y = launch_speed;
            now.report(EventKind::jump, launch_speed);
        }
        steer_in_air(now);
    }
    static Pose update(const Context& now) {
        if (now.hero.moves.carrying) return {name_id("hold")};
        return {name_id(now.hero.body.velocity.y > 0 ? "jump" : "fall")};
    }
};

struct Attack {
    Swing swing;
    double buffer_seconds;
    bool repeats;

    struct Memory {
        std::uint8_t press_ticks = 0;
    };

    void observe(const Context& now, Memory& memory) const {
        count_down(memory.press_ticks, now.pressed.has(Button::attack), buffer_seconds, now.rate);
    }
    [[nodiscard]] bool wants(const Context& now, const Memory& memory) const {
        // Both hands are needed for a load, a ledge, a ladder or a stroke.
        if (now.hero.moves.carrying || now.hero.moves.holds_on) return false;
        return memory.press_ticks > 0 || (repeats && now.hero.held.has(Button::attack));
    }
    static void enter(Context& now, Memory& memory) {
        memory = {};
        now.hero.swing = next_swing(now.hero.swing);
        if (now.wish.strength > 0 && !now.hero.moves.locked) now.hero.body.yaw = now.wish.yaw;
        now.report(EventKind::attack);
    }
    Progress fixed_update(Context& now) const {
        if (now.on_ground()) {
            now.brake();
        } else {
            steer_in_air(now);
        }
        const int tick = now.ticks_in_state();
        now.hero.striking = swing.phase(tick, now.rate) == SwingPhase::active;
        const bool last = swing.phase(tick + 1, now.rate) == SwingPhase::over;
        return last ? Progress::complete : Progress::running;
    }
    [[nodiscard]] Pose update(const Context& now) const {
        const double ticks = std::max(now.rate.ticks(swing.seconds()), 1);
        return {.clip = name_id("attack"), .scrub = std::min(now.ticks_in_state() / ticks, 1.0)};
    }
};

struct Hurt {
    static bool wants(const Context& now) { return now.hero.health.stunned(); }
    static void fixed_update(Context& now) { now.stride = skid(now.hero.body, now.hero.health); }
};

struct Dead {
    static bool wants(const Context& now) { return !now.hero.health.alive(); }
    static void fixed_update(Context& now) { now.brake(); }
};

}  // namespace

States built_in_states(const Tuning& tuning) {
    const Tuning::Attack& attack = tuning.attack;
    const Swing swing{attack.wind_up_seconds, attack.active_seconds, attack.recovery_seconds};
    const Buttons directions{Button::left, Button::right, Button::up, Button::down};

    States states;
    states.add(Idle{}, {.name = "idle"});
    states.add(Stride{tuning.walk.speed, false, name_id("walk")}, {"walk", 10, directions});
    states.add(Stride{tuning.run.speed, true, name_id("run")}, {"run", 20, {Button::run}});
    states.add(Jump{launch_speed_for(tuning, tuning.jump.height)}, {"jump", 30, {Button::jump}});
    states.add(Attack{swing, attack.buffer_seconds, attack.repeats},
               {.name = "attack", .priority = 60, .buttons = {Button::attack}, .reenter = true});
    states.add(Hurt{}, {"hurt", 90});
    states.add(Dead{}, {"dead", 100});
    detail::Fusion::fuse<Dead, Hurt, Attack, Jump, Stride, Stride, Idle>(states);
    add_ground_moves(states, tuning);
    add_air_moves(states, tuning);
    add_climbing_moves(states, tuning);
    return states;
}

}  // namespace footwork::third_person
