#include <algorithm>
#include <cmath>

#include "files/limits.hpp"
#include "files/read/ldtk_definitions.hpp"
#include "files/read/ldtk_pictures.hpp"
#include "files/read/reader.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"
#include "files/tint.hpp"

namespace footwork::files {
namespace {

namespace fs = std::filesystem;
using Holds = doc::Layer::Holds;

doc::Rect rect_of(Node list) {
    const std::vector<Node> sides = list.items();
    if (sides.size() != 4) refuse("a rectangle must be a list of four numbers");
    return {{sides[0].number(), sides[1].number()}, {sides[2].number(), sides[3].number()}};
}

void read_field(doc::Object& object, Node field, Point own_cell, double grid) {
    const std::string name = field["__identifier"].text();
    const Node value = field["__value"];
    for (const Node item : value.is_list() ? value.items() : std::vector{value}) {
        if (!item) continue;
        if (!item.is_table()) {
            if (value.is_list()) add_to_list(object.marks.properties, name, item.text());
            if (!value.is_list()) set_property(object.marks.properties, name, item.plain());
        } else if (item["entityIid"]) {
            object.links.push_back(
                {snake_case(name), item["entityIid"].text(), item["levelIid"].text()});
        } else if (item["cx"]) {
            object.route.push_back({snake_case(name), (item.point("cx", "cy") - own_cell) * grid});
            check_limit(object.route.size(), limits::corners, "points in a path");
        }
    }
    // That a field exists is a clue, even when it holds no plain value.
    if (const std::string key = snake_case(name); key == "locked" || key.starts_with("patrol")) {
        object.marks.properties.values.try_emplace(key, false);
    }
}

class ProjectReader {
public:
    ProjectReader(Reader& reader, Node project, const fs::path& file)
        : reader_(reader),
          project_(project),
          file_(file),
          definitions_(reader, project["defs"], file) {}

    void read_world(Node world) {
        for (const Node stub : world["levels"].items()) {
            if (stub["layerInstances"] || !stub["externalRelPath"]) {
                read_level(stub, world);
                continue;
            }
            const fs::path path = written_path(file_, stub["externalRelPath"].text());
            const Node level = reader_.open_linked(path, "that level is left empty");
            within_file(path.string(), [&] { read_level(level.or_else(stub), world); });
            reader_.document.levels.back().file = path;
            if (path != file_.lexically_normal()) reader_.close(path);
        }
    }

    void read_level(Node node, Node world) {
        reader_.count_layer();
        doc::Level level{.name = node["identifier"].text(),
                         .id = node["iid"].or_else(node["uid"]).text()};
        within("level " + in_quotes(level.name), [&] {
            level.area.size = {1.0 * node["pxWid"].size(), 1.0 * node["pxHei"].size()};
            level.background = node["__bgColor"].or_else(project_["defaultLevelBgColor"]).colour();
            level.parallax_origin = level.area.at({0.5, 0.5});
            level.place = place_of(node, world);
            read_background(level, node);
            std::vector<Node> layers = node["layerInstances"].items();
            measure(level, layers);
            std::ranges::reverse(layers);
            for (const Node layer : layers) {
                within("layer " + in_quotes(layer["__identifier"].text()),
                       [&] { read_layer(level, layer); });
            }
        });
        reader_.document.levels.push_back(std::move(level));
    }

private:
    static doc::WorldPlace place_of(Node node, Node world) {
        using enum doc::WorldPlace::Layout;
        const std::string layout = world["worldLayout"].text();
        return {
            .world = world["identifier"].text(),
            .layout = layout.empty() ? alone : (layout.starts_with("Linear") ? linear : connected),
            .position = node.point("worldX", "worldY"),
            .depth = node["worldDepth"].whole()};
    }

