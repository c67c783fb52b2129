#include "platformer/view/scene.hpp"

#include <footwork/core/remap.hpp>
#include <footwork/presentation/glow.hpp>

namespace footwork::app {

void Scene::glow(Point centre, double radius, Colour colour, double seed) const {
    constexpr Glow pulse;
    const double strength =
        remap(pulse.brightness(seconds + seed), {0, pulse.brightest}, {0.18, 0.45});
    canvas.set_blend(Blend::additive);
    props.draw_centred(canvas, "light",
                       {.feet = centre, .size = 2 * radius, .tint = faded(colour, strength)});
    canvas.set_blend(Blend::alpha);
}

}  // namespace footwork::app
