#include "solve/troubles.hpp"

#include <algorithm>
#include <optional>

namespace footwork::solver {
namespace {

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
    if (can(game, "glide"))
        reach.run += lesser(speed * reach.rise / greater(tuning.glide.sink_speed, 0.5), 64);
    return reach;
}

/// Where a thing may give a hero a fresh start, or nothing.
std::optional<Box> launch_area(const ThingSetup& setup, const Game& game) {
    const Box& box = setup.box;
    if (setup.pulls || setup.role == Role::flood || setup.role == Role::turning_platform)
        return setup.envelope;
    if (setup.role == Role::anchor && can(game, "grapple"))
        return box.grown(game.controller().tuning().grapple.reach);
    Box tops = setup.role == Role::moving_platform ? setup.envelope : box;
    tops.bottom = lesser(tops.bottom + box.height(), tops.top);
    if (setup.role == Role::crate) return tops.moved({-8, 0}).joined(tops.moved({8, 0}));
    const bool is_ground = setup.role == Role::moving_platform ||
                           setup.role == Role::falling_block ||
                           (setup.is_keyed() && (setup.layers & layer::terrain) != 0);
    return is_ground ? std::optional{tops} : std::nullopt;
}

/// The reach of a jump that starts in each cell.
std::vector<Reach> take_offs(const Chart& chart, const Game& game) {
    const Reach jump = jump_reach(game);
    const bool climbs_walls = can(game, "wall_jump") || can(game, "wall_climb");
    const bool bounces_on_traps = can(game, "combo");
    const bool flips = can(game, "flip");
    std::vector<Reach> reach(chart.size());
    for (Chart::Cell cell = 1; cell + 1 < chart.size(); ++cell) {
        if (chart.has(cell, mark::full)) continue;
        if (flips || (bounces_on_traps && chart.has(cell, mark::hazard))) reach[cell] = jump;
        if (chart.has(cell, mark::hazard)) continue;
        const bool by_wall = chart.has(cell - 1, mark::full) || chart.has(cell + 1, mark::full);
        if (chart.has(cell, mark::top | mark::hold) || (climbs_walls && by_wall))
            reach[cell] = jump;
        if (chart.has(cell, mark::spring))
            reach[cell] = {chart.highest_bounce() + 1, jump.run + chart.highest_bounce() / 2};
    }
    for (const ThingSetup& setup : chart.setups()) {
        if (const std::optional<Box> area = launch_area(setup, game))
            chart.for_each(*area, [&](Chart::Cell cell) { reach[cell].take(jump, 0, 0); });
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

Fixed least_height(const Game& game) {
    const HeroBuild& build = game.controller().build();
    return can(game, "kneel") ? build.crouched_height : build.standing_size.y;
}

std::vector<std::uint8_t> troubles_of(const Chart& chart, const Game& game) {
    using Cell = Chart::Cell;
    std::vector<std::uint8_t> troubles(chart.size());
    std::vector<Reach> reach = take_offs(chart, game);
    spread(chart, reach);
    const Fixed head = least_height(game) - seam_tolerance;
    const Cell to_head = static_cast<Cell>(greater(head / chart.side(), 0).floor()) * chart.width();
    for (Cell cell = 0; cell < chart.size(); ++cell) {
        const bool cramped =
            chart.has(cell, mark::filled) ||
            (cell + to_head < chart.size() && chart.has(cell + to_head, mark::full));
        troubles[cell] = static_cast<std::uint8_t>(
            (reach[cell].rise < 0 ? trouble::too_high : 0) |
            (reach[cell].run < 0 ? trouble::too_wide : 0) | (cramped ? trouble::cramped : 0) |
            (chart.has(cell, mark::hazard) ? trouble::hazard : 0));
    }
    return troubles;
}

}  // namespace footwork::solver
