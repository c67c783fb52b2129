#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/combat/swing.hpp>
#include <footwork/enemy/brain.hpp>

namespace footwork {

/// How an enemy decides, in tiles (or metres) and seconds. As declared it is a boar's.
struct BrainTuning {
    /// `hurt` and `dead` need not be listed: every enemy has them.
    std::vector<std::string> states{"patrol", "wait", "chase"};

    struct Patrol {
        double speed = 2;
    } patrol;

    struct Wait {
        double seconds = 1;
    } wait;

    struct Chase {
        double speed = 5.2;
        double forget_seconds = 2;
        bool steers = false;
        double stop_distance = 0;
    } chase;

    struct Hide {
        double seconds = 3;
    } hide;

    struct Sting {
        int damage = 10;
        double reach = 1;
        double period_seconds = 2;
        double wind_up_seconds = 0.25;
    } sting;

    struct Dead {
        double seconds = 1;
    } dead;

    HealthTuning health{
        .points = 30, .invulnerable_seconds = 0.5, .stun_seconds = 0.5, .knock_back_speed = 5.5};
};

/// The built-in states of a brain.
namespace brain {

inline constexpr std::array<std::string_view, 7> state_names{"patrol", "wait", "chase", "hide",
                                                             "sting",  "hurt", "dead"};

/// A skill interrupts a chase, and is interrupted by a blow.
inline constexpr int skill_priority = 50;

struct Patrol {
    Fixed speed = 2;

    [[nodiscard]] bool wants(const BrainContext& /*now*/) const { return true; }
    void fixed_update(BrainContext& now) const;
    [[nodiscard]] Pose update(const BrainContext& now) const;
};

/// The pause at each end of a patrol. A kind with no patrol waits whenever it has nothing to do.
struct Wait {
    Fixed seconds = 1;
    bool patrols = true;

    [[nodiscard]] bool wants(const BrainContext& now) const;
    Progress fixed_update(BrainContext& now) const;
    [[nodiscard]] Pose update(const BrainContext& now) const;
};

struct Chase {
    Fixed speed = 5.2;
    Fixed forget_seconds = 2;
    /// Otherwise it charges the way it faces, and turns only at a wall or a cliff.
    bool steers = false;
    /// If it steers, it comes no closer than this.
    Fixed stop_distance;

    struct Memory {
        /// Keeps one that is boxed in from turning on every tick.
        std::uint8_t ticks_until_turn = 0;
    };

    [[nodiscard]] bool wants(const BrainContext& now) const;
    void enter(BrainContext& now, Memory& memory) const;
    void fixed_update(BrainContext& now, Memory& memory) const;
    [[nodiscard]] Pose update(const BrainContext& now) const;
};

/// Cannot be hurt until no target has been in sight for `seconds`.
struct Hide {
    Fixed seconds = 3;

    [[nodiscard]] bool wants(const BrainContext& now) const;
    void enter(BrainContext& now) const;
    void fixed_update(BrainContext& now) const;
};

/// Hurts whoever is within `reach`, at most once in `period_seconds`.
struct Sting {
    int damage = 10;
    Fixed reach = 1;
    Fixed period_seconds = 2;
    Swing swing{.wind_up_seconds = 0.25};

    struct Memory {
        std::uint16_t ticks_until_ready = 0;
    };

    void observe(const BrainContext& now, Memory& memory) const;
    [[nodiscard]] bool wants(const BrainContext& now, const Memory& memory) const;
    void enter(BrainContext& now, Memory& memory) const;
    Progress fixed_update(BrainContext& now) const;
    [[nodiscard]] Pose update(const BrainContext& now) const;
};

struct Hurt {
    [[nodiscard]] bool wants(const BrainContext& now) const;
    void fixed_update(BrainContext& now) const;
};

struct Dead {
    /// How long the corpse takes to fade.
    Fixed seconds = 1;

    [[nodiscard]] bool wants(const BrainContext& now) const;
    void fixed_update(BrainContext& now) const;
};

}  // namespace brain

/// The built-in states that `tuning` lists, with `hurt` and `dead`. Other names are passed over.
template <class Context = BrainContext>
[[nodiscard]] StateSet<Context> brain_states(const BrainTuning& tuning) {
    const auto& [names, patrol, wait, chase, hide, sting, dead, health] = tuning;
    const auto lists = [&tuning](std::string_view name) {
        return std::find(tuning.states.begin(), tuning.states.end(), name) != tuning.states.end();
    };
    StateSet<Context> states;
    states.add(brain::Dead{dead.seconds}, {"dead", 100});
    states.add(brain::Hurt{}, {"hurt", 90});
    if (lists("patrol")) states.add(brain::Patrol{patrol.speed}, {"patrol", 0});
    if (lists("wait") || !lists("patrol")) {
        states.add(brain::Wait{wait.seconds, lists("patrol")},
                   {.name = "wait", .priority = 10, .reenter = lists("patrol")});
    }
    if (lists("chase")) {
        states.add(
            brain::Chase{chase.speed, chase.forget_seconds, chase.steers, chase.stop_distance},
            {"chase", 20});
    }
    if (lists("hide")) states.add(brain::Hide{hide.seconds}, {"hide", brain::skill_priority});
    if (lists("sting")) {
        const Swing swing{.wind_up_seconds = sting.wind_up_seconds};
        states.add(brain::Sting{sting.damage, sting.reach, sting.period_seconds, swing},
                   {.name = "sting", .priority = brain::skill_priority, .reenter = true});
    }
    return states;
}

}  // namespace footwork
