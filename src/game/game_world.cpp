#include <footwork/game/game_world.hpp>

#include "game/crate_index.hpp"
#include "game/stage.hpp"

namespace footwork {

const TileGrid* GameWorld::grid() const { return stage_->level.terrain.grid(); }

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
        stage_->level.terrain.query(query, report);
        if (wants_terrain && stage_->options.rules.walls_at_edges) report_edges(query.area, report);
    }
    if ((query.mask & stage_->layers) == 0) return;

    stage_->solids.for_each(query.area, [&](std::uint32_t index) {
        const ThingSetup& setup = stage_->setups[index];
        if ((setup.layers & query.mask) == 0) return;
        const ThingState now = stage_->thing_state(index, *state_);
        const bool is_trap = setup.layers == layer::hazard;
        if (!now.present || (is_trap && !now.active) || !now.box.touches(query.area)) return;
        const bool stays = setup.envelope == setup.box;
        report({.bounds = now.box,
                .id = solid_of(index),
                .layers = setup.layers,
                .one_way = setup.one_way,
                .material = setup.material,
                .motion = stays ? Vec2{}
                                : now.box.corner() -
                                      stage_->thing_state(index, *state_, 1).box.corner()});
    });
    if (wants_terrain && !state_->crates.empty()) report_crates(query.area, report);
}

void GameWorld::report_crates(const Box& area, SolidSink report) const {
    const auto offer = [&](const Crate& crate) {
        const Box box = crate.body.box();
        if (!box.touches(area) || solid_of(crate.thing) == hidden_) return;
        report({.bounds = box,
                .id = solid_of(crate.thing),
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
