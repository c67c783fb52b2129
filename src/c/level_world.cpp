#include "c/level_world.hpp"

#include <algorithm>
#include <array>

#include "c/values.hpp"

using namespace footwork;
using namespace footwork::c;

struct FootworkSink {
    const Units& units;
    SolidSink report;
};

Shape c::given_surface(int fill, const FootworkMaterial* material, const Units& units) {
    check_range(fill, FOOTWORK_FILL_SOLID, FOOTWORK_FILL_HAZARD, "a shape's fill");
    Shape surface{.one_way = fill == FOOTWORK_FILL_ONE_WAY};
    if (fill == FOOTWORK_FILL_LADDER) surface.layers = layer::ladder;
    if (fill == FOOTWORK_FILL_WATER) surface.layers = layer::water;
    if (fill == FOOTWORK_FILL_HAZARD) surface.layers = layer::hazard;
    if (material == nullptr) return surface;
    check_range(material->friction, 0.02, 4, "friction");
    surface.material = {material->friction,
                        units.given_length(material->conveyor_speed, -100, 100, "conveyor_speed"),
                        units.given_length(material->bounce_height, 0, 64, "bounce_height")};
    return surface;
}

TileWorld LevelWorld::frozen() const {
    TileWorld terrain = level_.level.terrain;
    const auto add = [&terrain](const Solid& solid) {
        terrain.add({solid.bounds,
                     {solid.points.begin(), solid.points.end()},
                     solid.layers,
                     solid.one_way,
                     solid.material});
    };
    const Box everywhere = Box{}.grown(coordinate_limit);
    level_.solids.query({everywhere}, add, moves_seen_);
    ask_caller({level_.level.bounds}, add);
    return terrain;
}

void LevelWorld::query(const Query& query, SolidSink report) const {
    level_.level.terrain.query(query, report);
    level_.solids.query(query, report, moves_seen_);
    ask_caller(query, report);
}

void LevelWorld::ask_caller(const Query& query, SolidSink report) const {
    if (level_.query == nullptr) return;
    const FootworkBox area = level_.units.box(query.area);
    FootworkSink sink{level_.units, report};
    const InCallback in_callback;
    level_.query(level_.user, &area, &sink);
}

FootworkStatus footwork_level_set_query(FootworkLevel* level, FootworkQuery query, void* user) {
    return guarded([&] {
        to_change(level, "level").query = query;
        level->user = user;
    });
}

FootworkStatus footwork_sink_add(FootworkSink* sink, const FootworkSolid* solid) {
    return guarded([&] {
        const Units& units = given(sink, "sink").units;
        const FootworkSolid told = given_sized(solid, "solid");
        check_range(told.id, 1, KeptSolids::first_id - 1, "id");
        Solid found = given_surface(told.fill, told.material, units).solid(told.id);
        found.points = {};
        found.motion = units.given_vector(told.motion.x, told.motion.y, motion_limit);
        if (told.count == 0) {
            found.bounds = units.given_box(&told.box, "box");
            sink->report(found);
            return;
        }

        std::array<Vec2, 16> room;
        check_range(told.count, 2, room.size(), "count");
        const std::span<Vec2> points = std::span{room}.first(told.count);
        std::ranges::transform(given_list(told.corners, told.count, "corners"), points.begin(),
                               [&](FootworkPoint at) { return units.given_place(at.x, at.y); });
        found.bounds = Box::around(points[0], points[0]);
        for (const Vec2 point : points)
            found.bounds = found.bounds.joined(Box::around(point, point));
        for (Vec2& point : points) point -= found.bounds.corner();
        found.points = points;
        sink->report(found);
    });
}

FootworkStatus footwork_level_raycast(const FootworkLevel* level, double from_x, double from_y,
                                      double to_x, double to_y, FootworkRayHit* hit) {
    return guarded([&] {
        const LevelWorld world{level};
        given(hit, "hit") = cast_ray(Probe{world}, {from_x, from_y}, {to_x, to_y}, world.units());
    });
}

FootworkStatus footwork_level_draw(const FootworkLevel* level, const FootworkBox* area,
                                   FootworkLine* lines, size_t capacity, size_t* count) {
    return guarded([&] {
        const LevelWorld world{level};
        Lines drawn{world.units()};
        drawn.solids(world, world.units().given_box(area, "area"));
        drawn.list(lines, capacity, count);
    });
}
