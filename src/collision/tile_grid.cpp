#include <footwork/collision/tile_grid.hpp>

#include <cassert>
#include <utility>

namespace footwork {

TileGrid::TileGrid(int width, int height) : width_(width), height_(height) {
    assert(width >= 0 && width <= coordinate_limit && height >= 0 && height <= coordinate_limit);
    cells_.resize(number(0, height));
    kinds_ = {
        {}, {{.bounds = Box::of_cell(0, 0)}}, {{.bounds = Box::of_cell(0, 0), .one_way = true}}};
    layers_by_kind_.resize(kinds_.size());
}

TileKind TileGrid::define(std::vector<Shape> shapes) {
    if (kinds_.size() > UINT16_MAX) return TileKind::empty;
    // The built-in kinds are much quicker to sweep.
    for (const TileKind built_in : {TileKind::empty, TileKind::solid, TileKind::one_way}) {
        if (shapes == kinds_[static_cast<std::size_t>(built_in)]) return built_in;
    }
    Layers layers = 0;
    for (const Shape& shape : shapes) layers |= shape.layers;
    layers_by_kind_.push_back(layers);
    defined_layers_ |= layers;
    kinds_.push_back(std::move(shapes));
    return static_cast<TileKind>(kinds_.size() - 1);
}

void TileGrid::set(int x, int y, TileKind kind) {
    assert(static_cast<std::size_t>(kind) < kinds_.size());
    if (inside(x, y)) cells_[number(x, y)] = kind;
}

}  // namespace footwork
