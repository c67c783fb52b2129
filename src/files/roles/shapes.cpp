#include <algorithm>

#include "files/roles/casting.hpp"

namespace footwork::files {
namespace {

bool is_shaped(const Part& part) { return part.tile != nullptr && !part.tile->shapes.empty(); }

/// Taken as ground for its layer's sake, on weak evidence.
bool is_presumed_ground(const Part& part) {
    const Verdict& verdict = part.verdict;
    return verdict.role == Role::solid && verdict.is_from_layer() &&
           (verdict.source == Verdict::Source::default_ground || !verdict.is_surely_solid());
}

bool is_undecided(const Part& part) {
    const bool is_called =
        part.object != nullptr && !(part.marks().name + part.marks().type).empty();
    return is_presumed_ground(part) ||
           (part.verdict.source == Verdict::Source::nothing && !is_called);
}

/// Lengths in pixels of the tops of the cells whose role is undecided.
struct Tops {
    /// With a shape from one side of the tile to the other, as ground has and a coin has not.
    double shaped = 0;
    /// Of presumed ground that has no shape and lies on nothing that has.
    double bare = 0;
    /// Some tile has a shape that fills it, which is of no use but to mark it as solid.
    bool any_filled = false;

    void add(const LayerCast& cast) {
        constexpr double nearly_all = 0.95;
        const doc::Layer& layer = *cast.layer;
        std::vector<bool> spans(cast.parts.size());
        for (std::size_t index = 0; index < cast.parts.size(); ++index) {
            const Part& part = cast.parts[index];
            if (!is_shaped(part) || !is_undecided(part)) continue;
            for (const doc::Outline& shape : part.tile->shapes) {
                const doc::Rect bounds = doc::Rect::around(shape.points);
                spans[index] = spans[index] || bounds.size.x > nearly_all;
                any_filled |= std::min(bounds.size.x, bounds.size.y) > nearly_all &&
                              shape.points == bounds.outline();
            }
            if (part.object != nullptr && spans[index]) shaped += part.length();
        }
        const auto spans_at = [&](int column, int row) {
            const ArtCell* const cell = layer.cell_at(column, row);
            return cell != nullptr && spans[cast.part_of_tile.at(cell->tile)];
        };
        for (const ArtCell& cell : layer.cells) {
            const Part& part = cast.part_of(cell);
            if (is_shaped(part)) {
                if (spans_at(cell.column, cell.row) && !spans_at(cell.column, cell.row - 1))
                    shaped += layer.cell_size.x;
            } else if (is_presumed_ground(part) &&
                       layer.cell_at(cell.column, cell.row - 1) == nullptr &&
                       !spans_at(cell.column, cell.row + 1)) {
                bare += layer.cell_size.x;
            }
        }
    }

    /// Otherwise the shapes only refine the slopes and ledges of ground that is solid anyway.
    [[nodiscard]] bool are_marked_by_shapes() const {
        return shaped > (any_filled ? bare / 4 : bare * 2);
    }
};

}  // namespace

void trust_shapes(std::vector<LevelCast>& casts) {
    double marked = 0;
    bool any_shaped = false;
    for (const LevelCast& cast : casts) {
        for_each_part(cast, [&](const Part& part) {
            const Verdict& verdict = part.verdict;
            if (verdict.role == Role::solid && verdict.hint == Hint::plain &&
                verdict.kind.empty() && !is_presumed_ground(part))
                marked += part.length();
            any_shaped |= is_shaped(part) && is_undecided(part);
        });
    }
    if (!any_shaped) return;
    Tops tops;
    for (const LevelCast& cast : casts) {
        for (const LayerCast& layer : cast.layers) tops.add(layer);
    }
    if (marked >= tops.shaped || !tops.are_marked_by_shapes()) return;

    for (LevelCast& cast : casts) {
        for (LayerCast& layer : cast.layers) {
            const bool has_shapes = std::ranges::any_of(layer.parts, is_shaped);
            for (Part& part : layer.parts) {
                Verdict& verdict = part.verdict;
                if (part.tile == nullptr || !is_undecided(part)) continue;
                if (is_shaped(part)) {
                    verdict = {{Role::solid, Hint::plain, verdict.kind},
                               Verdict::Source::word,
                               verdict.key,
                               "its tiles have collision shapes"};
                } else if (verdict.source == Verdict::Source::default_ground ||
                           (has_shapes && verdict.role == Role::solid)) {
                    verdict = {{.hint = Hint::ground},
                               Verdict::Source::word,
                               verdict.key,
                               "these tiles have no collision shape, and the ground's have"};
                }
            }
        }
    }
}

}  // namespace footwork::files
