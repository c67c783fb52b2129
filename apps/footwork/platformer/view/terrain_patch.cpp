#include "platformer/view/terrain_patch.hpp"

#include <array>
#include <numbers>

#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

constexpr double texels_per_tile = 96;
/// Rock darkens from its surface to this depth.
constexpr double light_depth = 2;
/// Rock is shaded at the corners of squares this wide.
constexpr double shading_step = 0.5;
/// An edge whose normal has more y than this faces up.
constexpr double upward = 0.6;
constexpr Colour lava_colour{255, 80, 50, 230};

bool is_rock(const Solid& solid) { return (solid.layers & layer::terrain) != 0 && !solid.one_way; }

/// What lies in `area` on the layers of `mask`, leaving out one-way platforms.
std::vector<Outline> outlines_in(const World& terrain, const Rect& area, Layers mask) {
    std::vector<Outline> outlines;
    terrain.query({box_of(area), mask}, [&](const Solid& solid) {
        if ((solid.layers & mask) != 0 && !solid.one_way) outlines.push_back(outline_of(solid));
    });
    return outlines;
}

bool is_filled(const World& terrain, Point point, Layers mask = layer::terrain) {
    return std::ranges::any_of(outlines_in(terrain, grown({point.x, point.y}, 0.01), mask),
                               [&](const Outline& outline) { return contains(outline, point); });
}

Rect overlap(const Rect& a, const Rect& b) {
    const Point low{std::max(a.x, b.x), std::max(a.y, b.y)};
    return {low.x, low.y, std::min(a.x + a.width, b.x + b.width) - low.x,
            std::min(a.y + a.height, b.y + b.height) - low.y};
}

Point on_edge(const Edge& edge, double x) {
    return between(edge.from, edge.to, (x - edge.from.x) / (edge.to.x - edge.from.x));
}

class Dresser {
public:
    Dresser(const Level& level, const Rect& area) : level_(level), area_(area) {}

    TerrainPatch dress() && {
        const Rect lit_from = grown(area_, light_depth);
        level_.terrain.query({box_of(lit_from), layer::terrain}, [&](const Solid& solid) {
            if (!is_rock(solid)) return;
            for (const Edge& edge : bare_edges(solid, lit_from)) surface_.push_back(edge);
        });
        level_.terrain.query({box_of(area_)}, [&](const Solid& solid) { add(solid); });
        return std::move(patch_);
    }

private:
    [[nodiscard]] bool filled(Point point, Layers mask = layer::terrain) const {
        return is_filled(level_.terrain, point, mask);
    }

    /// The ground seems to go on past the level's sides and bottom, so those make no edges.
    [[nodiscard]] std::vector<Edge> bare_edges(const Solid& solid, const Rect& area,
                                               Layers covering = layer::terrain) const {
        const Rect near = overlap(grown(rect_of(solid.bounds), 0.05), grown(area, 0.05));
        const std::vector<Outline> covers = outlines_in(level_.terrain, near, covering);
        std::vector<Edge> bare;
        for (const Edge& edge : edges_of(outline_of(solid))) {
            for (const Edge& part : bare_parts(edge, area, covers)) {
                const Point air = between(part.from, part.to, 0.5) + part.normal() * 0.02;
                const Box& bounds = level_.bounds;
                const bool outside = air.x < bounds.left.to_double() ||
                                     air.x > bounds.right.to_double() ||
                                     air.y < bounds.bottom.to_double();
                if (!outside) bare.push_back(part);
            }
        }
        return bare;
    }

    void add(const Solid& solid) {
        const Rect bounds = rect_of(solid.bounds);
        const Rect part = overlap(bounds, area_);
        if (part.width < 0 || part.height < 0) return;
        if (is_rock(solid)) add_rock(solid, part);
        if ((solid.layers & layer::terrain) != 0) add_edges(solid);
        if (part.width == 0 || part.height == 0) return;

        if ((solid.layers & layer::water) != 0) add_liquid(solid, water_colour);
        if ((solid.layers & layer::ladder) != 0) {
            const int lengths = static_cast<int>(std::ceil(part.height - 0.01));
            for (int length = 0; length < lengths; ++length) {
                patch_.ladders.push_back(
                    {.feet{feet_of(part).x, part.y + length * part.height / lengths},
                     .stretch{std::min(bounds.width, 1.5), part.height / lengths}});
            }
        }
        if ((solid.layers & layer::hazard) != 0) add_hazard(solid, part);
    }

