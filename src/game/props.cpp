#include "game/props.hpp"

#include <algorithm>
#include <utility>

#include "collision/moving.hpp"

namespace footwork::game {
namespace {

/// A crate must move after the one that it stands on, to be carried by it.
void sort_lowest_first(std::vector<Crate>& crates) {
    for (std::size_t next = 1; next < crates.size(); ++next) {
        for (std::size_t at = next;
             at > 0 && crates[at].body.position.y < crates[at - 1].body.position.y; --at) {
            std::swap(crates[at], crates[at - 1]);
        }
    }
}

void step_crate(const Stage& stage, const GameState& state, Crate& crate,
                detail::CrateIndex* index) {
    Body& body = crate.body;
    const Fixed push = clamp(std::exchange(crate.push, 0), -crate_push_speed, crate_push_speed);
    if (body.box().top < stage.level.bounds.bottom - 4 || !stage.is_awake(state, body.position))
        return;

    const TickRate rate = stage.controller.rate();
    const MoveRules rules{rate, stage.controller.build().move.slope_limit};
    const GameWorld world{stage, state, GameWorld::solid_of(crate.thing), index};
    const Vec2 start = body.position;
    Probe probe{world, body.mask};
    collision::ride(body, rules, probe);

    const Fixed old_fall = body.velocity.y;
    body.velocity = {push, approach(old_fall, -crate_fall_speed, rate.per_tick(crate_gravity))};
    if (push != 0) body.facing = static_cast<std::int16_t>(sign(push));
    collision::move(body, rate.per_tick(Vec2{push, (old_fall + body.velocity.y) / 2}), rules,
                    probe);

    // A longer jump is an escape from inside a solid, which should sweep nobody along.
    const Vec2 motion = body.position - start;
    if (abs(motion.x) <= motion_limit && abs(motion.y) <= motion_limit) crate.motion = motion;
    if (index != nullptr) index->allow_for(motion);
}

}  // namespace

std::optional<detail::CrateIndex> step_props(const Stage& stage, GameState& state,
                                             std::vector<std::uint64_t>& room) {
    for (std::size_t slot = 0; slot < stage.blocks.size(); ++slot) {
        std::uint32_t& started = state.block_start_ticks[slot];
        if (started == 0) continue;
        const Time lifetime = stage.fixtures[stage.blocks[slot]].lifetime;
        const Time age = time_at(state.tally.level_tick - started, stage.controller.rate());
        if (lifetime > 0 && age >= lifetime) started = 0;
    }

    sort_lowest_first(state.crates);
    for (Crate& crate : state.crates) crate.motion = {};
    std::optional<detail::CrateIndex> index;
    if (state.crates.size() > detail::CrateIndex::few) index.emplace(state.crates, room);
    for (Crate& crate : state.crates) step_crate(stage, state, crate, index ? &*index : nullptr);
    return index;
}

void disturb_props(const Stage& stage, GameState& state, Hero& hero, const Impacts& impacts,
                   Events& events) {
    const auto under = GameWorld::thing_of(hero.body.support);
    // A snapshot, or a state of the user's, may name any support.
    if (under && *under < stage.fixtures.size() &&
        stage.fixtures[*under].role == Role::falling_block) {
        const Fixture& block = stage.fixtures[*under];
        std::uint32_t& started = state.block_start_ticks[block.slot];
        if (started == 0) {
            started = state.tally.level_tick;
            events.push({EventKind::crumble, hero.id, static_cast<std::uint32_t>(*under),
                         block.box.centre()});
        }
    }

    const int facing = hero.body.facing;
    if (!hero.body.grounded() || !hero.body.touches(side_of(facing))) return;
    const Impact& impact = impacts[side_of(facing)];
    const auto beside = GameWorld::thing_of(impact.solid);
    if (!beside || stage.fixtures[*beside].role != Role::crate) return;
    const Fixed push = lesser(impact.speed, crate_push_speed) * facing;
    std::ranges::find(state.crates, *beside, &Crate::thing)->push += push;
    // A hero that had to start again from rest would lose touch with the crate on every other tick.
    hero.body.velocity.x = push;
}

}  // namespace footwork::game
