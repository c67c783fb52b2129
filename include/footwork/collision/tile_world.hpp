#pragma once

#include <span>
#include <vector>

#include <footwork/collision/box_index.hpp>
#include <footwork/collision/tile_grid.hpp>
#include <footwork/collision/world.hpp>

namespace footwork {

/// The library's own world: a grid of tiles, and free shapes that may lie anywhere.
class TileWorld final : public World {
public:
    explicit TileWorld(int width = 0, int height = 0) : tiles_(width, height) {
        holds_ = Holds::only_grid;
    }

    [[nodiscard]] TileGrid& tiles() { return tiles_; }
    [[nodiscard]] const TileGrid& tiles() const { return tiles_; }

    /// Adds a free shape. Ids count from 1, in the order added.
    SolidId add(Shape shape);
    [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }
    /// Puts a free shape on other layers; 0 switches it off. `id` must have come from `add`.
    void set_layers(SolidId id, Layers layers) { shapes_[id - 1].layers = layers; }

    /// The same for worlds that were built the same way.
    [[nodiscard]] std::uint64_t hash() const;

    void query(const Query& query, SolidSink report) const override;
    [[nodiscard]] const TileGrid* grid() const override { return &tiles_; }

private:
    TileGrid tiles_;
    std::vector<Shape> shapes_;
    BoxIndex index_;
};

}  // namespace footwork
