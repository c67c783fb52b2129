#pragma once

#include "graphics/canvas.hpp"
#include "library.hpp"

namespace footwork::app {

/// Draws debug outlines on a canvas that has no transform, at one thickness whatever the zoom.
class DebugCanvas final : public DebugSink {
public:
    DebugCanvas(Canvas& canvas, const Transform& world_to_screen)
        : canvas_(canvas), transform_(world_to_screen) {}

    void line(Vec2 from, Vec2 to, Colour colour) override;
    void label(Vec2 at, std::string_view text, Colour colour) override;
    [[nodiscard]] Box visible() const override;

private:
    [[nodiscard]] Point to_screen(Vec2 at) const;

    Canvas& canvas_;
    Transform transform_;
};

}  // namespace footwork::app
