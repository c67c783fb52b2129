#include "view/outline.hpp"

#include <algorithm>

#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

/// Shapes this close count as touching.
constexpr double seam = 0.01;
/// Shorter parts come from rounding where two shapes meet.
constexpr double shortest_part = 0.04;

/// Shares of the way along an edge.
struct Stretch {
    double start = 0;
    double end = 1;
};

/// Above zero outside the shape, and in proportion to the distance.
double outside(const Edge& edge, Point point) {
    const Point way = edge.to - edge.from;
    return dot(point - edge.from, {way.y, -way.x});
}

/// The part of `edge`, moved by `offset`, that is inside `outline`. It may end before it starts.
Stretch inside(const Edge& edge, Point offset, const Outline& outline) {
    if (outline.size() < 3) return {1, 0};
    Stretch stretch;
    for (const Edge& side : edges_of(outline)) {
        const double first = outside(side, edge.from + offset);
        const double last = outside(side, edge.to + offset);
        if (first > 0 && last > 0) return {1, 0};
        if (first > 0) stretch.start = std::max(stretch.start, first / (first - last));
        if (last > 0) stretch.end = std::min(stretch.end, first / (first - last));
    }
    return stretch;
}

}  // namespace

Point Edge::normal() const {
    const Point way = to - from;
    return Point{way.y, -way.x} * (1 / std::max(length(way), 1e-9));
}

double Edge::distance_to(Point point) const {
    const Point way = to - from;
    const double share = dot(point - from, way) / std::max(dot(way, way), 1e-12);
    return length(point - between(from, to, std::clamp(share, 0.0, 1.0)));
}

Outline outline_of(const Rect& rect) {
    const double right = rect.x + rect.width;
    const double top = rect.y + rect.height;
    return {{rect.x, rect.y}, {right, rect.y}, {right, top}, {rect.x, top}};
}

Outline outline_of(const Solid& solid) {
    if (solid.points.empty()) return outline_of(rect_of(solid.bounds));
    Outline outline;
    for (const Vec2 corner : solid.points)
        outline.push_back(to_point(solid.bounds.corner() + corner));
    double clockwise = 0;
    for (const Edge& edge : edges_of(outline)) clockwise += outside(edge, outline[0]);
    if (clockwise > 0) std::ranges::reverse(outline);
    return outline;
}

std::vector<Edge> edges_of(const Outline& outline) {
    std::vector<Edge> edges;
    edges.reserve(outline.size());
    for (std::size_t index = 0; index < outline.size(); ++index) {
        edges.push_back({outline[index], outline[(index + 1) % outline.size()]});
    }
    return edges;
}

bool contains(const Outline& outline, Point point) {
    const Stretch stretch = inside({point, point}, {}, outline);
    return stretch.start < stretch.end;
}

Outline clipped(Outline outline, const Rect& area) {
    // Left side first. The order picks the first corner, and so how a fan of triangles is shaded.
    std::vector<Edge> sides = edges_of(outline_of(area));
    std::rotate(sides.begin(), sides.end() - 1, sides.end());
    for (const Edge& side : sides) {
        Outline kept;
        for (const auto& [from, to] : edges_of(outline)) {
            const double first = outside(side, from);
            const double last = outside(side, to);
            if (first <= 0) kept.push_back(from);
            if (first * last < 0) kept.push_back(between(from, to, first / (first - last)));
        }
        outline = std::move(kept);
    }
    return outline;
}

std::vector<Edge> bare_parts(const Edge& edge, const Rect& area, std::span<const Outline> covers) {
    const Point out = edge.normal() * seam;
    // Moved inward a hair, so that an edge on the border of two areas belongs to one of them.
    const Stretch wanted = inside(edge, out * -1e-4, outline_of(area));
    if (wanted.start >= wanted.end) return {};

    std::vector<Stretch> covered{{wanted.end, 1}};
    for (const Outline& cover : covers) {
        const Stretch stretch = inside(edge, out, cover);
        if (stretch.start < stretch.end) covered.push_back(stretch);
    }
    std::ranges::sort(covered, {}, &Stretch::start);

    std::vector<Edge> parts;
    double reached = wanted.start;
    for (const Stretch& stretch : covered) {
        if ((stretch.start - reached) * length(edge.to - edge.from) > shortest_part) {
            parts.push_back(
                {between(edge.from, edge.to, reached), between(edge.from, edge.to, stretch.start)});
        }
        reached = std::max(reached, stretch.end);
    }
    return parts;
}

}  // namespace footwork::app
