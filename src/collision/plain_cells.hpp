#pragma once

#include <bit>
#include <cstring>
#include <optional>

#include <footwork/collision/probe.hpp>
#include <footwork/collision/tile_grid.hpp>

#include "collision/gap.hpp"
#include "collision/nearby.hpp"

namespace footwork::detail {

/// `value` if `test` is negative, or else zero, with no branch. In a crowd no CPU can predict which
/// way the next body is going.
constexpr Fixed if_negative(Fixed test, Fixed value) {
    return Fixed::from_raw(value.raw() & test.raw() >> 31);
}

/// A probe's queries, with short cuts for where a world holds only whole solid and one-way cells.
/// The results, ties included, are those of the general queries; the tests compare the two. They
/// are inline for the callers that every body runs on every tick.
class PlainCells {
public:
    using Cells = CellWindow::Cells;

    static const CellWindow& window(const Probe& probe) { return probe.window_; }
    static CellWindow& window(Probe& probe) { return probe.window_; }

    /// Returns the cells of the new window that `box` is over. The solids that are not cells of a
    /// grid are kept in `nearby`, if there is one.
    static Cells survey(Probe& probe, const Box& box, Nearby* nearby) {
        if (probe.world_->holds_ == World::Holds::only_grid) {
            read_around(box, probe);
        } else {
            ask_world(probe, box, nearby);
        }
        return probe.window_.over(box);
    }

    static bool blocked(const Probe& probe, const Box& box) {
        const Cells cells = probe.window_.over(box);
        if (!probe.window_.is_plain(cells, probe.mask_)) return probe.blocked_by_solids(box);
        return (cells & probe.window_.solid) != 0;
    }

    /// The distance of a sweep's contact, or `otherwise` if it has none.
    static Fixed gap(const Probe& probe, const Box& box, Side side, Fixed distance,
                     Fixed otherwise) {
        if (const auto cells = cells_ahead(probe, box, side, distance)) {
            if (*cells == 0) return otherwise;
            return gap_to_line(probe.window_, nearest_line(*cells, side), box, side);
        }
        return probe.gap_to_solids(box, side, distance, otherwise);
    }

    static std::optional<Contact> sweep(const Probe& probe, const Box& box, Side side,
                                        Fixed distance) {
        const auto cells = cells_ahead(probe, box, side, distance);
        if (!cells) return probe.sweep_solids(box, side, distance);
        if (*cells == 0) return std::nullopt;

        const CellWindow& window = probe.window_;
        const int line = nearest_line(*cells, side);
        Contact contact{.distance = gap_to_line(window, line, box, side),
                        .normal = toward(side, -1)};
        if (collision::is_horizontal(side)) {
            const int row =
                widest(column_of(*cells, line), window.corner.y, box.bottom, box.top, true);
            contact.solid = id_at(probe, line, row);
        } else {
            contact.solid = id_in_row(probe, *cells, line, box, probe.facing_);
            contact.one_way = row_of(*cells & window.solid, line) == 0;
        }
        return contact;
    }

    /// Which of `cells` in `row` a box meets that comes to it from above or below; 0 for none.
    static SolidId id_in_row(const Probe& probe, Cells cells, int row, const Box& box, int facing) {
        const CellWindow& window = probe.window_;
        // No cell has more in common with a narrow box than the one at its middle.
        const int middle =
            ((box.left + box.right - window.corner.x * 2).raw() + (facing >> 31)) >> 17;
        if (box.width() < 2 &&
            ((cells & window.solid) >> (CellWindow::side * row + middle) & 1U) != 0)
            return id_at(probe, middle, row);

        cells &=
            window.over({box.left, window.corner.y + row, box.right, window.corner.y + row + 1});
        if (cells == 0) return 0;
        // Any solid cell outranks any one-way cell.
        if ((cells & window.solid) != 0) cells &= window.solid;
        return id_at(probe,
                     widest(row_of(cells, row), window.corner.x, box.left, box.right, facing >= 0),
                     row);
    }

private:
    static void ask_world(Probe& probe, Box box, Nearby* nearby);

