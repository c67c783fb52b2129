#include "c/characters.hpp"

namespace footwork::c {

void WallsInReach::query(const Query& /*query*/, SolidSink report) const {
    for (const Wall& wall : walls_) {
        report({.bounds = wall.bounds,
                .points = std::span{points_}.subspan(wall.first_point, wall.point_count),
                .layers = wall.layers,
                .one_way = wall.one_way});
    }
}

void WallsInReach::copy_from(const World& world, const Body& body, Fixed reach) {
    points_.clear();
    Probe{world, body.mask}.for_each(body.box().grown(reach), [this](const Solid& solid) {
        walls_.push_back(
            {solid.bounds, solid.layers, solid.one_way, points_.size(), solid.points.size()});
        points_.insert(points_.end(), solid.points.begin(), solid.points.end());
    });
}

ActorId given_id(ActorId id) {
    if (id == 0) refuse(FOOTWORK_BAD_ARGUMENT, "id must not be 0");
    return id;
}

void check_same_grid(const Units& one, const Units& other) {
    if (one != other) refuse(FOOTWORK_BAD_ARGUMENT, "they were made for different grids or units");
}

}  // namespace footwork::c
