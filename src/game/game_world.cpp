#include <footwork/game/game_world.hpp>

#include <algorithm>
#include <array>

#include "game/crates.hpp"
#include "game/stage.hpp"

namespace footwork {
namespace {

/// Reports `solid`, which is a box, turned about its middle.
void report_turned(Solid solid, Fixed degrees, SolidSink report) {
    const Vec2 middle = solid.bounds.centre();
    const Vec2 across{cos_degrees(degrees), sin_degrees(degrees)};
    const Vec2 along = across * (solid.bounds.width() / 2);
    const Vec2 up = Vec2{-across.y, across.x} * (solid.bounds.height() / 2);
    const Vec2 half{abs(along.x) + abs(up.x), abs(along.y) + abs(up.y)};
    const std::array corners{half - along - up, half + along - up, half + along + up,
                             half - along + up};
    solid.bounds = Box::around(middle - half, middle + half);
    solid.points = corners;
    report(solid);
}

/// The shorter way round.
Fixed degrees_between(Fixed from, Fixed to) {
    const Fixed way = to - from;
    return abs(way) > 180 ? way - Fixed{360} * sign(way) : way;
}

}  // namespace

bool GameWorld::has_changed_tiles() const {
    return !state_->tiles.empty() && state_->tiles.back().cell != 0;
}

const TileGrid* GameWorld::grid() const {
    return has_changed_tiles() ? nullptr : stage_->level.terrain.grid();
}

void GameWorld::report_changed_terrain(const Query& query, SolidSink report) const {
    const TileWorld& terrain = stage_->level.terrain;
    const TileGrid& tiles = terrain.tiles();
    terrain.query({query.area, query.mask, Query::Scope::off_grid}, report);
    const Box area = query.area.grown(Fixed::epsilon());
    for (int y = std::max(area.bottom.floor(), 0); y < std::min(area.top.ceil(), tiles.height());
         ++y) {
        for (int x = std::max(area.left.floor(), 0); x < std::min(area.right.ceil(), tiles.width());
             ++x) {
            for (const Shape& shape : tiles.shapes(state_->tile(tiles, x, y))) {
                if ((shape.layers & query.mask) != 0)
                    report(shape.solid(tiles.id_at(x, y), {x, y}));
            }
        }
    }
}

void GameWorld::report_thing(std::uint32_t index, const Box& area, SolidSink report) const {
    const ThingSetup& setup = stage_->setups[index];
    const ThingState now = stage_->thing_state(index, *state_);
    const bool is_trap = setup.layers == layer::hazard;
    if (!now.present || (is_trap && !now.active)) return;
    if (now.degrees == 0 && !now.box.touches(area)) return;
    Solid solid{.bounds = now.box,
                .id = solid_of(index),
                .layers = setup.layers,
                .one_way = setup.one_way,
                .material = setup.material};
    if (setup.envelope != setup.box) {
        const ThingState before = stage_->thing_state(index, *state_, 1);
        solid.motion = now.box.corner() - before.box.corner();
        solid.turn = degrees_between(before.degrees, now.degrees);
    }
    if (now.degrees != 0) return report_turned(solid, now.degrees, report);
    report(solid);
}

void GameWorld::report_edges(const Box& area, SolidSink report) const {
    const Stage& stage = *stage_;
    const auto report_wall = [&](std::uint32_t wall) {
        report({.bounds = stage.walls[wall], .id = thing_bit - 1 - wall});
    };
    if (stage.level.rooms.empty()) {
        for (std::uint32_t wall = 0; wall < stage.walls.size(); ++wall) {
            if (stage.walls[wall].touches(area)) report_wall(wall);
        }
        return;
    }
    const Fixed top = stage.wall_index_top;
    stage.wall_index.for_each(
        {area.left, lesser(area.bottom, top), area.right, lesser(area.top, top)}, report_wall);
}

void GameWorld::query(const Query& query, SolidSink report) const {
    const bool wants_terrain = (query.mask & layer::terrain) != 0;
    if (query.scope != Query::Scope::moving) {
        if (has_changed_tiles()) {
            report_changed_terrain(query, report);
        } else {
            stage_->level.terrain.query(query, report);
        }
        if (wants_terrain && stage_->options.rules.walls_at_edges) report_edges(query.area, report);
    }
    if ((query.mask & stage_->layers) == 0) return;

    stage_->solids.for_each(query.area, [&](std::uint32_t index) {
        if ((stage_->setups[index].layers & query.mask) != 0)
            report_thing(index, query.area, report);
    });
    if ((query.mask & game::crate_layers) != 0 && !state_->crates.empty())
        report_crates(query.area, report);
}

void GameWorld::report_crates(const Box& area, SolidSink report) const {
    const auto offer = [&](const Crate& crate) {
        const Box box = crate.body.box();
        if (!box.touches(area) || solid_of(crate.thing) == hidden_) return;
        if (stage_->stance_of(*state_, crate).hold != Hold::none) return;
        report({.bounds = box,
                .id = solid_of(crate.thing),
                .layers = game::crate_layers,
                .material = stage_->setups[crate.thing].material,
                .motion = crate.motion});
    };
    detail::CrateIndex::Found found;
    if (const auto indices = crates_ != nullptr ? crates_->around(area, found) : std::nullopt) {
        for (const std::uint32_t index : *indices) offer(state_->crates[index]);
    } else {
        for (const Crate& crate : state_->crates) offer(crate);
    }
}

}  // namespace footwork
