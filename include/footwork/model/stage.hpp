#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <footwork/game/level.hpp>
#include <footwork/model/geometry.hpp>

namespace footwork {

/// Something in a 3D level that has a role of its own.
struct Prop {
    Role role = Role::none;
    /// The middle of its base.
    Vec3 feet;
    /// Level, and of length 1.
    Vec3 facing{0, 0, -1};
    /// Its shape where it starts. With none it is a box of the usual size for its role.
    std::vector<Triangle> triangles;
    /// Where its feet go after `feet`: a platform's stops or a teleport's destination.
    std::vector<Vec3> path;
    /// For an enemy, its kind, such as "boar".
    std::string kind;
    /// The author's name for it, for messages.
    std::string name;
    Properties properties;

    /// Whether the `by` of a switch or a breakable lists `cause`.
    [[nodiscard]] bool is_set_off_by(std::string_view cause) const;
    /// Whether it is a switch that is weighed down.
    [[nodiscard]] bool is_plate() const;
    /// The box round its shape where it starts.
    [[nodiscard]] Box3 box() const;
    /// Its triangles, or those of its box if it has none.
    [[nodiscard]] std::vector<Triangle> surface() const;
};

/// A 3D level as the game sees it, with no art.
struct Stage3 {
    /// Positions must lie within this many metres of the origin on each axis.
    static constexpr float reach = 16000;

    std::string name;
    /// Solid from both sides, and never moving.
    std::vector<Triangle> terrain;
    std::vector<Prop> props;

    /// The box round the terrain and the props.
    [[nodiscard]] Box3 box() const;
};

/// The twelve triangles of a box.
[[nodiscard]] std::vector<Triangle> triangles_of(const Box3& box);

}  // namespace footwork
