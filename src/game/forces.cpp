#include "game/forces.hpp"

namespace footwork::game {
namespace {

/// A wind along the line of a fall speeds a body up by this many times its own speed each second.
constexpr int wind_grip = 3;
constexpr Fixed strongest_wind = 100;

Forces forces_at(const Stage& stage, const GameState& state, Vec2 point) {
    Forces forces;
    stage.pulling.for_each(Box::around(point, point), [&](std::uint32_t index) {
        const ThingState now = stage.thing_state(index, state);
        // Half open, so that zones which are laid as tiles never count twice.
        const bool is_inside =
            now.box.contains(point) && point.x < now.box.right && point.y < now.box.top;
        if (now.present && is_inside)
            stage.fixtures[index].kind->pull(stage.view_of(index, state), forces);
        forces.wind = {clamp(forces.wind.x, -speed_limit, speed_limit),
                       clamp(forces.wind.y, -speed_limit, speed_limit)};
    });
    return forces;
}

void blow(Body& body, Vec2 wind, const World& world, TickRate rate) {
    const Fixed across = rate.per_tick(clamp(wind.x, -strongest_wind, strongest_wind));
    const Side side = side_of(sign(across));
    if (across != 0)
        body.position += toward(side, Probe{world, body.mask}.room(body.box(), side, abs(across)));
    const Fixed along = clamp(wind.y, -strongest_wind, strongest_wind);
    if (body.grounded() || along == 0 || sign(along - body.velocity.y) != sign(along)) return;
    body.velocity.y = approach(body.velocity.y, along, rate.per_tick(abs(along) * wind_grip));
}

}  // namespace

bool apply_forces(const Stage& stage, const GameState& state, const World& world, Body& body,
                  Stance& stance) {
    const Forces forces = forces_at(stage, state, body.box().centre());
    const Gravity wanted = forces.gravity.value_or(stance.own_gravity);
    const bool turns = wanted != stance.gravity && turn(body, stance.gravity, wanted, world);
    if (turns) stance.gravity = wanted;
    if (forces.wind != Vec2{}) {
        const InView seen{body, stance.gravity};
        blow(body, to_view(forces.wind, stance.gravity), ViewOf{world, stance.gravity},
             stage.controller.rate());
    }
    return turns;
}

}  // namespace footwork::game
