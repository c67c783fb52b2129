#include <footwork/testing/ascii_level.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace footwork::testing {
namespace {

constexpr std::string_view blank = " \t\r";

std::vector<std::string_view> rows_of(std::string_view drawing) {
    std::vector<std::string_view> rows;
    std::size_t indent = std::string_view::npos;
    const char line_end = drawing.find('\n') != drawing.npos ? '\n' : '\r';
    while (!drawing.empty()) {
        std::string_view row = drawing.substr(0, drawing.find(line_end));
        drawing.remove_prefix(std::min(row.size() + 1, drawing.size()));
        row = row.substr(0, row.find_last_not_of(blank) + 1);
        indent = std::min(indent, row.find_first_not_of(blank));
        if (!row.empty() || !rows.empty()) rows.push_back(row);
    }
    while (!rows.empty() && rows.back().empty()) rows.pop_back();
    for (std::string_view& row : rows) row.remove_prefix(std::min(indent, row.size()));
    return rows;
}

/// Stands for a ladder with none above it.
constexpr char ladder_top = '\n';

std::map<char, TileKind> define_tiles(TileGrid& grid) {
    const Box cell = Box::of_cell(0, 0);
    const Shape ladder{.bounds = cell, .layers = layer::ladder};
    const auto block_of = [&](const Material& material) {
        return grid.define({{.bounds = cell, .material = material}});
    };
    return {
        {'.', TileKind::empty},
        {' ', TileKind::empty},
        {'#', TileKind::solid},
        {'-', TileKind::one_way},
        {'/', grid.define({Shape::convex(std::array<Vec2, 3>{{{0, 0}, {1, 0}, {1, 1}}})})},
        {'\\', grid.define({Shape::convex(std::array<Vec2, 3>{{{0, 0}, {1, 0}, {0, 1}}})})},
        {'T', grid.define({{.bounds = {0, 0.5, 1, 1}}})},
        {'I', block_of({.friction = 0.1, .tag = name_id("ice")})},
        {'<', block_of({.conveyor_speed = -3})},
        {'>', block_of({.conveyor_speed = 3})},
        {'H', grid.define({ladder})},
        {ladder_top, grid.define({ladder, {.bounds = cell, .one_way = true}})},
        {'~', grid.define({{.bounds = cell, .layers = layer::water}})},
        {'^', grid.define({{.bounds = {0.1, 0, 0.9, 0.5}, .layers = layer::hazard}})},
    };
}

std::optional<Thing> thing_for(char symbol, const Box& cell) {
    const Box point = Box::standing_at(cell.feet(), {});
    switch (symbol) {
        case '@': return Thing{Role::spawn, point};
        case '*': return Thing{Role::orb, point};
        case '$': return Thing{Role::pickup, point};
        case 'D': return Thing{Role::door, cell};
        case 'C': return Thing{Role::checkpoint, cell};
        case 'S': return Thing{Role::spring, point};
        case 'X': return Thing{Role::crate, cell};
        case 'F': return Thing{Role::falling_block, cell};
        case 'B': return Thing{Role::enemy, point, "boar"};
        case 'N': return Thing{Role::enemy, point, "snail"};
        case 'E': return Thing{Role::enemy, point, "bee"};
        case 'U': return Thing{Role::enemy, point, "hunter"};
        default: return std::nullopt;
    }
}

bool is_mark(char symbol) {
    return (symbol >= 'a' && symbol <= 'z') || (symbol >= '0' && symbol <= '9');
}

}  // namespace

Result<AsciiLevel> read_ascii_level(std::string_view drawing) {
    const std::vector<std::string_view> rows = rows_of(drawing);
    std::size_t widest = 0;
    for (const std::string_view row : rows) widest = std::max(widest, row.size());
    if (rows.empty() || std::max(widest, rows.size()) > coordinate_limit) {
        return Error{.message = "a drawing needs from 1 to " + std::to_string(coordinate_limit) +
                                " rows and columns"};
    }

    const int width = static_cast<int>(widest);
    const int height = static_cast<int>(rows.size());
    AsciiLevel read{
        {.name = "ascii", .bounds = {0, 0, width, height}, .terrain = TileWorld{width, height}}};
    TileGrid& grid = read.level.terrain.tiles();
    const std::map<char, TileKind> tiles = define_tiles(grid);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            char symbol = rows[row][column];
            const bool under_ladder =
                row > 0 && column < rows[row - 1].size() && rows[row - 1][column] == 'H';
            if (symbol == 'H' && !under_ladder) symbol = ladder_top;

            const int x = static_cast<int>(column);
            const int y = height - 1 - static_cast<int>(row);
            if (const auto tile = tiles.find(symbol); tile != tiles.end()) {
                grid.set(x, y, tile->second);
            } else if (auto thing = thing_for(symbol, Box::of_cell(x, y))) {
                read.level.things.push_back(*std::move(thing));
            } else if (is_mark(symbol)) {
                read.marks[symbol] = Box::of_cell(x, y);
            } else {
                return Error{
                    .place =
                        "row " + std::to_string(row + 1) + ", column " + std::to_string(column + 1),
                    .message = std::string{"'"} + symbol +
                               "' stands for nothing; see read_ascii_level for the symbols"};
            }
        }
    }
    return read;
}

}  // namespace footwork::testing
