#pragma once

#include <string>
#include <string_view>

#include "graphics/canvas.hpp"

namespace footwork::app {

/// The colours of menus and messages.
namespace theme {
inline constexpr Colour panel{22, 18, 42, 235};
inline constexpr Colour edge{98, 84, 150};
inline constexpr Colour highlight{66, 52, 108};
inline constexpr Colour text{250, 242, 228};
inline constexpr Colour quiet{176, 166, 208};
inline constexpr Colour accent{255, 196, 92};
inline constexpr Colour good{120, 226, 176};
inline constexpr Colour bad{255, 104, 104};
}  // namespace theme

/// A rounded box with a thin border.
void draw_panel(Canvas& canvas, const Rect& area, Colour fill, Colour edge);

/// `text` with line breaks put in so that it is at most `width` wide.
[[nodiscard]] std::string wrapped(const Canvas& canvas, std::string_view text, double size,
                                  double width);

}  // namespace footwork::app
