#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <footwork/collision/mover.hpp>
#include <footwork/core/input.hpp>

// Controllers know only one way to fall. For any other, a body is stepped in a view of the world in
// which that way is down:
//
//     hero.body = to_view(hero.body, gravity);
//     controller.step(hero, to_view(input, gravity), GravityView{world, gravity});
//     hero.body = to_world(hero.body, gravity);
//
// Each view is a mirror image. Upside down, right is still right; on a wall, right is the world's
// up. Only a body's place, size and velocity change between the two. What it touches and the way
// that it faces are always as it sees them, so `grounded` means on its own floor.
namespace footwork {

/// The way that something falls.
enum class Gravity : std::uint8_t { down, up, left, right };

[[nodiscard]] std::string_view name_of(Gravity gravity);
[[nodiscard]] std::optional<Gravity> gravity_named(std::string_view name);
[[nodiscard]] constexpr Gravity opposite(Gravity gravity) {
    return static_cast<Gravity>(static_cast<unsigned>(gravity) ^ 1U);
}

[[nodiscard]] constexpr Vec2 to_view(Vec2 point, Gravity gravity) {
    switch (gravity) {
        case Gravity::up: return {point.x, -point.y};
        case Gravity::left: return {point.y, point.x};
        case Gravity::right: return {point.y, -point.x};
        case Gravity::down: break;
    }
    return point;
}
[[nodiscard]] constexpr Vec2 to_world(Vec2 point, Gravity gravity) {
    return gravity == Gravity::right ? Vec2{-point.y, point.x} : to_view(point, gravity);
}
[[nodiscard]] constexpr Box to_view(const Box& box, Gravity gravity) {
    return Box::around(to_view(box.corner(), gravity), to_view(Vec2{box.right, box.top}, gravity));
}
[[nodiscard]] constexpr Box to_world(const Box& box, Gravity gravity) {
    return Box::around(to_world(box.corner(), gravity),
                       to_world(Vec2{box.right, box.top}, gravity));
}
[[nodiscard]] Body to_view(Body body, Gravity gravity);
[[nodiscard]] Body to_world(Body body, Gravity gravity);
/// So that each direction that a player holds is that way on the screen.
[[nodiscard]] Input to_view(Input input, Gravity gravity);
[[nodiscard]] Input to_world(Input input, Gravity gravity);

/// A world as something that falls toward `gravity` sees it. A one-way solid holds up whatever
/// falls onto it, from any side.
class GravityView final : public World {
public:
    /// Keeps a reference to `world`.
    GravityView(const World& world, Gravity gravity) : world_(world), gravity_(gravity) {}

    void query(const Query& query, SolidSink report) const override;

private:
    const World& world_;
    Gravity gravity_;
};

/// Stands a body, which is in the world's terms, on its new floor. False, having changed nothing,
/// if there is no room for it to turn.
bool turn(Body& body, Gravity from, Gravity to, const World& world);

}  // namespace footwork
