#include <algorithm>
#include <cmath>
#include <set>

#include "files/limits.hpp"
#include "files/refusal.hpp"
#include "files/world/world.hpp"

// Rooms that touch make an island, and keep their places in it. Islands are laid side by side, so
// that rooms at different depths never meet, and a stray room far off costs no empty ground.
namespace footwork::files {
namespace {

using Layout = doc::WorldPlace::Layout;

/// Wider than the margin within which a room's enemies are awake.
constexpr double island_gap = 24;
constexpr double row_width = 8192;
constexpr double row_gap = 256;

bool has(const LoadedLevel& loaded, Role role) {
    return std::ranges::count(loaded.level.things, role, &Thing::role) > 0;
}

class Planner {
public:
    Planner(std::span<const MadeLevel> made, const LevelFile& file, std::vector<Passage> passages)
        : made_(made), file_(file), passages_(std::move(passages)) {}

    WorldPlan run(Joining joining) {
        const bool is_forced = joining == Joining::all;
        by_position_ = true;
        std::vector<std::size_t> levels = reachable();
        const bool touch = std::ranges::any_of(
            levels, [&](std::size_t level) { return island_of(level, levels).size() > 1; });
        // LDtk lays out unrelated levels side by side too. Each of those has a start and an end.
        const auto stands_alone = [&](std::size_t level) {
            return !file_.levels[level].spawn_guessed && has(file_.levels[level], Role::door);
        };
        by_position_ = touch && (is_forced || !std::ranges::all_of(levels, stands_alone));
        if (!by_position_) levels = reachable();
        const bool is_connected = levels.size() > 1;
        const bool is_a_line = place_of(file_.chosen).layout == Layout::linear ||
                               (!by_position_ && std::ranges::all_of(levels, stands_alone));
        if (is_a_line && (is_connected || joining != Joining::connected)) {
            lead_doors_on();
            levels = reachable();
        }
        if (levels.size() == 1 && !is_forced) return {};
        // Rooms that nothing leads to belong to the world too, so that they can be missed.
        if (is_forced || !is_a_line) add_the_rest(levels);
        return lay_out(levels);
    }

private:
    [[nodiscard]] const doc::WorldPlace& place_of(std::size_t level) const {
        return made_[level].making.cast.level->place;
    }

    /// In tiles with y up, in its author's world.
    [[nodiscard]] doc::Rect area_of(std::size_t level) const {
        const Making& making = made_[level].making;
        const doc::Rect& area = making.cast.level->area;
        const bool is_placed = place_of(level).layout == Layout::connected;
        return {is_placed ? making.placement.vector(place_of(level).position + area.at({0, 1}))
                          : Point{},
                making.placement.size(area.size)};
    }

    [[nodiscard]] bool adjoin(std::size_t one, std::size_t other) const {
        const doc::WorldPlace& a = place_of(one);
        const doc::WorldPlace& b = place_of(other);
        if (!by_position_ || a.layout != Layout::connected || a.depth != b.depth) return false;
        const doc::Rect first = area_of(one);
        const doc::Rect second = area_of(other);
        const auto shared = [&](double Point::* axis) {
            return std::min(first.end().*axis, second.end().*axis) -
                   std::max(first.corner.*axis, second.corner.*axis);
        };
        constexpr double hair = 1e-6;
        const auto [least, most] = std::minmax({shared(&Point::x), shared(&Point::y)});
        return least > -hair && most > hair && a.world == b.world &&
               made_[one].making.placement.tiles_per_pixel ==
                   made_[other].making.placement.tiles_per_pixel;
    }

    /// All that `first` leads to among `levels`, by walking and through `passages`.
    [[nodiscard]] std::vector<std::size_t> spread(std::size_t first,
                                                  std::vector<std::size_t> levels,
                                                  std::span<const Passage> passages) const {
        std::set<std::pair<std::size_t, std::size_t>> ways;
        for (const Passage& passage : passages) ways.emplace(passage.from, passage.to);
        std::erase(levels, first);
        std::vector<std::size_t> found{first};
        for (std::size_t next = 0; next < found.size(); ++next) {
            const std::size_t from = found[next];
            std::erase_if(levels, [&](std::size_t to) {
                if (!adjoin(from, to) && !ways.contains({from, to})) return false;
                found.push_back(to);
                return true;
            });
        }
        return found;
    }

