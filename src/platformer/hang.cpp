#include <footwork/platformer/states.hpp>

#include <utility>

namespace footwork::states {
namespace {

constexpr Fixed thin = Fixed::epsilon();

/// The hands need this much free space over an edge.
constexpr Fixed hand_room = 0.4;

/// A box that spans from `start` to `end` ahead of `body`.
inline Box ahead_of(const Body& body, Fixed start, Fixed end, Fixed bottom, Fixed top) {
    const Box box = body.box();
    return body.facing > 0 ? Box{box.right + start, bottom, box.right + end, top}
                           : Box{box.left - end, bottom, box.left - start, top};
}

/// The first top that lies in `area` and is not sheer, and its height.
std::optional<std::pair<SolidId, Fixed>> top_within(const Probe& probe, const Box& area) {
    const auto top =
        probe.sweep({area.left, area.top, area.right, area.top + thin}, Side::down, area.height());
    if (!top || top->normal.y < abs(top->normal.x) - seam_tolerance) return std::nullopt;
    return std::pair{top->solid, area.top - top->distance};
}

bool leaps(const Hang& hang, const HeroContext& now) {
    return now.jump_pressed_within(hang.buffer_seconds) && now.has_headroom(hang.headroom);
}

}  // namespace

Box Hang::sense_area(const Hero& hero) const {
    const Fixed head = hero.body.box().top;
    return ahead_of(hero.body, 0, reach + thin, head - window,
                    head + greater(hero.last_drop - window, 0));
}

std::optional<Ledge> Hang::find_ledge(const HeroContext& now) const {
    const Probe walls = now.probe().through_one_way();
    const Body& body = now.body();
    const Side side = side_of(body.facing);
    const Box area = sense_area(now.hero());
    const auto wall_between = [&](Fixed bottom, Fixed top) {
        return walls.sweep(ahead_of(body, -thin, 0, bottom, top), side, reach);
    };

    // The wall is found first, so that the edge is measured at its face even if its top slopes.
    const auto wall = wall_between(area.bottom - thin, area.top);
    if (!wall) return std::nullopt;
    const Fixed face = wall->distance;
    // A bevelled or rounded corner has its top a little way in.
    auto top = top_within(walls, ahead_of(body, face, face + thin, area.bottom, area.top));
    if (!top) top = top_within(walls, ahead_of(body, face, face + reach, area.bottom, area.top));
    if (!top) return std::nullopt;
    const auto [solid, edge] = *top;

    if (!wall_between(edge - wall_depth, edge - wall_depth + seam_tolerance)) return std::nullopt;
    if (walls.blocked(ahead_of(body, lesser(face - gap, 0), face + thin, edge, edge + hand_room)))
        return std::nullopt;

    // The body may stand out farther than the edge does, where the wall leans or has a foot.
    const Box lowered = body.box().moved({0, edge - body.box().top});
    const Fixed inward = walls.room(lowered, side, face) - gap;
    const Vec2 offset{inward * body.facing, edge - body.box().top};
    if (walls.blocked(lowered) || walls.blocked(body.box().moved(offset))) return std::nullopt;
    return Ledge{solid, offset};
}

bool Hang::wants(const HeroContext& now, const Memory& memory) const {
    if (now.on_ground() || now.crouched() || now.velocity().y > 0) return false;
    if (memory.holding) {
        return !now.pressed(Button::down) && !leaps(*this, now) && find_ledge(now);
    }
    // Going down a ladder or sinking in water is not a fall.
    if (now.velocity().y == 0 || now.on_ground_within(0)) return false;
    if (needs_push && sign(now.input().horizontal()) != now.facing()) return false;
    const auto ledge = find_ledge(now);
    if (!ledge) return false;
    const Fixed lowering = greater(-ledge->offset.y, 0);
    return !now.probe().sweep(now.body().box(), Side::down, lowering + floor_clearance);
}

void Hang::enter(HeroContext& now, Memory& memory) const {
    memory.holding = true;
    if (const auto ledge = find_ledge(now))
        now.report(EventKind::grab, -now.velocity().y, ledge->solid);
}

void Hang::fixed_update(HeroContext& now) const {
    const auto ledge = find_ledge(now);
    now.set_velocity({});
    if (!ledge) return;
    now.shift(ledge->offset);
    now.hold_on_to(ledge->solid);
}

void Hang::exit(HeroContext& now, Memory& memory) const {
    memory.holding = false;
    const Health& health = now.hero().health;
    if (health.alive() && !health.stunned() && leaps(*this, now)) now.jump(leap);
}

}  // namespace footwork::states
