#include <footwork/collision/grid_world.hpp>

#include <array>

namespace footwork {
namespace {

constexpr std::array<Vec2, 3> up_right{{{0, 0}, {1, 0}, {1, 1}}};
constexpr std::array<Vec2, 3> up_left{{{0, 0}, {1, 0}, {0, 1}}};

/// Makes negative columns and rows fit an id, and keeps ids from being 0.
constexpr int id_bias = 1 << 15;

SolidId id_of(int column, int row) {
    return static_cast<SolidId>(row + id_bias) << 16 | static_cast<SolidId>(column + id_bias);
}

}  // namespace

detail::GridWorldBase::GridWorldBase(const Space& space)
    : origin_(space.to_tiles({})), y_down_(space.y_down) {
    holds_ = Holds::still_solids;
}

CellIndex detail::GridWorldBase::cell_of(SolidId id) {
    return {static_cast<int>(id & 0xffff) - id_bias, static_cast<int>(id >> 16) - id_bias};
}

void detail::GridWorldBase::report_cell(const Cell& cell, int x, int y, SolidSink report) const {
    Solid solid{.bounds = Box::of_cell(x, y).moved(origin_),
                .id = id_of(x, row_of(y)),
                .layers = cell.layers,
                .one_way = cell.fill == Cell::Fill::one_way,
                .material = cell.material};
    if (cell.fill == Cell::Fill::slope_up_right) solid.points = up_right;
    if (cell.fill == Cell::Fill::slope_up_left) solid.points = up_left;
    report(solid);
}

}  // namespace footwork
