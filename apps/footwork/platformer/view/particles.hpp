#pragma once

#include <string_view>
#include <vector>

#include <footwork/core/event.hpp>
#include <footwork/core/random.hpp>

#include "platformer/view/scene.hpp"

namespace footwork::app {

/// A handful of like particles.
struct Spray {
    /// A tag of the props, or empty for a widening ring.
    std::string_view tag = "puff";
    int count = 1;
    Colour colour = white;
    double size = 0.25;
    double seconds = 0.4;
    /// The fastest that they scatter on each axis, and a velocity that they all share.
    Point scatter;
    Point drift;
    double gravity = 0;
};

/// Dust, sparks and bursts.
class Particles {
public:
    void spray(Point at, const Spray& spray);
    /// Whatever goes with `event`. `body` is the size of the one that it is about.
    void show(const Event& event, Point body);
    void kick_dust(Point at, double facing);

    void update(double seconds);
    void draw(const Scene& scene) const;

private:
    struct Particle {
        Spray kind;
        Point at;
        Point velocity;
        double age = 0;
    };

    double between(double low, double high) { return random_.fixed(low, high).to_double(); }

    std::vector<Particle> particles_;
    Random random_;
};

/// Specks of light that wander through the whole level.
void draw_fireflies(const Scene& scene);

}  // namespace footwork::app
