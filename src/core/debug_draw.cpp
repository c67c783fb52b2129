#include <footwork/core/debug_draw.hpp>

namespace footwork {

void DebugDraw::box(const Box& outline, Colour colour) {
    const auto [left, bottom, right, top] = outline;
    line({left, bottom}, {right, bottom}, colour);
    line({right, bottom}, {right, top}, colour);
    line({right, top}, {left, top}, colour);
    line({left, top}, {left, bottom}, colour);
}

void DebugDraw::circle(Vec2 centre, Fixed radius, Colour colour) {
    constexpr int degrees_a_side = 15;
    const auto rim = [&](int degrees) {
        return centre + Vec2{cos_degrees(degrees), sin_degrees(degrees)} * radius;
    };
    for (int degrees = 0; degrees < 360; degrees += degrees_a_side) {
        line(rim(degrees), rim(degrees + degrees_a_side), colour);
    }
}

}  // namespace footwork
