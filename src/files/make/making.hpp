#pragma once

#include <algorithm>
#include <map>
#include <utility>

#include "files/limits.hpp"
#include "files/make/placement.hpp"
#include "files/refusal.hpp"

// The steps that turn one level of a document into a `LoadedLevel`. All may throw `Refusal`.
namespace footwork::files {

class TerrainBuilder;

/// What the levels of one file may take together.
struct Allowances {
    Allowance things{limits::objects, "things in all levels"};
    Allowance crates{limits::crates, "crates in all levels"};
    Allowance detail{limits::detail_bytes, limits::detail_name};
    Allowance free_corners{limits::free_corners, "corners of shapes off the grid"};
    Allowance steps{limits::building_steps,
                    "steps to build; use fewer overlapping shapes, or simpler ones"};

    /// Whatever covers `box` is looked at from each tile there.
    void cover(const Box& box) {
        steps.spend(
            std::min(std::size_t{1} * box.width().floor() * box.height().floor(), limits::area) /
            8);
    }
};

/// What each step works from.
struct Making {
    const doc::Document& document;
    const LevelCast& cast;
    Placement placement;
    Allowances& allowed;
    /// Whether anything in the file grants the flag "key".
    bool has_key = false;
};

/// Index in `Level::things`, by a layer and the index of one of its cells or objects.
using ThingIndex = std::map<std::pair<const doc::Layer*, std::size_t>, std::uint32_t>;

/// Whether a part becomes shapes of the terrain, rather than a thing or nothing.
[[nodiscard]] bool is_terrain(const Part& part);

/// Those that it plays with: lengths are in tiles, and what its name implies is filled in.
[[nodiscard]] Properties settled_properties(const Part& part, const Making& making);
[[nodiscard]] bool grants_a_key(const Part& part);

/// `grid` is the area of the builder's cells.
void add_terrain(const Making& making, TerrainBuilder& builder, const Box& grid);
[[nodiscard]] ThingIndex make_things(const Making& making, Level& level);
[[nodiscard]] LevelArt make_art(const Making& making, const ThingIndex& things);

}  // namespace footwork::files
