#include "enemy/skills.hpp"

#include <algorithm>
#include <string>

namespace footwork::enemy {
namespace {

/// A skill that gives warning, and then needs a rest.
struct Telegraphed {
    Fixed range;
    Fixed wind_up_seconds;
    Fixed rest_seconds;

    struct Memory {
        std::uint16_t ticks_until_ready = 0;
    };

    void observe(const EnemyContext& /*now*/, Memory& memory) const {
        if (memory.ticks_until_ready > 0) --memory.ticks_until_ready;
    }
    [[nodiscard]] bool wants(const EnemyContext& now, const Memory& memory) const {
        return memory.ticks_until_ready == 0 && now.target_within(range);
    }
    void enter(EnemyContext& now) const { now.begin_swing(); }

    /// Negative during the warning.
    int ticks_since_warning(EnemyContext& now, Memory& memory) const {
        const int ticks = now.ticks_in_state() - now.rate().ticks(wind_up_seconds);
        now.intent().face_target = ticks <= 0;
        memory.ticks_until_ready = static_cast<std::uint16_t>(now.rate().ticks(rest_seconds));
        return ticks;
    }
};

struct Shoot : Telegraphed {
    Fixed speed;
    int damage = 0;

    Progress fixed_update(EnemyContext& now, Memory& memory) const {
        if (ticks_since_warning(now, memory) < 0) return Progress::running;
        // It knows where the feet of its target are, and goes for a little above them.
        const Vec2 way = now.enemy().quarry + Vec2{0, 0.5} - now.body().box().centre();
        const Vec2 aim = way == Vec2{} ? Vec2{now.body().facing, 0} : normalized(way);
        now.shoot({.velocity = aim * speed,
                   .damage = damage,
                   .radius = 0.2,
                   .seconds = (range + 2) / speed});
        return Progress::complete;
    }
    [[nodiscard]] Pose update(const EnemyContext& /*now*/) const { return {name_id("shoot")}; }
};

struct Leap : Telegraphed {
    Fixed height;
    Fixed speed;

    Progress fixed_update(EnemyContext& now, Memory& memory) const {
        constexpr Fixed longest_seconds = 4;
        const int ticks = ticks_since_warning(now, memory);
        if (ticks < 0) return Progress::running;
        if (ticks > 0 && now.body().grounded()) {
            now.report(EventKind::pound);
            return Progress::complete;
        }
        if (ticks == 0) now.intent().jump_height = height;
        now.go(Heading::ahead, speed);
        return now.complete_after(wind_up_seconds + longest_seconds);
    }
    [[nodiscard]] Pose update(const EnemyContext& now) const {
        return {name_id(now.body().grounded() ? "crouch" : "air")};
    }
};

/// A parent, whose children run only while its health is in a range.
struct Phase {
    Fixed at_most;
    Fixed above;

    [[nodiscard]] bool wants(const EnemyContext& now) const {
        const int points = now.brain().health.points;
        return points <= at_most.floor() && points > above.floor();
    }
    void enter(EnemyContext& now) const { now.report(EventKind::alert, 0, now.brain().target); }
    [[nodiscard]] Pose update(const EnemyContext& /*now*/) const { return {name_id("idle")}; }
};

bool lists(const EnemyTuning& tuning, std::string_view start) {
    return std::ranges::any_of(tuning.states,
                               [start](const std::string& one) { return one.starts_with(start); });
}

/// Adds each that `tuning` lists in `parent`, or with none at the top.
void add_skills(const EnemyTuning& tuning, const std::string& parent, Fixed haste,
                EnemyStates& states) {
    const auto add = [&](const std::string& name, int priority, const auto& state) {
        if (std::ranges::count(tuning.states, parent.empty() ? name : parent + "/" + name) == 0)
            return;
        // The same skill may be in several phases, and no two states share a name.
        const bool is_taken = states.find(name) != StateId::none;
        states.add(state, {.name = is_taken ? name + "_" + parent.back() : name,
                           .priority = priority,
                           .reenter = true,
                           .parent = parent});
    };
    const auto timing = [haste](const auto& skill) {
        return Telegraphed{skill.range, Fixed{skill.wind_up_seconds} / haste,
                           Fixed{skill.rest_seconds} / haste};
    };
    add("shoot", brain::skill_priority,
        Shoot{timing(tuning.shoot), tuning.shoot.speed, tuning.shoot.damage});
    add("leap", brain::skill_priority,
        Leap{timing(tuning.leap), tuning.leap.height, tuning.leap.speed});
    if (const auto& chase = tuning.chase; !parent.empty())
        add("chase", 20,
            brain::Chase{chase.speed, chase.forget_seconds, chase.steers, chase.stop_distance});
}

}  // namespace

void add_listed_skills(const EnemyTuning& tuning, EnemyStates& states) {
    add_skills(tuning, "", 1, states);
    const Fixed points = tuning.health.points;
    const std::array<Fixed, 3> starts{points, points * Fixed{tuning.phases.second},
                                      points * Fixed{tuning.phases.third}};
    const auto name_of = [](std::size_t phase) { return "phase_" + std::to_string(phase + 1); };
    Fixed haste = 1;
    for (std::size_t phase = 0; phase < starts.size(); ++phase) {
        if (!lists(tuning, name_of(phase) + "/")) continue;
        // It lasts until the next that has any states.
        std::size_t next = phase + 1;
        while (next < starts.size() && !lists(tuning, name_of(next) + "/")) ++next;
        states.add(Phase{starts[phase], next < starts.size() ? starts[next] : 0},
                   {.name = name_of(phase), .priority = 15});
        add_skills(tuning, name_of(phase), haste, states);
        haste = haste * Fixed{tuning.phases.haste};
    }
}

}  // namespace footwork::enemy
