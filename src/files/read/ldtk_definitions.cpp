#include "files/read/ldtk_definitions.hpp"

#include <algorithm>
#include <cmath>

#include "files/limits.hpp"
#include "files/text.hpp"

namespace footwork::files::ldtk {

Definitions::Definitions(Reader& reader, Node defs, std::filesystem::path project)
    : reader_(reader), project_(std::move(project)) {
    for (const std::string_view kind : {"layers", "entities", "tilesets"}) {
        for (const Node node : defs[kind].items()) by_uid_[node["uid"].whole()] = node;
    }
    for (const Node tileset : defs["tilesets"].items()) {
        const auto tags_of = [&](Node id) -> auto& {
            return tags_[{tileset["uid"].whole(), id.whole()}];
        };
        for (const Node tag : tileset["enumTags"].items()) {
            for (const Node id : tag["tileIds"].items())
                tags_of(id).push_back(tag["enumValueId"].text());
        }
        for (const Node custom : tileset["customData"].items()) {
            // Custom data is free text; only a bare name can be taken as a tag.
            const std::string data{trimmed(custom["data"].text())};
            if (data.find_first_of("{:=\n") == data.npos) tags_of(custom["tileId"]).push_back(data);
        }
    }
}

Node Definitions::find(Node uid) const {
    const auto found = by_uid_.find(uid.whole(-1));
    return found != by_uid_.end() ? found->second : Node{};
}

std::uint32_t Definitions::value(Node layer, std::uint32_t number) {
    const auto [known, is_new] = values_.try_emplace({layer["layerDefUid"].whole(), number});
    if (!is_new) return known->second;
    const int id = static_cast<int>(number);
    const double grid = layer["__gridSize"].size();
    doc::Tile tile;
    tile.is_value = true;
    tile.owner = layer["__identifier"].text();
    tile.id = tile.number = id;
    tile.art.size = {grid, grid};
    const Node definition = find(layer["layerDefUid"]);
    int position = 0;
    for (const Node entry : definition["intGridValues"].items()) {
        reader_.count_detail(8);
        // Old files number values by their position.
        if (entry["value"].whole(++position) != id) continue;
        tile.marks.name = entry["identifier"].text();
        for (const Node group : definition["intGridValuesGroups"].items()) {
            reader_.count_detail(8);
            if (group["uid"].whole() == entry["groupUid"].whole() && group["identifier"]) {
                tile.marks.tags.push_back(group["identifier"].text());
            }
        }
    }
    return known->second = reader_.add_tile(std::move(tile));
}

void Definitions::add_marks(doc::Tile& tile, Node tileset) const {
    const double padding = tileset["padding"].number();
    const double pitch =
        std::max(1.0, tileset["tileGridSize"].number() + tileset["spacing"].number());
    const double columns =
        tileset["__cWid"].number(std::ceil((tileset["pxWid"].number() - 2 * padding) / pitch));
    const double id = std::floor((tile.art.source_corner.y - padding) / pitch) * columns +
                      std::floor((tile.art.source_corner.x - padding) / pitch);
    tile.owner = tileset["identifier"].text();
    tile.id = tile.number = static_cast<int>(std::clamp(id, 0.0, limits::magnitude));
    const auto tags = tags_.find({tileset["uid"].whole(), tile.id});
    if (tags != tags_.end()) tile.marks.tags = tags->second;
}

std::uint32_t Definitions::tile(Node tileset_uid, const doc::Rect& source, Point offset,
                                Node fallback_path) {
    const auto [known, is_new] =
        tiles_.try_emplace({tileset_uid.number(), source.corner.x, source.corner.y, source.size.x,
                            source.size.y, offset.x, offset.y});
    if (!is_new) return known->second;
    doc::Tile tile{.art = {std::nullopt, source.corner, source.size, source.size, offset}};
    const Node tileset = find(tileset_uid);
    if (tileset) add_marks(tile, tileset);
    // The editor's own icons have no path, and are not for use in games.
    const std::string path = tileset["relPath"].or_else(fallback_path).text();
    if (!path.empty()) tile.art.image = reader_.add_image(written_path(project_, path));
    return known->second = reader_.add_tile(std::move(tile));
}

}  // namespace footwork::files::ldtk
