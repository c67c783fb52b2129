#include <array>
#include <limits>

#include <footwork/testing/ascii_level.hpp>

#include "c/level_world.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

constexpr int most_corners = 1024;
/// Leaves room for more fills of the library's own.
constexpr int first_defined_fill = 256;
constexpr int most_defined_fills = 65'000;

/// `first_row` is the lowest of the caller's numbers for rows.
FootworkLevel level_in(Level level, double pixels_per_tile, int y_down, int first_column = 0,
                       int first_row = 0) {
    const int rows = level.terrain.tiles().height();
    const Vec2 corner{-first_column, y_down != 0 ? first_row + rows : -first_row};
    return {.level = std::move(level),
            .units = {pixels_per_tile, y_down, corner},
            .first_column = first_column,
            .bottom_row = y_down != 0 ? first_row + rows - 1 : first_row};
}

Level empty_level(int width, int height) {
    return {.bounds = {0, 0, width, height}, .terrain = TileWorld{width, height}};
}

template <class Convert>
std::vector<Shape> given_pieces(const FootworkPoint* corners, std::size_t count,
                                const Shape& surface, const Convert& convert) {
    check_range(static_cast<double>(count), 2, most_corners, "count");
    std::vector<Vec2> outline;
    for (const FootworkPoint& corner : given_list(corners, count, "corners"))
        outline.push_back(convert(corner));
    std::vector<Shape> pieces = convex_pieces(outline);
    for (Shape& piece : pieces) {
        piece.layers = surface.layers;
        piece.one_way = surface.one_way;
        piece.material = surface.material;
    }
    return pieces;
}

std::vector<Shape> given_outline(const Units& units, const FootworkPoint* corners,
                                 std::size_t count, int fill, const FootworkMaterial* material) {
    return given_pieces(corners, count, given_surface(fill, material, units),
                        [&](FootworkPoint at) { return units.given_place(at.x, at.y); });
}

std::vector<Shape> shapes_of_built_in(int fill) {
    const auto whole = [](int one) {
        Shape shape = given_surface(one, nullptr, {});
        shape.bounds = Box::of_cell(0, 0);
        return shape;
    };
    switch (fill) {
        case FOOTWORK_FILL_EMPTY: return {};
        case FOOTWORK_FILL_SLOPE_UP_RIGHT:
            return {Shape::convex(std::array<Vec2, 3>{{{0, 0}, {1, 0}, {1, 1}}})};
        case FOOTWORK_FILL_SLOPE_UP_LEFT:
            return {Shape::convex(std::array<Vec2, 3>{{{0, 0}, {1, 0}, {0, 1}}})};
        case FOOTWORK_FILL_LADDER_TOP:
            return {whole(FOOTWORK_FILL_LADDER), whole(FOOTWORK_FILL_ONE_WAY)};
        default: return {whole(fill)};
    }
}

TileKind tile_kind_of(FootworkLevel& level, int fill) {
    const auto known = level.tile_kinds.find(fill);
    if (known != level.tile_kinds.end()) return known->second;
    check_range(fill, FOOTWORK_FILL_EMPTY, FOOTWORK_FILL_LADDER_TOP, "a tile's fill");
    return level.tile_kinds[fill] = level.level.terrain.tiles().define(shapes_of_built_in(fill));
}

/// A name that is no role is a kind of enemy or thing, which only a game's tuning can check.
Thing thing_named(std::string_view name) {
    const std::optional<Role> role = role_named(name);
    // A tuning may have a kind of enemy called "water".
    if (const auto advice = terrain_advice(name); advice && role)
        refuse(FOOTWORK_BAD_ARGUMENT, "'" + std::string{name} + "' is terrain; " + *advice);
    if (!role || role == Role::enemy)
        return {.role = Role::enemy, .kind = std::string{role ? "boar" : name}};
    return {.role = *role};
}

Thing& thing_in(FootworkLevel* level, std::size_t index) {
    std::vector<Thing>& things = to_change(level, "level").level.things;
    check_index(index, things.size(), "thing");
    return things[index];
}

