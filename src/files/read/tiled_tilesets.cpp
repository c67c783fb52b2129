#include "files/read/tiled_tilesets.hpp"

#include <algorithm>
#include <cmath>

#include "files/limits.hpp"
#include "files/read/tiled_parts.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files::tiled {
namespace {

/// A sheet with no more tiles than this is taken to show one thing, which its name may tell.
constexpr int most_frames_of_one_thing = 12;

/// What is written on a tile's only shape, or alike on each, is said of the tile.
void gather_shape_marks(doc::Tile& tile) {
    std::vector<doc::Marks>& marks = tile.shape_marks;
    if (marks.empty() || std::ranges::count(marks, marks[0]) != std::ssize(marks)) return;
    const doc::Marks shared = std::move(marks[0]);
    marks.clear();
    if (tile.marks.type.empty()) tile.marks.type = shared.type;
    for (const std::string& word : {shared.type, shared.name}) {
        if (!word.empty() && word != tile.marks.type) tile.marks.tags.push_back(word);
    }
    tile.marks.properties.values.insert(shared.properties.values.begin(),
                                        shared.properties.values.end());
}

}  // namespace

Tileset::Tileset(Reader& reader, const Project& project, Node node, std::filesystem::path file,
                 Point cell_size)
    : reader_(reader),
      project_(project),
      node_(node),
      file_(std::move(file)),
      cell_size_(cell_size) {
    if (!node["tiles"].is_table()) {
        for (const Node tile : node["tiles"].items()) entries_[tile["id"].whole()] = tile;
        return;
    }
    // Old JSON has a table by number.
    for (const auto& [key, tile] : node["tiles"].members()) {
        const double id = parse_number(key).value_or(-1);
        if (id >= 0 && id <= limits::magnitude) entries_[static_cast<int>(id)] = tile;
    }
}

Node Tileset::entry(int id) const {
    const auto found = entries_.find(id);
    return found != entries_.end() ? found->second : Node{};
}

void Tileset::cut_from_sheet(ArtTile& art, int id) {
    art.image = reader_.add_image(written_path(file_, node_["image"].text()),
                                  node_["transparentcolor"].colour());
    art.source_size = {1.0 * node_["tilewidth"].size(), 1.0 * node_["tileheight"].size()};
    const double margin = node_["margin"].number();
    const double spacing = std::max(0.0, node_["spacing"].number());
    const Point pitch = art.source_size + Point{spacing, spacing};
    double columns = node_["columns"].whole();
    if (columns <= 0) {
        const Point sheet =
            reader_.image_size(*art.image, node_.point("imagewidth", "imageheight"));
        columns = std::max(1.0, std::floor((sheet.x - margin + spacing) / pitch.x));
    }
    art.source_corner = {margin + std::fmod(id, columns) * pitch.x,
                         margin + std::floor(id / columns) * pitch.y};
}

ArtTile Tileset::art_of(int id) {
    ArtTile art{.source_size = cell_size_};
    if (const Node own = entry(id); !own["image"].text().empty()) {
        art.image = reader_.add_image(written_path(file_, own["image"].text()),
                                      own["transparentcolor"].colour());
        const Point whole = reader_.image_size(*art.image, own.point("imagewidth", "imageheight"));
        art.source_corner = own.point("x", "y");
        art.source_size = own.point("width", "height", whole);
        if (art.source_size.x <= 0 || art.source_size.y <= 0) art.source_size = cell_size_;
    } else if (!node_["image"].text().empty()) {
        cut_from_sheet(art, id);
    } else if (node_) {
        reader_.warn(file_,
                     "tileset " + in_quotes(node_["name"].text()) +
                         " has no image file for some tiles; placeholders are drawn instead");
    }
    const Point room = node_["tilerendersize"].text() == "grid" ? cell_size_ : art.source_size;
    const doc::Rect picture = drawn_in({{0, -room.y}, room}, art.source_size);
    art.size = picture.size;
    art.offset = picture.at({0, 1});
    return art;
}

doc::Rect Tileset::drawn_in(const doc::Rect& room, Point source_size) const {
    Point size = room.size;
    if (node_["fillmode"].text() == "preserve-aspect-fit")
        size = source_size * std::min(size.x / source_size.x, size.y / source_size.y);
    const Point offset = node_["tileoffset"].point("x", "y");
    const Point shift{offset.x * size.x / source_size.x, offset.y * size.y / source_size.y};
    return {room.corner + (room.size - size) * 0.5 + shift, size};
}

doc::Tile Tileset::describe(int id) {
    const Node own = entry(id);
    doc::Tile tile{.marks = {.type = class_of(own).text()},
                   .owner = node_["name"].text(file_.stem().string()),
                   .id = id,
                   .number = first_gid + id,
                   .art = art_of(id)};
    read_properties(project_, node_["tileproperties"][std::to_string(id)], tile.marks.properties);
    read_properties(project_, own["properties"], tile.marks.properties);
    project_.add_defaults(tile.marks);
    if (own["image"]) {
        tile.picture_name = written_path({}, own["image"].text()).stem().string();
    } else if (node_["tilecount"].whole(most_frames_of_one_thing + 1) <= most_frames_of_one_thing) {
        tile.picture_name = tile.owner;
    }
    for (const Node object : own["objectgroup"]["objects"].items()) {
        reader_.count_object();
        doc::Outline shape = ObjectView{object}.outline();
        for (Point& point : shape.points) {
            point = {point.x / tile.art.source_size.x, point.y / tile.art.source_size.y};
        }
        if (shape.form == doc::Outline::Form::point) continue;
        tile.shapes.push_back(std::move(shape));
        doc::Marks& marks = tile.shape_marks.emplace_back(
            doc::Marks{object["name"].text(), class_of(object).text()});
        read_properties(project_, object["properties"], marks.properties);
        project_.add_defaults(marks);
        reader_.count_detail(bulk(marks));
    }
    gather_shape_marks(tile);
    return tile;
}

std::uint32_t Tileset::tile(int id) {
    if (const auto found = made_.find(id); found != made_.end()) return found->second;
    return made_[id] = within_file(file_.string(), [&] {
               return within(
                   "tileset " + in_quotes(node_["name"].text()) + ", tile " + std::to_string(id),
                   [&] {
                       doc::Tile tile = describe(id);
                       // A frame is only a picture, so animations that name each other form no
                       // cycle.
                       for (const Node frame : entry(id)["animation"].items()) {
                           tile.art.frames.push_back(
                               {reader_.add_tile({.art = art_of(frame["tileid"].whole())}),
                                std::max(0, frame["duration"].whole())});
                       }
                       return reader_.add_tile(std::move(tile));
                   });
           });
}

Point Tileset::anchor() const {
    const std::string name = node_["objectalignment"].text("unspecified");
    if (name == "unspecified") return {0, 1};
    return {name.ends_with("left") ? 0 : (name.ends_with("right") ? 1 : 0.5),
            name.starts_with("top") ? 0 : (name.starts_with("bottom") ? 1 : 0.5)};
}

}  // namespace footwork::files::tiled
