#pragma once

#include <optional>
#include <vector>

#include <footwork/collision/box_index.hpp>
#include <footwork/hammer/climb.hpp>

namespace footwork::hammer {

/// A level's solids merged into one surface, so that there are no seams to catch on.
class Terrain {
public:
    /// Corners closer than this are one corner.
    static constexpr double tolerance = 0.001;

    explicit Terrain(const Level& level);

    /// The level's own surface, and then the walls at its sides.
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
    [[nodiscard]] std::span<const Edge> outline() const { return edges().first(outline_size_); }

    /// Calls `visit(edge)` for each edge within `radius` of `centre`, and perhaps others.
    template <class Visit>
    void for_each_edge(Point centre, double radius, const Visit& visit) const {
        edge_index_.for_each(box_around(centre, radius),
                             [&](std::uint32_t index) { visit(edges_[index]); });
    }
    /// Calls `visit(touch)` for each edge that faces `centre` and is within `radius` of it.
    template <class Visit>
    void for_each_touch(Point centre, double radius, const Visit& visit) const {
        for_each_edge(centre, radius, [&](const Edge& edge) {
            if (const auto found = touch(edge, centre, radius)) visit(*found);
        });
    }

    /// True if a ball cannot meet `edge`, since that lies no higher than another edge which the
    /// ball is over and at most `gap` from. A seam between the two would otherwise trip it.
    [[nodiscard]] bool is_shielded(const Edge& edge, Point centre, double radius, double gap) const;
    /// As `Climb::clearance`.
    [[nodiscard]] double clearance(Point point, double limit) const;
    /// The nearest place to `centre`, within a few metres and in the level, where a ball fits.
    [[nodiscard]] std::optional<Point> room_near(Point centre, double radius) const;
    /// Where a ball let go at `centre` meets the ground, if that is within a short drop.
    [[nodiscard]] Point settled(Point centre, double radius) const;

private:
    /// Convex, with its corners clockwise.
    struct Polygon {
        Box bounds;
        std::vector<Point> corners;
        Material material;
        bool one_way = false;

        [[nodiscard]] Edge side(std::size_t index) const {
            return {corners[index], corners[(index + 1) % corners.size()], material, one_way};
        }
    };
    /// A part of an edge, as fractions of its length.
    struct Span {
        double from = 0;
        double to = 1;
    };

    static Box box_around(Point centre, double radius) {
        return Box::around(to_vec2(centre), to_vec2(centre)).grown(radius);
    }
    static std::optional<Touch> touch(const Edge& edge, Point centre, double radius);
    static Polygon polygon_of(const Solid& solid);
    static std::optional<Span> covered(const Edge& edge, const Polygon& by, bool wins_ties);

    void add(const Solid& solid);
    void add_open_parts(const Edge& edge, std::size_t owner);

    double bottom_ = 0;
    std::vector<Polygon> polygons_;
    BoxIndex polygon_index_;
    std::vector<Edge> edges_;
    std::size_t outline_size_ = 0;
    BoxIndex edge_index_;
};

}  // namespace footwork::hammer