void set_property(Thing& thing, const char* key, Properties::Value value) {
    thing.properties.values.insert_or_assign(std::string{given_text(key, "key")}, std::move(value));
}

void put_solid(FootworkLevel* level, SolidId id, double x, double y, bool carries) {
    FootworkLevel& own = to_change(level, "level");
    own.solids.move(id, own.units.given_vector(x, y, coordinate_limit), carries);
}

}  // namespace

std::optional<std::string> c::terrain_advice(std::string_view name) {
    const std::string call = "use footwork_level_add_shape with FOOTWORK_FILL_";
    if (name == "solid") return call + "SOLID";
    if (name == "one_way") return call + "ONE_WAY";
    if (name == "ladder") return call + "LADDER";
    if (name == "water") return call + "WATER";
    if (name != "zone") return std::nullopt;
    return "for water, " + call + "WATER; for a zone of your own, use footwork_tuning_add_thing";
}

FootworkStatus footwork_level_from_grid(const FootworkGrid* grid, FootworkLevel** made) {
    return guarded([&] {
        const FootworkGrid cells = given_sized(grid, "grid");
        check_range(cells.columns, 1, coordinate_limit, "columns");
        check_range(cells.rows, 1, coordinate_limit, "rows");
        check_range(cells.first_column, -coordinate_limit, coordinate_limit - cells.columns,
                    "first_column");
        check_range(cells.first_row, -coordinate_limit, coordinate_limit - cells.rows, "first_row");
        hand_over(level_in(empty_level(cells.columns, cells.rows), cells.pixels_per_tile,
                           cells.y_down, cells.first_column, cells.first_row),
                  made);
    });
}

FootworkStatus footwork_level_create(int32_t width, int32_t height, FootworkLevel** made) {
    return guarded([&] {
        check_range(width, 1, coordinate_limit, "width");
        check_range(height, 1, coordinate_limit, "height");
        hand_over({empty_level(width, height)}, made);
    });
}

FootworkStatus footwork_level_from_text(const char* drawing, FootworkLevel** made) {
    return footwork_level_from_text_in(drawing, 1, 0, made);
}

FootworkStatus footwork_level_from_text_in(const char* drawing, double pixels_per_tile,
                                           int32_t y_down, FootworkLevel** made) {
    return guarded([&] {
        auto drawn = testing::read_ascii_level(given_text(drawing, "drawing"));
        Level level = value_of(std::move(drawn), FOOTWORK_BAD_DATA).level;
        hand_over(level_in(std::move(level), pixels_per_tile, y_down), made);
    });
}

void footwork_level_destroy(FootworkLevel* level) { delete level; }

FootworkStatus footwork_level_set_tile(FootworkLevel* level, int32_t x, int32_t y, int32_t fill) {
    return guarded([&] {
        FootworkLevel& own = to_change(level, "level");
        TileGrid& tiles = own.level.terrain.tiles();
        const int first_row = own.bottom_row - (own.units.y_down() ? tiles.height() - 1 : 0);
        check_range(x, own.first_column, own.first_column + tiles.width() - 1, "x");
        check_range(y, first_row, first_row + tiles.height() - 1, "y");
        tiles.set(x - own.first_column, std::abs(y - own.bottom_row), tile_kind_of(own, fill));
    });
}

FootworkStatus footwork_level_define_tile(FootworkLevel* level, int32_t base,
                                          const FootworkPoint* corners, size_t count, int32_t fill,
                                          const FootworkMaterial* material, int32_t* made) {
    return guarded([&] {
        FootworkLevel& own = to_change(level, "level");
        std::int32_t& defined = given(made, "made");
        const auto in_tile = [&units = own.units](FootworkPoint at) {
            const Fixed x = units.given_length(at.x, 0, 1, "a corner's x");
            const Fixed y = units.given_length(at.y, 0, 1, "a corner's y");
            return Vec2{x, units.y_down() ? 1 - y : y};
        };
        std::vector<Shape> shapes =
            given_pieces(corners, count, given_surface(fill, material, own.units), in_tile);
        if (own.defined_tiles == most_defined_fills)
            refuse(FOOTWORK_NO_ROOM, "a level can define at most 65,000 fills");
        TileGrid& tiles = own.level.terrain.tiles();
        const std::span<const Shape> held = tiles.shapes(tile_kind_of(own, base));
        shapes.insert(shapes.begin(), held.begin(), held.end());
        defined = first_defined_fill + own.defined_tiles++;
        own.tile_kinds[defined] = tiles.define(std::move(shapes));
    });
}

