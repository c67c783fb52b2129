#include <footwork/session/platformer_simulation.hpp>

#include <utility>

namespace footwork::session {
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

void draw_enemies(const Game& game, const DebugLayers& layers, DebugSink& sink) {
    constexpr Colour colour{255, 176, 140};
    const Box around = sink.visible().grown(16);
    for (const EnemySlot& slot : game.enemies()) {
        const Enemy& enemy = slot.enemy;
        const Box box = enemy.body.box();
        if (!slot.present() || !box.touches(around)) continue;
        const EnemyController& controller = game.controller_of(slot);
        if (layers.colliders) sink.box(box, colour);
        if (layers.senses) controller.draw_senses(enemy, game.world(), sink);
        if (!layers.sight) continue;
        controller.draw_sight(enemy, sink);
        sink.label({box.feet().x, box.top + 0.2}, controller.state_name(enemy), colour);
        // Where one that finds its way is walking to, and the link that it will take from there.
        const Navigation* map = game.navigation_of(slot);
        if (map == nullptr || enemy.journey.link == Journey::none) continue;
        const Link& link = map->links()[enemy.journey.link];
        sink.line(map->spots()[link.from].feet, map->spots()[link.to].feet, colour);
    }
}

}  // namespace

void PlatformerSimulation::draw_debug(DebugSink& sink, const DebugLayers& layers) const {
    if (layers.colliders) draw_colliders(game_, sink);
    if (layers.roles) draw_roles(game_, sink);
    draw_enemies(game_, layers, sink);
    if (layers.jump_arc) draw_jump_arcs(game_, sink);
    if (layers.senses) game_.controller().draw_senses(game_.hero(), game_.world(), sink);
}

}  // namespace footwork::session