    [[nodiscard]] std::vector<std::size_t> island_of(std::size_t level,
                                                     const std::vector<std::size_t>& levels) const {
        return spread(level, levels, {});
    }

    /// The chosen level, and then those that it leads to in the file's order.
    [[nodiscard]] std::vector<std::size_t> reachable() const {
        std::vector<std::size_t> all(made_.size());
        for (std::size_t level = 0; level < all.size(); ++level) all[level] = level;
        std::vector<std::size_t> found = spread(file_.chosen, std::move(all), passages_);
        std::sort(found.begin() + 1, found.end());
        return found;
    }

    void add_the_rest(std::vector<std::size_t>& levels) const {
        const std::set<std::size_t> known{levels.begin(), levels.end()};
        for (std::size_t level = 0; level < made_.size(); ++level) {
            if (!known.contains(level) && place_of(level).world == place_of(file_.chosen).world)
                levels.push_back(level);
        }
        std::sort(levels.begin() + 1, levels.end());
    }

    void lead_doors_on() {
        std::set<std::pair<std::size_t, std::size_t>> taken;
        for (const Passage& passage : passages_) taken.emplace(passage.from, passage.thing);
        for (std::size_t level = 0; level + 1 < made_.size(); ++level) {
            if (place_of(level).world != place_of(level + 1).world ||
                !has(file_.levels[level + 1], Role::spawn))
                continue;
            const std::vector<Thing>& things = file_.levels[level].level.things;
            for (std::uint32_t thing = 0; thing < things.size(); ++thing) {
                if (things[thing].role == Role::door && !taken.contains({level, thing}))
                    passages_.push_back({level, thing, level + 1});
            }
        }
    }

    [[nodiscard]] WorldPlan lay_out(const std::vector<std::size_t>& levels) const {
        WorldPlan plan;
        std::map<std::size_t, Point> offsets;
        Point next;
        for (const std::size_t first : levels) {
            if (offsets.contains(first)) continue;
            const std::vector<std::size_t> island = island_of(first, levels);
            std::vector<Point> corners;
            for (const std::size_t level : island)
                corners.insert(corners.end(), {area_of(level).corner, area_of(level).end()});
            const doc::Rect all = doc::Rect::around(corners);
            // The island's first room stays on the grid, whatever the others do.
            const Point inset = area_of(first).corner - all.corner;
            const Point lead{std::ceil(inset.x - 1e-6), std::ceil(inset.y - 1e-6)};
            if (next.x > 0 && next.x + all.size.x > row_width) next = {0, plan.size.y + row_gap};
            for (const std::size_t level : island)
                offsets[level] = next + lead + area_of(level).corner - area_of(first).corner;
            const Point end = next + lead - inset + all.size;
            plan.size = {std::max(plan.size.x, std::ceil(end.x)),
                         std::max(plan.size.y, std::ceil(end.y))};
            next.x = std::ceil(end.x) + island_gap;
        }
        const auto count = [](double tiles) {
            return static_cast<std::size_t>(std::min(tiles, limits::magnitude));
        };
        check_limit(count(std::max(plan.size.x, plan.size.y)), coordinate_limit,
                    "tiles a side in a world");
        check_limit(count(plan.size.x * plan.size.y), limits::area, "tiles of area in a world");

        for (const std::size_t level : levels) {
            const Point place = area_of(level).corner - area_of(file_.chosen).corner;
            const bool is_in_range =
                std::max(std::abs(place.x), std::abs(place.y)) <= coordinate_limit;
            plan.rooms.push_back({level, offsets[level], is_in_range ? place : Point{}});
        }
        std::ranges::copy_if(
            passages_, std::back_inserter(plan.passages), [&](const Passage& passage) {
                return offsets.contains(passage.from) && offsets.contains(passage.to);
            });
        return plan;
    }

    std::span<const MadeLevel> made_;
    const LevelFile& file_;
    std::vector<Passage> passages_;
    /// Whether levels that touch are joined.
    bool by_position_ = false;
};

}  // namespace

WorldPlan plan_world(std::span<const MadeLevel> made, const LevelFile& file,
                     std::vector<Passage> passages, Joining joining) {
    if (joining == Joining::none) return {};
    return Planner{made, file, std::move(passages)}.run(joining);
}

}  // namespace footwork::files
