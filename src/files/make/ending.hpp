#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "files/make/making.hpp"
#include "files/map_settings.hpp"

// The goals and edges that settings state. Each way out is a door that is not seen.
namespace footwork::files {

/// What was made of them in one level.
struct Ending {
    /// The settings whose goal took the place of the level's own exits, if any did.
    const LevelSettings* goal_from = nullptr;
    /// Whether some place in it is a way out: a door, an edge, or a goal that is a place.
    bool has_way_out = false;
    /// The things that are its exit edges.
    std::vector<std::pair<Side, std::size_t>> exit_edges;
};

/// How far inside its edge an exit reaches.
inline constexpr Fixed exit_depth = 1.0 / 16;

[[nodiscard]] Edges edges_of(const MapSettings& maps, std::size_t level);

/// In the level's tiles, for a place that `settings` states.
[[nodiscard]] Point stated_place(const LevelSettings& settings, Point written,
                                 const LoadedLevel& loaded);
/// For a message about such a place.
[[nodiscard]] std::string how_to_count(const LevelSettings& settings);

class EndingMaker {
public:
    EndingMaker(const MapSettings& maps, Notes& notes) : maps_(maps), notes_(notes) {}

    /// `leading_on` has the doors that lead into other levels, which stay.
    [[nodiscard]] Ending add(std::size_t index, const Making& making, const ThingIndex& things,
                             const std::set<std::size_t>& leading_on, LoadedLevel& loaded);
    /// Once every level has its own. A name in a goal must be of something in one of them.
    void finish();

private:
    [[nodiscard]] std::optional<Box> place_of(const LevelSettings& settings, const Making& making,
                                              const LoadedLevel& loaded);
    [[nodiscard]] std::vector<std::size_t> find_all(const LevelSettings& settings,
                                                    const Making& making, const ThingIndex& things,
                                                    const Level& level);

    const MapSettings& maps_;
    Notes& notes_;
    /// The settings whose goals name things, and the names that were found.
    std::vector<const LevelSettings*> goals_;
    std::set<std::pair<const LevelSettings*, std::string>> found_;
    /// What the pickups and enemies of the file are called.
    std::set<std::string> names_;
};

}  // namespace footwork::files
