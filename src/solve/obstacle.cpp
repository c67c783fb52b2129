#include "solve/obstacle.hpp"

#include <algorithm>
#include <map>
#include <queue>

#include "solve/proof/proof.hpp"
#include "solve/troubles.hpp"

namespace footwork::solver {
namespace {

/// Level ground that ends at a gap, or at a ledge, with a door beyond it.
Level trial_level(bool is_ledge, Fixed size) {
    constexpr Fixed ground = 12;
    const Vec2 beyond = Vec2{8, ground} + (is_ledge ? Vec2{0, size} : Vec2{size, 0});
    Level level{.bounds = {0, 0, beyond.x + 80, beyond.y + 4}, .terrain = TileWorld{}};
    level.terrain.add({.bounds = {0, 0, 8, ground}});
    level.terrain.add({.bounds = {beyond.x, 0, level.bounds.right, beyond.y}});
    level.things = {{Role::spawn, Box::standing_at({4, ground}, {})},
                    {Role::door, Box::standing_at(beyond + Vec2{78, 0}, {})}};
    return level;
}

std::optional<double> limit_of(const Game& like, bool is_ledge) {
    constexpr int steps_a_tile = 10;
    const GameOptions plain_rules;
    const auto is_too_large = [&](int steps) {
        Game game{trial_level(is_ledge, Fixed{steps} / steps_a_tile), like.controller(),
                  plain_rules};
        game.hero().machine.enabled = like.hero().machine.enabled;
        return proof::prove(game).has_value();
    };
    int passed = 0;
    int too_large = 40 * steps_a_tile;
    if (!is_too_large(too_large)) return std::nullopt;
    while (too_large - passed > 1) {
        const int middle = (passed + too_large) / 2;
        (is_too_large(middle) ? too_large : passed) = middle;
    }
    return static_cast<double>(too_large) / steps_a_tile;
}

class ObstacleFinder {
public:
    ObstacleFinder(const Game& game, const Chart& chart, const Attempts& attempts)
        : game_(game), chart_(chart), attempts_(attempts), troubles_(troubles_of(chart, game)) {
        for (const std::size_t gate : attempts.shut_gates) {
            chart.for_each(chart.setups()[gate].box.grown(-seam_tolerance), [&](Cell cell) {
                troubles_[cell] |= trouble::gated;
                gates_[cell] = gate;
            });
        }
        for (const std::size_t thing : chart.teleports()) {
            const Cell beyond = chart.cell_at(game.level().things[thing].path.back());
            chart.for_each(chart.setups()[thing].box,
                           [&](Cell cell) { teleports_[cell] = beyond; });
        }
    }

    [[nodiscard]] Blocked on_the_way_to(std::span<const std::size_t> things) const {
        std::map<Cell, std::size_t> goals;
        for (const std::size_t thing : things)
            chart_.for_each(chart_.setups()[thing].box.grown(-seam_tolerance),
                            [&](Cell cell) { goals[cell] = thing; });
        const std::vector<Cell> way = way_to(goals);
        if (way.empty()) return {.at = game_.hero().body.position};

        Blocked found{.at = chart_.box_of(way.front()).feet()};
        for (auto from = way.begin(); found.by == Blocked::By::unknown && from + 1 != way.end();) {
            const auto to = std::find_if(from + 1, way.end() - 1,
                                         [this](Cell cell) { return is_footing(cell); });
            const bool is_teleport = to == from + 1 && teleports_.contains(*from);
            if (const Blocked met = obstacle_in({from, to + 1});
                !is_teleport && met.by != Blocked::By::unknown)
                found = met;
            from = to;
        }
        found.goal = goals.at(way.back());
        return found;
    }

private:
    using Cell = Chart::Cell;

    [[nodiscard]] bool is_solid(Cell cell) const {
        return chart_.has(cell, mark::full | mark::filled);
    }
    [[nodiscard]] bool is_footing(Cell cell) const {
        return chart_.has(cell, mark::top | mark::hold) && !is_solid(cell) &&
               (troubles_[cell] & (trouble::gated | trouble::hazard | trouble::cramped)) == 0;
    }
    [[nodiscard]] bool is_inside(Cell cell) const {
        const Box box = chart_.box_of(cell);
        const Level& level = game_.level();
        // The chart marks the void between rooms as a hazard.
        if (!level.rooms.empty() && !chart_.has(cell, mark::hazard)) return true;
        return level.bounds_of(level.room_at(box.centre())).overlaps(box);
    }
    [[nodiscard]] bool is_trap(Cell cell) const {
        return chart_.has(cell, mark::hazard) && is_inside(cell);
    }
    [[nodiscard]] bool is_over_a_trap(Cell cell) const {
        while (cell >= chart_.width() && !chart_.has(cell, mark::hazard | mark::top | mark::full))
            cell -= chart_.width();
        return is_trap(cell);
    }

    [[nodiscard]] std::uint32_t fare(Cell cell, Side heading) const {
        const unsigned troubles = troubles_[cell];
        if (is_solid(cell) || !is_inside(cell)) return 400;
        if ((troubles & (trouble::gated | trouble::cramped)) != 0) return 80;
        if (heading == Side::up && (troubles & trouble::too_high) != 0) return 40;
        if ((troubles & trouble::hazard) != 0) return 24;
        if (heading != Side::down && (troubles & trouble::too_wide) != 0) return 12;
        return is_footing(cell) ? 1 : 2;
    }

