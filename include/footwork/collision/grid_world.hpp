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

    void query(const Query& query, SolidSink report) const final;

private:
    [[nodiscard]] virtual Cell cell(int column, int row) const = 0;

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

private:
    [[nodiscard]] Cell cell(int column, int row) const override { return cell_at_(column, row); }

    CellAt cell_at_;
};

}  // namespace footwork
