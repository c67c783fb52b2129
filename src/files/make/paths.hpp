#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "files/make/making.hpp"
#include "files/roles/clues.hpp"

namespace footwork::files {

/// Finds where things go, from point fields, references, lines and properties.
class PathFinder {
public:
    explicit PathFinder(const Making& making);

    /// Gives `thing`, which was made from `part` and covers `area`, its path.
    void lay(const Part& part, const doc::Rect& area, Thing& thing) const;

private:
    /// In the level's pixels.
    using Stops = std::vector<Point>;

    [[nodiscard]] std::vector<const Part*> targets_of(const Part& part,
                                                      const Properties& properties) const;
    [[nodiscard]] Stops follow(const Part& part, const doc::Rect& area, Thing& thing) const;
    [[nodiscard]] const Part* line_from(const doc::Rect& area) const;

    const Making& making_;
    std::map<std::string_view, const Part*> by_id_;
    std::map<std::string_view, const Part*> by_name_;
    /// Lines that have no role, by the x of each of their ends.
    std::multimap<double, std::pair<double, const Part*>> line_ends_;
};

/// A length or speed in tiles. Authors who wrote for another engine give theirs in pixels, which
/// shows in their size.
[[nodiscard]] double in_tiles(double value, const Part& part, const Placement& placement);

}  // namespace footwork::files
