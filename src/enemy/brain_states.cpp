#include <footwork/enemy/brain_states.hpp>

namespace footwork::brain {
namespace {

constexpr Fixed least_seconds_between_turns = 0.2;

bool at_end_of_leg(const BrainContext& now) {
    return now.percepts().blocked || now.percepts().arrived;
}

}  // namespace

void Patrol::fixed_update(BrainContext& now) const {
    if (at_end_of_leg(now)) {
        now.intent().next_leg = true;
    } else {
        now.go(Heading::patrol, speed);
    }
}

Pose Patrol::update(const BrainContext& /*now*/) const { return {name_id("walk")}; }

bool Wait::wants(const BrainContext& now) const { return !patrols || at_end_of_leg(now); }

Progress Wait::fixed_update(BrainContext& now) const {
    if (!patrols) return Progress::complete;
    const Progress progress = now.complete_after(seconds);
    now.intent().next_leg = progress == Progress::complete;
    return progress;
}

Pose Wait::update(const BrainContext& /*now*/) const { return {name_id("idle")}; }

bool Chase::wants(const BrainContext& now) const { return now.saw_target_within(forget_seconds); }

void Chase::enter(BrainContext& now, Memory& memory) const {
    memory = {};
    now.report(EventKind::alert, 0, now.brain().target);
}

void Chase::fixed_update(BrainContext& now, Memory& memory) const {
    if (memory.ticks_until_turn > 0) --memory.ticks_until_turn;
    if (steers) {
        const bool close_enough = stop_distance > 0 && now.target_within(stop_distance);
        now.intent().face_target = close_enough;
        if (!close_enough) now.go(Heading::target, speed);
        return;
    }
    now.go(Heading::ahead, speed);
    if (now.percepts().blocked && memory.ticks_until_turn == 0) {
        now.intent().turn_round = true;
        memory.ticks_until_turn =
            static_cast<std::uint8_t>(now.rate().ticks(least_seconds_between_turns));
    }
}

Pose Chase::update(const BrainContext& /*now*/) const { return {name_id("run")}; }

bool Hide::wants(const BrainContext& now) const { return now.saw_target_within(seconds); }

void Hide::enter(BrainContext& now) const { now.report(EventKind::alert, 0, now.brain().target); }

void Hide::fixed_update(BrainContext& now) const { now.guard(); }

void Sting::observe(const BrainContext& /*now*/, Memory& memory) const {
    if (memory.ticks_until_ready > 0) --memory.ticks_until_ready;
}

bool Sting::wants(const BrainContext& now, const Memory& memory) const {
    return memory.ticks_until_ready == 0 && now.target_within(reach);
}

void Sting::enter(BrainContext& now, Memory& memory) const {
    memory.ticks_until_ready = static_cast<std::uint16_t>(now.rate().ticks(period_seconds));
    now.intent().face_target = true;
    now.begin_swing();
}

Progress Sting::fixed_update(BrainContext& now) const {
    const int tick = now.ticks_in_state();
    if (swing.phase(tick, now.rate()) == SwingPhase::active) now.strike(reach, damage);
    const bool is_last = swing.phase(tick + 1, now.rate()) == SwingPhase::over;
    return is_last ? Progress::complete : Progress::running;
}

Pose Sting::update(const BrainContext& now) const {
    const Fixed share = now.rate().seconds(now.ticks_in_state()) / swing.seconds();
    return {.clip = name_id("sting"), .scrub = lesser(share, 1).to_double()};
}

bool Hurt::wants(const BrainContext& now) const { return now.brain().health.stunned(); }

void Hurt::fixed_update(BrainContext& now) const { now.go(Heading::drift); }

bool Dead::wants(const BrainContext& now) const { return !now.brain().health.alive(); }

void Dead::fixed_update(BrainContext& now) const {
    now.go(Heading::drift);
    if (now.complete_after(seconds) == Progress::complete) now.vanish();
}

}  // namespace footwork::brain
