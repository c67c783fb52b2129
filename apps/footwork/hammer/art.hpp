#pragma once

#include <footwork/collision/solid.hpp>

#include "graphics/canvas.hpp"
#include "view/plane.hpp"

namespace footwork::app::climbing {

using plane::between;
using plane::luck;

/// The pictures of assets/hammer.
struct Art {
    /// Of every picture that is not part of the sky.
    static constexpr double pixels_per_metre = 112;

    Texture pot, torso, face, arm, shaft, head;
    Texture rock, wood, ice, turf, snow, pine, tuft, tent;
    Texture peaks, ridge, forest, cloud;

    [[nodiscard]] static Result<Art> load();
};

/// Where the middle of a picture goes.
struct Placing {
    Point at;
    double radians = 0;
    /// A negative part mirrors it.
    Point scale{1, 1};
    Colour tint = white;
};

void place(Canvas& canvas, const Texture& picture, const Placing& placing);

/// How a material looks and sounds.
enum class Surface : std::uint8_t { rock, wood, ice };

[[nodiscard]] Surface surface_of(const Material& material);

/// `share` is clamped to the range from 0 (all `from`) to 1.
[[nodiscard]] Colour mixed(Colour from, Colour to, double share);

}  // namespace footwork::app::climbing
