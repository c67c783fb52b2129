#pragma once

#include <map>
#include <vector>

#include <footwork/collision/tile_world.hpp>

#include "files/make/making.hpp"

namespace footwork::files {

/// Fills a world with shapes, on its grid wherever they fit, since that is faster to move through.
class TerrainBuilder {
public:
    TerrainBuilder(TileWorld& world, Allowances& allowed) : world_(world), allowed_(allowed) {}

    /// A number for a set of shapes that lie within one tile at the origin.
    [[nodiscard]] std::size_t define(std::vector<Shape> shapes);
    /// Adds that set to whatever the cell already holds.
    void stamp(int x, int y, std::size_t set);
    /// A box is joined with its like neighbours, and goes on the grid if it covers whole tiles.
    void add_tile_shape(Shape shape);
    void add_free_shape(Shape shape);
    /// Call once, last. Also makes the top of each ladder something to stand on, and a hatch in
    /// each floor that one passes through.
    void finish();

private:
    void flush_boxes();
    void cap_ladder(const Box& ladder);
    [[nodiscard]] std::vector<Box> find_ladders() const;
    void cut_hatches(const Box& ladder);
    void open_cell(int x, int y, bool keeps_top);
    [[nodiscard]] TileKind kind_of(std::vector<Shape> shapes);

    TileWorld& world_;
    Allowances& allowed_;
    std::vector<std::vector<Shape>> sets_;
    std::map<std::uint64_t, std::size_t> set_by_hash_;
    std::map<std::pair<TileKind, std::size_t>, TileKind> unions_;
    std::vector<Shape> boxes_;
    /// How many free shapes start in each tile.
    std::map<std::pair<int, int>, std::size_t> piles_;
};

}  // namespace footwork::files
