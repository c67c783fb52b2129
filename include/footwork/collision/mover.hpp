#pragma once

#include <array>
#include <cstdint>

#include <footwork/collision/probe.hpp>
#include <footwork/core/tick_rate.hpp>

namespace footwork {

/// No part of a body's velocity may be faster than this, in tiles a second.
inline constexpr int speed_limit = 1000;

/// A bump no higher than this stops nobody, so that rounding in a level cannot make a seam.
inline constexpr Fixed seam_tolerance = 1.0 / 256;

/// An upright box that the mover moves. A plain value.
struct Body {
    /// The middle of the feet.
    Vec2 position;
    /// In tiles a second, not counting `carried`.
    Vec2 velocity;
    Vec2 size{1, 1};
    /// The layers that it collides with.
    Layers mask = layer::terrain;
    /// The solid that it stands on or holds, which carries it. 0 in mid-air.
    SolidId support = 0;
    /// The velocity lent by its support. The sideways part lasts through a jump.
    Vec2 carried;
    /// Of the ground that it stands on, or last stood on.
    Vec2 ground_normal{0, 1};
    Material ground;
    /// 1 for right, -1 for left.
    std::int16_t facing = 1;
    /// One bit for each `Side` that was stopped by a solid in the last move.
    std::uint8_t touching = 0;
    /// Not zero while it is inside a solid with no way out.
    std::uint8_t crushed = 0;

    [[nodiscard]] constexpr Box box() const { return Box::standing_at(position, size); }
    [[nodiscard]] constexpr bool touches(Side side) const { return (touching & bit(side)) != 0; }
    /// True if any part of the feet is supported.
    [[nodiscard]] constexpr bool grounded() const { return touches(Side::down); }
    constexpr void set_touching(Side side, bool touch) {
        touching = static_cast<std::uint8_t>(touch ? touching | bit(side) : touching & ~bit(side));
    }

    friend constexpr bool operator==(const Body&, const Body&) = default;

private:
    static constexpr unsigned bit(Side side) { return 1U << static_cast<unsigned>(side); }
};

/// The steepest ground that a body can stand on.
class SlopeLimit {
public:
    /// From 0 to 80 degrees.
    explicit SlopeLimit(Fixed degrees);

    [[nodiscard]] bool allows(Vec2 normal) const { return normal.y >= lowest_normal_; }
    /// The most that such ground can drop over `run`.
    [[nodiscard]] Fixed drop_over(Fixed run) const { return run * tangent_; }

private:
    Fixed lowest_normal_;
    Fixed tangent_;
};

/// How a body gets over and round things. Lengths are in tiles.
struct MoveRules {
    TickRate rate;
    SlopeLimit slope_limit{46};
    /// A step this high is walked up and down.
    Fixed step_height;
    /// A rising body that clips a corner by this much is nudged round it.
    Fixed head_correction;
    /// A falling body that meets a wall this far below its top is lifted onto it.
    Fixed foot_correction;
    bool through_one_way = false;
};

/// A solid that stopped a body.
struct Impact {
    SolidId solid = 0;
    /// How fast the body was going toward it.
    Fixed speed;
};

/// What a move met, by side. An entry counts only if `Body::touches` that side.
struct Impacts {
    std::array<Impact, 4> by_side{};

    [[nodiscard]] constexpr const Impact& operator[](Side side) const {
        return by_side[static_cast<std::size_t>(side)];
    }
};

/// Lets the world act on a body; call it once a tick, after the world has changed and before
/// `move`. Moving solids carry and push the body. One that is inside a solid, as after a spawn or
/// when a block appears, goes to the nearest free place within 16 tiles. One that is squeezed by a
/// moving solid, or has no such place, becomes `crushed`.
void ride(Body& body, const MoveRules& rules, const World& world);

/// Moves a body by `travel`, plus what a conveyor or a platform has lent it: along slopes, over
/// steps, and never into or through a solid. The part of its velocity that a solid stops is lost.
/// A body on the ground stays on it unless `travel` points up; a rising body is never grounded.
Impacts move(Body& body, Vec2 travel, const MoveRules& rules, const World& world);

}  // namespace footwork
