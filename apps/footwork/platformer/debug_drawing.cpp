#include "platformer/platformer_simulation.hpp"

#include <utility>

namespace footwork::app {
namespace {

Colour colour_of(const Solid& solid) {
    if ((solid.layers & layer::hazard) != 0) return {255, 84, 84};
    if ((solid.layers & layer::ladder) != 0) return {226, 168, 96};
    if ((solid.layers & layer::terrain) == 0) return {176, 132, 255};
    return solid.one_way ? Colour{255, 232, 96} : Colour{96, 208, 255, 150};
}

void draw_colliders(const Game& game, DebugSink& sink) {
    const auto outline = [&](const Solid& solid) {
        const Colour colour = colour_of(solid);
        if (solid.points.empty()) return sink.box(solid.bounds, colour);
        Vec2 previous = solid.points.back();
        for (const Vec2 point : solid.points) {
            sink.line(solid.bounds.corner() + previous, solid.bounds.corner() + point, colour);
            previous = point;
        }
    };
    game.world().query({.area = sink.visible()}, outline);
    sink.box(game.hero().body.box(), {255, 255, 255});
}

void draw_roles(const Game& game, DebugSink& sink) {
    constexpr Colour colour{140, 255, 200};
    std::vector<std::size_t> found;
    game.find_things(sink.visible(), found);
    for (const std::size_t index : found) {
        const Thing& thing = game.level().things[index];
        const ThingState now = game.thing(index);
        if (!now.present) continue;
        sink.box(now.box, colour);
        sink.label({now.box.feet().x, now.box.top},
                   thing.kind.empty() ? name_of(thing.role) : thing.kind, colour);
        Vec2 previous = thing.box.feet();
        for (const Vec2 stop : thing.path) sink.line(std::exchange(previous, stop), stop, colour);
    }
}

/// Where the feet would go if `held` were pressed now and jump were let go after `jump_ticks`.
void draw_arc(const Game& game, Buttons held, int jump_ticks, Colour colour, DebugSink& sink) {
    const GameWorld world = game.world();
    Hero hero = game.hero();
    const bool from_ground = hero.body.grounded();
    if (from_ground) hero.held.set(Button::jump, false);
    for (int tick = 0; tick < 3 * game.rate().hertz(); ++tick) {
        const Vec2 before = hero.body.position;
        Input input{.buttons = held};
        input.buttons.set(Button::jump, tick < jump_ticks);
        game.controller().step(hero, input, world);
        sink.line(before, hero.body.position, colour);
        if (hero.body.grounded() || hero.body.position.y < game.level().bounds.bottom) break;
    }
    sink.box(hero.body.box(), colour);
}

/// On the ground, the longest and the shortest jump ahead; in the air, the rest of the flight.
void draw_jump_arcs(const Game& game, DebugSink& sink) {
    constexpr Colour full{255, 196, 92};
    const Hero& hero = game.hero();
    if (!hero.health.alive()) return;
    if (hero.body.grounded()) {
        const Buttons ahead{hero.body.facing < 0 ? Button::left : Button::right};
        draw_arc(game, ahead, 1, {255, 196, 92, 120}, sink);
        draw_arc(game, ahead, INT32_MAX, full, sink);
    } else {
        draw_arc(game, hero.held, hero.held.has(Button::jump) ? INT32_MAX : 0, full, sink);
    }
}

}  // namespace

void PlatformerSimulation::draw_debug(DebugSink& sink, const DebugLayers& layers) const {
    if (layers.colliders) draw_colliders(game_, sink);
    if (layers.roles) draw_roles(game_, sink);
    if (layers.jump_arc) draw_jump_arcs(game_, sink);
    if (layers.senses) game_.controller().draw_senses(game_.hero(), game_.world(), sink);
}

}  // namespace footwork::app
