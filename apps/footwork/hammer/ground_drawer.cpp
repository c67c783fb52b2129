#include "hammer/ground_drawer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "view/outline.hpp"

namespace footwork::app::climbing {
namespace {

/// In metres above the start.
constexpr double tree_line = 20;
constexpr double snow_line = 27;

/// The side of the squares in which rock is lit and kept, in metres.
constexpr int chunk_size = 4;
constexpr double rock_texels_per_metre = 64;
constexpr Colour deep_rock{84, 80, 118};
constexpr Colour haze{170, 168, 204};

std::pair<long, long> key_of(Point point) {
    return {std::lround(point.x * 50 + 0.123), std::lround(point.y * 50 + 0.123)};
}

Point unit(Point vector) { return vector * (1 / std::max(length(vector), 1e-9)); }

Vertex rock_vertex(Point at, Colour colour) {
    return {at, colour, Point{at.x, -at.y} * rock_texels_per_metre};
}

struct Piece {
    std::vector<Point> corners;
    Material material;
    std::tuple<Fixed, Fixed, Fixed> order;
};

std::vector<Piece> pieces_in(const Level& level, const Rect& view, Layers mask) {
    std::vector<Piece> pieces;
    level.terrain.query({.area = plane::box_of(view), .mask = mask}, [&](const Solid& solid) {
        const auto [width, height] = solid.bounds.size();
        Piece& piece = pieces.emplace_back(Piece{
            .material = solid.material, .order = {height, solid.bounds.left, solid.bounds.bottom}});
        const std::array<Vec2, 4> box{{{0, 0}, {width, 0}, {width, height}, {0, height}}};
        for (const Vec2 point : solid.points.empty() ? std::span{box} : solid.points) {
            piece.corners.push_back(to_point(solid.bounds.corner() + point));
        }
    });
    // Taller pieces go over shorter, as a trunk over its branches, whatever the view.
    std::ranges::sort(pieces, {}, &Piece::order);
    return pieces;
}

void add_fan(std::vector<Vertex>& mesh, std::span<const Vertex> corners) {
    for (std::size_t last = 2; last < corners.size(); ++last) {
        mesh.insert(mesh.end(), {corners[0], corners[last - 1], corners[last]});
    }
}

template <class MakeVertex>
void fill(Canvas& canvas, const Piece& piece, const Texture& texture, const MakeVertex& vertex) {
    std::vector<Vertex> corners;
    std::ranges::transform(piece.corners, std::back_inserter(corners), vertex);
    std::vector<Vertex> mesh;
    add_fan(mesh, corners);
    canvas.triangles(mesh, texture);
}

void outline(Canvas& canvas, const Piece& piece, double width, Colour colour) {
    const std::vector<Point>& corners = piece.corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        canvas.line(corners[index], corners[(index + 1) % corners.size()], width, colour);
    }
}

/// The grain runs along its longest side.
void draw_board(Canvas& canvas, const Piece& piece, const Texture& wood, Colour tint, Colour line) {
    const std::vector<Point>& corners = piece.corners;
    Point grain;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point side = corners[(index + 1) % corners.size()] - corners[index];
        if (length(side) > length(grain)) grain = side;
    }
    grain = unit(grain);
    fill(canvas, piece, wood, [&](Point at) {
        return Vertex{at, tint,
                      Point{dot(at, grain), dot(at, {-grain.y, grain.x})} * Art::pixels_per_metre};
    });
    outline(canvas, piece, 0.035, line);
}

}  // namespace

GroundDrawer::GroundDrawer(const Art& art, const Level& level, const hammer::Climb& climb)
    : art_(art), level_(level), climb_(climb) {
    for (const hammer::Edge& edge : climb.outline()) {
        if (cover_of(edge) == nullptr) continue;
        for (const Point end : {edge.from, edge.to}) ++covered_ends_[key_of(end)];
    }
}

std::vector<hammer::Edge> GroundDrawer::edges_near(const Rect& view, double margin) const {
    const Box area = plane::box_of(view).grown(margin);
    const Box inner = level_.bounds.grown(-0.01);
    std::vector<hammer::Edge> edges;
    for (const hammer::Edge& edge : climb_.outline()) {
        const Box bounds = Box::around(to_vec2(edge.from), to_vec2(edge.to));
        // Ground that is cut off by the level's border carries on out of sight.
        const bool on_border =
            bounds.right < inner.left || bounds.left > inner.right || bounds.top < inner.bottom;
        if (bounds.touches(area) && !on_border) edges.push_back(edge);
    }
    return edges;
}

