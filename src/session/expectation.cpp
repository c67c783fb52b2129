#include "session/expectation.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <footwork/session/text.hpp>

namespace footwork::session {
namespace {

std::vector<std::string> level_names_of(const Baseline& old) {
    return old.rooms.empty() ? std::vector{old.name} : old.rooms;
}

class Matcher {
public:
    explicit Matcher(std::span<const OpenPart> parts)
        : parts_(parts), expected_(parts.size()), is_settled_(parts.size()) {
        for (std::size_t part = 0; part < parts.size(); ++part) {
            for (std::string& name : parts[part].level_names()) holders_[std::move(name)] = part;
            for (std::string& name : parts[part].marked_spawns()) spawns_.insert(std::move(name));
        }
    }

    /// The parts that now hold its levels, and that are played in the same game as its first.
    [[nodiscard]] std::vector<std::size_t> heirs_of(const Baseline& old) const {
        std::vector<std::size_t> heirs;
        for (const std::string& name : level_names_of(old)) {
            const auto found = holders_.find(name);
            if (found == holders_.end() || std::ranges::count(heirs, found->second) > 0) continue;
            if (heirs.empty() || parts_[found->second].game == parts_[heirs.front()].game)
                heirs.push_back(found->second);
        }
        return heirs;
    }

    void hand_down(const Baseline& old, const std::vector<std::size_t>& heirs) {
        for (const std::string& name : old.marked_spawns) {
            if (holders_.contains(name) && !spawns_.contains(name))
                expected_[holders_.at(name)].gone_spawns.push_back(name);
        }
        const std::size_t first = heirs.front();
        const bool is_same_shape = old.rooms.empty() == parts_[first].level().rooms.empty();
        if (heirs.size() == 1 && is_same_shape && !is_settled_[first]) {
            expected_[first].solution = old.solution;
            is_settled_[first] = true;
            return;
        }
        for (const std::size_t heir : heirs) {
            if (!is_settled_[heir]) add_share(old, heirs, heir);
        }
    }

    [[nodiscard]] std::vector<Expectation>& expected() { return expected_; }

private:
    /// For levels that have been joined, or a world that has been cut apart. No route is of use.
    void add_share(const Baseline& old, const std::vector<std::size_t>& heirs, std::size_t heir) {
        Solution& share = expected_[heir].solution;
        if (share.landmarks.empty())
            share.landmarks.push_back({.role = Role::door, .reached = true});
        // A level is reached only if those before it are won.
        const bool was_in_reach = share.landmarks.front().reached;
        share.landmarks.front().reached = was_in_reach && old.solution.verdict == Verdict::solved;
        share.goal = heir == heirs.back() ? old.solution.goal : Goal::Kind::door;

        const bool is_world = !parts_[heir].level().rooms.empty();
        if (old.rooms.empty())
            share.landmarks.push_back({.room = old.name, .reached = was_in_reach});
        for (const Landmark& mark : old.solution.landmarks) {
            if (mark.role == Role::door) continue;
            const std::string& room = old.rooms.empty() ? old.name : mark.room;
            const auto holder = holders_.find(room);
            const bool is_kept =
                holder != holders_.end() && std::ranges::count(heirs, holder->second) > 0;
            const bool is_this_level = is_kept && !is_world;
            if (heir != (is_kept ? holder->second : heirs.front()) ||
                (is_this_level && mark.role == Role::none))
                continue;
            share.landmarks.push_back({is_this_level ? "" : room, mark.role, mark.name, mark.at,
                                       was_in_reach && mark.reached});
        }
    }

    std::span<const OpenPart> parts_;
    std::vector<Expectation> expected_;
    /// Whether a part has a baseline that is all its own.
    std::vector<bool> is_settled_;
    /// By the name of a level.
    std::map<std::string, std::size_t> holders_;
    std::set<std::string> spawns_;
};

/// A map is named after its file, which is free to be renamed.
void follow_renaming(std::span<const OpenPart> parts, std::vector<Baseline>& baselines) {
    if (parts.size() != 1 || baselines.size() != 1 || !baselines[0].rooms.empty() ||
        parts[0].simulation.loaded().is_one_of_many)
        return;
    baselines[0].name = parts[0].level_names().front();
    for (std::string& level : baselines[0].marked_spawns) level = baselines[0].name;
}

}  // namespace

Result<std::vector<Expectation>> expectations_of(std::span<const OpenPart> parts,
                                                 std::vector<Baseline> baselines,
                                                 bool is_whole_file) {
    follow_renaming(parts, baselines);
    // A room that is taken alone is not the game that its world's baseline is of.
    if (parts.front().is_out_of_its_world)
        std::erase_if(baselines, [](const Baseline& old) { return !old.rooms.empty(); });
    Matcher matcher{parts};
    std::optional<std::size_t> latest;
    std::set<std::string> seen;
    for (const Baseline& old : baselines) {
        // Where two levels had one name, 0.1 reported the first of them twice.
        if (!seen.insert(level_names_of(old).front()).second) continue;
        const std::vector<std::size_t> heirs = matcher.heirs_of(old);
        if (!heirs.empty()) {
            matcher.hand_down(old, heirs);
            latest = heirs.back();
        } else if (is_whole_file) {
            std::ranges::copy(
                level_names_of(old),
                std::back_inserter(matcher.expected()[latest.value_or(0)].gone_levels));
        }
    }
    if (!latest)
        return Error{.message = "says nothing of " + in_quotes(parts.front().level().name)};
    return std::move(matcher.expected());
}

}  // namespace footwork::session
