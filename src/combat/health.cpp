#include <footwork/combat/health.hpp>

#include <algorithm>

namespace footwork {
namespace {

/// Longer than any active window, and too short for an attacker's swing numbers to come round.
constexpr Fixed swing_memory_seconds = 2;

std::uint16_t timer(Fixed seconds, TickRate rate) {
    return static_cast<std::uint16_t>(std::min(rate.ticks(seconds), int{UINT16_MAX}));
}

/// Whether a blow counts. If so, its swing is remembered so that it counts only once.
bool lands(Health& health, const Hit& hit, TickRate rate) {
    if (hit.damage <= 0 || !health.alive() || (health.invulnerable() && !hit.pierces)) return false;
    if (!hostile(hit.team, health.team)) return false;
    if (hit.swing != 0) {
        const std::uint32_t stamp = hit.attacker << 8 | hit.swing;
        auto& taken = health.swings_taken;
        if (std::ranges::find(taken, stamp) != taken.end()) return false;
        std::shift_right(taken.begin(), taken.end(), 1);
        taken.front() = stamp;
        health.swing_memory_ticks = timer(swing_memory_seconds, rate);
    }
    return true;
}

}  // namespace

HitResult take_hit(Health& health, const Hit& hit, const HealthTuning& tuning, TickRate rate,
                   Victim victim, Events& events) {
    if (!lands(health, hit, rate)) return HitResult::ignored;

    const int damage = std::min({hit.damage, health.points, int{INT16_MAX}});
    events.push({EventKind::hurt, victim.id, hit.attacker, victim.at, damage});
    if (hit.damage >= health.points) {
        kill(health, victim, hit.attacker, events);
        return HitResult::killed;
    }
    health.points -= hit.damage;
    health.invulnerable_ticks = timer(tuning.invulnerable_seconds, rate);
    health.stun_ticks = timer(tuning.stun_seconds, rate);
    return HitResult::hurt;
}

void block_hit(Health& health, const Hit& hit, TickRate rate, Victim victim, Events& events) {
    if (lands(health, hit, rate))
        events.push({EventKind::block, victim.id, hit.attacker, victim.at});
}

void kill(Health& health, Victim victim, ActorId killer, Events& events) {
    if (!health.alive()) return;
    health = {.points = 0, .team = health.team};
    events.push({EventKind::death, victim.id, killer, victim.at});
}

}  // namespace footwork
