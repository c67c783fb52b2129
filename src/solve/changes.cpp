#include <footwork/solve/changes.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

namespace footwork {
namespace {

/// By the name of a room.
using Shifts = std::map<std::string_view, Vec2>;

/// How far all that is in each room has moved, as when a map is made larger on its left.
Shifts shifts_between(const std::vector<Landmark>& earlier, const std::vector<Landmark>& later) {
    using Places = std::set<std::pair<Fixed, Fixed>>;
    std::map<std::string_view, std::array<Places, 2>> rooms;
    for (const std::size_t side : {0, 1}) {
        for (const Landmark& mark : side == 0 ? earlier : later) {
            if (is_takeable(mark.role)) rooms[mark.room][side].emplace(mark.at.x, mark.at.y);
        }
    }
    Shifts shifts;
    for (const auto& [room, places] : rooms) {
        const Places& before = places[0];
        const Places& after = places[1];
        if (before.empty() || after.empty()) continue;
        const auto between = [](const auto& from, const auto& to) {
            return Vec2{to.first - from.first, to.second - from.second};
        };
        const auto fit = [&](Vec2 shift) {
            return std::ranges::count_if(before, [&](const auto& place) {
                return after.contains({place.first + shift.x, place.second + shift.y});
            });
        };
        const std::array tried{Vec2{}, between(*before.begin(), *after.begin()),
                               between(*before.rbegin(), *after.rbegin())};
        shifts[room] = *std::ranges::max_element(tried, {}, fit);
    }
    return shifts;
}

/// For each of `earlier`, the one of `later` that stands for it.
std::vector<std::optional<std::size_t>> match(const std::vector<Landmark>& earlier,
                                              const std::vector<Landmark>& later) {
    std::vector<std::optional<std::size_t>> matches(earlier.size());
    std::vector<bool> taken(later.size());
    Shifts shifts = shifts_between(earlier, later);
    struct Way {
        bool by_place;
        bool by_name;
    };
    // What has not changed is paired first, so that it is not mistaken for its like that has.
    for (const Way way : {Way{true, true}, Way{true, false}, Way{false, true}}) {
        const auto key = [way](const Landmark& mark, Vec2 shift) {
            const Vec2 at = way.by_place && is_takeable(mark.role) ? mark.at + shift : Vec2{};
            return std::tuple{std::string_view{mark.room}, mark.role,
                              way.by_name ? std::string_view{mark.name} : "", at.x, at.y};
        };
        std::multimap<decltype(key(Landmark{}, {})), std::size_t> free;
        for (std::size_t index = 0; index < later.size(); ++index) {
            if (!taken[index]) free.emplace(key(later[index], {}), index);
        }
        for (std::size_t index = 0; index < earlier.size(); ++index) {
            const auto [found, end] =
                free.equal_range(key(earlier[index], shifts[earlier[index].room]));
            if (matches[index] || found == end) continue;
            matches[index] = found->second;
            taken[found->second] = true;
            free.erase(found);
        }
    }
    return matches;
}

/// A trap is entered at whichever of its places a survey comes to first. If the level has moved,
/// so has what the trap cuts off.
bool is_same_trap(const SoftLock& before, const SoftLock& now) {
    const Box area = now.area.grown(1);
    if (!now.room.empty())
        return before.room == now.room &&
               area.contains(before.at - before.room_corner + now.room_corner);
    return before.cut_off_role == now.cut_off_role &&
           (area.contains(before.at) ||
            area.contains(before.at + now.cut_off_at - before.cut_off_at));
}

/// The earlier survey went everywhere that all but the last gain led to, and did not get here. A
/// run that holds anything else may only be taking the gains in another order.
bool is_early(const std::vector<std::string>& before, const std::vector<std::string>& now) {
    return !before.empty() && std::ranges::all_of(now, [&](const std::string& gain) {
        return std::count(before.begin(), before.end() - 1, gain) > 0;
    });
}

}  // namespace

ReachChanges changes_between(const Solution& earlier, const Solution& later) {
    ReachChanges changes;
    const auto matches = match(earlier.landmarks, later.landmarks);
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const std::optional<std::size_t> counterpart = matches[index];
        if (!counterpart) {
            changes.removed.push_back(index);
            continue;
        }
        const Landmark& before = earlier.landmarks[index];
        const Landmark& now = later.landmarks[*counterpart];
        if (before.role == Role::door && before.reached && earlier.goal != later.goal) {
            changes.lost.push_back(*counterpart);
        } else if (before.reached != now.reached) {
            (before.reached ? changes.lost : changes.opened).push_back(*counterpart);
        } else if (now.reached && earlier.surveyed && is_early(before.held, now.held)) {
            std::vector<std::string> without = before.held;
            for (const std::string& gain : now.held) std::erase(without, gain);
            changes.breaks.push_back({*counterpart, std::move(without)});
        }
    }
    // A lock that nobody looked for may have been there all along.
    const bool was_unseen =
        earlier.verdict == Verdict::solved && earlier.soft_lock_search == Coverage::none;
    for (std::size_t index = 0; index < later.soft_locks.size() && !was_unseen; ++index) {
        if (std::ranges::none_of(earlier.soft_locks, [&](const SoftLock& before) {
                return is_same_trap(before, later.soft_locks[index]);
            }))
            changes.new_soft_locks.push_back(index);
    }
    changes.has_shortcut = earlier.verdict == Verdict::solved && later.verdict == Verdict::solved &&
                           earlier.goal == later.goal &&
                           2 * later.route.size() < earlier.route.size();
    return changes;
}

}  // namespace footwork
