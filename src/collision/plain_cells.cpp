#include <optional>

#include <footwork/collision/probe.hpp>
#include <footwork/collision/tile_grid.hpp>

#include "collision/gap.hpp"

// Queries against a grid where it holds only whole solid and one-way cells. A box can then be
// stopped only at a grid line that it crosses, and most ticks cross none. The results, ties
// included, are those of the general queries; the tests compare the two.
namespace footwork {
namespace {

/// The cells from `first` to `last`, both included, along one axis.
struct Span {
    int first;
    int last;
};

Span cells_over(Fixed low, Fixed high) { return {low.floor(), high.ceil() - 1}; }

Fixed shared_with_cell(int cell, Fixed low, Fixed high) {
    return lesser(high, cell + 1) - greater(low, cell);
}

bool has_solid_cell(const TileGrid& grid, const Box& box) {
    const Span columns = cells_over(box.left, box.right);
    const Span rows = cells_over(box.bottom, box.top);
    const bool is_small = static_cast<unsigned>(columns.last - columns.first) < 2 &&
                          static_cast<unsigned>(rows.last - rows.first) < 3;
    if (is_small && (columns.first | rows.first) >= 0 && columns.last < grid.width() &&
        rows.last < grid.height()) {
        // Always reading six cells, even if some are the same one, is quicker than loops whose
        // length the CPU cannot predict.
        const auto kinds_in = [&](int y) {
            const auto row = grid.row(y);
            return static_cast<unsigned>(row[columns.first]) |
                   static_cast<unsigned>(row[columns.last]);
        };
        if ((kinds_in(rows.first) | kinds_in((rows.first + rows.last) >> 1) |
             kinds_in(rows.last)) == 0)
            return false;
    }
    bool found = false;
    grid.for_each_cell(box, [&found](int /*x*/, int /*y*/, TileKind kind) {
        found = found || kind == TileKind::solid;
    });
    return found;
}

std::optional<Contact> sweep_cells_across(const TileGrid& grid, const Box& box, int direction,
                                          Fixed distance) {
    const Fixed front = direction > 0 ? box.right : -box.left;
    for (int line = front.ceil(); line <= (front + distance).floor(); ++line) {
        const int x = direction > 0 ? line : -line - 1;
        const Span rows = cells_over(box.bottom, box.top);
        Fixed most_shared = -1;
        int best = 0;
        for (int y = rows.first; y <= rows.last; ++y) {
            if (grid.at(x, y) != TileKind::solid) continue;
            const Fixed shared = shared_with_cell(y, box.bottom, box.top);
            if (shared < most_shared) continue;
            most_shared = shared;
            best = y;
        }
        if (most_shared >= 0)
            return Contact{grid.id_at(x, best), Fixed{line} - front, {-direction, 0}};
    }
    return std::nullopt;
}

std::optional<Contact> sweep_cells_upright(const TileGrid& grid, const Box& box, int direction,
                                           Fixed distance, bool sees_one_way, int facing) {
    const Fixed front = direction > 0 ? box.top : -box.bottom;
    for (int line = front.ceil(); line <= (front + distance).floor(); ++line) {
        const int y = direction > 0 ? line : -line - 1;
        const Span columns = cells_over(box.left, box.right);
        Fixed best_score = -1;
        int best = 0;
        for (int x = columns.first; x <= columns.last; ++x) {
            const TileKind kind = grid.at(x, y);
            const bool is_solid = kind == TileKind::solid;
            if (!is_solid && !(kind == TileKind::one_way && sees_one_way && direction < 0))
                continue;
            // Any solid cell outranks any one-way cell.
            const Fixed score = shared_with_cell(x, box.left, box.right) + (is_solid ? 2 : 0);
            if (score < best_score || (score == best_score && facing < 0)) continue;
            best_score = score;
            best = x;
        }
        if (best_score < 0) continue;
        return Contact{.solid = grid.id_at(best, y),
                       .distance = Fixed{line} - front,
                       .normal = {0, -direction},
                       .one_way = best_score < 2};
    }
    return std::nullopt;
}

Layers defined_layers_in(const TileGrid& grid, const Box& area) {
    Layers met = 0;
    grid.for_each_cell(
        area, [&](int /*x*/, int /*y*/, TileKind kind) { met |= grid.defined_layers(kind); });
    return met;
}

}  // namespace

bool Probe::survey(const Box& box) {
    // A world without a grid would spend longer on this wide area than on the queries it saves.
    if (grid_ == nullptr) return true;
    surveyed_ = box.grown(1.5);
    off_grid_layers_ = 0;
    bool any_moving = false;
    world_->query({box.grown(2 * motion_limit), layer::all, Query::Scope::off_grid},
                  [&](const Solid& solid) {
                      any_moving = any_moving || solid.motion != Vec2{};
                      if (solid.bounds.touches(surveyed_)) off_grid_layers_ |= solid.layers;
                  });
    return any_moving;
}

inline bool Probe::has_only_plain_cells(const Box& box, Fixed margin) const {
    return has_only_cells(box, margin) &&
           ((grid_->defined_layers() & mask_) == 0 ||
            (defined_layers_in(*grid_, box.grown(margin)) & mask_) == 0);
}

std::optional<Contact> Probe::sweep(const Box& box, Side side, Fixed distance) const {
    if (!has_only_plain_cells(box, distance + Fixed::epsilon()))
        return sweep_solids(box, side, distance);
    if ((mask_ & layer::terrain) == 0) return std::nullopt;
    const int direction = side == Side::right || side == Side::up ? 1 : -1;
    return collision::is_horizontal(side)
               ? sweep_cells_across(*grid_, box, direction, distance)
               : sweep_cells_upright(*grid_, box, direction, distance, !skips_one_way_, facing_);
}

bool Probe::blocked(const Box& box) const {
    if (!has_only_plain_cells(box, 0)) return blocked_by_solids(box);
    return (mask_ & layer::terrain) != 0 && has_solid_cell(*grid_, box);
}

std::optional<Overlap> Probe::overlap(const Box& box) const {
    if ((mask_ & layer::terrain) == 0 && has_only_plain_cells(box, 0)) return std::nullopt;
    return overlap_solids(box);
}

}  // namespace footwork
