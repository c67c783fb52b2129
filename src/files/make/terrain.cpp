#include <algorithm>
#include <tuple>

#include "files/make/making.hpp"
#include "files/make/terrain_builder.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

using Form = doc::Outline::Form;

/// In tiles, for a trap, ladder or zone that was drawn as a line.
constexpr Fixed line_thickness = 0.125;

/// A shape with no outline yet.
Shape surface_of(const Part& part, Role role) {
    const Properties properties = part.properties();
    switch (role) {
        case Role::ladder: return {.layers = layer::ladder};
        case Role::hazard: return {.layers = layer::hazard};
        case Role::zone:
            return {.layers = part.verdict.kind == "water" ? layer::water : layer::zone,
                    .material = material_of(part, properties)};
        default:
            return {.one_way = role == Role::one_way, .material = material_of(part, properties)};
    }
}

std::vector<Shape> convert(const std::vector<doc::Outline>& outlines, const Making& making,
                           const Shape& surface) {
    std::vector<Shape> shapes;
    for (const doc::Outline& outline : outlines) {
        std::vector<Vec2> points;
        points.reserve(outline.points.size());
        for (const Point point : outline.points) points.push_back(making.placement.place(point));
        // Cutting an area into convex pieces compares each corner with every other.
        making.allowed.steps.spend(points.size() *
                                   (outline.form == Form::area ? points.size() : 4));
        if (outline.form == Form::area) {
            for (Shape& piece : convex_pieces(points)) shapes.push_back(std::move(piece));
        }
        for (std::size_t end = 1; outline.form == Form::line && end < points.size(); ++end) {
            if (points[end - 1] != points[end])
                shapes.push_back(Shape::convex(std::span{points}.subspan(end - 1, 2)));
        }
    }
    for (Shape& shape : shapes) {
        const bool is_flat = shape.bounds.width() == 0 || shape.bounds.height() == 0;
        if (is_flat && surface.layers != layer::terrain)
            shape = {shape.bounds.grown(line_thickness / 2)};
        shape = {shape.bounds, std::move(shape.points), surface.layers, surface.one_way,
                 surface.material};
    }
    return shapes;
}

/// `outlines` are the part's, one for each shape of its tile if those have roles of their own.
std::vector<Shape> shapes_from(const std::vector<doc::Outline>& outlines, const Part& part,
                               const Making& making, const Shape& surface) {
    if (!part.has_mixed_shapes()) return convert(outlines, making, surface);
    std::vector<Shape> shapes;
    for (std::size_t index = 0; index < outlines.size(); ++index) {
        const Role role = part.shape_roles[index];
        if (role == Role::none) continue;
        making.allowed.steps.spend(bulk(part.marks()) / 16);
        for (Shape& shape : convert({outlines[index]}, making, surface_of(part, role)))
            shapes.push_back(std::move(shape));
    }
    return shapes;
}

/// Makes the shapes of one layer's cells.
class CellShaper {
public:
    CellShaper(const Making& making, const LayerCast& cast, TerrainBuilder& builder,
               const Box& grid)
        : making_(making), cast_(cast), layer_(*cast.layer), builder_(builder), grid_(grid) {}

    void add(const ArtCell& cell) {
        const Part& part = cast_.part_of(cell);
        if (!is_terrain(part)) return;
        const auto [entry, is_new] = surfaces_.try_emplace(&part);
        if (is_new) entry->second = surface_of(part, part.verdict.role);
        const Shape& surface = entry->second;

        const doc::Rect area = layer_.area_of(cell);
        const Box box = making_.placement.box(area);
        const bool on_grid =
            box == Box::of_cell(box.left.floor(), box.bottom.floor()) && box.overlaps(grid_);
        const bool is_plain = part.verdict.hint != Hint::slope;
        const auto key = std::tuple{&part, cell.flips.x, cell.flips.y, cell.flips.diagonal};
        if (const auto known = sets_.find(key); on_grid && known != sets_.end()) {
            return builder_.stamp(box.left.floor(), box.bottom.floor(), known->second);
        }

        std::vector<Shape> shapes = shapes_from(outlines_of(cell, part), part, making_, surface);
        const auto fits = [&box](const Shape& shape) { return box.joined(shape.bounds) == box; };
        if (!on_grid || !std::ranges::all_of(shapes, fits)) {
            for (Shape& shape : shapes) builder_.add_tile_shape(std::move(shape));
            return;
        }
        for (Shape& shape : shapes) shape.bounds = shape.bounds.moved(-box.corner());
        const std::size_t set = builder_.define(std::move(shapes));
        if (is_plain) sets_[key] = set;
        builder_.stamp(box.left.floor(), box.bottom.floor(), set);
    }

private:
    [[nodiscard]] std::vector<doc::Outline> outlines_of(const ArtCell& cell, const Part& part) {
        const Role role = part.verdict.role;
        const doc::Rect picture = picture_of(layer_, cell, *part.tile);
        if (part.hitbox) return shapes_of(part, cell);
        const bool is_region =
            (role == Role::ladder || role == Role::zone) && !part.has_mixed_shapes();
        if (!part.tile->shapes.empty() && !is_region) {
            std::vector<doc::Outline> shapes = shapes_of(part, cell);
            for (doc::Outline& shape : shapes) snap(shape, picture);
            return shapes;
        }
        const bool is_large =
            picture.size.x > layer_.cell_size.x || picture.size.y > layer_.cell_size.y;
        const doc::Rect area = is_large ? picture : layer_.area_of(cell);
        if (part.verdict.hint == Hint::slope) return {slope(cell, area)};
        return {{Form::area, area.outline()}};
    }

