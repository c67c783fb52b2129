#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <footwork/files/level_file.hpp>

#include "files/notes.hpp"

/// A level file as its author made it, whatever the editor, before anything is guessed. Lengths
/// are in pixels, with y down.
namespace footwork::files::doc {

struct Rect {
    Point corner;
    Point size;

    [[nodiscard]] static Rect around(const std::vector<Point>& points);
    [[nodiscard]] Point end() const { return corner + size; }
    /// The point a fraction of the way across and down.
    [[nodiscard]] Point at(Point fraction) const {
        return corner + Point{size.x * fraction.x, size.y * fraction.y};
    }
    [[nodiscard]] Corners corners() const { return {at({0, 1}), end(), at({1, 0}), corner}; }
    [[nodiscard]] std::vector<Point> outline() const;
    [[nodiscard]] bool overlaps(const Rect& other) const;
};

/// All that an author can write on a layer, a tile or an object.
struct Marks {
    std::string name;
    /// Its class.
    std::string type;
    /// Enum and entity tags; for a layer, the groups that it is in, the innermost first.
    std::vector<std::string> tags;
    Properties properties;

    friend bool operator==(const Marks& a, const Marks& b) {
        return a.name == b.name && a.type == b.type && a.tags == b.tags &&
               a.properties.values == b.properties.values;
    }
};

struct Outline {
    enum class Form : std::uint8_t { point, line, area };

    Form form = Form::point;
    std::vector<Point> points;
};

/// A tile of a tileset, or an IntGrid value.
struct Tile {
    Marks marks;
    bool is_value = false;
    /// Its tileset, or the layer that defines the value.
    std::string owner;
    /// Its number there.
    int id = 0;
    /// Its number in a Tiled map's data; otherwise as `id`.
    int number = 0;
    /// The name of its picture, if that shows this one thing.
    std::string picture_name;
    /// Frames are indices in `Document::tiles`.
    ArtTile art;
    /// Its own collision shapes, in fractions of its picture.
    std::vector<Outline> shapes;
    /// One for each of those, if they are not all marked alike. If they are, `marks` has theirs.
    std::vector<Marks> shape_marks;
};

/// A reference from one of an object's fields to another object.
struct Link {
    std::string field;
    /// `Object::id`.
    std::string object;
    /// `Level::id`. Empty for the same level.
    std::string level;
};

/// A place that one of an object's point fields names, relative to where the object is.
struct Stop {
    std::string field;
    Point step;
};

/// A part of an image, and where it is drawn.
struct Piece {
    Rect source;
    Rect area;
};

struct Object {
    Marks marks;
    std::string id;
    /// Relative to its layer's offset, as are `pictures`.
    Outline outline;
    /// Index in `Document::tiles`.
    std::optional<std::uint32_t> tile;
    /// Where that tile is drawn.
    std::vector<Corners> pictures;
    /// What is drawn instead, if the tile is cropped or repeated to fit there.
    std::vector<Piece> pieces;
    Flips flips;
    /// Zero if it is hidden.
    std::uint8_t alpha = 255;
    /// What it says, if it is a text.
    std::optional<std::string> text;
    /// Objects of a layer are drawn in order of this, and then as listed.
    double depth = 0;
    std::vector<Link> links;
    std::vector<Stop> route;

    [[nodiscard]] Rect bounds() const { return Rect::around(outline.points); }
};

struct Layer {
    enum class Holds : std::uint8_t { tiles, values, objects, image };

    Marks marks;
    Holds holds = Holds::tiles;
    /// Tiles that only dress the values of another layer.
    bool is_automatic = false;
    bool visible = true;
    Point offset;
    Point parallax{1, 1};
    Colour tint{255, 255, 255};
    Point cell_size;
    Point repeat;
    /// Whether its repeats end at the level's edges.
    bool is_clipped = false;
    /// Only its pictures are scaled, from the level's pixel (0, 0), and then shifted.
    double art_scale = 1;
    Point art_shift;
    /// Rows count downward, and tiles are indices in `Document::tiles`. Sorted by row and column.
    std::vector<ArtCell> cells;
    /// An image layer has its image here.
    std::vector<Object> objects;

    void sort_cells();
    /// The lowest tile in a cell, or null.
    [[nodiscard]] const ArtCell* cell_at(int column, int row) const;
    /// Whether a cell is filled, and the one above it is not.
    [[nodiscard]] bool is_top(int column, int row) const {
        return cell_at(column, row) != nullptr && cell_at(column, row - 1) == nullptr;
    }
    /// The column and row in which a place lies.
    [[nodiscard]] std::pair<int, int> cell_of(Point place) const;
    [[nodiscard]] Rect area_of(const ArtCell& cell) const {
        return {offset + Point{cell.column * cell_size.x, cell.row * cell_size.y}, cell_size};
    }
    [[nodiscard]] Rect area_of(const Object& object) const {
        const Rect bounds = object.bounds();
        return {bounds.corner + offset, bounds.size};
    }
};

/// Where a level lies among the others of its project.
struct WorldPlace {
    enum class Layout : std::uint8_t { alone, linear, connected };

    std::string world;
    Layout layout = Layout::alone;
    /// Of its pixel (0, 0), in a connected world.
    Point position;
    int depth = 0;
};

struct Level {
    std::string name;
    std::string id;
    /// Its own file, if that is not the document's.
    std::filesystem::path file;
    Rect area;
    LevelFigures figures;
    std::optional<Colour> background;
    Point parallax_origin;
    /// As in `ArtLayer`.
    bool is_drawn_upward = false;
    bool is_drawn_leftward = false;
    WorldPlace place;
    /// From back to front.
    std::vector<Layer> layers;
};

struct Document {
    std::filesystem::path file;
    std::vector<ArtImage> images;
    std::vector<Tile> tiles;
    std::vector<Level> levels;
    Notes notes;
    std::vector<std::filesystem::path> sources;

    /// Whether the tile has an image that can be drawn.
    [[nodiscard]] bool can_show(const Tile& tile) const {
        return tile.art.image && !images[*tile.art.image].missing;
    }
};

/// About how many bytes a copy takes, for `limits::detail_bytes`.
[[nodiscard]] std::size_t bulk(const Properties& properties);
[[nodiscard]] std::size_t bulk(const Marks& marks);
[[nodiscard]] std::size_t bulk(const Outline& outline);
[[nodiscard]] std::size_t bulk(const Tile& tile);

/// Images with equal keys are the same one.
[[nodiscard]] inline std::pair<std::filesystem::path, int> key_of(const ArtImage& image) {
    const std::optional<Colour>& key = image.colour_key;
    return {image.path, key ? key->red << 16 | key->green << 8 | key->blue : -1};
}

/// Reads a Tiled map or world, or an LDtk project. Throws `Refusal`.
[[nodiscard]] Document read_document(const std::filesystem::path& path);

}  // namespace footwork::files::doc
