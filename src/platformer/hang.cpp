#include <footwork/platformer/states.hpp>

#include <utility>

#include "collision/plain_cells.hpp"
#include "platformer/senses.hpp"

namespace footwork::states {
namespace {

using detail::PlainCells;

constexpr Fixed thin = Fixed::epsilon();

/// The hands need this much free space over an edge.
constexpr Fixed hand_room = 0.4;

/// A box that spans from `start` to `end` ahead of `box`, which faces right (1) or left.
Box ahead_of(const Box& box, int facing, Fixed start, Fixed end, Fixed bottom, Fixed top) {
    const Fixed left = box.right + start - detail::if_negative(facing, box.width() + start + end);
    return {left, bottom, left + end - start, top};
}

/// The first top that lies in `area` and is not sheer, and its height.
std::optional<std::pair<SolidId, Fixed>> top_within(const Probe& probe, const Box& area) {
    const auto top = PlainCells::sweep(probe, {area.left, area.top, area.right, area.top + thin},
                                       Side::down, area.height());
    if (!top || top->normal.y < abs(top->normal.x) - seam_tolerance) return std::nullopt;
    return std::pair{top->solid, area.top - top->distance};
}

/// Each side gets code of its own, in which most of the cases of its sweeps fall away.
template <Side side>
[[gnu::flatten, gnu::noinline]] std::optional<Ledge> ledge_toward(const Hang& hang,
                                                                  const HeroContext& now,
                                                                  Box area) {
    const Probe walls = now.probe().through_one_way();
    const Box box = now.body().box();
    constexpr int facing = side == Side::left ? -1 : 1;
    // How far off a wall is, or -1 if none is in reach.
    const auto wall_between = [&](Fixed bottom, Fixed top) {
        return PlainCells::gap(walls, ahead_of(box, facing, -thin, 0, bottom, top), side,
                               hang.reach, -1);
    };

    // The wall is found first, so that the edge is measured at its face even if its top slopes.
    const Fixed face = wall_between(area.bottom - thin, area.top);
    if (face < 0) return std::nullopt;
    // A bevelled or rounded corner has its top a little way in.
    auto top = top_within(walls, ahead_of(box, facing, face, face + thin, area.bottom, area.top));
    if (!top)
        top = top_within(walls,
                         ahead_of(box, facing, face, face + hang.reach, area.bottom, area.top));
    if (!top) return std::nullopt;
    const auto [solid, edge] = *top;

    if (wall_between(edge - hang.wall_depth, edge - hang.wall_depth + seam_tolerance) < 0)
        return std::nullopt;
    if (PlainCells::blocked(walls, ahead_of(box, facing, lesser(face - hang.gap, 0), face + thin,
                                            edge, edge + hand_room)))
        return std::nullopt;

    // The body may stand out farther than the edge does, where the wall leans or has a foot.
    const Box lowered = box.moved({0, edge - box.top});
    const Fixed inward = PlainCells::gap(walls, lowered, side, face, face) - hang.gap;
    const Vec2 offset{inward * facing, edge - box.top};
    if (PlainCells::blocked(walls, lowered) ||
        (inward != 0 && PlainCells::blocked(walls, box.moved(offset))))
        return std::nullopt;
    return Ledge{solid, offset};
}

}  // namespace

Box Hang::sense_area(const Hero& hero) const {
    const Fixed head = hero.body.box().top;
    return ahead_of(hero.body.box(), hero.body.facing, 0, reach + thin, head - window,
                    head + greater(hero.last_drop - window, 0));
}

[[gnu::flatten]] std::optional<Ledge> Hang::find_ledge(const HeroContext& now) const {
    const Box area = sense_area(now.hero());
    // Most of a fall is far from any wall.
    const detail::CellWindow& nearby = PlainCells::window(now.probe());
    const auto cells = nearby.over(area.grown(thin));
    if (nearby.is_plain(cells, now.body().mask) && (cells & nearby.solid) == 0) return std::nullopt;
    return now.facing() < 0 ? ledge_toward<Side::left>(*this, now, area)
                            : ledge_toward<Side::right>(*this, now, area);
}

std::optional<Ledge> Hang::chosen_ledge(const HeroContext& now) const {
    const auto& [finder, facing, solid, offset] = now.ledge_;
    return finder == this && facing == now.facing() ? Ledge{solid, offset} : find_ledge(now);
}

void Hang::enter(HeroContext& now, Memory& memory) const {
    memory.holding = 1;
    if (const auto ledge = chosen_ledge(now))
        now.report(EventKind::grab, -now.velocity().y, ledge->solid);
}

void Hang::fixed_update(HeroContext& now) const {
    const auto ledge = chosen_ledge(now);
    now.set_velocity({});
    if (!ledge) return;
    now.shift(ledge->offset);
    now.hold_on_to(ledge->solid);
}

void Hang::exit(HeroContext& now, Memory& memory) const {
    memory.holding = 0;
    const Health& health = now.hero().health;
    if (health.alive() && !health.stunned() && !now.thrown_by_spring() && leaps(*this, now))
        now.jump(leap);
}

}  // namespace footwork::states
