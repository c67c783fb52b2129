#include "hammer/terrain.hpp"

#include <algorithm>
#include <array>

namespace footwork::hammer {
namespace {

/// A ball this deep in a surface still counts as on it.
constexpr double allowed_overlap = 0.01;

double fraction_along(const Edge& edge, Point point) {
    const Point along = edge.to - edge.from;
    return dot(point - edge.from, along) / dot(along, along);
}

bool is_over(const Edge& edge, Point point) {
    const double fraction = fraction_along(edge, point);
    return fraction >= 0 && fraction <= 1;
}

Point nearest_on(const Edge& edge, Point point) {
    return edge.from + (edge.to - edge.from) * std::clamp(fraction_along(edge, point), 0.0, 1.0);
}

double height_over(const Edge& edge, Point point) { return dot(point - edge.from, edge.normal()); }

/// Positive if the corners run clockwise.
double doubled_area(const std::vector<Point>& corners) {
    double sum = 0;
    for (std::size_t index = 2; index < corners.size(); ++index) {
        const Point a = corners[index - 1] - corners[0];
        const Point b = corners[index] - corners[0];
        sum += a.y * b.x - a.x * b.y;
    }
    return sum;
}

/// A line has no inside, so it becomes a thin board.
std::vector<Point> board_along(const std::vector<Point>& line) {
    constexpr double half_thickness = 0.004;
    const auto [from, to] =
        std::ranges::minmax(line, {}, [](Point point) { return std::pair{point.x, point.y}; });
    if (from == to) return {};
    const Point out = Edge{from, to}.normal() * half_thickness;
    return {from + out, to + out, to - out, from - out};
}

Box bounds_of(const Edge& edge) { return Box::around(to_vec2(edge.from), to_vec2(edge.to)); }

}  // namespace

Terrain::Terrain(const Level& level) : bottom_(level.bounds.bottom.to_double()) {
    // Tiles come a row at a time, so joining each to the last leaves few polygons.
    std::optional<Solid> run;
    level.terrain.query({.area = level.bounds, .mask = layer::terrain}, [&](const Solid& solid) {
        if (run && solid.points.empty() && solid.material == run->material &&
            solid.one_way == run->one_way && solid.bounds.left == run->bounds.right &&
            solid.bounds.bottom == run->bounds.bottom && solid.bounds.top == run->bounds.top) {
            run->bounds.right = solid.bounds.right;
            return;
        }
        if (run) add(*run);
        run.reset();
        if (solid.points.empty()) {
            run = solid;
        } else {
            add(solid);
        }
    });
    if (run) add(*run);
    for (std::size_t owner = 0; owner < polygons_.size(); ++owner) {
        for (std::size_t index = 0; index < polygons_[owner].corners.size(); ++index) {
            add_open_parts(polygons_[owner].side(index), owner);
        }
    }
    // Jolt's results depend on the order, which should not change with how shapes are listed.
    std::ranges::stable_sort(edges_, {}, [](const Edge& edge) {
        const Vec2 from = to_vec2(edge.from);
        const Vec2 to = to_vec2(edge.to);
        return std::array{from.x, from.y, to.x, to.y};
    });
    outline_size_ = edges_.size();

    constexpr double wall_overrun = 200;
    const Point low = to_point(level.bounds.corner()) - Point{0, wall_overrun};
    const Point high = to_point({level.bounds.right, level.bounds.top}) + Point{0, wall_overrun};
    edges_.push_back({{low.x, high.y}, low, {.friction = 0}});
    edges_.push_back({{high.x, low.y}, high, {.friction = 0}});

    for (std::size_t index = 0; index < edges_.size(); ++index) {
        edge_index_.insert(bounds_of(edges_[index]), static_cast<std::uint32_t>(index));
    }
}

Terrain::Polygon Terrain::polygon_of(const Solid& solid) {
    const auto [left, bottom, right, top] = solid.bounds;
    const std::array<Vec2, 4> box{{{left, bottom}, {left, top}, {right, top}, {right, bottom}}};
    std::vector<Point> corners;
    for (const Vec2 point : solid.points)
        corners.push_back(to_point(solid.bounds.corner() + point));
    if (corners.empty()) std::ranges::transform(box, std::back_inserter(corners), to_point);

    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() > 1 && corners.front() == corners.back()) corners.pop_back();
    const double area = doubled_area(corners);
    if (area < 0) std::ranges::reverse(corners);
    if (area == 0) corners = board_along(corners);
    return {solid.bounds.grown(0.01), std::move(corners), solid.material, solid.one_way};
}

void Terrain::add(const Solid& solid) {
    Polygon polygon = polygon_of(solid);
    if (polygon.corners.empty()) return;
    polygon_index_.insert(polygon.bounds, static_cast<std::uint32_t>(polygons_.size()));
    polygons_.push_back(std::move(polygon));
}

