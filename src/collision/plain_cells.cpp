#include "collision/plain_cells.hpp"

namespace footwork {

using detail::CellWindow;
using detail::Nearby;
using detail::PlainCells;

namespace {

/// The whole cells that a body's senses and most of its moves reach, less their very edge.
Box cells_within_reach(const Box& box) {
    const Box area = box.grown(0.45);
    return Box{area.left.floor(), area.bottom.floor(), area.right.ceil(), area.top.ceil()}.grown(
        -Fixed::epsilon());
}

CellWindow::Cells cells_of(Box bounds, const CellWindow& window) {
    if (bounds.width() == 0 || bounds.height() == 0) bounds = bounds.grown(Fixed::epsilon());
    const Box all =
        Box::around(window.corner, window.corner + Vec2{CellWindow::side, CellWindow::side});
    return window.over({greater(bounds.left, all.left), greater(bounds.bottom, all.bottom),
                        lesser(bounds.right, all.right), lesser(bounds.top, all.top)});
}

bool is_plain_cell(const Solid& solid) {
    return solid.bounds == Box::of_cell(solid.bounds.left.floor(), solid.bounds.bottom.floor()) &&
           solid.points.empty() && solid.layers == layer::terrain && solid.material == Material{} &&
           !solid.moves();
}

/// Adds to a window that was read from a grid.
void add_off_grid(const World& world, const Box& box, CellWindow& window, Nearby* nearby) {
    // This holds the window, and all that may carry or push the box.
    static_assert(2 * motion_limit <= 4);
    const Box area{box.left - 4, box.bottom - 4, box.right + 6, box.top + 5};
    world.query({area, layer::all, Query::Scope::off_grid}, [&window, nearby](const Solid& solid) {
        window.any_moving = window.any_moving || solid.moves();
        const auto cells = cells_of(solid.bounds, window);
        window.other |= cells;
        window.other_layers |= cells != 0 ? solid.layers : 0;
        window.off_grid_layers |= cells != 0 ? solid.layers : 0;
        if (nearby != nullptr && solid.bounds.touches(nearby->area())) nearby->keep(solid);
    });
}

/// Makes a window of what a world with no grid reports. Cells that were not asked about are
/// `other`.
void add_everything(const World& world, const Box& area, CellWindow& window, Nearby& nearby) {
    window = {.corner = {area.left.floor(), area.bottom.floor()}};
    window.other = ~window.over(area);
    world.query({area}, [&window, &nearby](const Solid& solid) {
        if (!solid.bounds.touches(nearby.area())) return;
        const auto cell = is_plain_cell(solid) ? window.over(solid.bounds) : 0;
        if ((cell & ~(window.solid | window.one_way)) != 0) {
            (solid.one_way ? window.one_way : window.solid) |= cell;
            nearby.cell_ids[std::countr_zero(cell)] = solid.id;
        } else {
            window.other |= cells_of(solid.bounds, window);
            nearby.keep(solid);
        }
    });
}

}  // namespace

[[gnu::noinline]] void PlainCells::ask_world(Probe& probe, Box box, Nearby* nearby) {
    probe.nearby_ = nearby;
    const Box area = cells_within_reach(box);
    if (nearby != nullptr) nearby->start(area);
    if (probe.grid_ != nullptr && probe.grid_->width() == 0) probe.grid_ = nullptr;
    if (probe.grid_ != nullptr) {
        read_around(box, probe);
        add_off_grid(*probe.world_, box, probe.window_, nearby);
    } else if (nearby != nullptr) {
        add_everything(*probe.world_, area, probe.window_, *nearby);
        probe.window_.any_moving = probe.world_->holds_ == World::Holds::anything;
    } else {
        probe.window_ = {};
    }
}

bool Probe::survey(const Box& box) {
    PlainCells::survey(*this, box, nullptr);
    return window_.any_moving;
}

// Each side gets code of its own, in which most of the cases fall away.
[[gnu::flatten, gnu::noinline]] std::optional<Contact> Probe::sweep(const Box& box, Side side,
                                                                    Fixed distance) const {
    switch (side) {
        case Side::left: return PlainCells::sweep(*this, box, Side::left, distance);
        case Side::right: return PlainCells::sweep(*this, box, Side::right, distance);
        case Side::down: return PlainCells::sweep(*this, box, Side::down, distance);
        case Side::up: break;
    }
    return PlainCells::sweep(*this, box, Side::up, distance);
}

[[gnu::flatten, gnu::noinline]] Fixed Probe::room(const Box& box, Side side, Fixed distance) const {
    return PlainCells::gap(*this, box, side, distance, distance);
}

[[gnu::noinline]] bool Probe::blocked(const Box& box) const {
    return PlainCells::blocked(*this, box);
}

[[gnu::noinline]] std::optional<Overlap> Probe::overlap(const Box& box) const {
    const auto cells = window_.over(box);
    const auto tiles = (mask_ & layer::terrain) != 0 ? window_.solid | window_.one_way : 0;
    if (window_.has_only_tiles(cells, mask_) && (cells & tiles) == 0) return std::nullopt;
    return overlap_solids(box);
}

}  // namespace footwork
