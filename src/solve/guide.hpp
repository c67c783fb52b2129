#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "solve/cell_queue.hpp"
#include "solve/chart.hpp"

namespace footwork::solver {

/// Guesses how far a goal is, by flood fill. Ways that seem too high or too wide to jump are
/// dearer, never closed. The fill spreads only as far as it is asked about.
class Guide {
public:
    /// The most that it needs for each cell of the chart.
    static constexpr std::size_t cell_bytes = 24;
    /// The distance of a place from which there is no way.
    static constexpr Fixed farthest = 20000;

    /// `chart` must outlive it.
    explicit Guide(const Chart& chart);

    /// `targets` are to be touched. Gates, doors and moves are taken as they are now in `game`.
    void aim(const Game& game, std::span<const Box> targets);
    /// In tiles.
    [[nodiscard]] Fixed distance(Vec2 feet);
    /// Straight after `aim`: the `wanted` cell that is nearest to a target, if one is within
    /// `limit`.
    [[nodiscard]] std::optional<Chart::Cell> nearest(
        Fixed limit, const std::function<bool(Chart::Cell)>& wanted);

private:
    using Cell = Chart::Cell;
    using Spot = Chart::Spot;

    /// The first place asked about since it was aimed. Later ones are seldom far from there, so
    /// the fill makes for it, as A* does. No distance depends on it.
    struct Focus {
        Spot spot;
        /// No place counts as more remote.
        std::uint32_t most = 0;
    };

    void link_teleports(const Game& game);
    void begin(const Focus& focus);
    /// No way from the focus to `spot` costs less.
    [[nodiscard]] std::uint32_t remoteness(Spot spot) const;
    /// For a cell that waited with `rank`.
    void spread_from(Cell cell, std::uint32_t rank);
    void offer(Spot spot, std::uint32_t cost);

    const Chart* chart_;
    /// From where a teleport leads to the cells that set it off.
    std::multimap<Cell, Cell> teleports_;
    /// The hero's enabled states when the reach was judged.
    std::optional<std::uint32_t> moves_;
    /// For each cell, what makes it hard to enter.
    std::vector<std::uint8_t> troubles_;
    std::vector<std::uint32_t> costs_;
    /// Any more is as good as no way.
    std::uint32_t most_cost_;
    /// By cost plus remoteness.
    CellQueue open_;
    /// Where the feet touch each target.
    std::vector<Box> targets_;
    /// Whether the fill has set out from them.
    bool has_begun_ = false;
    Focus focus_;
};

}  // namespace footwork::solver