    /// From a footing, through anything at all.
    [[nodiscard]] std::vector<Cell> way_to(const std::map<Cell, std::size_t>& goals) const {
        using Entry = std::pair<std::uint32_t, Cell>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        std::vector<Entry> best(chart_.size(), {UINT32_MAX, 0});
        const auto offer = [&](Cell cell, Cell from, std::uint32_t cost) {
            if (cost >= best[cell].first) return;
            best[cell] = {cost, from};
            open.emplace(cost, cell);
        };
        const Cell start = chart_.cell_at(game_.hero().body.position);
        offer(start, start, 0);
        for (const Box& footing : attempts_.footings) {
            chart_.for_each(footing, [&](Cell cell) {
                if (is_footing(cell)) offer(cell, cell, 0);
            });
        }
        while (!open.empty()) {
            const auto [cost, cell] = open.top();
            open.pop();
            if (goals.contains(cell)) {
                std::vector<Cell> way{cell};
                while (best[way.back()].second != way.back())
                    way.push_back(best[way.back()].second);
                return {way.rbegin(), way.rend()};
            }
            if (cost > best[cell].first) continue;
            const Chart::Spot spot = chart_.spot_of(cell);
            const Cell width = chart_.width();
            if (spot.x > 0) offer(cell - 1, cell, cost + fare(cell - 1, Side::left));
            if (spot.x + 1 < width) offer(cell + 1, cell, cost + fare(cell + 1, Side::right));
            if (spot.y > 0) offer(cell - width, cell, cost + fare(cell - width, Side::down));
            if (cell + width < chart_.size())
                offer(cell + width, cell, cost + fare(cell + width, Side::up));
            if (const auto link = teleports_.find(cell); link != teleports_.end())
                offer(link->second, cell, cost + 1);
        }
        return {};
    }

    /// `leap` goes from a footing to the next, or to the goal.
    [[nodiscard]] Blocked obstacle_in(std::span<const Cell> leap) const {
        using enum Blocked::By;
        const Vec2 from = chart_.box_of(leap.front()).feet();
        const auto tiles = [this](std::ptrdiff_t cells) {
            return static_cast<double>(cells) * chart_.side().to_double();
        };
        const auto has = [this](unsigned troubles) {
            return [this, troubles](Cell cell) { return (troubles_[cell] & troubles) != 0; };
        };
        const std::span<const Cell> ahead = leap.subspan(1);
        const auto is_wall = [this](Cell cell) { return is_solid(cell); };
        const auto solids = std::ranges::count_if(ahead, is_wall);
        // A barrier may stand well beyond the last footing.
        const auto before = [this](auto cell) { return chart_.box_of(*std::prev(cell)).feet(); };
        if (const auto shut = std::ranges::find_if(ahead, has(trouble::gated)); shut != ahead.end())
            return {.by = gate, .at = before(shut), .gate = gates_.at(*shut)};
        if (solids > 0)
            return {.by = wall,
                    .at = before(std::ranges::find_if(ahead, is_wall)),
                    .size = tiles(solids)};
        if (const auto low = std::ranges::find_if(ahead, has(trouble::cramped));
            low != ahead.end()) {
            std::ptrdiff_t free = 1;
            for (Cell above = *low + chart_.width(); above < chart_.size() && !is_solid(above);
                 above += chart_.width())
                ++free;
            return {.by = squeeze, .at = from, .size = tiles(free)};
        }

        Fixed highest = from.y;
        for (const Cell cell : ahead) highest = greater(highest, chart_.box_of(cell).bottom);
        // A goal in the air is touched with the head.
        if (!is_footing(leap.back())) highest -= game_.controller().build().standing_size.y;
        const double rise = (highest - from.y).to_double();
        const double run = abs(chart_.box_of(leap.back()).feet().x - from.x).to_double() - tiles(1);
        const bool meets_trap =
            std::ranges::any_of(ahead, [this](Cell cell) { return is_trap(cell); });
        if (rise > 1 && rise > run && !meets_trap) return {.by = ledge, .at = from, .size = rise};
        if (meets_trap ||
            std::ranges::any_of(ahead, [this](Cell cell) { return is_over_a_trap(cell); }))
            return {.by = hazard, .at = from, .size = std::max(run, tiles(1))};
        return {.by = run > 1 ? gap : unknown, .at = from, .size = run};
    }

    const Game& game_;
    const Chart& chart_;
    const Attempts& attempts_;
    std::vector<std::uint8_t> troubles_;
    std::map<Cell, std::size_t> gates_;
    std::map<Cell, Cell> teleports_;
};

std::vector<std::size_t> keys_to(const Level& level, std::size_t gate,
                                 std::span<const std::size_t> things) {
    const std::vector<std::string> needs = level.things[gate].properties.words("needs");
    std::vector<std::size_t> keys;
    for (const std::size_t thing : things) {
        const std::vector<std::string> grants = level.things[thing].properties.words("grants");
        if (std::ranges::find_first_of(grants, needs) != grants.end()) keys.push_back(thing);
    }
    return keys;
}

}  // namespace

Blocked find_obstacle(Game game, const Chart& chart, const Attempts& attempts) {
    using enum Blocked::By;
    game.hero().machine.enabled = attempts.enabled;
    const ObstacleFinder finder{game, chart, attempts};
    Blocked found = finder.on_the_way_to(attempts.missed);
    // A gate is only a symptom if its key is out of reach.
    for (std::vector<std::size_t> met; found.gate && std::ranges::count(met, *found.gate) == 0;) {
        met.push_back(*found.gate);
        const std::vector<std::size_t> keys =
            keys_to(game.level(), *found.gate, attempts.not_collected);
        if (!keys.empty()) found = finder.on_the_way_to(keys);
    }
    if (found.by == unknown && found.goal && game.level().things[*found.goal].role == Role::enemy)
        found.by = enemy;
    if (found.by == gap || found.by == hazard || found.by == ledge)
        found.limit = limit_of(game, found.by == ledge);
    return found;
}

}  // namespace footwork::solver
