#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <footwork/collision/cell_window.hpp>
#include <footwork/collision/solid.hpp>

namespace footwork {

/// Which set of shapes a cell holds. More come from `TileGrid::define`.
enum class TileKind : std::uint16_t { empty, solid, one_way };

/// A grid of one-tile cells, three bytes each. Cell (0, 0) has its bottom-left corner at the origin
/// and rows count upward. Everything outside the grid is empty.
class TileGrid {
public:
    /// Ids of cells have this bit set, and the cell's number below it.
    static constexpr SolidId cell_bit = 1U << 31;

    /// Each side from 0 to `coordinate_limit`.
    explicit TileGrid(int width = 0, int height = 0);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    /// A kind of cell made of `shapes`, which must lie in the square from (0, 0) to (1, 1). Each
    /// call makes a new kind, unless the shapes are just those of a built-in one; past 65,535 of
    /// them it returns `TileKind::empty`.
    TileKind define(std::vector<Shape> shapes);
    [[nodiscard]] bool has_kind(TileKind kind) const {
        return static_cast<std::size_t>(kind) < kinds_.size();
    }
    [[nodiscard]] std::span<const Shape> shapes(TileKind kind) const {
        return kinds_[static_cast<std::size_t>(kind)];
    }

    /// Does nothing outside the grid.
    void set(int x, int y, TileKind kind);
    [[nodiscard]] TileKind at(int x, int y) const {
        return inside(x, y) ? cells_[number(x, y)] : TileKind::empty;
    }
    /// `y` must be inside the grid.
    [[nodiscard]] std::span<const TileKind> row(int y) const {
        return {cells_.data() + number(0, y), static_cast<std::size_t>(width_)};
    }
    [[nodiscard]] SolidId id_at(int x, int y) const {
        return cell_bit | static_cast<SolidId>(number(x, y));
    }
    /// Every layer that a kind from `define` is on, and those of one such kind.
    [[nodiscard]] Layers defined_layers() const { return defined_layers_; }
    [[nodiscard]] Layers defined_layers(TileKind kind) const {
        return layers_by_kind_[static_cast<std::size_t>(kind)];
    }

    /// Calls `visit(x, y, kind)` for each cell that is not empty and that overlaps `area`.
    template <class Visit>
    void for_each_cell(const Box& area, const Visit& visit) const {
        const int first_x = area.left > 0 ? area.left.floor() : 0;
        const int first_y = area.bottom > 0 ? area.bottom.floor() : 0;
        const int end_x = area.right.ceil() < width_ ? area.right.ceil() : width_;
        const int end_y = area.top.ceil() < height_ ? area.top.ceil() : height_;
        for (int y = first_y; y < end_y; ++y) {
            for (int x = first_x; x < end_x; ++x) {
                const TileKind kind = cells_[number(x, y)];
                if (kind != TileKind::empty) visit(x, y, kind);
            }
        }
    }

private:
    friend class detail::PlainCells;
    static constexpr int margin = detail::CellWindow::side;
    /// A strip starts at every so many columns.
    static constexpr int strip_step = 2;

    [[nodiscard]] bool inside(int x, int y) const {
        return static_cast<unsigned>(x) < static_cast<unsigned>(width_) &&
               static_cast<unsigned>(y) < static_cast<unsigned>(height_);
    }
    [[nodiscard]] std::size_t number(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(x);
    }

    [[nodiscard]] std::size_t strip_length() const {
        return static_cast<unsigned>(height_ + 2 * margin);
    }
    [[nodiscard]] std::size_t strip_index(int x, int y) const {
        return static_cast<unsigned>(x + margin) / strip_step * std::size_t{2} * strip_length() +
               static_cast<unsigned>(y + margin);
    }

    int width_;
    int height_;
    Layers defined_layers_ = 0;
    std::vector<TileKind> cells_;
    /// The cells again, laid out for reading a window at once. A strip runs up the grid and an
    /// empty margin, with a byte for eight columns of each row. They come in pairs: one for solid
    /// cells and one for one-way cells. A defined kind is in both.
    std::vector<std::uint8_t> strips_;
    std::vector<std::vector<Shape>> kinds_;
    std::vector<Layers> layers_by_kind_;
};

}  // namespace footwork