std::optional<Terrain::Span> Terrain::covered(const Edge& edge, const Polygon& by, bool wins_ties) {
    Span span;
    bool shares_surface = false;
    for (std::size_t index = 0; index < by.corners.size(); ++index) {
        const Edge side = by.side(index);
        const double from = height_over(side, edge.from);
        const double to = height_over(side, edge.to);
        const double facing = dot(side.normal(), edge.normal());
        if (std::abs(from) <= tolerance && std::abs(to) <= tolerance && std::abs(facing) > 0.99) {
            shares_surface = shares_surface || facing > 0;
        } else if (from >= 0 && to >= 0) {
            return std::nullopt;
        } else if (from > 0) {
            span.from = std::max(span.from, from / (from - to));
        } else if (to > 0) {
            span.to = std::min(span.to, from / (from - to));
        }
    }
    // A one-way shape hides nothing but a surface that it lies level with.
    const bool hides = shares_surface ? wins_ties : !by.one_way;
    if (!hides || span.from >= span.to) return std::nullopt;
    return span;
}

void Terrain::add_open_parts(const Edge& edge, std::size_t owner) {
    if (edge.one_way && edge.normal().y < 0.2) return;

    std::vector<Span> hidden;
    polygon_index_.for_each(bounds_of(edge), [&](std::uint32_t other) {
        if (other == owner) return;
        // Where two surfaces lie together, a solid one wins, and then the one added later.
        const Polygon& by = polygons_[other];
        const bool wins_ties = by.one_way == edge.one_way ? other > owner : edge.one_way;
        if (const auto span = covered(edge, by, wins_ties)) hidden.push_back(*span);
    });
    std::ranges::sort(hidden, {}, [](Span span) { return std::pair{span.from, span.to}; });
    hidden.push_back({1, 1});

    const Point along = edge.to - edge.from;
    double reached = 0;
    for (const Span span : hidden) {
        if ((span.from - reached) * length(along) > 2 * tolerance) {
            edges_.push_back({edge.from + along * reached, edge.from + along * span.from,
                              edge.material, edge.one_way});
        }
        reached = std::max(reached, span.to);
    }
}

std::optional<Touch> Terrain::touch(const Edge& edge, Point centre, double radius) {
    const Point at = nearest_on(edge, centre);
    const double distance = length(centre - at);
    if (distance > radius || height_over(edge, centre) <= 0) return std::nullopt;
    return Touch{at, (centre - at) * (1 / distance), edge.material};
}

bool Terrain::is_shielded(const Edge& edge, Point centre, double radius, double gap) const {
    if (is_over(edge, centre)) return false;
    bool shielded = false;
    for_each_edge(centre, radius + gap, [&](const Edge& other) {
        if (shielded || !is_over(other, centre)) return;
        const double lift = height_over(other, centre) - radius;
        shielded = lift > -allowed_overlap && lift < gap &&
                   height_over(other, edge.from) <= tolerance &&
                   height_over(other, edge.to) <= tolerance;
    });
    return shielded;
}

double Terrain::clearance(Point point, double limit) const {
    double distance = limit;
    for_each_edge(point, limit, [&](const Edge& edge) {
        if (!edge.one_way) distance = std::min(distance, length(point - nearest_on(edge, point)));
    });
    bool inside = std::ranges::any_of(edges().subspan(outline_size_), [&](const Edge& wall) {
        return height_over(wall, point) < 0;
    });
    polygon_index_.for_each(box_around(point, 0), [&](std::uint32_t index) {
        const Polygon& polygon = polygons_[index];
        bool within = !polygon.one_way;
        for (std::size_t side = 0; within && side < polygon.corners.size(); ++side) {
            within = height_over(polygon.side(side), point) <= tolerance;
        }
        inside = inside || within;
    });
    return inside ? -distance : distance;
}

Point Terrain::settled(Point centre, double radius) const {
    constexpr double stride = 1.0 / 512;
    constexpr int strides = 1024;
    for (int step = 0; step < strides; ++step) {
        const Point lower = centre - Point{0, step * stride};
        bool grounded = false;
        for_each_touch(lower, radius + stride,
                       [&](Touch touch) { grounded = grounded || touch.normal.y > 0.1; });
        if (grounded) return lower;
    }
    return centre;
}

std::optional<Point> Terrain::room_near(Point centre, double radius) const {
    constexpr double stride = 0.0625;
    constexpr int strides = 64;
    if (clearance(centre, radius) >= radius - allowed_overlap) return centre;

    std::optional<Point> best;
    for (int y = strides; y >= -strides; --y) {
        for (int x = -strides; x <= strides; ++x) {
            const Point offset{x * stride, y * stride};
            if (centre.y + offset.y < bottom_) continue;
            if (best && length(offset) >= length(*best)) continue;
            if (clearance(centre + offset, radius) >= radius - tolerance) best = offset;
        }
    }
    if (!best) return std::nullopt;
    return centre + *best;
}

}  // namespace footwork::hammer