    void add_hazard(const Solid& solid, const Rect& part) {
        const Rect bounds = rect_of(solid.bounds);
        const auto goes_on = [&](Point way) {
            const Point step{way.x * (bounds.width / 2 + 0.05), way.y * (bounds.height / 2 + 0.05)};
            return filled(centre_of(bounds) + step, layer::hazard) ||
                   filled(centre_of(bounds) - step, layer::hazard);
        };
        if ((bounds.width > 1.2 || goes_on({1, 0})) && (bounds.height > 1.2 || goes_on({0, 1}))) {
            add_liquid(solid, lava_colour);
            return;
        }
        for (const Placing& spikes : spikes_in(part, level_.terrain))
            patch_.spikes.push_back(spikes);
    }

    void add_liquid(const Solid& solid, Colour colour) {
        add_fill(patch_.liquid, clipped(outline_of(solid), area_), colour);
        const Colour foam =
            colour.red > colour.blue ? Colour{255, 220, 110} : Colour{190, 240, 255};
        for (const Edge& edge : bare_edges(solid, area_, solid.layers | layer::terrain)) {
            if (edge.normal().y > upward) patch_.ripples.push_back({edge, 0.7, foam});
        }
    }

    [[nodiscard]] Colour shade(Point point) const {
        double depth = light_depth;
        for (const Edge& edge : surface_) depth = std::min(depth, edge.distance_to(point));
        const double light = std::pow(1 - depth / light_depth, 1.4);
        const auto part = [&](double dark) {
            return static_cast<std::uint8_t>(std::lerp(dark, 255, light));
        };
        return {part(92), part(90), part(120)};
    }

    void add_rock(const Solid& solid, const Rect& part) {
        const Outline outline = outline_of(solid);
        const auto first = [](double at) {
            return static_cast<int>(std::floor(at / shading_step));
        };
        const std::size_t start = patch_.rock.size();
        for (int row = first(part.y); row * shading_step < part.y + part.height; ++row) {
            for (int column = first(part.x); column * shading_step < part.x + part.width;
                 ++column) {
                const Rect square{column * shading_step, row * shading_step, shading_step,
                                  shading_step};
                add_fill(patch_.rock, clipped(outline, square), white);
            }
        }
        // Measured from the patch, which the texture's width divides, to keep texels small.
        for (Vertex& vertex : std::span{patch_.rock}.subspan(start)) {
            vertex.colour = shade(vertex.at);
            vertex.texel = Point{vertex.at.x - area_.x, area_.y - vertex.at.y} * texels_per_tile;
        }
    }

    void add_edges(const Solid& solid) {
        for (const Edge& edge : bare_edges(solid, area_)) {
            const Point normal = edge.normal();
            const Point middle = between(edge.from, edge.to, 0.5);
            const bool is_top = normal.y > upward;
            if (solid.one_way) {
                if (normal.y > 0.1) add_strip(patch_.tops, Strip::planks, edge);
            } else if (is_top && solid.material.conveyor_speed != 0) {
                patch_.belts.push_back({edge, solid.material.conveyor_speed.to_double()});
            } else if (is_top && solid.material.friction < 0.5) {
                add_strip(patch_.tops, Strip::ice, edge);
            } else if (is_top && solid.material.tag == name_id("wood")) {
                add_strip(patch_.tops, Strip::planks, edge);
            } else if (is_top && !filled(middle + Point{0, 0.1}, layer::water | layer::hazard)) {
                add_turf(edge);
            } else {
                add_strip(patch_.cliffs, Strip::cliff, edge);
                if (normal.y < -upward && solid.points.size() != 2) add_vines(edge);
            }
        }
    }

    void add_turf(const Edge& edge) {
        add_strip(patch_.tops, Strip::turf, edge);
        for (const auto& [end, way] : {std::pair{edge.from, 1.0}, {edge.to, -1.0}}) {
            const Point past = end + Point{0.1 * way, -0.17};
            if (!filled(past) && level_.bounds.contains({past.x, past.y})) {
                patch_.turf_ends.push_back({.feet = end, .stretch{way, 1}});
            }
        }
        for_each_spot(edge, [&](Point spot, double chance) { add_plant(spot, chance); });
    }

    /// Calls `visit` at one uneven place in each tile's width of `edge`.
    template <class Visit>
    void for_each_spot(const Edge& edge, const Visit& visit) const {
        const auto [left, right] = std::minmax(edge.from.x, edge.to.x);
        for (int column = static_cast<int>(std::floor(left)); column < right; ++column) {
            const int row = static_cast<int>(std::floor(on_edge(edge, column + 0.5).y));
            const double x = column + 0.25 + 0.5 * luck(1, column, row);
            if (x >= left && x < right) visit(on_edge(edge, x), luck(2, column, row));
        }
    }

