#include "shell/debug_canvas.hpp"

#include <algorithm>
#include <cmath>

namespace footwork::app {

Point DebugCanvas::to_screen(Vec2 at) const {
    return transform_.to_screen({at.x.to_double(), at.y.to_double()});
}

void DebugCanvas::line(Vec2 from, Vec2 to, Colour colour) {
    canvas_.line(to_screen(from), to_screen(to), 0.7 * canvas_.text_size(), colour);
}

void DebugCanvas::label(Vec2 at, std::string_view text, Colour colour) {
    const double size = canvas_.text_size();
    const Point foot = to_screen(at);
    canvas_.text(text, {foot.x, foot.y - canvas_.measure(text, size).y - size},
                 {size, colour, Align::centre});
}

Box DebugCanvas::visible() const {
    const auto in_tiles = [&](Point pixel) {
        constexpr double limit = coordinate_limit;
        const Point at = transform_.from_screen(pixel);
        return Vec2{std::clamp(at.x, -limit, limit), std::clamp(at.y, -limit, limit)};
    };
    return Box::around(in_tiles({}), in_tiles(canvas_.size()));
}

}  // namespace footwork::app
