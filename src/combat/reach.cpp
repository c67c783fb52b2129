#include <footwork/combat/reach.hpp>

#include <footwork/collision/probe.hpp>

namespace footwork {
namespace {

/// Lines start and end this far inside the bodies, so as to graze nothing that those only touch.
constexpr Fixed inset = 1.0 / 32;
constexpr int steps_across = 2;

struct Stretch {
    Fixed low;
    Fixed high;
};

/// Where one of the lines between two bodies starts and ends, along one axis.
struct Ends {
    Fixed from;
    Fixed to;
};

Ends ends_of_line(Stretch attacker, Stretch victim, int step) {
    if (attacker.high <= victim.low) return {attacker.high - inset, victim.low + inset};
    if (victim.high <= attacker.low) return {attacker.low + inset, victim.high - inset};
    const Stretch shared{greater(attacker.low, victim.low), lesser(attacker.high, victim.high)};
    const Fixed margin = lesser(inset, (shared.high - shared.low) / 2);
    const Fixed place =
        shared.low + margin + scaled(shared.high - shared.low - margin * 2, step, steps_across);
    return {place, place};
}

}  // namespace

bool can_reach(const Box& attacker, const Box& victim, const World& world, Layers mask) {
    if (attacker.overlaps(victim)) return true;
    const Probe walls = Probe{world, mask}.through_one_way();
    for (int step = 0; step <= steps_across; ++step) {
        const Ends x =
            ends_of_line({attacker.left, attacker.right}, {victim.left, victim.right}, step);
        const Ends y =
            ends_of_line({attacker.bottom, attacker.top}, {victim.bottom, victim.top}, step);
        if (!walls.ray({x.from, y.from}, {x.to, y.to})) return true;
    }
    return false;
}

}  // namespace footwork
