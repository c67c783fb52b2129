#include <footwork/enemy/brain.hpp>

#include <algorithm>

#include <footwork/combat/swing.hpp>

namespace footwork {

void BrainContext::begin_tick() {
    brain_.strike_reach = 0;
    brain_.strike_damage = 0;
    brain_.guarding = 0;
    if (sees_target()) {
        brain_.target = percepts_.target;
        brain_.ticks_since_sight = 0;
    } else if (brain_.ticks_since_sight != Brain::never) {
        ++brain_.ticks_since_sight;
    }
}

void BrainContext::begin_swing() {
    brain_.swing = next_swing(brain_.swing);
    report(EventKind::attack, 0, brain_.target);
}

void BrainContext::strike(Fixed reach, int damage) {
    brain_.strike_reach = reach;
    brain_.strike_damage = static_cast<std::uint16_t>(std::clamp(damage, 0, int{UINT16_MAX}));
}

void BrainContext::report(EventKind kind, Fixed amount, std::uint32_t whom) {
    events_.push({kind, brain_.id, whom, at_, amount});
}

HitResult take_hit(Brain& brain, const Hit& hit, const HealthTuning& tuning, TickRate rate, Vec2 at,
                   Events& events) {
    if (brain.guarding != 0) {
        block_hit(brain.health, hit, rate, {brain.id, at}, events);
        return HitResult::ignored;
    }
    return take_hit(brain.health, hit, tuning, rate, {brain.id, at}, events);
}

}  // namespace footwork
