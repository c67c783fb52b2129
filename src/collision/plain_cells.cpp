#include "collision/plain_cells.hpp"

namespace footwork {

using detail::PlainCells;

void PlainCells::add_off_grid(Probe& probe, Box box) {
    CellWindow& window = probe.window_;
    const auto add = [&window](const Solid& solid) {
        window.any_moving = window.any_moving || solid.moves();
        const Box all =
            Box::around(window.corner, window.corner + Vec2{CellWindow::side, CellWindow::side});
        if (!solid.bounds.touches(all)) return;
        const Box touched = solid.bounds.grown(Fixed::epsilon());
        window.other |=
            window.over({greater(touched.left, all.left), greater(touched.bottom, all.bottom),
                         lesser(touched.right, all.right), lesser(touched.top, all.top)});
        window.other_layers |= solid.layers;
        window.off_grid_layers |= solid.layers;
    };
    // This holds the window, and all that may carry or push the box.
    static_assert(2 * motion_limit <= 4);
    const Box area{box.left - 4, box.bottom - 4, box.right + 6, box.top + 5};
    probe.world_->query({area, layer::all, Query::Scope::off_grid}, add);
}

bool Probe::survey(const Box& box) {
    PlainCells::survey(*this, box);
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
