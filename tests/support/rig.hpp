#pragma once

#include <algorithm>
#include <initializer_list>
#include <ostream>
#include <vector>

#include <footwork/footwork.hpp>

namespace footwork {

inline std::ostream& operator<<(std::ostream& stream, Fixed value) {
    return stream << value.to_double();
}
inline std::ostream& operator<<(std::ostream& stream, Vec2 point) {
    return stream << '(' << point.x << ", " << point.y << ')';
}

}  // namespace footwork

namespace footwork::test {

inline constexpr std::array<int, 6> tick_rates{30, 50, 60, 120, 144, 240};

/// Lengths and speeds hold within 1%, or 0.02, across tick rates.
inline double tolerance(double figure) { return std::max(0.02, 0.01 * figure); }

inline HeroTuning preset(std::string_view name) { return *hero_preset(name); }
inline HeroTuning classic() { return preset("classic"); }

inline Shape block(Fixed left, Fixed bottom, Fixed right, Fixed top) {
    return {.bounds = {left, bottom, right, top}};
}
inline Shape polygon(std::initializer_list<Vec2> corners) {
    return Shape::convex({corners.begin(), corners.size()});
}
inline Shape one_way(Shape shape) {
    shape.one_way = true;
    return shape;
}
/// Wide ground whose top is at y = 0.
inline Shape ground() { return block(-2000, -1, 2000, 0); }
/// A floor from x = 0 whose top is at y = 0.
inline std::vector<Shape> separate_tiles(int count) {
    std::vector<Shape> tiles(count);
    for (int x = 0; x < count; ++x) tiles[x] = block(x, -1, x + 1, 0);
    return tiles;
}
/// Rises to the right from (`x`, 0) over `run`.
inline Shape ramp(Fixed x, Fixed run, Fixed degrees) {
    return polygon(
        {{x, 0}, {x + run, 0}, {x + run, scaled(run, sin_degrees(degrees), cos_degrees(degrees))}});
}

/// The plainest world that a user could write: a list, in which any shape may move.
class ListWorld final : public World {
public:
    struct Piece {
        Shape shape;
        Vec2 velocity;
        Vec2 motion;
    };

    /// Ids count from 1.
    std::vector<Piece> pieces;

    void advance(TickRate rate) {
        for (Piece& piece : pieces) {
            piece.motion = rate.per_tick(piece.velocity);
            piece.shape.bounds = piece.shape.bounds.moved(piece.motion);
        }
    }
    void query(const Query& query, SolidSink report) const override {
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            if (!pieces[index].shape.bounds.touches(query.area)) continue;
            Solid solid = pieces[index].shape.solid(static_cast<SolidId>(index + 1));
            solid.motion = pieces[index].motion;
            report(solid);
        }
    }
};

/// One hero in a user's world, with no `Game`.
struct Rig {
    ListWorld world;
    HeroController controller;
    Hero hero;
    Impacts impacts;
    /// Of the whole run.
    Events events{4096};
    double highest = -1e9;
    bool always_clear = true;
    bool always_grounded = true;

    Rig(const std::vector<Shape>& shapes, Vec2 feet, const HeroTuning& tuning = classic(),
        int hertz = 50)
        : controller(tuning, TickRate{hertz}), hero(controller.spawn(feet)) {
        for (const Shape& shape : shapes) world.pieces.push_back({shape});
    }

    void step(const Input& input) {
        world.advance(controller.rate());
        impacts = controller.step(hero, input, world, events);
        highest = std::max(highest, y());
        always_clear = always_clear && !Probe{world}.blocked(hero.body.box());
        always_grounded = always_grounded && grounded();
    }
    void hold(Buttons buttons, int count = 1) {
        for (; count > 0; --count) step({.buttons = buttons});
    }
    void hold_for(Buttons buttons, double seconds) { hold(buttons, ticks(seconds)); }
    /// Returns how many ticks it took, or -1 if `done()` is not true within ten seconds.
    int hold_until(Buttons buttons, const auto& done) {
        for (int count = 1; count <= ticks(10); ++count) {
            hold(buttons);
            if (done()) return count;
        }
        return -1;
    }
    int hold_until_grounded(Buttons buttons = {}) {
        return hold_until(buttons, [this] { return grounded(); });
    }
    int hold_until_state(Buttons buttons, std::string_view name) {
        return hold_until(buttons, [&] { return state() == name; });
    }

    [[nodiscard]] int ticks(double seconds) const { return controller.rate().ticks(seconds); }
    [[nodiscard]] double x() const { return hero.body.position.x.to_double(); }
    [[nodiscard]] double y() const { return hero.body.position.y.to_double(); }
    [[nodiscard]] double vx() const { return hero.body.velocity.x.to_double(); }
    [[nodiscard]] double vy() const { return hero.body.velocity.y.to_double(); }
    [[nodiscard]] double head() const { return hero.body.box().top.to_double(); }
    [[nodiscard]] bool grounded() const { return hero.body.grounded(); }
    [[nodiscard]] std::string_view state() const { return controller.state_name(hero); }
    [[nodiscard]] int count(EventKind kind) const { return events.count(kind); }
    [[nodiscard]] Box bounds(std::size_t piece) const { return world.pieces[piece].shape.bounds; }
};

}  // namespace footwork::test