    /// Shapes are drawn by hand, and one that misses its tile's edge by a hair would trip the hero.
    static void snap(doc::Outline& shape, const doc::Rect& picture) {
        for (Point& point : shape.points) {
            for (double Point::* axis : {&Point::x, &Point::y}) {
                for (const Point edge : {picture.corner, picture.end()}) {
                    if (std::abs(point.*axis - edge.*axis) < picture.size.*axis / 40)
                        point.*axis = edge.*axis;
                }
            }
        }
    }

    [[nodiscard]] const Verdict* verdict_at(const LayerCast& cast, int column, int row) const {
        const ArtCell* cell = cast.layer->cell_at(column, row);
        return cell != nullptr ? &cast.part_of(*cell).verdict : nullptr;
    }

    [[nodiscard]] bool is_slope(int column, int row) const {
        const Verdict* verdict = verdict_at(cast_, column, row);
        return verdict != nullptr && verdict->hint == Hint::slope;
    }

    /// In any layer with the same grid.
    [[nodiscard]] bool is_solid(int column, int row) const {
        return std::ranges::any_of(making_.cast.layers, [&](const LayerCast& other) {
            making_.allowed.steps.spend(8);
            const Verdict* verdict = other.layer->cell_size == layer_.cell_size
                                         ? verdict_at(other, column, row)
                                         : nullptr;
            return verdict != nullptr && verdict->role == Role::solid;
        });
    }

    /// Names and values of slopes follow no convention, but the ground beside them always tells:
    /// a row of slope cells is one ramp that rises toward whichever side is higher.
    [[nodiscard]] doc::Outline slope(const ArtCell& cell, const doc::Rect& area) const {
        constexpr int longest = 32;
        int first = cell.column;
        int end = cell.column + 1;
        while (cell.column - first < longest && is_slope(first - 1, cell.row)) --first;
        while (end - cell.column < longest && is_slope(end, cell.row)) ++end;
        const bool hangs =
            is_solid(cell.column, cell.row - 1) && !is_solid(cell.column, cell.row + 1);
        const auto is_high = [&](int column) {
            return is_solid(column, cell.row) || is_slope(column, cell.row + (hangs ? 1 : -1));
        };
        const bool left_high = is_high(first - 1);
        const bool right_high = is_high(end);
        const auto level_at = [&](int column) {
            const double along = 1.0 * (column - first) / (end - first);
            const double from_middle = std::abs(2 * along - 1);
            double height = right_high ? along : 1 - along;
            if (left_high == right_high) height = left_high ? from_middle : 1 - from_middle;
            if (left_high == right_high && end - first == 1)
                height = left_high ? 1 : column - first;
            return hangs ? height : 1 - height;
        };
        const double base = hangs ? 0 : 1;
        return {Form::area,
                {area.at({0, base}), area.at({1, base}), area.at({1, level_at(cell.column + 1)}),
                 area.at({0, level_at(cell.column)})}};
    }

    const Making& making_;
    const LayerCast& cast_;
    const doc::Layer& layer_;
    TerrainBuilder& builder_;
    Box grid_;
    std::map<const Part*, Shape> surfaces_;
    std::map<std::tuple<const Part*, bool, bool, bool>, std::size_t> sets_;
};

void add_object(const Making& making, const Part& part, TerrainBuilder& builder) {
    const Shape surface = surface_of(part, part.verdict.role);
    for (Shape& shape : shapes_from(shapes_of(part), part, making, surface)) {
        builder.add_free_shape(std::move(shape));
    }
}

}  // namespace

bool is_terrain(const Part& part) {
    const Role role = part.verdict.role;
    for (const std::string_view key : {"needs", "until"}) {
        if (part.has(key) && !part.properties().words(key).empty()) return false;
    }
    if (role == Role::spring) return part.tile != nullptr && part.tile->is_value;
    if (role != Role::hazard) return role >= Role::solid && role <= Role::zone;
    for (const std::string_view key : {"period", "move_x", "move_y"}) {
        if (part.has(key)) return false;
    }
    const doc::Object* object = part.object;
    return object == nullptr || (object->outline.form != Form::point && object->links.empty() &&
                                 object->route.empty() && !part.has("path"));
}

void add_terrain(const Making& making, TerrainBuilder& builder, const Box& grid) {
    for (const LayerCast& cast : making.cast.layers) {
        within("layer " + in_quotes(cast.layer->marks.name), [&] {
            CellShaper shaper{making, cast, builder, grid};
            for (const ArtCell& cell : cast.layer->cells) shaper.add(cell);
            for (const Part& part : cast.parts) {
                if (part.object == nullptr || !is_terrain(part)) continue;
                within("object " + part.object->id, [&] { add_object(making, part, builder); });
            }
        });
    }
}

}  // namespace footwork::files
