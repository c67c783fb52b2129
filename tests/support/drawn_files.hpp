#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

// Levels that are drawn in text, written as Tiled and LDtk save them.
namespace footwork::drawn_files {

struct Object {
    std::string type;
    std::map<std::string, std::string> properties;
};

/// In its rows '#' is solid, '^' a trap and '.' empty. Any other letter is an object: one of
/// `legend`, or '@' the spawn, 'D' a door, 'o' an orb, '$' a pickup, 'C' a checkpoint, 'k' a key
/// and 'G' its gate.
struct Map {
    std::string name;
    std::vector<std::string> rows;
    std::map<char, Object> legend;
    /// In cells, with y down.
    int x = 0;
    int y = 0;
    std::string ground = "solid";

    [[nodiscard]] std::string size(const char* across, const char* down, int scale) const {
        return across + std::to_string(scale * rows[0].size()) + down +
               std::to_string(scale * rows.size());
    }
    [[nodiscard]] std::string cells(char wanted) const {
        std::string list;
        for (const std::string& row : rows) {
            for (const char cell : row)
                list.append(list.empty() ? "" : ",").append(cell == wanted ? "1" : "0");
        }
        return list;
    }
    /// Calls `visit(object, x, y)` with the pixels of its corner.
    template <class Visit>
    void for_each_object(const Visit& visit) const {
        std::map<char, Object> all = legend;
        all.insert({{'@', {"spawn"}},
                    {'D', {"door"}},
                    {'o', {"orb"}},
                    {'$', {"pickup"}},
                    {'C', {"checkpoint"}},
                    {'k', {"pickup", {{"grants", "key"}}}},
                    {'G', {"gate", {{"needs", "key"}}}}});
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < rows[row].size(); ++column) {
                if (const auto found = all.find(rows[row][column]); found != all.end())
                    visit(found->second, std::to_string(16 * column), std::to_string(16 * row));
            }
        }
    }
};

/// Its tileset has no picture, but is in the map, unless `tileset` names a file.
inline std::string tmx(const Map& map, const std::string& tileset = "") {
    const std::string size = map.size(R"( width=")", R"(" height=")", 1) + '"';
    std::string text = "<map" + size + R"( tilewidth="16" tileheight="16"><tileset firstgid="1" )";
    text += tileset.empty() ? R"(tilewidth="16" tileheight="16"/>)"
                            : R"(source=")" + tileset + R"("/>)";
    for (const auto& [name, cell] : {std::pair{map.ground, '#'}, {"hazard", '^'}}) {
        text.append(R"(<layer name=")").append(name).append("\"").append(size);
        text.append(R"(><data encoding="csv">)").append(map.cells(cell)).append("</data></layer>");
    }
    text += R"(<objectgroup name="things">)";
    map.for_each_object([&](const Object& object, const std::string& x, const std::string& y) {
        text += R"(<object type=")" + object.type + R"(" x=")" + x + R"(" y=")" + y +
                R"(" width="16" height="16"><properties>)";
        for (const auto& [name, value] : object.properties)
            text.append(R"(<property name=")")
                .append(name)
                .append(R"(" value=")")
                .append(value)
                .append(R"("/>)");
        text += "</properties></object>";
    });
    return text + "</objectgroup></map>";
}

/// It lists each map as NAME.tmx.
inline std::string tiled_world(const std::vector<Map>& maps) {
    std::string list;
    for (const Map& map : maps) {
        list.append(list.empty() ? "" : ",")
            .append(R"({"fileName":")" + map.name + R"(.tmx","x":)");
        list += std::to_string(16 * map.x) + R"(,"y":)" + std::to_string(16 * map.y) + "}";
    }
    return R"({"type":"world","maps":[)" + list + "]}";
}

inline std::string ldtk_level(const Map& map) {
    std::string entities;
    map.for_each_object([&](const Object& object, const std::string& x, const std::string& y) {
        std::string fields;
        for (const auto& [name, value] : object.properties) {
            fields.append(fields.empty() ? "" : ",").append(R"({"__identifier":")").append(name);
            fields.append(R"(","__value":")").append(value).append(R"("})");
        }
        entities += (entities.empty() ? "" : ",") + (R"({"__identifier":")" + object.type) +
                    R"(","px":[)" + x + "," + y + R"(],"fieldInstances":[)" + fields + "]}";
    });
    const auto grid = [&](const std::string& name, char cell) {
        return R"(,{"__identifier":")" + name + R"(","__type":"IntGrid","__gridSize":16)" +
               map.size(R"(,"__cWid":)", R"(,"__cHei":)", 1) + R"(,"intGridCsv":[)" +
               map.cells(cell) + "]}";
    };
    return R"({"identifier":")" + map.name + map.size(R"(","pxWid":)", R"(,"pxHei":)", 16) +
           R"(,"worldX":)" + std::to_string(16 * map.x) + R"(,"worldY":)" +
           std::to_string(16 * map.y) +
           R"(,"layerInstances":[{"__identifier":"things","__type":"Entities","__gridSize":16,"entityInstances":[)" +
           entities + "]}" + grid(map.ground, '#') + grid("hazard", '^') + "]}";
}

/// The members that a project, or one of its worlds, has for its levels.
inline std::string ldtk_levels(const std::vector<Map>& maps, const std::string& layout) {
    std::string list;
    for (const Map& map : maps) list += (list.empty() ? "" : ",") + ldtk_level(map);
    return R"("worldLayout":")" + layout + R"(","levels":[)" + list + "]";
}

inline std::string ldtk(const std::vector<Map>& maps,
                        const std::string& layout = "LinearHorizontal") {
    return R"({"defs":{},)" + ldtk_levels(maps, layout) + "}";
}

/// One row between a floor and a roof.
inline Map corridor(std::string name, const std::string& row, std::map<char, Object> legend = {},
                    int x = 0) {
    const std::string wall(row.size(), '#');
    return {std::move(name), {wall, row, wall}, std::move(legend), x};
}

}  // namespace footwork::drawn_files
