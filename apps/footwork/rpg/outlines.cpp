#include "rpg/outlines.hpp"

#include <algorithm>

#include "rpg/puppet.hpp"

namespace footwork::app::rpg {
namespace {

using third_person::EnemyShape;
using third_person::Game;

constexpr Colour body_colour{255, 255, 255};
constexpr Colour solid_colour{70, 200, 255, 150};
constexpr Colour role_colour{255, 220, 70};
/// Terrain farther than this from the hero would only be clutter.
constexpr float terrain_range = 5;

struct Pen {
    Canvas& canvas;
    const Lens& lens;

    void line(Vec3 from, Vec3 to, Colour colour) const {
        constexpr float nearest = 0.2F;
        if (lens.depth(from) > lens.depth(to)) std::swap(from, to);
        const float start = lens.depth(from);
        const float end = lens.depth(to);
        if (end <= nearest) return;
        if (start < nearest) from = lerp(from, to, (nearest - start) / (end - start));
        canvas.line(lens.to_screen(from), lens.to_screen(to), 1.5, colour);
    }

    void triangle(const Triangle& corners, const Affine& place, Colour colour) const {
        for (std::size_t side = 0; side < 3; ++side) {
            line(place.point(corners[side]), place.point(corners[(side + 1) % 3]), colour);
        }
    }

    void box(const Box3& box, const Affine& place, Colour colour) const {
        for (const Triangle& corners : triangles_of(box)) {
            for (std::size_t side = 0; side < 3; ++side) {
                const Vec3 from = corners[side];
                const Vec3 to = corners[(side + 1) % 3];
                const bool is_edge = (from.x != to.x) + (from.y != to.y) + (from.z != to.z) == 1;
                if (is_edge) line(place.point(from), place.point(to), colour);
            }
        }
    }

    void capsule(Vec3 feet, float radius, float height, Colour colour) const {
        constexpr int steps = 16;
        const auto round = [&](int step) {
            return third_person::direction_of(360.0F / steps * static_cast<float>(step)) * radius;
        };
        const auto level = [&](bool upper) {
            return feet + upward(upper ? height - radius : radius);
        };
        const auto across = [&](Vec3 p) { return level(p.z >= 0) + Vec3{p.x, p.z, 0}; };
        const auto along = [&](Vec3 p) { return level(p.z >= 0) + Vec3{0, p.z, p.x}; };
        for (int step = 0; step < steps; ++step) {
            const Vec3 from = round(step);
            const Vec3 to = round(step + 1);
            for (const bool upper : {false, true})
                line(level(upper) + from, level(upper) + to, colour);
            line(across(from), across(to), colour);
            line(along(from), along(to), colour);
        }
    }
};

void draw_colliders(const Pen& pen, const Game& game) {
    const Vec3 feet = game.hero().state().body.position;
    const Box3 around =
        Box3::standing_at(feet - upward(terrain_range), Vec3{2, 2, 2} * terrain_range);
    for (const Triangle& triangle : game.stage().terrain) {
        Box3 box;
        for (const Vec3 corner : triangle) box.add(corner);
        if (box.touches(around)) pen.triangle(triangle, {}, solid_colour);
    }
    const third_person::BodyTuning& body = game.hero().tuning().body;
    pen.capsule(feet, static_cast<float>(body.radius), static_cast<float>(body.height),
                body_colour);
    for (const third_person::Enemy& enemy : game.enemies()) {
        if (!enemy.brain.health.alive()) continue;
        const third_person::BodyTuning own = EnemyShape(game.tuning(enemy)).body;
        pen.capsule(enemy.body.position, static_cast<float>(own.radius),
                    static_cast<float>(own.height), body_colour);
    }
}

void draw_props(const Pen& pen, const Game& game, bool labelled) {
    for (std::size_t index = 0; index < game.stage().props.size(); ++index) {
        const Prop& prop = game.stage().props[index];
        if (prop.role == Role::enemy) continue;
        const third_person::PropView now = game.prop(index);
        const Box3 box = prop.box().moved(-prop.feet);
        pen.box(box, standing(now.feet, now.turn), role_colour);
        const Vec3 top = now.feet + upward(box.high.y + 0.4F);
        if (labelled && pen.lens.depth(top) > 1) {
            pen.canvas.text(name_of(prop.role), pen.lens.to_screen(top),
                            {1, role_colour, Align::centre});
        }
    }
}

void draw_senses(const Pen& pen, const Game& game) {
    const third_person::BodyState& body = game.hero().state().body;
    const Vec3 sensed = body.grounded() ? body.ground_normal * 0.6F : upward(-0.6F);
    pen.line(body.position, body.position + sensed, sense_colour(body.grounded()));
    for (const third_person::Enemy& enemy : game.enemies()) {
        if (!enemy.brain.health.alive()) continue;
        for (const third_person::Feeler& feeler :
             feelers(enemy.body, EnemyShape(game.tuning(enemy)))) {
            const bool hit = game.hero().world().ray(feeler.from, feeler.along).has_value();
            pen.line(feeler.from, feeler.from + feeler.along, sense_colour(hit));
        }
    }
}

void draw_sight(const Pen& pen, const Game& game) {
    for (const third_person::Enemy& enemy : game.enemies()) {
        if (!enemy.brain.health.alive()) continue;
        pen.box(EnemyShape(game.tuning(enemy)).sight, standing(enemy.body.position, enemy.body.yaw),
                sense_colour(enemy.brain.ticks_since_sight == 0));
    }
}

/// Where a running jump from here would go.
void draw_jump_arc(const Pen& pen, const Game& game) {
    const third_person::Tuning& tuning = game.hero().tuning();
    const third_person::BodyState& body = game.hero().state().body;
    const double air_seconds = 2 * std::sqrt(2 * tuning.jump.height / tuning.body.gravity);
    const Vec3 across =
        third_person::direction_of(body.yaw) * static_cast<float>(tuning.run.speed * air_seconds);
    constexpr int steps = 20;
    const auto point = [&](int step) {
        const float share = static_cast<float>(step) / steps;
        return body.position + across * share +
               upward(4 * share * (1 - share) * static_cast<float>(tuning.jump.height));
    };
    for (int step = 0; step < steps; ++step) pen.line(point(step), point(step + 1), role_colour);
}

}  // namespace

void draw_outlines(Canvas& canvas, const Lens& lens, const Game& game, const DebugLayers& layers) {
    const Pen pen{canvas, lens};
    if (layers.colliders) draw_colliders(pen, game);
    if (layers.colliders || layers.roles) draw_props(pen, game, layers.roles);
    if (layers.senses) draw_senses(pen, game);
    if (layers.sight) draw_sight(pen, game);
    if (layers.jump_arc) draw_jump_arc(pen, game);
}

}  // namespace footwork::app::rpg