double GroundDrawer::height_of(Point point) const {
    return point.y - climb_.start().pot.position.y;
}

const Texture* GroundDrawer::cover_of(const hammer::Edge& edge) const {
    if (surface_of(edge.material) != Surface::rock || edge.normal().y < 0.78) return nullptr;
    const double height = height_of(edge.from);
    if (height < tree_line) return &art_.turf;
    return height > snow_line ? &art_.snow : nullptr;
}

void GroundDrawer::draw_behind(Canvas& canvas, const Rect& view) const {
    const std::vector<Piece> zones = pieces_in(level_, view, layer::zone);
    // Only the outer ones of these lines stay in sight, and they smooth the silhouette.
    for (const Piece& piece : zones) {
        if (piece.material.tag == name_id("far_rock"))
            outline(canvas, piece, 0.07, {176, 166, 202});
    }
    for (const Piece& piece : zones) {
        if (piece.material.tag != name_id("far_rock")) continue;
        fill(canvas, piece, {}, [](Point at) { return Vertex{at, haze}; });
        fill(canvas, piece, art_.rock, [](Point at) {
            return Vertex{at, {170, 160, 214, 110}, Point{at.x, -at.y * 0.55} * 50};
        });
    }
    for (const Piece& piece : zones) {
        if (piece.material.tag != name_id("far_wood")) continue;
        fill(canvas, piece, {}, [](Point at) { return Vertex{at, haze}; });
        draw_board(canvas, piece, art_.wood, {170, 140, 170, 130}, {112, 100, 140});
    }
    for (const hammer::Edge& edge : edges_near(view, 7)) {
        if (cover_of(edge) == &art_.turf) draw_plants(canvas, edge);
    }
    const Point camp = climb_.start().pot.position + Point{-3.4, -climb_.tuning().pot.radius};
    const auto stands = [&](double x) {
        return std::abs(climb_.clearance(camp + Point{x, 0}, 1)) < 0.15;
    };
    if (stands(-1.4) && stands(1.4) && climb_.clearance(camp + Point{0, 1.2}, 2) > 1) {
        place(canvas, art_.tent, {.at = camp + Point{0, 0.85}});
    }
}

void GroundDrawer::draw_plants(Canvas& canvas, const hammer::Edge& edge) const {
    constexpr double spacing = 0.5;
    const double left = std::max(edge.from.x, canvas.transform().from_screen({}).x - 3);
    const double right = std::min(edge.to.x, canvas.transform().from_screen(canvas.size()).x + 3);
    for (int spot = static_cast<int>(std::ceil(left / spacing)); spot * spacing < right; ++spot) {
        const Point root =
            between(edge.from, edge.to, (spot * spacing - edge.from.x) / (edge.to.x - edge.from.x));
        const double size = luck(11, spot);
        const double mirror = luck(12, spot) < 0.5 ? -1 : 1;
        const bool is_rooted = climb_.clearance(root - Point{0, 1.2}, 1) < -0.9;
        if (luck(13, spot) < 0.17 && is_rooted && climb_.clearance(root + Point{0, 3}, 3) > 1.5) {
            const double scale = 0.65 + 0.65 * size;
            place(canvas, art_.pine,
                  {.at = root + Point{0, 2.3 * scale},
                   .scale = {scale * mirror, scale},
                   .tint = mixed({214, 222, 240}, white, size)});
        } else if (luck(14, spot) < 0.3 && climb_.clearance(root - Point{0, 0.3}, 1) < -0.25) {
            const double scale = 0.6 + 0.5 * size;
            place(canvas, art_.tuft,
                  {.at = root + Point{0, 0.25 * scale}, .scale = {scale * mirror, scale}});
        }
    }
}

