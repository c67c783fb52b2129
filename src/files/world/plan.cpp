#include <algorithm>
#include <cmath>
#include <numeric>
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

/// Finds the levels of the game that starts in one of them.
class Planner {
public:
    /// It takes only levels that are `free`, which are in the file's order.
    Planner(std::span<const MadeLevel> made, const LevelFile& file,
            std::span<const Passage> passages, std::size_t start, std::vector<std::size_t> free)
        : made_(made),
          file_(file),
          passages_(passages.begin(), passages.end()),
          start_(start),
          free_(std::move(free)) {}

    /// The start, and then the others in the file's order.
    std::vector<std::size_t> choose(Joining joining) {
        const bool is_forced = joining == Joining::all;
        by_position_ = true;
        std::vector<std::size_t> levels = reachable();
        // LDtk lays out unrelated levels side by side too. Each of those has a start and an end.
        const auto stands_alone = [&](std::size_t level) {
            return !file_.levels[level].spawn_guessed && made_[level].ending.has_way_out;
        };
        by_position_ = (is_forced || !std::ranges::all_of(levels, stands_alone)) &&
                       std::ranges::any_of(levels, [&](std::size_t level) {
                           return island_of(level, levels).size() > 1;
                       });
        if (!by_position_) levels = reachable();
        const bool is_a_line =
            place_of(start_).layout == Layout::linear || std::ranges::all_of(levels, stands_alone);
        if (is_a_line && (levels.size() > 1 || joining != Joining::connected)) {
            lead_doors_on();
            levels = reachable();
        }
        // Rooms that nothing leads to belong to the world too, so that they can be missed.
        if (is_forced || (!is_a_line && levels.size() > 1)) add_the_rest(levels);
        return levels;
    }

    /// Whether each of the chosen `levels` plays as it would alone: its doors only lead to the
    /// next, and nothing that it grants counts there.
    [[nodiscard]] bool are_independent(const std::vector<std::size_t>& levels) const {
        const std::set<std::size_t> chosen{levels.begin(), levels.end()};
        std::set<std::size_t> led_to{start_};
        for (const Passage& passage : passages_) {
            if (!chosen.contains(passage.from)) continue;
            if (!passage.is_implied) return false;
            led_to.insert(passage.to);
        }
        if (by_position_ || led_to != chosen) return false;
        std::set<std::string> carried;
        const auto is_carried = [&](const std::string& need) { return carried.contains(need); };
        for (const std::size_t level : levels) {
            const std::vector<Thing>& things = file_.levels[level].level.things;
            for (const Thing& thing : things) {
                if (can_need(thing.role) &&
                    std::ranges::any_of(thing.properties.words("needs"), is_carried))
                    return false;
            }
            for (const Thing& thing : things) {
                if (!can_grant(thing.role) || level == levels.back()) continue;
                for (std::string& gift : thing.properties.words("grants")) {
                    if (is_move(gift)) return false;
                    carried.insert(std::move(gift));
                }
            }
        }
        return true;
    }

    [[nodiscard]] WorldPlan lay_out(const std::vector<std::size_t>& levels) const;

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

    /// The start, and then those that it leads to in the file's order.
    [[nodiscard]] std::vector<std::size_t> reachable() const {
        std::vector<std::size_t> found = spread(start_, free_, passages_);
        std::sort(found.begin() + 1, found.end());
        return found;
    }

    void add_the_rest(std::vector<std::size_t>& levels) const {
        const std::set<std::size_t> known{levels.begin(), levels.end()};
        for (const std::size_t level : free_) {
            if (!known.contains(level) && place_of(level).world == place_of(start_).world)
                levels.push_back(level);
        }
        std::sort(levels.begin() + 1, levels.end());
    }

    /// A door that names no level leads to the next one, passing over those that its own level
    /// has another way to, such as a bonus room.
    void lead_doors_on() {
        std::set<std::pair<std::size_t, std::size_t>> ways;
        std::set<std::pair<std::size_t, std::size_t>> taken;
        for (const Passage& passage : passages_) {
            ways.emplace(passage.from, passage.to);
            taken.emplace(passage.from, passage.thing);
        }
        for (const std::size_t level : free_) {
            std::size_t next = level + 1;
            while (ways.contains({level, next})) ++next;
            if (!std::ranges::binary_search(free_, next) ||
                place_of(level).world != place_of(next).world ||
                !has(file_.levels[next], Role::spawn))
                continue;
            const std::vector<Thing>& things = file_.levels[level].level.things;
            for (std::uint32_t thing = 0; thing < things.size(); ++thing) {
                if (things[thing].role == Role::door && !taken.contains({level, thing}))
                    passages_.push_back(
                        {.from = level, .thing = thing, .to = next, .is_implied = true});
            }
        }
    }

    std::span<const MadeLevel> made_;
    const LevelFile& file_;
    std::vector<Passage> passages_;
    std::size_t start_;
    std::vector<std::size_t> free_;
    /// Whether levels that touch are joined.
    bool by_position_ = false;
};

WorldPlan Planner::lay_out(const std::vector<std::size_t>& levels) const {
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
        const Point place = area_of(level).corner - area_of(start_).corner;
        const bool is_in_range = std::max(std::abs(place.x), std::abs(place.y)) <= coordinate_limit;
        plan.rooms.push_back({level, offsets[level], is_in_range ? place : Point{}});
    }
    std::ranges::copy_if(passages_, std::back_inserter(plan.passages), [&](const Passage& passage) {
        return offsets.contains(passage.from) && offsets.contains(passage.to);
    });
    return plan;
}

std::vector<std::size_t> every_level(const LevelFile& file) {
    std::vector<std::size_t> all(file.levels.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    return all;
}

}  // namespace

WorldPlan plan_world(std::span<const MadeLevel> made, const LevelFile& file,
                     std::span<const Passage> passages, Joining joining) {
    if (joining == Joining::none) return {};
    Planner planner{made, file, passages, file.chosen, every_level(file)};
    std::vector<std::size_t> levels = planner.choose(joining);
    // A game has one hero, so a line ends before the first level that has another.
    const auto has_other_hero = [&](std::size_t level) {
        return !is_same_hero(file.levels[level].tuning, file.levels[file.chosen].tuning);
    };
    if (joining != Joining::all && planner.are_independent(levels))
        levels.erase(std::ranges::find_if(levels, has_other_hero), levels.end());
    return levels.size() > 1 || joining == Joining::all ? planner.lay_out(levels) : WorldPlan{};
}

std::vector<PartPlan> plan_parts(std::span<const MadeLevel> made, const LevelFile& file,
                                 std::span<const Passage> passages) {
    std::vector<PartPlan> parts;
    std::vector<std::size_t> free = every_level(file);
    for (std::size_t game = 0; !free.empty(); ++game) {
        const std::size_t start = game == 0 ? file.chosen : free.front();
        Planner planner{made, file, passages, start, free};
        const std::vector<std::size_t> levels = planner.choose(Joining::linear);
        if (levels.size() == 1 || planner.are_independent(levels)) {
            for (const std::size_t level : levels) parts.push_back({level, game});
        } else {
            parts.push_back({start, game, planner.lay_out(levels)});
        }
        const std::set<std::size_t> taken{levels.begin(), levels.end()};
        std::erase_if(free, [&](std::size_t level) { return taken.contains(level); });
    }
    std::ranges::sort(parts, {}, [](const PartPlan& part) {
        const bool is_alone = part.world.rooms.empty();
        return std::pair{is_alone, is_alone ? part.first : part.game};
    });
    return parts;
}

}  // namespace footwork::files