    void measure(doc::Level& level, const std::vector<Node>& layers) const {
        auto first =
            std::ranges::find(layers, "IntGrid", [](Node layer) { return layer["__type"].text(); });
        if (first == layers.end()) first = layers.begin();
        const int grid = layers.empty() ? std::max(1, project_["defaultGridSize"].whole(16))
                                        : (*first)["__gridSize"].size();
        level.figures = {static_cast<int>(std::ceil(level.area.size.x / grid)),
                         static_cast<int>(std::ceil(level.area.size.y / grid)), grid, grid};
    }

    void read_background(doc::Level& level, Node node) {
        const Node place = node["__bgPos"];
        if (!place || node["bgRelPath"].text().empty()) return;
        const doc::Rect crop = rect_of(place["cropRect"]);
        const doc::Rect area{place["topLeftPx"].pair(),
                             crop.at(place["scale"].pair()) - crop.corner};
        const std::uint32_t image =
            reader_.add_image(written_path(file_, node["bgRelPath"].text()));
        doc::Layer& layer = level.layers.emplace_back();
        layer = {.marks = {.name = "Background image"}, .holds = Holds::image, .cell_size = {1, 1}};
        layer.objects.push_back(
            {.tile = reader_.add_tile({.art = {image, crop.corner, crop.size, area.size}}),
             .pictures = {area.corners()}});
        if (node["bgPos"].text() != "Repeat") return;
        layer.repeat = area.size;
        layer.is_clipped = true;
    }

    /// A layer that shrinks with its distance is at rest with the camera on the level's corner,
    /// and any other with the camera in the middle.
    static void read_parallax(doc::Layer& layer, Node definition, const doc::Level& level) {
        const double both = definition["parallaxFactor"].number();
        const Point factor = definition.point("parallaxFactorX", "parallaxFactorY", {both, both});
        layer.parallax = Point{1, 1} - factor;
        if (!definition["parallaxScaling"].is_on(true)) return;
        layer.art_scale = std::clamp(1 - factor.x, 0.01, 100.0);
        layer.art_shift = level.area.at(factor * 0.5);
    }

    void read_layer(doc::Level& level, Node node) {
        reader_.count_layer();
        const double grid = node["__gridSize"].size();
        const Node definition = definitions_.find(node["layerDefUid"]);
        const std::string type = node["__type"].text();
        doc::Layer layer{.marks = {.name = node["__identifier"].text()},
                         .visible = node["visible"].is_on(true),
                         .offset = node.point("__pxTotalOffsetX", "__pxTotalOffsetY",
                                              node.point("pxOffsetX", "pxOffsetY")),
                         .tint = plain_tint(node["__opacity"].alpha()),
                         .cell_size = {grid, grid}};
        read_parallax(layer, definition, level);
        if (type == "IntGrid") {
            level.layers.push_back(with_values(layer, node));
            level.figures.tiles += level.layers.back().cells.size();
        }
        if (type == "Entities") {
            layer.holds = Holds::objects;
            for (const Node entity : node["entityInstances"].items()) {
                within("entity " + in_quotes(entity["__identifier"].text()),
                       [&] { layer.objects.push_back(read_entity(entity, grid)); });
            }
            level.figures.objects += layer.objects.size();
        } else {
            layer.is_automatic = type != "Tiles";
            read_tiles(layer, node, definition);
        }
        if (type != "IntGrid" || !layer.cells.empty()) level.layers.push_back(std::move(layer));
    }

    doc::Layer with_values(doc::Layer layer, Node node) {
        layer.holds = Holds::values;
        const int width = node["__cWid"].size();
        const int height = node["__cHei"].size();
        reader_.count_cells(width, height);
        const auto add = [&](int index, std::uint32_t value) {
            if (value != 0)
                layer.cells.push_back(
                    {index % width, index / width, definitions_.value(node, value)});
        };
        if (!node["intGridCsv"]) {
            // Old files list only the cells that are set, and count values from zero.
            for (const Node cell : node["intGrid"].items())
                add(cell["coordId"].whole(), cell["v"].bits() + 1);
            layer.sort_cells();
            return layer;
        }
        const std::vector<std::uint32_t> values = node["intGridCsv"].all_bits();
        check_cell_count(values.size(), std::size_t{1} * width * height);
        for (int index = 0; index < width * height; ++index) add(index, values[index]);
        return layer;
    }

