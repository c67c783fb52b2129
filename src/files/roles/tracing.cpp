#include <algorithm>

#include "files/roles/casting.hpp"

namespace footwork::files {
namespace {

bool says_collision(const Verdict& verdict) {
    return verdict.role == Role::solid && means_collision(verdict.word);
}

/// Whether its words say only what it looks like, so that it may be a picture of the ground.
bool may_be_a_picture(const Part& part, const LayerCast& cast) {
    const Verdict& verdict = part.verdict;
    if (verdict.role != Role::solid || part.object != nullptr) return false;
    if (!part.tile->is_value) return !verdict.is_surely_solid() && verdict.is_from_layer();
    return verdict.hint != Hint::slope && !says_collision(verdict) && !says_collision(cast.verdict);
}

/// In cells: how much of a layer has bare solid shapes laid along it.
double traced_by_shapes(const doc::Layer& layer, const LevelCast& level) {
    double traced = 0;
    for_each_part(level, [&](const Part& part) {
        if (part.tile != nullptr || part.verdict.role != Role::solid) return;
        const doc::Rect area = part.layer->area_of(*part.object);
        const auto [column, row] =
            layer.cell_of(area.at({0.5, 0}) + Point{0, layer.cell_size.y / 4});
        // Values are nearly always logic, so it takes more to show that these are not.
        const bool counts = layer.holds != doc::Layer::Holds::values ||
                            (says_collision(part.verdict) && layer.is_top(column, row));
        if (counts && layer.cell_at(column, row) != nullptr) traced += area.size.x;
    });
    return traced / layer.cell_size.x;
}

/// How many of a layer's top cells lie on solid ones of `collision`, or are a fringe over those.
double traced_by_cells(const doc::Layer& layer, const LayerCast& collision) {
    const auto is_backed = [&](const ArtCell* cell) {
        if (cell == nullptr) return false;
        const auto [column, row] = collision.layer->cell_of(layer.area_of(*cell).at({0.5, 0.5}));
        const ArtCell* const other = collision.layer->cell_at(column, row);
        return other != nullptr && collision.part_of(*other).verdict.is_surely_solid();
    };
    return static_cast<double>(std::ranges::count_if(layer.cells, [&](const ArtCell& cell) {
        return layer.is_top(cell.column, cell.row) &&
               (is_backed(&cell) || is_backed(layer.cell_at(cell.column, cell.row + 1)));
    }));
}

std::size_t collision_cells(const LayerCast& cast) {
    std::size_t count = 0;
    for (const Part& part : cast.parts) {
        if (part.object == nullptr && says_collision(part.verdict)) count += part.count;
    }
    return count;
}

/// The layer with the most cells that are called collision, or null.
LayerCast* collision_layer(LevelCast& level) {
    const auto most = std::ranges::max_element(level.layers, {}, collision_cells);
    return most != level.layers.end() && collision_cells(*most) > 0 ? &*most : nullptr;
}

/// Whether `upper` shares no cell with `lower`, and a good part of it stands right on that.
bool stands_on(const doc::Layer& upper, const doc::Layer& lower) {
    std::size_t standing = 0;
    for (const ArtCell& cell : upper.cells) {
        const auto [column, row] = lower.cell_of(upper.area_of(cell).at({0.5, 0.5}));
        if (lower.cell_at(column, row) != nullptr) return false;
        if (lower.cell_at(column, row + 1) != nullptr) ++standing;
    }
    return standing * 5 >= upper.cells.size();
}

constexpr int most_compared = 16;

}  // namespace

void trust_bare_ground(LevelCast& level) {
    LayerCast* const collision = collision_layer(level);
    if (collision == nullptr || !says_collision(collision->verdict) ||
        collision->verdict.is_named())
        return;
    int compared = 0;
    for (LayerCast& cast : level.layers) {
        if (cast.verdict.role != Role::solid || !lists("ground terrain", cast.verdict.word) ||
            cast.layer->cells.size() <= collision->layer->cells.size() ||
            ++compared > most_compared || !stands_on(*collision->layer, *cast.layer))
            continue;
        // As vague as the ground, it no longer silences that, and is listed as doubtful.
        for (Part& part : collision->parts) {
            if (!part.verdict.is_from_layer() || !part.verdict.is_surely_solid()) continue;
            part.verdict.overturn(Role::solid, "it only stands on the ground, so it may hurt");
            part.verdict.hint = Hint::ground;
        }
        return;
    }
}

void trust_tracing(LevelCast& level) {
    const LayerCast* const collision = collision_layer(level);
    int compared = 0;
    for (LayerCast& cast : level.layers) {
        const doc::Layer& layer = *cast.layer;
        const auto is_vague = [&cast](const Part& part) { return may_be_a_picture(part, cast); };
        if (std::ranges::none_of(cast.parts, is_vague) || ++compared > most_compared) continue;
        const auto tops = std::ranges::count_if(
            layer.cells, [&](const ArtCell& cell) { return layer.is_top(cell.column, cell.row); });
        const double most_of_it = static_cast<double>(tops) * 2 / 3;
        const bool by_shapes = traced_by_shapes(layer, level) >= most_of_it;
        const bool by_cells = cast.verdict.hint == Hint::platform && collision != nullptr &&
                              collision != &cast &&
                              traced_by_cells(layer, *collision) >= most_of_it;
        if (!by_shapes && !by_cells) continue;
        for (Part& part : cast.parts) {
            if (!is_vague(part)) continue;
            part.verdict.overturn(Role::none, by_shapes ? "the ground is given as shapes"
                                                        : "it is drawn over plainer ground");
            if (part.verdict.hint == Hint::plain) part.verdict.hint = Hint::ground;
        }
    }
}

}  // namespace footwork::files
