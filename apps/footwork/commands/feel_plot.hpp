#pragma once

#include <string>

#include <footwork/platformer/feel.hpp>

namespace footwork::app {

/// An SVG picture of each move's arc, on a grid of tiles, beside a body of `body_size`.
[[nodiscard]] std::string feel_plot(const Feel& feel, Vec2 body_size);

}  // namespace footwork::app
