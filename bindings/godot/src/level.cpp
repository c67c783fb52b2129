#include "level.hpp"

#include "controller.hpp"

namespace footwork::godot {

namespace {

std::vector<FootworkPoint> to_corners(const Points& points) {
    std::vector<FootworkPoint> corners;
    corners.reserve(points.size());
    for (const Vector2 point : points) corners.push_back({point.x, point.y});
    return corners;
}

FootworkMaterial to_material(const Variant& material) {
    if (material.type() != type_of<Dictionary>()) throw BadCall{"a material is a Dictionary"};
    return {material.call("get", "friction", 1.0).as<double>(),
            material.call("get", "conveyor_speed", 0.0).as<double>(),
            material.call("get", "bounce_height", 0.0).as<double>()};
}

std::int32_t whole(float number) { return narrow(Variant{double{number}}.as<std::int64_t>()); }

}  // namespace

void Level::start(double tile_size, Rect2 cells) {
    refuse_within_move();
    auto grid = sized<FootworkGrid>();
    grid.y_down = 1;
    grid.pixels_per_tile = tile_size;
    grid.first_column = whole(cells.position.x);
    grid.first_row = whole(cells.position.y);
    grid.columns = whole(cells.size.x);
    grid.rows = whole(cells.size.y);
    level_ = make<FootworkLevel>(footwork_level_from_grid, &grid);
    has_hazards_ = false;
}

void Level::start_from_text(const std::string& drawing, double tile_size, bool y_down) {
    refuse_within_move();
    level_ = make<FootworkLevel>(footwork_level_from_text_in, drawing.c_str(), tile_size,
                                 y_down ? 1 : 0);
    has_hazards_ = false;
}

std::int32_t Level::note(std::int64_t fill) {
    has_hazards_ = has_hazards_ || fill == FOOTWORK_FILL_HAZARD;
    return narrow(fill);
}

std::int64_t Level::define_tile(std::int64_t base, const Points& points, std::int64_t fill,
                                const Variant& material) {
    const auto corners = to_corners(points);
    const FootworkMaterial surface = to_material(material);
    std::int32_t made = 0;
    check(footwork_level_define_tile(handle(), narrow(base), corners.data(), corners.size(),
                                     note(fill), &surface, &made));
    return made;
}

std::int64_t Level::add_solid(const Points& points, std::int64_t fill, const Variant& material) {
    const auto corners = to_corners(points);
    const FootworkMaterial surface = to_material(material);
    std::uint32_t id = 0;
    check(footwork_level_add_solid(handle(), corners.data(), corners.size(), note(fill), &surface,
                                   &id));
    return id;
}

void Level::bind_things(ClassMaker& type) {
    type.method(
        "add_thing", {"role", "rect"},
        [](Level& level, const std::string& role, Rect2 rect) {
            const FootworkBox box = to_box(rect);
            std::size_t index = 0;
            check(footwork_level_add_thing(level.handle(), role.c_str(), &box, &index));
            return static_cast<std::int64_t>(index);
        },
        "Adds a spawn, orb, door or other thing for a [FootworkGame], and gives its number.");
    type.method(
        "add_stop", {"thing", "feet"},
        [](Level& level, std::int64_t thing, Vector2 feet) {
            check(footwork_level_add_stop(level.handle(), narrow<std::size_t>(thing), feet.x,
                                          feet.y));
        },
        "Adds a place to a thing's path.");
    type.method(
        "set_number", {"thing", "key", "value"},
        [](Level& level, std::int64_t thing, const std::string& key, double value) {
            check(footwork_level_set_number(level.handle(), narrow<std::size_t>(thing), key.c_str(),
                                            value));
        },
        "Sets a thing's property, such as speed. Its lengths are in tiles.");
}

void Level::bind() {
    auto type = make_class<Level>(
        "RefCounted", "Tiles, solids and things. A [FootworkHero2D] makes one from its scene.");
    type.method("start", {"tile_size", "cells"}, &Level::start,
                "Empties it. Tiles can be set in these cells, and solids added anywhere.");
    type.method("start_from_text", {"drawing", "tile_size", "y_down"}, &Level::start_from_text,
                "From one character a tile: # is solid, @ the start, * an orb and D the door.");
    type.method("define_tile", {"base", "corners", "fill", "material"}, &Level::define_tile,
                "Gives a new fill for tiles: the fill base, and one more outline within the cell.");
    type.method("set_tile", {"column", "row", "fill"},
                [](Level& level, std::int64_t column, std::int64_t row, std::int64_t fill) {
                    check(footwork_level_set_tile(level.handle(), narrow(column), narrow(row),
                                                  level.note(fill)));
                });
    type.method(
        "get_cell_of", {"solid"},
        [](Level& level, std::int64_t solid) -> Variant {
            std::int32_t x = 0;
            std::int32_t y = 0;
            const auto id = narrow<std::uint32_t>(solid);
            if (footwork_level_cell_of(level.handle(), id, &x, &y) != FOOTWORK_OK) return {};
            return Vector2{static_cast<float>(x), static_cast<float>(y)};
        },
        "The cell that a solid's id stands for, or null if it is no tile.");
    type.method("add_solid", {"corners", "fill", "material"}, &Level::add_solid,
                "Adds an outline and gives its id. A material is a dictionary that may hold "
                "friction, conveyor_speed and bounce_height.");
    type.method(
        "move_solid", {"id", "offset"},
        [](Level& level, std::int64_t id, Vector2 to) {
            check(footwork_level_move_solid(level.handle(), narrow<std::uint32_t>(id), to.x, to.y));
        },
        "Puts it this far from where it was added, carrying heroes on their next step.");
    type.method("remove_solid", {"id"}, [](Level& level, std::int64_t id) {
        check(footwork_level_remove_solid(level.handle(), narrow<std::uint32_t>(id)));
    });
    bind_things(type);
}

}  // namespace footwork::godot
