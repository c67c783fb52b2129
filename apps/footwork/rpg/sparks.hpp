#pragma once

#include <vector>

#include <footwork/core/random.hpp>

#include "graphics/canvas.hpp"
#include "rpg/lens.hpp"

namespace footwork::app::rpg {

struct Burst {
    Colour colour;
    int count = 20;
    float speed = 3;
    float radius = 0.06F;
    /// Dust spreads along the ground and drifts up; sparks fly every way and fall.
    bool dust = false;
};

/// Short-lived specks in the world, drawn over the picture.
class Sparks {
public:
    void burst(Vec3 at, const Burst& burst);
    void update(float seconds);
    void draw(Canvas& canvas, const Lens& lens) const;
    void clear() { sparks_.clear(); }

private:
    struct Spark {
        Vec3 position;
        Vec3 velocity;
        Burst look;
        /// From 1 down to 0.
        float life = 1;
    };

    std::vector<Spark> sparks_;
    Random random_;
};

}  // namespace footwork::app::rpg
