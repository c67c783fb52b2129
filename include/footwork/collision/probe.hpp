#pragma once

#include <optional>

#include <footwork/collision/cell_window.hpp>
#include <footwork/collision/tile_world.hpp>

namespace footwork {

/// Where a sweep or a ray met a solid.
struct Contact {
    SolidId solid = 0;
    /// How far the box or the ray went before it touched.
    Fixed distance;
    /// Of length 1, pointing out of the solid.
    Vec2 normal;
    Material material;
    /// The solid's `motion`.
    Vec2 motion;
    bool one_way = false;
};

/// A solid that a box overlaps.
struct Overlap {
    SolidId solid = 0;
    Box bounds;
    Material material;
    Vec2 motion;
};

/// Ray, sweep and overlap queries on any world. They are exact: a box that is moved by no more
/// than a sweep allows never overlaps a solid. No result depends on the order of the solids.
class Probe {
public:
    /// Keeps a reference to `world`. Only solids on a layer of `mask` are seen.
    explicit Probe(const World& world, Layers mask = layer::terrain)
        : world_(&world), grid_(grid_of(world)), mask_(mask) {}

    /// The same probe, seeing the layers of `mask` instead.
    [[nodiscard]] Probe on(Layers mask) const { return with(&Probe::mask_, mask); }
    [[nodiscard]] Probe through_one_way(bool through = true) const {
        return with(&Probe::skips_one_way_, through);
    }
    /// The same probe, blind to solids that are moving.
    [[nodiscard]] Probe through_moving() const { return with(&Probe::skips_moving_, true); }
    /// Of two solids that are otherwise equal, the one farther toward `direction` is reported.
    [[nodiscard]] Probe facing(int direction) const { return with(&Probe::facing_, direction); }

    /// The first solid that `box` would touch within `distance` toward `side`. Solids that it
    /// already overlaps are ignored. A distance of 0 asks what it touches now.
    [[nodiscard]] std::optional<Contact> sweep(const Box& box, Side side, Fixed distance) const;
    /// How much of `distance` is free toward `side`.
    [[nodiscard]] Fixed room(const Box& box, Side side, Fixed distance) const;
    /// The first solid that the line enters or grazes. One-way solids stop only a line that comes
    /// down on them. It may be up to `coordinate_limit` long.
    [[nodiscard]] std::optional<Contact> ray(Vec2 from, Vec2 to) const;

    /// Whether `box` overlaps a solid other than a one-way one.
    [[nodiscard]] bool blocked(const Box& box) const;
    /// Of the solids that `box` overlaps, one-way ones included, the one that reaches highest.
    [[nodiscard]] std::optional<Overlap> overlap(const Box& box) const;

    /// Reports each solid that this probe sees in `area`, and perhaps some near it.
    void for_each(const Box& area, SolidSink report) const;
    /// The same, for only the solids that are moving.
    void for_each_moving(const Box& area, SolidSink report) const;

    /// Asks the world once about the surroundings of `box`, which makes queries near it cheaper.
    /// Results stay the same for as long as the world does. False if nothing near it can be moving.
    bool survey(const Box& box);

private:
    friend class detail::PlainCells;

    /// Spares the commonest world a virtual call on every tick.
    static const TileGrid* grid_of(const World& world) {
        return world.holds_ == World::Holds::only_grid ? static_cast<const TileWorld&>(world).grid()
                                                       : world.grid();
    }
    template <class Value>
    [[nodiscard]] Probe with(Value Probe::* field, Value value) const {
        Probe changed = *this;
        changed.*field = value;
        return changed;
    }
    [[nodiscard]] bool sees(const Solid& solid) const;
    template <class Visit>
    void visit_solids(const Box& area, const Visit& visit) const;
    // The general forms of the queries, for where the short cuts through a grid do not apply.
    [[nodiscard]] std::optional<Contact> sweep_solids(const Box& box, Side side,
                                                      Fixed distance) const;
    [[nodiscard]] Fixed gap_to_solids(const Box& box, Side side, Fixed distance,
                                      Fixed otherwise) const;
    [[nodiscard]] bool blocked_by_solids(const Box& box) const;
    [[nodiscard]] std::optional<Overlap> overlap_solids(const Box& box) const;

    const World* world_;
    const TileGrid* grid_;
    const detail::Nearby* nearby_ = nullptr;
    detail::CellWindow window_;
    Layers mask_;
    int facing_ = 1;
    bool skips_one_way_ = false;
    bool skips_moving_ = false;
};

/// Whether `box` overlaps the shape of `solid`. Touching is not overlapping.
[[nodiscard]] bool overlaps(const Solid& solid, const Box& box);

}  // namespace footwork