    static void read_around(const Box& box, Probe& probe) {
        const TileGrid& grid = *probe.grid_;
        const int x = (box.left.floor() - 2) & -TileGrid::strip_step;
        const int y = box.bottom.floor() - 3;
        constexpr int margin = TileGrid::margin;
        Cells low = 0;
        Cells high = 0;
        if (static_cast<unsigned>(x + margin) < static_cast<unsigned>(grid.width_ + margin) &&
            static_cast<unsigned>(y + margin) < static_cast<unsigned>(grid.height_ + margin)) {
            static_assert(std::endian::native == std::endian::little);
            const std::uint8_t* const rows = grid.strips_.data() + grid.strip_index(x, y);
            std::memcpy(&low, rows, sizeof low);
            std::memcpy(&high, rows + grid.strip_length(), sizeof high);
        }
        const Cells defined = low & high;
        probe.window_ = {.solid = low ^ defined,
                         .one_way = high ^ defined,
                         .other = defined,
                         .corner = {x, y},
                         .other_layers = defined != 0 ? grid.defined_layers() : 0,
                         .off_grid_layers = 0,
                         .any_moving = false};
    }

    /// The cells that would stop a sweep. Empty if it may meet anything but plain ones.
    static std::optional<Cells> cells_ahead(const Probe& probe, const Box& box, Side side,
                                            Fixed distance) {
        const CellWindow& window = probe.window_;
        const Fixed reach = greater(distance + Fixed::epsilon(), 0);
        const Cells path = window.over({box.left - (side == Side::left ? reach : 0),
                                        box.bottom - (side == Side::down ? reach : 0),
                                        box.right + (side == Side::right ? reach : 0),
                                        box.top + (side == Side::up ? reach : 0)});
        if (!window.is_plain(path, probe.mask_)) return std::nullopt;
        const bool sees_one_way = side == Side::down && !probe.skips_one_way_;
        const Cells met = path & (window.solid | (sees_one_way ? window.one_way : 0));
        return met == 0 ? 0 : met & ~window.over(box);
    }

    /// The first column or row with any of `cells` that a box going toward `side` comes to.
    static int nearest_line(Cells cells, Side side) {
        if (collision::is_horizontal(side)) {
            cells |= cells >> 32;
            cells |= cells >> 16;
            cells = row_of(cells | cells >> 8, 0);
        }
        const int bit = side == Side::right || side == Side::up ? std::countr_zero(cells)
                                                                : 63 - std::countl_zero(cells);
        return collision::is_horizontal(side) ? bit : bit / CellWindow::side;
    }

    static Fixed gap_to_line(const CellWindow& window, int line, const Box& box, Side side) {
        return collision::gap_to_box(Box::of_cell(line, line).moved(window.corner), box, side);
    }

    /// One bit for each cell of that row, or column.
    static unsigned row_of(Cells cells, int row) {
        return static_cast<unsigned>(cells >> CellWindow::side * row) & 0xffU;
    }
    static unsigned column_of(Cells cells, int column) {
        // The product has a copy of each row's bit in its top byte.
        return row_of((cells >> column & CellWindow::first_column) * 0x0102040810204080U, 7);
    }

    /// Of the cells in a line, one bit each from `start`, the one that has most in common with the
    /// stretch from `low` to `high`. Of equals, the first or else the last.
    static int widest(unsigned line, Fixed start, Fixed low, Fixed high, bool takes_last) {
        const auto shared = [&](int cell) {
            return lesser(high - start, cell + 1) - greater(low - start, cell);
        };
        int best = std::countr_zero(line);
        for (line &= line - 1; line != 0; line &= line - 1) {
            const int cell = std::countr_zero(line);
            if (shared(cell) + Fixed::from_raw(takes_last ? 1 : 0) > shared(best)) best = cell;
        }
        return best;
    }

    static SolidId id_at(const Probe& probe, int column, int row) {
        if (probe.grid_ == nullptr) return probe.nearby_->cell_ids[row * CellWindow::side + column];
        const Vec2 corner = probe.window_.corner;
        return probe.grid_->id_at(corner.x.floor() + column, corner.y.floor() + row);
    }
};

}  // namespace footwork::detail
