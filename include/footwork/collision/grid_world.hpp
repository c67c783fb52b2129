#pragma once

#include <concepts>
#include <cstdint>
#include <utility>

#include <footwork/collision/world.hpp>
#include <footwork/core/space.hpp>

namespace footwork {

/// What fills one cell of your own tile array.
struct Cell {
    enum class Fill : std::uint8_t {
        empty,
        solid,
        one_way,
        /// 45-degree floors, named for the side toward which they go up on screen.
        slope_up_right,
        slope_up_left,
    };

    Fill fill = Fill::empty;
    Material material;
    Layers layers = layer::terrain;
};

/// A place in your tile array.
struct CellIndex {
    int column = 0;
    int row = 0;

    friend constexpr bool operator==(CellIndex, CellIndex) = default;
};

namespace detail {

/// The part of `GridWorld` that does not depend on your function.
class GridWorldBase : public World {
public:
    /// Cell (0, 0) starts at your coordinates' (0, 0), and rows go the way of their y axis.
    explicit GridWorldBase(const Space& space);

    /// The cell that a contact's solid id stands for.
    [[nodiscard]] static CellIndex cell_of(SolidId id);

protected:
    /// `x` and `y` count the library's tiles from the origin.
    void report_cell(const Cell& cell, int x, int y, SolidSink report) const;
    [[nodiscard]] int row_of(int y) const { return y_down_ ? -1 - y : y; }

    Vec2 origin_;
    bool y_down_;
};

}  // namespace detail

/// A world made from a function `(column, row) -> Cell`. The function is asked afresh on every
/// query, so your array may change between steps, and it must answer for cells outside the array.
template <std::invocable<int, int> CellAt>
class GridWorld final : public detail::GridWorldBase {
public:
    GridWorld(const Space& space, CellAt cell_at)
        : GridWorldBase(space), cell_at_(std::move(cell_at)) {}

    void query(const Query& query, SolidSink report) const override {
        if (query.scope == Query::Scope::moving) return;
        const Box area = query.area.moved(-origin_).grown(Fixed::epsilon());
        for (int y = area.bottom.floor(); y < area.top.ceil(); ++y) {
            for (int x = area.left.floor(); x < area.right.ceil(); ++x) {
                const Cell found = cell_at_(x, row_of(y));
                if (found.fill != Cell::Fill::empty && (found.layers & query.mask) != 0)
                    report_cell(found, x, y, report);
            }
        }
    }

private:
    CellAt cell_at_;
};

}  // namespace footwork
