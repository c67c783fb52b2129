#include <footwork/solve/changes.hpp>

#include <algorithm>
#include <map>
#include <tuple>

namespace footwork {
namespace {

/// For each of `earlier`, the one of `later` that stands for it.
std::vector<std::optional<std::size_t>> match(const std::vector<Landmark>& earlier,
                                              const std::vector<Landmark>& later) {
    std::vector<std::optional<std::size_t>> matches(earlier.size());
    std::vector<bool> taken(later.size());
    // What has not moved is paired first, so that it is not mistaken for its like that has.
    for (const bool by_place : {true, false}) {
        const auto key = [by_place](const Landmark& mark) {
            const Vec2 at = by_place ? mark.at : Vec2{};
            return std::tuple{std::string_view{mark.room}, mark.role, std::string_view{mark.name},
                              at.x, at.y};
        };
        std::multimap<decltype(key(Landmark{})), std::size_t> free;
        for (std::size_t index = 0; index < later.size(); ++index) {
            if (!taken[index]) free.emplace(key(later[index]), index);
        }
        for (std::size_t index = 0; index < earlier.size(); ++index) {
            const auto [found, end] = free.equal_range(key(earlier[index]));
            if (matches[index] || found == end) continue;
            matches[index] = found->second;
            taken[found->second] = true;
            free.erase(found);
        }
    }
    return matches;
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
        if (before.reached != now.reached) {
            (before.reached ? changes.lost : changes.opened).push_back(*counterpart);
        } else if (now.reached && earlier.surveyed && is_early(before.held, now.held)) {
            std::vector<std::string> without = before.held;
            for (const std::string& gain : now.held) std::erase(without, gain);
            changes.breaks.push_back({*counterpart, std::move(without)});
        }
    }
    return changes;
}

}  // namespace footwork