    void read_tiles(doc::Layer& layer, Node node, Node definition) {
        const Node uid = node["__tilesetDefUid"]
                             .or_else(definition["tilesetDefUid"])
                             .or_else(definition["autoTilesetDefUid"]);
        const double grid = layer.cell_size.x;
        const double size = definitions_.find(uid)["tileGridSize"].number(grid);
        const Point pivot = definition.point("tilePivotX", "tilePivotY") * (grid - size);
        for (const std::string_view list : {"autoLayerTiles", "gridTiles"}) {
            for (const Node tile : node[list].items()) {
                reader_.count_cells(1, 1);
                const Point place = tile["px"].pair();
                const Point cell{std::round(place.x / grid), std::round(place.y / grid)};
                const Point offset = place - cell * grid + pivot + Point{0, size - grid};
                const std::uint32_t flips = tile["f"].bits();
                layer.cells.push_back({static_cast<int>(cell.x),
                                       static_cast<int>(cell.y),
                                       definitions_.tile(uid, {tile["src"].pair(), {size, size}},
                                                         offset, node["__tilesetRelPath"]),
                                       {(flips & 1) != 0, (flips & 2) != 0},
                                       tile["a"].alpha()});
            }
        }
        layer.sort_cells();
    }

    doc::Object read_entity(Node node, double grid) {
        reader_.count_object();
        const Node definition = definitions_.find(node["defUid"]);
        const Point size =
            node.point("width", "height", definition.point("width", "height", {grid, grid}));
        const Point pivot =
            node["__pivot"] ? node["__pivot"].pair() : definition.point("pivotX", "pivotY");
        const Point place = node["px"].pair();
        const doc::Rect area{place - doc::Rect{{}, size}.at(pivot), size};
        doc::Object object{.marks = {.type = node["__identifier"].text()},
                           .id = node["iid"].text(),
                           .outline = {doc::Outline::Form::area, area.outline()}};
        for (const Node tag : node["__tags"].or_else(definition["tags"]).items()) {
            object.marks.tags.push_back(tag.text());
        }
        reader_.count_detail(bulk(object.marks));
        const Point cell = node["__grid"]
                               ? node["__grid"].pair()
                               : Point{std::floor(place.x / grid), std::floor(place.y / grid)};
        for (const Node field : node["fieldInstances"].items())
            read_field(object, field, cell, grid);
        if (const Node tile = node["__tile"]) {
            const doc::Rect source = tile["srcRect"]
                                         ? rect_of(tile["srcRect"])
                                         : doc::Rect{tile.point("x", "y"), tile.point("w", "h")};
            if (source.size.x < 1 || source.size.y < 1) return object;
            object.tile = definitions_.tile(tile["tilesetUid"], source);
            ldtk::draw_entity(reader_, object, definition, source, area, pivot);
        }
        return object;
    }

    Reader& reader_;
    Node project_;
    fs::path file_;
    ldtk::Definitions definitions_;
};

}  // namespace

void read_ldtk(Reader& reader, Node root) {
    const fs::path file = reader.document.file;
    if (!root["defs"]) {
        // LDtk keeps separate levels in a folder that is named after their project.
        std::error_code ignored;
        fs::path project = fs::absolute(file, ignored).lexically_normal().parent_path();
        project += ".ldtk";
        const Node found =
            reader.open_linked(project, "without the project, IntGrid values have no names");
        return ProjectReader{reader, found, project}.read_level(root, {});
    }
    ProjectReader project{reader, root, file};
    project.read_world(root);
    for (const Node world : root["worlds"].items()) project.read_world(world);
    if (reader.document.levels.empty()) refuse("has no levels");
}

}  // namespace footwork::files
