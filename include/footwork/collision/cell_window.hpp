#pragma once

#include <array>
#include <cstdint>

#include <footwork/collision/world.hpp>

/// What a `Probe` remembers of its surroundings. Not part of the public API.
namespace footwork::detail {

/// Eight by eight cells of a grid, so that a question about a box is a few operations on bits.
struct CellWindow {
    /// One bit for each cell. Each row is a byte; the lowest bit is at the bottom left.
    using Cells = std::uint64_t;
    static constexpr int side = 8;
    static constexpr Cells everywhere = ~Cells{0};
    static constexpr Cells first_column = 0x0101010101010101U;

    Cells solid = 0;
    Cells one_way = 0;
    /// Cells that hold or touch anything else.
    Cells other = everywhere;
    /// On a grid line each way.
    Vec2 corner;
    /// All the layers of what is in `other`.
    Layers other_layers = layer::all;
    /// Of those, the layers of what is not a cell of the grid.
    Layers off_grid_layers = layer::all;
    /// A body that has just ridden overlaps nothing on any other layer than these.
    Layers body_layers = layer::all;
    /// Whether anything near may be moving.
    bool any_moving = true;

    /// The cells that `box` overlaps. None if it reaches outside the window.
    [[nodiscard]] constexpr Cells over(const Box& box) const {
        const std::uint32_t left = index(box.left, corner.x, 0);
        const std::uint32_t right = index(box.right, corner.x, 1);
        const std::uint32_t bottom = index(box.bottom, corner.y, 0);
        const std::uint32_t top = index(box.top, corner.y, 1);
        if ((left | right | bottom | top) >= side) return 0;
        return bounds[0][left] & bounds[1][right] & bounds[2][bottom] & bounds[3][top];
    }
    /// Whether there are `cells`, and on `mask` they hold only whole solid and one-way tiles.
    [[nodiscard]] constexpr bool has_only_tiles(Cells cells, Layers mask) const {
        return cells != 0 && ((cells & other) == 0 || (other_layers & mask) == 0);
    }
    /// The same, and `mask` sees those tiles.
    [[nodiscard]] constexpr bool is_plain(Cells cells, Layers mask) const {
        return has_only_tiles(cells, mask) && (mask & layer::terrain) != 0;
    }

private:
    static constexpr std::uint32_t index(Fixed place, Fixed origin, std::uint32_t inset) {
        return (static_cast<std::uint32_t>(place.raw()) - static_cast<std::uint32_t>(origin.raw()) -
                inset) >>
               16;
    }
    /// The cells from each column, up to each column, from each row, and up to each row.
    static constexpr auto bounds = [] {
        std::array<std::array<Cells, side>, 4> all{};
        for (unsigned at = 0; at < side; ++at) {
            all[0][at] = first_column * (0xffU << at & 0xffU);
            all[1][at] = first_column * (0xffU >> (side - 1 - at));
            all[2][at] = everywhere << side * at;
            all[3][at] = everywhere >> side * (side - 1 - at);
        }
        return all;
    }();
};

}  // namespace footwork::detail