void GroundDrawer::draw_in_front(Canvas& canvas, const Rect& view) {
    const std::vector<Piece> pieces = pieces_in(level_, view, layer::terrain);
    const std::vector<hammer::Edge> edges = edges_near(view, 1);
    const auto each_of = [](Surface surface, const auto& parts, const auto& draw) {
        for (const auto& part : parts) {
            if (surface_of(part.material) == surface) draw(part);
        }
    };

    each_of(Surface::wood, pieces,
            [&](const Piece& piece) { draw_board(canvas, piece, art_.wood, white, {66, 38, 36}); });
    draw_rock(canvas, view);
    each_of(Surface::ice, pieces, [&](const Piece& piece) {
        fill(canvas, piece, art_.ice, [](Point at) { return rock_vertex(at, white); });
    });
    each_of(Surface::ice, edges, [&](const hammer::Edge& edge) {
        canvas.line(edge.from, edge.to, 0.06, {236, 252, 255});
    });
    each_of(Surface::rock, edges, [&](const hammer::Edge& edge) {
        canvas.line(edge.from, edge.to, 0.045, {46, 38, 68});
    });
    for (const hammer::Edge& edge : edges) draw_cover(canvas, edge);
}

/// Rock darkens away from its surface, and is warm on the side of the sun.
Colour GroundDrawer::light_at(Point point) const {
    constexpr double depth = 3.4;
    constexpr Point sunward{0.4, 0.8};
    const double here = climb_.clearance(point, depth);
    const double nearer_sun = climb_.clearance(point + sunward, depth);
    const Colour surface = mixed({176, 164, 208}, {255, 230, 208}, 0.5 + 0.6 * (nearer_sun - here));
    const double nearness = std::clamp(1 + here / depth, 0.0, 1.0);
    return mixed(deep_rock, surface, nearness * nearness * 1.15);
}

const std::vector<Vertex>& GroundDrawer::rock_in(int column, int row) {
    const auto [entry, is_new] = rock_.try_emplace({column, row});
    std::vector<Vertex>& mesh = entry->second;
    if (!is_new) return mesh;

    // Cut into cells, so that the light has corners to vary between.
    constexpr int cells = 8;
    constexpr double cell = 1.0 * chunk_size / cells;
    for (int index = 0; index < cells * cells; ++index) {
        const auto [down, across] = std::div(index, cells);
        const Rect area{column * chunk_size + across * cell, row * chunk_size + down * cell, cell,
                        cell};
        for (const Piece& piece : pieces_in(level_, area, layer::terrain)) {
            if (surface_of(piece.material) != Surface::rock) continue;
            std::vector<Vertex> corners;
            for (const Point at : clipped(piece.corners, area)) {
                corners.push_back(rock_vertex(at, light_at(at)));
            }
            add_fan(mesh, corners);
        }
    }
    return mesh;
}

void GroundDrawer::draw_rock(Canvas& canvas, const Rect& view) {
    constexpr std::size_t chunks_kept = 2000;
    if (rock_.size() > chunks_kept) rock_.clear();
    const auto chunk_of = [](double place) {
        return static_cast<int>(std::floor(place / chunk_size));
    };
    for (int row = chunk_of(view.y); row <= chunk_of(view.y + view.height); ++row) {
        for (int column = chunk_of(view.x); column <= chunk_of(view.x + view.width); ++column) {
            canvas.triangles(rock_in(column, row), art_.rock);
        }
    }
}

void GroundDrawer::draw_cover(Canvas& canvas, const hammer::Edge& edge) const {
    const Texture* cover = cover_of(edge);
    if (cover == nullptr) return;
    // The surface runs a quarter of the way down the picture, which thins out at a bare end.
    const double height = cover->height() / Art::pixels_per_metre;
    const double taper = std::min(0.45, 0.25 / length(edge.to - edge.from));
    const auto thickness = [&](Point end) {
        return covered_ends_.at(key_of(end)) > 1 ? height : 0.05;
    };
    const auto rib = [&](double share, double size) {
        const Point at = between(edge.from, edge.to, share);
        const double across = at.x * Art::pixels_per_metre;
        return std::pair{
            Vertex{at + Point{0, size * 0.25}, white, {across, 0.5}},
            Vertex{at - Point{0, size * 0.75}, white, {across, cover->height() - 0.5}}};
    };
    const std::array ribs{rib(0, thickness(edge.from)), rib(taper, height), rib(1 - taper, height),
                          rib(1, thickness(edge.to))};
    std::vector<Vertex> mesh;
    for (std::size_t index = 1; index < ribs.size(); ++index) {
        const auto& [last, next] = std::tie(ribs[index - 1], ribs[index]);
        add_fan(mesh, std::array{last.first, next.first, next.second, last.second});
    }
    canvas.triangles(mesh, *cover);
}

}  // namespace footwork::app::climbing
