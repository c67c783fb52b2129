#include <limits>

#include <footwork/testing/ascii_level.hpp>

#include "c/handles.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

constexpr int most_corners = 1024;

static_assert(TileKind{FOOTWORK_FILL_EMPTY} == TileKind::empty &&
              TileKind{FOOTWORK_FILL_SOLID} == TileKind::solid &&
              TileKind{FOOTWORK_FILL_ONE_WAY} == TileKind::one_way);

Layers layers_of(int fill) {
    switch (fill) {
        case FOOTWORK_FILL_LADDER: return layer::ladder;
        case FOOTWORK_FILL_WATER: return layer::water;
        case FOOTWORK_FILL_HAZARD: return layer::hazard;
        default: return layer::terrain;
    }
}

Material material_of(const FootworkMaterial& material) {
    check_range(material.friction, 0.02, 4, "friction");
    check_range(material.conveyor_speed, -100, 100, "conveyor_speed");
    check_range(material.bounce_height, 0, 64, "bounce_height");
    return {material.friction, material.conveyor_speed, material.bounce_height};
}

/// A name that is no role is a kind of enemy, which only a game's tuning can check.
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
    std::vector<Thing>& things = given(level, "level").level.things;
    check_index(index, things.size(), "thing");
    return things[index];
}

void set_property(Thing& thing, const char* key, Properties::Value value) {
    thing.properties.values.insert_or_assign(std::string{given_text(key, "key")}, std::move(value));
}

}  // namespace

std::optional<std::string> c::terrain_advice(std::string_view name) {
    const std::string call = "use footwork_level_add_shape with FOOTWORK_FILL_";
    if (name == "solid") return call + "SOLID";
    if (name == "one_way") return call + "ONE_WAY";
    if (name == "ladder") return call + "LADDER";
    if (name == "water") return call + "WATER";
    if (name != "zone") return std::nullopt;
    return "for water, " + call + "WATER; for a zone of your own, test the hero's box against it";
}

FootworkStatus footwork_level_create(int32_t width, int32_t height, FootworkLevel** made) {
    return guarded([&] {
        check_range(width, 1, coordinate_limit, "width");
        check_range(height, 1, coordinate_limit, "height");
        hand_over({{.bounds = {0, 0, width, height}, .terrain = TileWorld{width, height}}}, made);
    });
}

FootworkStatus footwork_level_from_text(const char* drawing, FootworkLevel** made) {
    return guarded([&] {
        auto drawn = testing::read_ascii_level(given_text(drawing, "drawing"));
        hand_over({value_of(std::move(drawn), FOOTWORK_BAD_DATA).level}, made);
    });
}

void footwork_level_destroy(FootworkLevel* level) { delete level; }

FootworkStatus footwork_level_set_tile(FootworkLevel* level, int32_t x, int32_t y, int32_t fill) {
    return guarded([&] {
        TileGrid& tiles = given(level, "level").level.terrain.tiles();
        check_range(x, 0, tiles.width() - 1, "x");
        check_range(y, 0, tiles.height() - 1, "y");
        if (fill >= FOOTWORK_FILL_LADDER && fill <= FOOTWORK_FILL_HAZARD) {
            refuse(FOOTWORK_BAD_ARGUMENT,
                   "a tile's fill cannot be ladder, water or hazard; use footwork_level_add_shape");
        }
        check_range(fill, FOOTWORK_FILL_EMPTY, FOOTWORK_FILL_ONE_WAY, "a tile's fill");
        tiles.set(x, y, static_cast<TileKind>(fill));
    });
}

FootworkStatus footwork_level_add_shape(FootworkLevel* level, const FootworkPoint* corners,
                                        size_t count, int32_t fill,
                                        const FootworkMaterial* material) {
    return guarded([&] {
        TileWorld& terrain = given(level, "level").level.terrain;
        check_range(static_cast<double>(count), 2, most_corners, "count");
        check_range(fill, FOOTWORK_FILL_SOLID, FOOTWORK_FILL_HAZARD, "a shape's fill");
        const Material made_of = material != nullptr ? material_of(*material) : Material{};
        std::vector<Vec2> outline;
        for (const FootworkPoint& corner : given_list(corners, count, "corners"))
            outline.push_back(given_point(corner.x, corner.y));
        for (Shape& piece : convex_pieces(outline)) {
            piece.layers = layers_of(fill);
            piece.one_way = fill == FOOTWORK_FILL_ONE_WAY;
            piece.material = made_of;
            terrain.add(std::move(piece));
        }
    });
}

FootworkStatus footwork_level_add_thing(FootworkLevel* level, const char* name,
                                        const FootworkBox* box, size_t* index) {
    return guarded([&] {
        std::vector<Thing>& things = given(level, "level").level.things;
        Thing thing = thing_named(given_text(name, "name"));
        const auto [left, bottom, right, top] = given(box, "box");
        thing.box = Box::around(given_point(left, bottom), given_point(right, top));
        things.push_back(std::move(thing));
        if (index != nullptr) *index = things.size() - 1;
    });
}

FootworkStatus footwork_level_add_stop(FootworkLevel* level, size_t thing, double x, double y) {
    return guarded([&] { thing_in(level, thing).path.push_back(given_point(x, y)); });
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
