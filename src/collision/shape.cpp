#include <footwork/collision/solid.hpp>

#include <algorithm>
#include <optional>

#include <footwork/core/stop.hpp>

namespace footwork {
namespace {

using Outline = std::vector<Vec2>;

/// 1 if going from `a` through `b` to `c` turns left, -1 if right, 0 if straight.
int turn(Vec2 a, Vec2 b, Vec2 c) {
    const std::int64_t left = std::int64_t{(b.x - a.x).raw()} * (c.y - a.y).raw();
    const std::int64_t right = std::int64_t{(b.y - a.y).raw()} * (c.x - a.x).raw();
    return static_cast<int>(left > right) - static_cast<int>(left < right);
}

Vec2 before(const Outline& outline, std::size_t index) {
    return outline[(index + outline.size() - 1) % outline.size()];
}

Vec2 after(const Outline& outline, std::size_t index) {
    return outline[(index + 1) % outline.size()];
}

int turn_at(const Outline& outline, std::size_t index) {
    return turn(before(outline, index), outline[index], after(outline, index));
}

void erase_at(Outline& outline, std::size_t index) {
    outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(index));
}

void drop_straight_corners(Outline& outline) {
    for (std::size_t count = 0; count != outline.size();) {
        count = outline.size();
        for (std::size_t index = count; index-- > 0 && outline.size() >= 3;) {
            if (turn_at(outline, index) == 0) erase_at(outline, index);
        }
    }
}

bool crosses_itself(const Outline& outline) {
    for (std::size_t first = 0; first < outline.size(); ++first) {
        const Vec2 a = outline[first];
        const Vec2 b = after(outline, first);
        for (std::size_t second = first + 2; second < outline.size(); ++second) {
            const Vec2 c = outline[second];
            const Vec2 d = after(outline, second);
            if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return true;
        }
    }
    return false;
}

void wind_anticlockwise(Outline& outline) {
    // The lowest of the leftmost corners is always convex.
    const auto extreme = std::ranges::min_element(
        outline, {}, [](Vec2 point) { return std::pair{point.x, point.y}; });
    if (turn_at(outline, static_cast<std::size_t>(extreme - outline.begin())) < 0) {
        std::ranges::reverse(outline);
    }
}

bool is_convex(const Outline& outline) {
    for (std::size_t index = 0; index < outline.size(); ++index) {
        if (turn_at(outline, index) < 0) return false;
    }
    return true;
}

bool is_ear(const Outline& outline, std::size_t index) {
    const Vec2 a = before(outline, index);
    const Vec2 b = outline[index];
    const Vec2 c = after(outline, index);
    return turn(a, b, c) > 0 && std::ranges::none_of(outline, [&](Vec2 point) {
               return point != a && point != b && point != c && turn(a, b, point) >= 0 &&
                      turn(b, c, point) >= 0 && turn(c, a, point) >= 0;
           });
}

/// Clips ears until what is left is convex.
std::optional<std::vector<Shape>> fill(Outline outline) {
    drop_straight_corners(outline);
    if (outline.size() < 3 || crosses_itself(outline)) return std::nullopt;
    wind_anticlockwise(outline);

    std::vector<Shape> pieces;
    std::size_t index = 0;
    while (!is_convex(outline)) {
        // Going on round from the last ear avoids long slivers, and a search from the start.
        std::size_t tried = 0;
        for (index = (index + 1) % outline.size(); !is_ear(outline, index);
             index = (index + 1) % outline.size()) {
            if (++tried > outline.size()) return std::nullopt;
        }
        pieces.push_back(
            Shape::convex(Outline{before(outline, index), outline[index], after(outline, index)}));
        erase_at(outline, index);
        drop_straight_corners(outline);
    }
    if (outline.size() >= 3) pieces.push_back(Shape::convex(outline));
    return pieces;
}

}  // namespace

Shape Shape::convex(std::span<const Vec2> corners) {
    if (corners.size() < 2) detail::stop("Shape::convex needs at least two corners");
    Shape shape{.bounds = Box::around(corners[0], corners[1])};
    for (const Vec2 corner : corners)
        shape.bounds = shape.bounds.joined(Box::around(corner, corner));

    const auto listed = [&](Fixed x, Fixed y) {
        return std::ranges::find(corners, Vec2{x, y}) != corners.end();
    };
    const auto [left, bottom, right, top] = shape.bounds;
    const bool is_box =
        listed(left, bottom) && listed(right, bottom) && listed(right, top) && listed(left, top);
    if (is_box) return shape;
    for (const Vec2 corner : corners) shape.points.push_back(corner - shape.bounds.corner());
    return shape;
}

std::vector<Shape> convex_pieces(std::span<const Vec2> outline) {
    const Outline corners{outline.begin(), outline.end()};
    if (auto pieces = fill(corners)) return *std::move(pieces);
    std::vector<Shape> edges;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        if (corners[index] == after(corners, index)) continue;
        edges.push_back(Shape::convex(Outline{corners[index], after(corners, index)}));
    }
    return edges;
}

}  // namespace footwork
