#pragma once

#include <optional>
#include <span>

#include <footwork/third_person/world.hpp>

namespace footwork::third_person {

/// A surface that a capsule is in or near.
struct Touch {
    Vec3 point;
    /// From `point` toward the capsule's axis.
    Vec3 normal;
    /// Negative for a gap.
    float depth = 0;
    SolidId solid = no_solid;
    bool moves = false;
    /// Of a dynamic body, such as a crate.
    bool loose = false;
};

/// Whether `edge` is only where one triangle ends, in or behind the surface of a `nearer` touch.
/// A round foot finds such edges at any angle, though it can never rest on them.
template <class Contact>
bool is_seam(const Contact& edge, const Contact& nearer, float radius) {
    const float height_if_real = radius * (1 - dot(edge.normal, nearer.normal));
    return dot(edge.point - nearer.point, nearer.normal) < height_if_real / 2;
}

/// The move nearest to `wanted` that takes a capsule out of every touch and into none, if any does.
[[nodiscard]] std::optional<Vec3> nearest_free_move(std::span<const Touch> touches, Vec3 wanted);

/// What is left of `wanted` for a capsule that is against all of `touches`. They lose their depths.
[[nodiscard]] Vec3 slide_on(std::span<Touch> touches, Vec3 wanted);

}  // namespace footwork::third_person
