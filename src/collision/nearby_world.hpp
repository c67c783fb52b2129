#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include <footwork/collision/world.hpp>

namespace footwork::collision {

/// A step asks much the same question many times. This asks a world once about a body's
/// surroundings, and answers what lies within them from a copy. It must not outlast the step.
class NearbyWorld final : public World {
public:
    NearbyWorld(const World& world, const Box& around)
        : world_(world), grid_(world.grid()), area_(around) {}

    [[nodiscard]] const TileGrid* grid() const override { return grid_; }

    void query(const Query& query, SolidSink report) const override {
        const Query::Scope kept =
            grid_ != nullptr ? Query::Scope::off_grid : Query::Scope::everything;
        if (query.scope != kept) return world_.query(query, report);
        const Box both = area_.joined(query.area);
        if (!has_asked_ && both == query.area && query.mask == layer::all) {
            has_asked_ = true;
            return world_.query(query, [&](const Solid& solid) {
                keep(solid);
                report(solid);
            });
        }
        if (both == area_ && !has_asked_) {
            has_asked_ = true;
            world_.query({area_, layer::all, kept}, [this](const Solid& solid) { keep(solid); });
        }
        if (both != area_ || has_overflowed_) return world_.query(query, report);
        for (const Solid& solid : std::span{room_.solids, solid_count_}) {
            if ((solid.layers & query.mask) != 0 && solid.bounds.touches(query.area)) report(solid);
        }
    }

private:
    static constexpr std::size_t most_solids = 16;
    static constexpr std::size_t most_points = 64;

    void keep(const Solid& solid) const {
        if (!solid.bounds.touches(area_)) return;
        has_overflowed_ = has_overflowed_ || solid_count_ == most_solids ||
                          solid.points.size() > most_points - point_count_;
        if (has_overflowed_) return;
        Vec2* const points = corners_.points + point_count_;
        std::uninitialized_copy(solid.points.begin(), solid.points.end(), points);
        std::construct_at(room_.solids + solid_count_++, solid)->points = {points,
                                                                           solid.points.size()};
        point_count_ += solid.points.size();
    }

    const World& world_;
    const TileGrid* grid_;
    Box area_;
    // Unions, so that a step does not pay for setting up room that it never uses.
    mutable union Solids {
        Solids() {}
        Solid solids[most_solids];
    } room_;
    mutable union Points {
        Points() {}
        Vec2 points[most_points];
    } corners_;
    mutable std::size_t solid_count_ = 0;
    mutable std::size_t point_count_ = 0;
    mutable bool has_asked_ = false;
    mutable bool has_overflowed_ = false;
};

}  // namespace footwork::collision
