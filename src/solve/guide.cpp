#include "solve/guide.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace footwork::solver {
namespace {

namespace trouble {
constexpr std::uint8_t too_high = 1U << 0;
constexpr std::uint8_t too_wide = 1U << 1;
constexpr std::uint8_t cramped = 1U << 2;
constexpr std::uint8_t gated = 1U << 3;
constexpr std::uint8_t hazard = 1U << 4;
}  // namespace trouble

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

/// How much higher and how much farther a jump can still go.
struct Reach {
    Fixed rise = -1000;
    Fixed run = -1000;

    void take(const Reach& from, Fixed rise_cost, Fixed run_cost) {
        rise = greater(rise, from.rise - rise_cost);
        run = greater(run, from.run - run_cost);
    }
};

bool can(const Game& game, std::string_view move) {
    return game.hero().machine.is_enabled(game.controller().states().find(move));
}

Reach jump_reach(const Game& game) {
    const HeroTuning& tuning = game.controller().tuning();
    const Fixed speed = tuning.run.speed;
    const Fixed jump_run = speed * Fixed{tuning.jump.rise_seconds} * 2;
    Reach reach{greater(tuning.jump.height, tuning.crouch.jump_height), jump_run + 1};
    if (can(game, "hang")) reach.rise += tuning.body.height;
    if (can(game, "air_jump")) {
        const int count = std::min(tuning.air_jump.count, 8);
        reach = {reach.rise + Fixed{tuning.air_jump.height} * count, reach.run + jump_run * count};
    }
    if (can(game, "dash")) {
        const Fixed length = Fixed{tuning.dash.speed} * Fixed{tuning.dash.seconds};
        reach = {reach.rise + (tuning.dash.eight_way ? length : 0), reach.run + length};
    }
    return reach;
}

/// The reach of a jump that starts in each cell.
std::vector<Reach> take_offs(const Chart& chart, const Game& game) {
    const Reach jump = jump_reach(game);
    const bool climbs_walls = can(game, "wall_jump");
    std::vector<Reach> reach(chart.size());
    for (Chart::Cell cell = 1; cell + 1 < chart.size(); ++cell) {
        if (chart.has(cell, mark::full | mark::hazard)) continue;
        const bool by_wall = chart.has(cell - 1, mark::full) || chart.has(cell + 1, mark::full);
        if (chart.has(cell, mark::top | mark::hold) || (climbs_walls && by_wall))
            reach[cell] = jump;
        if (chart.has(cell, mark::spring))
            reach[cell] = {chart.highest_bounce() + 1, jump.run + chart.highest_bounce() / 2};
    }
    for (const game::Fixture& fixture : chart.fixtures()) {
        const Box& box = fixture.box;
        Box tops = fixture.role == Role::moving_platform ? fixture.envelope : box;
        tops.bottom = lesser(tops.bottom + box.height(), tops.top);
        if (fixture.role == Role::crate)
            tops = tops.joined(tops.moved({-8, 0}).joined(tops.moved({8, 0})));
        if (fixture.role == Role::moving_platform || fixture.role == Role::falling_block ||
            fixture.role == Role::crate) {
            chart.for_each(tops, [&](Chart::Cell cell) { reach[cell].take(jump, 0, 0); });
        }
    }
    return reach;
}

/// Spreads reach up through the air, and then what is left of its run down again.
void spread(const Chart& chart, std::vector<Reach>& reach) {
    const Chart::Cell width = chart.width();
    const Fixed side = chart.side();
    const auto along_row = [&](Chart::Cell first, Fixed rise_cost) {
        for (Chart::Cell cell = first + 1; cell < first + width; ++cell) {
            if (!chart.has(cell, mark::full)) reach[cell].take(reach[cell - 1], rise_cost, side);
        }
        for (Chart::Cell cell = first + width - 1; cell-- > first;) {
            if (!chart.has(cell, mark::full)) reach[cell].take(reach[cell + 1], rise_cost, side);
        }
    };
    for (Chart::Cell first = width; first < chart.size(); first += width) {
        for (Chart::Cell cell = first; cell < first + width; ++cell) {
            const Reach& below = reach[cell - width];
            if (!chart.has(cell, mark::full) && below.rise >= 0) reach[cell].take(below, side, 0);
        }
        along_row(first, side / 4);
    }
    for (Chart::Cell first = chart.size() - width; first > 0;) {
        first -= width;
        for (Chart::Cell cell = first; cell < first + width; ++cell) {
            const Reach& above = reach[cell + width];
            if (!chart.has(cell, mark::full) && above.run >= 0)
                reach[cell].take({.run = above.run}, 0, -side / 3);
        }
        along_row(first, 1000);
    }
}

}  // namespace

Guide::Guide(const Chart& chart)
    : chart_(&chart),
      troubles_(chart.size()),
      costs_(chart.size(), unreached),
      most_cost_(static_cast<std::uint32_t>(farthest.raw() / chart.side().raw())) {}

void Guide::link_teleports(const Game& game) {
    const Chart& chart = *chart_;
    teleports_.clear();
    for (std::size_t index = 0; index < chart.fixtures().size(); ++index) {
        const Thing& thing = game.level().things[index];
        const std::optional<Vec2> destination = thing.destination();
        if (!destination || (thing.role == Role::door && !game.thing(index).active)) continue;
        chart.for_each(chart.fixtures()[index].box, [&](Cell cell) {
            if (!chart.has(cell, mark::full)) teleports_.emplace(chart.cell_at(*destination), cell);
        });
    }
}

void Guide::judge_reach(const Game& game) {
    const Chart& chart = *chart_;
    std::vector<Reach> reach = take_offs(chart, game);
    spread(chart, reach);
    const Fixed head = game.controller().build().crouched_height - seam_tolerance;
    const Cell to_head = static_cast<Cell>(greater(head / chart.side(), 0).floor()) * chart.width();
    for (Cell cell = 0; cell < chart.size(); ++cell) {
        const bool cramped =
            chart.has(cell, mark::filled) ||
            (cell + to_head < chart.size() && chart.has(cell + to_head, mark::full));
        troubles_[cell] = static_cast<std::uint8_t>(
            (reach[cell].rise < 0 ? trouble::too_high : 0) |
            (reach[cell].run < 0 ? trouble::too_wide : 0) | (cramped ? trouble::cramped : 0) |
            (chart.has(cell, mark::hazard) ? trouble::hazard : 0));
    }
}

void Guide::aim(const Game& game, std::span<const Box> targets) {
    link_teleports(game);
    if (std::exchange(moves_, game.hero().machine.enabled) != game.hero().machine.enabled)
        judge_reach(game);
    const std::vector<game::Fixture>& fixtures = chart_->fixtures();
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        if (fixtures[index].role != Role::gate) continue;
        const unsigned gated = game.thing(index).present ? trouble::gated : 0U;
        chart_->for_each(fixtures[index].box.grown(-seam_tolerance), [&](Cell cell) {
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
