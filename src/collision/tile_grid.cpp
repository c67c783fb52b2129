#include <footwork/collision/tile_grid.hpp>

#include <cassert>
#include <utility>

namespace footwork {

TileGrid::TileGrid(int width, int height) : width_(width), height_(height) {
    assert(width >= 0 && width <= coordinate_limit && height >= 0 && height <= coordinate_limit);
    cells_.resize(number(0, height));
    define({});
    define({{.bounds = Box::of_cell(0, 0)}});
    define({{.bounds = Box::of_cell(0, 0), .one_way = true}});
}

TileKind TileGrid::define(std::vector<Shape> shapes) {
    if (kinds_.size() > UINT16_MAX) return TileKind::empty;
    for (const Shape& shape : shapes) layers_ |= shape.layers;
    kinds_.push_back(std::move(shapes));
    return static_cast<TileKind>(kinds_.size() - 1);
}

void TileGrid::set(int x, int y, TileKind kind) {
    assert(static_cast<std::size_t>(kind) < kinds_.size());
    if (inside(x, y)) cells_[number(x, y)] = kind;
}

}  // namespace footwork
