#pragma once

#include <vector>

#include <footwork/footwork.hpp>

namespace footwork::test {

/// A solid that goes back and forth.
struct Shuttle {
    Shape shape;
    Vec2 motion;
    int ticks_each_way = 1;
    int pause_ticks = 0;
};

/// A closed room with thin walls, full of tiles, slopes, odd polygons and moving solids.
struct RoomPlan {
    static constexpr int width = 24;
    static constexpr int height = 16;

    /// What lies within one cell, in the cell's own coordinates.
    struct Tile {
        int x = 0;
        int y = 0;
        Shape shape;
    };

    std::vector<Tile> tiles;
    std::vector<Shape> shapes;
    std::vector<Shuttle> shuttles;

    static RoomPlan random(Random& random, TickRate rate);
};

/// Another way to lay out the same plan, which must play the same.
struct Layout {
    bool mirrored = false;
    Vec2 shift;
    /// Not 0 to add the solids in a random order, and tiles as free shapes.
    std::uint32_t shuffle_seed = 0;

    [[nodiscard]] Vec2 vector(Vec2 plain) const { return {mirrored ? -plain.x : plain.x, plain.y}; }
    [[nodiscard]] Vec2 point(Vec2 plain) const { return vector(plain) + shift; }
    [[nodiscard]] Input input(Input plain) const;
};

class Room final : public World {
public:
    /// With no layout, tiles go in the grid, so that its short cut is compared with the long way.
    Room(const RoomPlan& plan, const std::optional<Layout>& layout);

    void advance();
    void query(const Query& query, SolidSink report) const override;
    [[nodiscard]] const TileGrid* grid() const override { return fixed_.grid(); }

private:
    TileWorld fixed_;
    std::vector<Shuttle> shuttles_;
    std::vector<Vec2> motions_;
    int tick_ = 0;
};

/// Whether `box` overlaps a solid of `world`, by separating axes: nothing of the mover's is used.
bool is_inside_a_solid(const World& world, const Box& box);

}  // namespace footwork::test
