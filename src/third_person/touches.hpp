#pragma once

#include <optional>
#include <span>

#include <footwork/third_person/world.hpp>

namespace footwork::third_person {

/// All that `box` passes through as it moves by `along`.
inline Box3 swept(Box3 box, Vec3 along) {
    const Box3 end = box.moved(along);
    box.add(end.low);
    box.add(end.high);
    return box;
}

/// Keeps the first surface of a cast that is being moved toward.
struct FirstBlocker {
    Vec3 direction;
    float share = 1;

    float operator()(const CastHit& hit) {
        if (hit.share < share && dot(hit.normal, direction) < -1e-4F) share = hit.share;
        return share;
    }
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
