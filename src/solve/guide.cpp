#include "solve/guide.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "solve/troubles.hpp"

namespace footwork::solver {
namespace {

/// What it costs to enter a cell, by heading.
struct Fares {
    std::uint16_t up = 0;
    std::uint16_t down = 0;
    std::uint16_t across = 0;
};

constexpr std::uint16_t fare(unsigned troubles, Side heading) {
    if ((troubles & trouble::gated) != 0) return 400;
    if ((troubles & trouble::cramped) != 0) return 40;
    if (heading == Side::up && (troubles & trouble::too_high) != 0) return 40;
    if ((troubles & trouble::hazard) != 0) return 12;
    return heading != Side::down && (troubles & trouble::too_wide) != 0 ? 8 : 1;
}

constexpr auto fares_by_trouble = [] {
    std::array<Fares, std::size_t{2} * trouble::hazard> all{};
    for (unsigned troubles = 0; troubles < all.size(); ++troubles)
        all[troubles] = {fare(troubles, Side::up), fare(troubles, Side::down),
                         fare(troubles, Side::left)};
    return all;
}();

constexpr std::uint32_t unreached = UINT32_MAX;

}  // namespace

Guide::Guide(const Chart& chart)
    : chart_(&chart),
      costs_(chart.size(), unreached),
      most_cost_(static_cast<std::uint32_t>(farthest.raw() / chart.side().raw())) {}

void Guide::link_teleports(const Game& game) {
    const Chart& chart = *chart_;
    teleports_.clear();
    for (const std::size_t index : chart.teleports()) {
        const Thing& thing = game.level().things[index];
        const std::optional<Vec2> destination = thing.destination();
        if (!destination || (thing.role == Role::door && !game.thing(index).active)) continue;
        chart.for_each(chart.setups()[index].box, [&](Cell cell) {
            if (!chart.has(cell, mark::full)) teleports_.emplace(chart.cell_at(*destination), cell);
        });
    }
}

void Guide::aim(const Game& game, std::span<const Box> targets) {
    link_teleports(game);
    if (std::exchange(moves_, game.hero().machine.enabled) != game.hero().machine.enabled)
        troubles_ = troubles_of(*chart_, game);
    const std::span<const ThingSetup> setups = chart_->setups();
    for (const std::size_t index : chart_->gates()) {
        const unsigned gated = game.thing(index).present ? trouble::gated : 0U;
        chart_->for_each(setups[index].box.grown(-seam_tolerance), [&](Cell cell) {
            troubles_[cell] =
                static_cast<std::uint8_t>((troubles_[cell] & ~trouble::gated) | gated);
        });
    }

    open_.clear([this](Cell cell) { costs_[cell] = unreached; });
    targets_.assign(targets.begin(), targets.end());
    for (Box& target : targets_) target = feet_touching(target, game.controller());
    has_begun_ = false;
}

void Guide::begin(const Focus& focus) {
    has_begun_ = true;
    focus_ = focus;
    // By way of a teleport, any place may be as near as that is.
    for (const auto& link : teleports_) focus_.most = remoteness(chart_->spot_of(link.second));
    for (const Box& area : targets_) {
        // A cell at the rim may lie behind a wall, so it is left out where there is room.
        const Fixed rim = lesser(chart_->side() / 2, lesser(area.width(), area.height()) / 2);
        chart_->for_each(area.grown(-rim), [&](Cell cell) {
            if (!chart_->has(cell, mark::full)) offer(chart_->spot_of(cell), 0);
        });
    }
}

std::uint32_t Guide::remoteness(Spot spot) const {
    const auto apart = [](Cell a, Cell b) { return std::max(a, b) - std::min(a, b); };
    return std::min(focus_.most, apart(spot.x, focus_.spot.x) + apart(spot.y, focus_.spot.y));
}

void Guide::offer(Spot spot, std::uint32_t cost) {
    if (cost >= costs_[spot.cell] || cost > most_cost_) return;
    costs_[spot.cell] = cost;
    open_.push(spot.cell, cost + remoteness(spot));
}

void Guide::spread_from(Cell cell, std::uint32_t rank) {
    const Spot spot = chart_->spot_of(cell);
    const std::uint32_t cost = costs_[spot.cell];
    if (cost + remoteness(spot) < rank) return;
    // The fill runs backward: a hero comes from the neighbour into this cell.
    const Fares& fares = fares_by_trouble[troubles_[spot.cell]];
    chart_->for_each_neighbour(spot, [&](Spot from, Side side) {
        offer(from, cost + (side == Side::down ? fares.up
                            : side == Side::up ? fares.down
                                               : fares.across));
    });
    const auto [first, end] = teleports_.equal_range(spot.cell);
    std::for_each(first, end,
                  [&](const auto& link) { offer(chart_->spot_of(link.second), cost + 1); });
}

std::optional<Guide::Cell> Guide::nearest(Fixed limit, const std::function<bool(Cell)>& wanted) {
    begin({});
    auto most = static_cast<std::uint32_t>((limit / chart_->side()).floor());
    std::optional<Cell> found;
    for (auto rank = open_.lowest_rank(); rank <= most; rank = open_.lowest_rank()) {
        open_.take_all(rank, [&](Cell cell) {
            spread_from(cell, rank);
            if (!wanted(cell)) return;
            found = std::min(cell, found.value_or(cell));
            most = rank;
        });
    }
    return found;
}

[[gnu::flatten]] Fixed Guide::distance(Vec2 feet) {
    const Cell wanted = chart_->cell_at(feet);
    const Spot spot = chart_->spot_of(wanted);
    if (!has_begun_) begin({spot, unreached});
    const std::uint64_t lead = remoteness(spot);
    for (auto rank = open_.lowest_rank(); rank != CellQueue::none && rank < costs_[wanted] + lead;
         rank = open_.lowest_rank())
        open_.take_all(rank, [&](Cell cell) { spread_from(cell, rank); });
    return Fixed::from_raw(std::min<std::int64_t>(
        std::int64_t{costs_[wanted]} * chart_->side().raw(), farthest.raw()));
}

}  // namespace footwork::solver
