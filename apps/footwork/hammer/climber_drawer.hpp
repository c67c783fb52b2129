#pragma once

#include <footwork/hammer/climb.hpp>

#include "hammer/art.hpp"

namespace footwork::app::climbing {

/// The figure, the pot, the arms and the hammer.
class ClimberDrawer {
public:
    /// Both outlive it.
    ClimberDrawer(const Art& art, const hammer::Climb& climb) : art_(art), climb_(climb) {}

    /// `pot` and `head` are where they are shown this frame.
    void update(Point pot, Point head, double seconds);
    void draw(Canvas& canvas) const;

private:
    /// A place on the figure, given as if upright in a pot of the usual size.
    [[nodiscard]] Point on_body(Point offset, double radians) const;
    [[nodiscard]] double scale() const { return climb_.tuning().pot.radius / 0.5; }

    void draw_arm(Canvas& canvas, Point shoulder, Point hand, double side, Colour tint) const;
    void draw_shaft(Canvas& canvas, Point from, Point to) const;

    const Art& art_;
    const hammer::Climb& climb_;
    Point pot_;
    Point head_;
    /// Of the shaft, from the body toward the head.
    Point direction_{1, 0};
    double tilt_ = 0;
    double lean_ = 0;
    double facing_ = 1;
};

}  // namespace footwork::app::climbing
