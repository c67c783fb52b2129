#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <footwork/game/game.hpp>

namespace footwork::solver {

/// What lies in a cell.
namespace mark {
/// All of it is inside one solid that never moves or opens.
inline constexpr std::uint16_t full = 1U << 0;
/// Its middle is.
inline constexpr std::uint16_t filled = 1U << 1;
/// The top of a solid may be in it, or its underside.
inline constexpr std::uint16_t top = 1U << 2;
inline constexpr std::uint16_t underside = 1U << 3;
/// A ladder or water.
inline constexpr std::uint16_t hold = 1U << 4;
/// A trap, or the void between rooms.
inline constexpr std::uint16_t hazard = 1U << 5;
inline constexpr std::uint16_t spring = 1U << 6;
inline constexpr std::uint16_t conveyor = 1U << 7;
/// A top that may be above the bottom edge of the cell.
inline constexpr std::uint16_t ragged = 1U << 8;
}  // namespace mark

/// The parts of a level that never change, on a grid of half tiles, or coarser for a huge level.
/// The grid has a free margin, and a place beyond it counts as the nearest cell.
class Chart {
public:
    using Cell = std::uint32_t;
    /// A cell with its column and row, which take a division to find.
    struct Spot {
        Cell cell = 0;
        Cell x = 0;
        Cell y = 0;
    };

    /// `game`, or a copy of it, must outlive this.
    explicit Chart(const Game& game);

    /// One for each of the level's things.
    [[nodiscard]] std::span<const ThingSetup> setups() const { return setups_; }

    /// The indices of the gates, and of all that has a destination.
    [[nodiscard]] const std::vector<std::size_t>& gates() const { return gates_; }
    [[nodiscard]] const std::vector<std::size_t>& teleports() const { return teleports_; }

    [[nodiscard]] Cell width() const { return width_; }
    [[nodiscard]] Cell size() const { return static_cast<Cell>(marks_.size()); }
    /// A cell's side, in tiles.
    [[nodiscard]] Fixed side() const { return Fixed::from_raw(std::int64_t{1} << shift_); }
    [[nodiscard]] bool has(Cell cell, unsigned marks) const { return (marks_[cell] & marks) != 0; }
    /// The height to which the strongest spring throws.
    [[nodiscard]] Fixed highest_bounce() const { return highest_bounce_; }

    [[nodiscard]] Cell cell_at(Vec2 place) const { return row(place.y) * width_ + column(place.x); }
    [[nodiscard]] Spot spot_of(Cell cell) const { return {cell, cell % width_, cell / width_}; }
    [[nodiscard]] Box box_of(Spot spot) const {
        const auto offset = [this](Cell cells) {
            return Fixed::from_raw(std::int64_t{cells} << shift_);
        };
        const Vec2 corner = area_.corner() + Vec2{offset(spot.x), offset(spot.y)};
        return {corner.x, corner.y, corner.x + side(), corner.y + side()};
    }
    [[nodiscard]] Box box_of(Cell cell) const { return box_of(spot_of(cell)); }

    /// Calls `visit(cell)` for each cell that holds a point of `area`, edges included.
    template <class Visit>
    void for_each(const Box& area, const Visit& visit) const {
        const Cell first = column(area.left);
        const Cell last = column(area.right);
        for (Cell y = row(area.bottom), top = row(area.top); y <= top; ++y) {
            for (Cell x = first; x <= last; ++x) visit(y * width_ + x);
        }
    }
    /// Calls `visit(spot, side)` for the cell on each side that is not full.
    template <class Visit>
    void for_each_neighbour(Spot spot, const Visit& visit) const {
        const auto offer = [&](bool exists, Spot next, Side side) {
            if (exists && !has(next.cell, mark::full)) visit(next, side);
        };
        const auto [cell, x, y] = spot;
        offer(x > 0, {cell - 1, x - 1, y}, Side::left);
        offer(x + 1 < width_, {cell + 1, x + 1, y}, Side::right);
        offer(y > 0, {cell - width_, x, y - 1}, Side::down);
        offer(y + 1 < height_, {cell + width_, x, y + 1}, Side::up);
    }

private:
    [[nodiscard]] Cell column(Fixed x) const { return index(x - area_.left, width_); }
    [[nodiscard]] Cell row(Fixed y) const { return index(y - area_.bottom, height_); }
    [[nodiscard]] Cell index(Fixed offset, Cell count) const {
        const auto found = static_cast<Cell>(greater(offset, 0).raw() >> shift_);
        return found < count ? found : count - 1;
    }
    void paint(const Box& area, unsigned marks);
    void paint_void(const Level& level);
    void add(const Solid& solid);

    std::span<const ThingSetup> setups_;
    std::vector<std::size_t> gates_;
    std::vector<std::size_t> teleports_;
    Box area_;
    int shift_ = 15;
    Cell width_ = 0;
    Cell height_ = 0;
    std::vector<std::uint16_t> marks_;
    Fixed highest_bounce_;
};

/// Everywhere that the feet of a standing hero can be while it touches `box`.
[[nodiscard]] inline Box feet_touching(const Box& box, const HeroController& controller) {
    const Vec2 size = controller.build().standing_size;
    return {box.left - size.x / 2, box.bottom - size.y, box.right + size.x / 2, box.top};
}

}  // namespace footwork::solver
