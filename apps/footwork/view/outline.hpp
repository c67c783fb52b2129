#pragma once

#include <span>
#include <vector>

#include <footwork/collision/solid.hpp>
#include <footwork/core/space.hpp>

namespace footwork::app {

/// The corners of a convex shape, anticlockwise, or the two ends of a segment.
using Outline = std::vector<Point>;

/// The shape lies to the left of the way from `from` to `to`.
struct Edge {
    Point from;
    Point to;

    /// Of length 1, out of the shape.
    [[nodiscard]] Point normal() const;
    [[nodiscard]] double distance_to(Point point) const;
};

[[nodiscard]] Outline outline_of(const Solid& solid);
[[nodiscard]] Outline outline_of(const Rect& rect);
[[nodiscard]] std::vector<Edge> edges_of(const Outline& outline);
[[nodiscard]] bool contains(const Outline& outline, Point point);
/// The part of `outline` that is in `area`.
[[nodiscard]] Outline clipped(Outline outline, const Rect& area);
/// The parts of `edge` that border the inside of `area`, and that none of `covers` lies against.
[[nodiscard]] std::vector<Edge> bare_parts(const Edge& edge, const Rect& area,
                                           std::span<const Outline> covers);

}  // namespace footwork::app
