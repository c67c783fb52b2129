#include <footwork/collision/tile_grid.hpp>

#include <algorithm>
#include <utility>

#include <footwork/core/stop.hpp>

namespace footwork {

TileGrid::TileGrid(int width, int height) : width_(width), height_(height) {
    if (width < 0 || width > coordinate_limit || height < 0 || height > coordinate_limit)
        detail::stop("a TileGrid's width and height must be from 0 to coordinate_limit");
    cells_.resize(number(0, height));
    strips_.resize(strip_index(width + strip_step, -margin));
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
    if (static_cast<std::size_t>(kind) >= kinds_.size())
        detail::stop("TileGrid::set was given a TileKind that this grid has not defined");
    if (!inside(x, y)) return;
    const auto strips_of = [](TileKind one) { return std::min(static_cast<unsigned>(one), 3U); };
    const unsigned changed = strips_of(std::exchange(cells_[number(x, y)], kind)) ^ strips_of(kind);
    for (int column = x % strip_step; changed != 0 && column < margin; column += strip_step) {
        const std::size_t row = strip_index(x - column, y);
        strips_[row] ^= static_cast<std::uint8_t>((changed & 1U) << column);
        strips_[row + strip_length()] ^= static_cast<std::uint8_t>(changed >> 1 << column);
    }
}

}  // namespace footwork
