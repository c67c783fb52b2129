#include "third_person/touches.hpp"

#include <algorithm>

namespace footwork::third_person {
namespace {

/// The sine of the angle below which two surfaces are parallel.
constexpr float parallel = 1e-3F;

float depth_after(const Touch& touch, Vec3 move) { return touch.depth - dot(move, touch.normal); }
bool stays_in(const Touch& touch, Vec3 move) { return depth_after(touch, move) > 1e-5F; }

/// The point of a line nearest to `start` that is clear of every touch.
std::optional<Vec3> free_on_line(std::span<const Touch> touches, Vec3 start, Vec3 along) {
    float least = -Box3::endless;
    float most = Box3::endless;
    for (const Touch& touch : touches) {
        const float rate = dot(along, touch.normal);
        if (std::abs(rate) < parallel) {
            if (stays_in(touch, start)) return std::nullopt;
        } else if (rate > 0) {
            least = std::max(least, depth_after(touch, start) / rate);
        } else {
            most = std::min(most, depth_after(touch, start) / rate);
        }
    }
    if (least > most + 1e-5F) return std::nullopt;
    return start + along * std::min(std::max(0.0F, least), most);
}

/// The point of a plane nearest to `start` that is clear of every touch.
std::optional<Vec3> free_on_plane(std::span<const Touch> touches, Vec3 start, Vec3 normal) {
    std::optional<Vec3> move = start;
    for (std::size_t index = 0; move && index < touches.size(); ++index) {
        const Touch& touch = touches[index];
        if (!stays_in(touch, *move)) continue;
        const Vec3 crease = cross(normal, touch.normal);
        if (length(crease) < parallel) {
            if (dot(normal, touch.normal) < 0) return std::nullopt;
            continue;
        }
        const Vec3 out = cross(crease, normal) * (depth_after(touch, start) / dot(crease, crease));
        move = free_on_line(touches.first(index), start + out, normalized(crease));
    }
    return move;
}

}  // namespace

// If the best move for the touches so far stays in the next, the best for all lies on its plane.
std::optional<Vec3> nearest_free_move(std::span<const Touch> touches, Vec3 wanted) {
    std::optional<Vec3> move = wanted;
    for (std::size_t index = 0; move && index < touches.size(); ++index) {
        const Touch& touch = touches[index];
        if (!stays_in(touch, *move)) continue;
        const Vec3 on_plane = wanted + touch.normal * depth_after(touch, wanted);
        move = free_on_plane(touches.first(index), on_plane, touch.normal);
    }
    return move;
}

Vec3 slide_on(std::span<Touch> touches, Vec3 wanted) {
    for (Touch& touch : touches) touch.depth = 0;
    return nearest_free_move(touches, wanted).value_or(Vec3{});
}

}  // namespace footwork::third_person
