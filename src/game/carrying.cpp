#include <algorithm>

#include "game/crates.hpp"

// A carried crate is no solid, but walls still stop it, so wherever it is let go it is free.
namespace footwork::game {
namespace {

/// A crate that walls hold back by more than this falls from the hands.
constexpr Fixed arms_length = 1.5;
constexpr Fixed lifting_speed = 16;

Vec2 place_overhead(const Body& hero, const Body& crate, Gravity gravity) {
    const Fixed apart =
        (to_view(hero.box(), gravity).height() + to_view(crate.box(), gravity).height()) / 2;
    return hero.box().centre() + to_world(Vec2{0, apart}, gravity) - Vec2{0, crate.size.y / 2};
}

void slide(Body& body, Vec2 travel, const Probe& walls) {
    for (const auto& [side, distance] :
         {std::pair{travel.y < 0 ? Side::down : Side::up, abs(travel.y)},
          {side_of(sign(travel.x)), abs(travel.x)}})
        body.position += toward(side, walls.room(body.box(), side, distance));
}

}  // namespace

void lift_crate(const Stage& stage, GameState& state, std::size_t player, SolidId solid,
                Events& events) {
    const std::optional<std::size_t> thing = GameWorld::thing_of(solid);
    const auto crate = std::ranges::find(state.crates, thing, &Crate::thing);
    if (crate == state.crates.end() || state.stances[player].hold != Hold::none) return;
    Stance& stance = stage.stance_of(state, *crate);
    if (stance.hold != Hold::none) return;
    stance.hold = state.stances[player].hold = Hold::held;
    stance.holder = static_cast<std::uint32_t>(player);
    crate->body.touching = 0;
    crate->body.support = 0;
    crate->body.velocity = crate->body.carried = {};
    events.push({EventKind::lift, state.players[player].hero.id, solid, crate->body.position});
}

void carry_crate(const Stage& stage, GameState& state, std::size_t player,
                 std::optional<Vec2> release, Events& events) {
    const auto crate = std::ranges::find_if(state.crates, [&](const Crate& one) {
        const Stance& stance = stage.stance_of(state, one);
        return stance.hold == Hold::held && stance.holder == player;
    });
    Stance& carrier = state.stances[player];
    if (crate == state.crates.end()) {
        carrier.hold = Hold::none;
        return;
    }
    const Player& holder = state.players[player];
    const Body& hands = holder.hero.body;
    Body& body = crate->body;
    const GameWorld world{stage, state};
    const Probe walls = Probe{world, body.mask}.through_one_way();
    const Vec2 start = body.position;
    const Vec2 way = place_overhead(hands, body, carrier.gravity) - start;
    const Fixed most = stage.controller.rate().per_tick(lifting_speed) +
                       lesser(length(hands.position - holder.previous_position), motion_limit - 1);
    slide(body, {clamp(way.x, -most, most), clamp(way.y, -most, most)}, walls);
    crate->motion = body.position - start;

    const bool is_lost =
        gap_between(body.box(), hands.box()) > arms_length || walls.blocked(body.box());
    if (!release && !is_lost && holder.hero.health.alive()) return;
    body.velocity = to_world(release.value_or(Vec2{}), carrier.gravity);
    stage.stance_of(state, *crate).hold = Hold::thrown;
    carrier.hold = Hold::none;
    events.push({EventKind::release, holder.hero.id, GameWorld::solid_of(crate->thing),
                 body.position, length(body.velocity)});
}

}  // namespace footwork::game
