#pragma once

#include <cstdint>
#include <map>

#include <footwork/collision/tile_world.hpp>

#include "values.hpp"

namespace footwork::js {

struct Surface {
    std::string fill;
    double friction = 1;
    /// In pixels a second, and pixels.
    double conveyor_speed = 0;
    double bounce_height = 0;
};

EMSCRIPTEN_DECLARE_VAL_TYPE(PointList);

[[nodiscard]] Layers layer_of_fill(std::string_view fill);

/// The caller's own geometry: tiles and shapes that stay, and platforms that move.
class OwnWorld final : public World {
public:
    Failure open(double columns, double rows, double pixels_per_tile);
    Failure set_tile(double column, double row, const Surface& surface);
    /// Each of these three makes a solid, which is then `last_solid`.
    Failure add_box(const Rect& rect, const Surface& surface);
    Failure add_polygon(const PointList& corners, const Surface& surface);
    Failure add_platform(const Rect& rect, const Surface& surface);
    [[nodiscard]] SolidId last_solid() const { return last_solid_; }
    Failure move_platform(SolidId id, Point corner);
    void remove(SolidId id);

    [[nodiscard]] const Space& space() const { return space_; }
    /// The world for a hero's step, in which a platform is moving if it was moved after that hero's
    /// last. `last_seen` is the hero's own, and is brought up to date.
    [[nodiscard]] const World& for_step(std::uint64_t& last_seen);
    [[nodiscard]] std::uint64_t moves() const { return moves_; }

    void query(const Query& query, SolidSink report) const override;
    [[nodiscard]] const TileGrid* grid() const override { return still_.grid(); }

private:
    struct Platform {
        Shape shape;
        Vec2 motion;
        /// What `moves_` was after it last moved.
        std::uint64_t moved_at = 0;
    };

    /// Clear of the ids that `still_` gives its shapes and cells.
    static constexpr SolidId first_platform = 1U << 30;

    [[nodiscard]] Shape shape_of(const Surface& surface, const Box& bounds) const;
    [[nodiscard]] std::vector<Shape> tile_shapes(const Surface& surface) const;
    void add_still(std::vector<Shape> pieces);

    Space space_;
    TileWorld still_;
    std::map<std::tuple<std::string, double, double, double>, TileKind> tile_kinds_;
    /// How many shapes a still solid has, by the id of its first.
    std::map<SolidId, SolidId> piece_counts_;
    std::map<SolidId, Platform> platforms_;
    SolidId next_platform_ = first_platform;
    SolidId last_solid_ = 0;
    std::uint64_t moves_ = 0;
    std::uint64_t moves_at_last_step_ = 0;
    std::uint64_t moves_seen_ = 0;
};

}  // namespace footwork::js
