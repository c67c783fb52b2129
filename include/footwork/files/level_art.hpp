#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <footwork/core/debug_draw.hpp>
#include <footwork/core/point.hpp>

namespace footwork::files {

// A level's art, for any renderer. As in `Level`, lengths are in tiles, with y up from the
// bottom-left corner. Places in an image are in pixels, with y down from its top-left corner.
// Colours are not premultiplied. Most renderers need only `LevelArt::images`, `background` and
// `add_quads`.

/// The bottom-left, bottom-right, top-right and top-left corners of a picture, wherever turning
/// and mirroring have put them.
using Corners = std::array<Point, 4>;

struct ArtImage {
    /// `load_art_image` gives its pixels.
    std::filesystem::path path;
    /// Not there. The level's warnings already say so.
    bool missing = false;
    /// Pixels of this colour are to be made transparent.
    std::optional<Colour> colour_key;
};

/// A rectangle of an image, or a plain colour.
struct ArtTile {
    struct Frame {
        /// Index in `LevelArt::tiles`.
        std::uint32_t tile = 0;
        int milliseconds = 0;
    };

    /// Index in `LevelArt::images`. None for a plain colour.
    std::optional<std::uint32_t> image;
    Point source_corner;
    Point source_size;
    /// In a grid: its size, and how far it is from the bottom-left corner of its cell.
    Point size;
    Point offset;
    /// The plain colour, which also stands in for a missing image.
    Colour colour{255, 255, 255};
    /// If any, these are shown in turn instead.
    std::vector<Frame> frames;
};

/// The diagonal flip swaps the image's x and y, and comes before the other two.
struct Flips {
    bool x : 1 = false;
    bool y : 1 = false;
    bool diagonal : 1 = false;
};

/// A tile in a layer's grid.
struct ArtCell {
    /// Counted from the layer's `offset`, rows upward.
    std::int32_t column = 0;
    std::int32_t row = 0;
    /// Index in `LevelArt::tiles`.
    std::uint32_t tile = 0;
    Flips flips;
    std::uint8_t alpha = 255;
};

/// A tile or a whole image, placed freely.
struct ArtSprite {
    /// Index in `LevelArt::tiles`.
    std::uint32_t tile = 0;
    /// Relative to the layer's `offset`.
    Corners corners;
    Flips flips;
    std::uint8_t alpha = 255;
    /// Index in `Level::things` of what it shows, if anything.
    std::optional<std::uint32_t> thing;
};

struct ArtLayer {
    std::string name;
    Point offset;
    /// 1 moves with the level, 0 stays with the camera.
    Point parallax{1, 1};
    /// Its alpha is the layer's opacity.
    Colour tint{255, 255, 255};
    Point cell_size{1, 1};
    /// How far past its cell any tile reaches.
    double overhang = 0;
    /// Sorted by row from the top, then by column. A cell may hold several, the lowest first.
    std::vector<ArtCell> cells;
    /// Drawn in order, after the cells.
    std::vector<ArtSprite> sprites;
    /// On each axis where this is not zero, the sprites repeat at that distance without end.
    Point repeat;
    /// In a world, the room that it belongs to. It is shown while that is in view or, if it
    /// repeats unclipped or has parallax, while the view's centre is there.
    std::optional<Rect> room;
    /// Relative to `offset`. The sprites, which are then upright, are cut off at its edges.
    std::optional<Rect> clip;
    /// Where cells overlap, rows are drawn from the top and each row from the left, unless these
    /// say otherwise.
    bool is_drawn_upward = false;
    bool is_drawn_leftward = false;
};

/// What a camera sees.
struct ArtView {
    Point centre;
    Point size;
    /// The time, for animated tiles.
    double seconds = 0;
};

/// One thing to draw, with parallax, flips, turns, repeats and animation worked out.
struct ArtQuad {
    Corners corners;
    /// Index in `LevelArt::images`. None if the quad is to be filled with `fill`.
    std::optional<std::uint32_t> image;
    /// The place in the image of each corner.
    Corners source;
    /// Multiplies the image.
    Colour tint{255, 255, 255};
    /// For when there is no image, or it cannot be decoded. Already tinted.
    Colour fill{255, 255, 255};
    /// Index in `Level::things`. Leave the quad out while that thing is gone, and move it as far
    /// as the thing has moved. Such quads are given even when they start out of view.
    std::optional<std::uint32_t> thing;
};

struct LevelArt {
    std::optional<Colour> background;
    std::vector<ArtImage> images;
    std::vector<ArtTile> tiles;
    /// The visible ones, from back to front.
    std::vector<ArtLayer> layers;
    /// Characters go in front of this many layers, and behind the rest.
    std::size_t layers_behind = 0;
    /// With the camera's centre here, parallax moves no layer.
    Point parallax_origin;
    /// Image pixels a tile, for cameras that keep pixel art crisp.
    double pixels_per_tile = 16;
    /// False if the art leaves the ground unseen, so that the renderer should draw its shapes.
    bool shows_terrain = false;

    /// Appends what `view` shows of one of `layers`, from back to front. The time taken does not
    /// grow with the number of cells out of view.
    void add_quads(const ArtLayer& layer, const ArtView& view, std::vector<ArtQuad>& quads) const;
    /// Whether a sprite shows that one of `Level::things`. If not, the renderer should draw it.
    /// Looks at every sprite, so ask once.
    [[nodiscard]] bool shows(std::size_t thing) const;
};

}  // namespace footwork::files
