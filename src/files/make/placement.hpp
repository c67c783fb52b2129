#pragma once

#include <vector>

#include "files/roles/verdict.hpp"

namespace footwork::files {

/// Takes a document's pixels to a level's tiles.
struct Placement {
    /// The level's bottom-left corner.
    Point origin;
    double tiles_per_pixel = 1;
    /// Where that corner goes, in tiles.
    Point offset;

    [[nodiscard]] Point size(Point pixels) const { return pixels * tiles_per_pixel; }
    [[nodiscard]] Point vector(Point pixels) const { return size({pixels.x, -pixels.y}); }
    [[nodiscard]] Point point(Point pixels) const { return vector(pixels - origin) + offset; }
    /// Both refuse what lies past `coordinate_limit`.
    [[nodiscard]] Vec2 place(Point pixels) const;
    [[nodiscard]] Box box(const doc::Rect& area) const {
        return Box::around(place(area.corner), place(area.end()));
    }
};

/// Where a cell's tile is drawn, which for a large tile is more than the cell.
[[nodiscard]] doc::Rect picture_of(const doc::Layer& layer, const ArtCell& cell,
                                   const doc::Tile& tile);

/// The shapes of one of a part's cells, in the level's pixels: its hitbox, or else its tile's own,
/// or else its picture's outline.
[[nodiscard]] std::vector<doc::Outline> shapes_of(const Part& part, const ArtCell& cell);

/// The same for an object, which has an outline of its own.
[[nodiscard]] std::vector<doc::Outline> shapes_of(const Part& part);

[[nodiscard]] doc::Rect bounds_of(const std::vector<doc::Outline>& shapes);

[[nodiscard]] Material material_of(const Part& part, const Properties& properties);

}  // namespace footwork::files
