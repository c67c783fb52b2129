#pragma once

#include <array>
#include <optional>

#include "view/sprites.hpp"

namespace footwork::app {

/// One of the built-in themes: a backdrop, and what dresses bare terrain.
struct Landscape {
    Texture sky;
    /// From far to near.
    std::array<Texture, 3> layers;
    Texture rock;
    Texture edges;
    Sprites plants;
    /// Of lamps and fireflies.
    Colour light;

    /// The theme whose sky is nearest to `sky_colour`.
    [[nodiscard]] static Result<Landscape> load(std::optional<Colour> sky_colour = {});

    /// Fills the screen. `travel` is how far the camera is from the level's corner, in tiles.
    void draw_backdrop(Canvas& canvas, Point travel) const;
};

}  // namespace footwork::app