FootworkStatus footwork_level_cell_of(const FootworkLevel* level, uint32_t solid, int32_t* x,
                                      int32_t* y) {
    return guarded([&] {
        const TileGrid& tiles = given(level, "level").level.terrain.tiles();
        std::int32_t& column = given(x, "x");
        std::int32_t& row = given(y, "y");
        const auto number = static_cast<int>(solid & ~TileGrid::cell_bit);
        if (solid < TileGrid::cell_bit || number >= tiles.width() * tiles.height())
            refuse(FOOTWORK_NOT_FOUND, "the solid " + std::to_string(solid) + " is no tile");
        const int up = number / tiles.width();
        column = level->first_column + number % tiles.width();
        row = level->bottom_row + (level->units.y_down() ? -up : up);
    });
}

FootworkStatus footwork_level_add_shape(FootworkLevel* level, const FootworkPoint* corners,
                                        size_t count, int32_t fill,
                                        const FootworkMaterial* material) {
    return guarded([&] {
        FootworkLevel& own = to_change(level, "level");
        for (Shape& piece : given_outline(own.units, corners, count, fill, material))
            own.level.terrain.add(std::move(piece));
    });
}

FootworkStatus footwork_level_add_solid(FootworkLevel* level, const FootworkPoint* corners,
                                        size_t count, int32_t fill,
                                        const FootworkMaterial* material, uint32_t* id) {
    return guarded([&] {
        FootworkLevel& own = to_change(level, "level");
        std::uint32_t& added = given(id, "id");
        added = own.solids.add(given_outline(own.units, corners, count, fill, material));
    });
}

FootworkStatus footwork_level_move_solid(FootworkLevel* level, uint32_t id, double x, double y) {
    return guarded([&] { put_solid(level, id, x, y, true); });
}

FootworkStatus footwork_level_place_solid(FootworkLevel* level, uint32_t id, double x, double y) {
    return guarded([&] { put_solid(level, id, x, y, false); });
}

FootworkStatus footwork_level_remove_solid(FootworkLevel* level, uint32_t id) {
    return guarded([&] { to_change(level, "level").solids.remove(id); });
}

FootworkStatus footwork_level_add_thing(FootworkLevel* level, const char* name,
                                        const FootworkBox* box, size_t* index) {
    return guarded([&] {
        std::vector<Thing>& things = to_change(level, "level").level.things;
        Thing thing = thing_named(given_text(name, "name"));
        thing.box = level->units.given_box(box, "box");
        things.push_back(std::move(thing));
        if (index != nullptr) *index = things.size() - 1;
    });
}

FootworkStatus footwork_level_add_stop(FootworkLevel* level, size_t thing, double x, double y) {
    return guarded([&] {
        Thing& traveller = thing_in(level, thing);
        traveller.path.push_back(level->units.given_place(x, y));
    });
}

FootworkStatus footwork_level_set_number(FootworkLevel* level, size_t thing, const char* key,
                                         double value) {
    return guarded([&] {
        constexpr double largest = std::numeric_limits<double>::max();
        check_range(value, -largest, largest, "value");
        set_property(thing_in(level, thing), key, value);
    });
}

FootworkStatus footwork_level_set_text(FootworkLevel* level, size_t thing, const char* key,
                                       const char* value) {
    return guarded([&] {
        set_property(thing_in(level, thing), key, std::string{given_text(value, "value")});
    });
}
