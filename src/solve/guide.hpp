#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "solve/chart.hpp"

namespace footwork::solver {

/// Guesses how far a goal is, by flood fill. Ways that seem too high or too wide to jump are
/// dearer, never closed. The fill spreads only as far as it is asked about.
class Guide {
public:
    /// The most that it needs for each cell of the chart.
    static constexpr std::size_t cell_bytes = 24;

    /// `chart` must outlive it.
    Guide(const Chart& chart, const Game& game);

    /// `targets` are indices of things. Gates and moves are taken as they are now in `game`.
    void aim(const Game& game, std::span<const std::size_t> targets);
    /// In tiles.
    [[nodiscard]] Fixed distance(Vec2 feet);

private:
    using Cell = Chart::Cell;

    void judge_reach(const Game& game);
    void offer(Cell cell, std::uint32_t cost);
    [[nodiscard]] std::uint32_t cost_of_entering(Cell cell, Side heading) const;

    const Chart* chart_;
    /// From where a teleport leads to the cells that set it off.
    std::multimap<Cell, Cell> teleports_;
    /// The hero's enabled states when the reach was judged.
    std::optional<std::uint32_t> moves_;
    /// For each cell, what makes it hard to enter.
    std::vector<std::uint8_t> troubles_;
    std::vector<std::uint32_t> costs_;
    std::vector<std::uint64_t> open_;
};

}  // namespace footwork::solver