    void add_plant(Point spot, double chance) {
        struct Kind {
            std::string_view tag;
            double share;
            double half_width;
            double sway;
        };
        constexpr std::array<Kind, 6> kinds{{{"tuft", 0.22, 0, 0.1},
                                             {"flowers", 0.14, 0, 0.09},
                                             {"fern", 0.1, 0.2, 0.05},
                                             {"bush", 0.11, 1, 0},
                                             {"boulder", 0.04, 0.45, 0},
                                             {"lamp", 0.06, 0.2, 0.025}}};
        for (const Kind& kind : kinds) {
            if (chance >= kind.share) {
                chance -= kind.share;
                continue;
            }
            for (const double side : {-kind.half_width, kind.half_width}) {
                if (!filled(spot + Point{side, -0.08}) || filled(spot + Point{side, 1.2})) return;
            }
            const double variety = chance / kind.share;
            const Placing placing{spot,
                                  0.8 + 0.4 * variety,
                                  {luck(3, static_cast<int>(spot.x)) < 0.5 ? -1.0 : 1.0, 1}};
            patch_.plants.push_back({kind.tag, placing, kind.sway});
            return;
        }
    }

    void add_vines(const Edge& edge) {
        for_each_spot(edge, [&](Point spot, double chance) {
            if (chance > 0.55 || filled(spot - Point{0, 0.9}) || filled(spot - Point{0, 1.8}))
                return;
            patch_.plants.push_back({chance < 0.22 ? "long_vine" : "vine", {spot}, 0.06});
        });
    }

    const Level& level_;
    Rect area_;
    /// The bare edges of rock, in and around the area.
    std::vector<Edge> surface_;
    TerrainPatch patch_;
};

}  // namespace

void add_strip(std::vector<Vertex>& mesh, Strip strip, const Edge& edge, double shift,
               Colour tint) {
    // Tops are sheared and not turned, so that they join up wherever the slope changes.
    const Point out = strip == Strip::cliff ? edge.normal() : Point{0, 1};
    const Point along{out.y, -out.x};
    // The strips repeat every four tiles; whole repeats are dropped to keep texels small.
    const double origin = 4 * std::floor((dot(edge.from, along) - shift) / 4) + shift;
    const double edge_row = static_cast<int>(strip) + 1.0 / 3;
    const auto corner = [&](Point end, double height) {
        return Vertex{end + out * height, tint,
                      Point{dot(end, along) - origin, edge_row - height} * texels_per_tile};
    };
    constexpr double above = 0.2;
    constexpr double below = -0.6;
    mesh.insert(mesh.end(),
                {corner(edge.from, above), corner(edge.to, above), corner(edge.to, below),
                 corner(edge.from, above), corner(edge.to, below), corner(edge.from, below)});
}

TerrainPatch dress_patch(const Level& level, int column, int row) {
    constexpr double side = TerrainPatch::side;
    return Dresser{level, {column * side, row * side, side, side}}.dress();
}

void add_fill(std::vector<Vertex>& mesh, const Outline& outline, Colour colour) {
    for (std::size_t last = 2; last < outline.size(); ++last) {
        mesh.insert(mesh.end(),
                    {{outline[0], colour}, {outline[last - 1], colour}, {outline[last], colour}});
    }
}

std::vector<Placing> spikes_in(const Rect& area, const World& terrain) {
    constexpr double drawn_height = 0.55;
    const std::vector<Edge> sides = edges_of(outline_of(area));
    std::size_t base = area.height > 1.5 * area.width ? 3 : 0;
    for (const std::size_t side : {3, 1, 2, 0}) {
        const Edge& edge = sides[side];
        const double across = side % 2 == 0 ? area.height : area.width;
        const Point beyond = between(edge.from, edge.to, 0.5) + edge.normal() * 0.15;
        if (across < 1.5 && is_filled(terrain, beyond)) base = side;
    }
    const auto [from, to] = sides[base];
    const double span = length(to - from);
    const int count = std::max(1, static_cast<int>(std::lround(span)));
    const double height = base % 2 == 0 ? area.height : area.width;
    std::vector<Placing> spikes;
    spikes.reserve(count);
    for (int index = 0; index < count; ++index) {
        spikes.push_back({.feet = between(from, to, (index + 0.5) / count),
                          .stretch{(span + 0.15) / count, std::max(1.0, height / drawn_height)},
                          .radians = static_cast<double>(base) * std::numbers::pi / 2});
    }
    return spikes;
}

}  // namespace footwork::app
