#pragma once

#include <cstdint>

#include <footwork/core/geometry.hpp>

namespace footwork {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend constexpr bool operator==(Colour, Colour) = default;
};

/// A sense is drawn red when it hits and green when it does not.
constexpr Colour sense_colour(bool hit) { return hit ? Colour{255, 64, 64} : Colour{64, 255, 96}; }

/// Receives outlines of colliders and senses, in tiles. Only `line` must be implemented.
class DebugDraw {
public:
    virtual ~DebugDraw() = default;

    virtual void line(Vec2 from, Vec2 to, Colour colour) = 0;
    virtual void box(const Box& outline, Colour colour);
    virtual void circle(Vec2 centre, Fixed radius, Colour colour);
};

}  // namespace footwork
