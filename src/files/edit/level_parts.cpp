#include <footwork/files/level_parts.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "files/edit/reading.hpp"
#include "files/make/placement.hpp"
#include "files/roles/clues.hpp"
#include "files/roles/rules.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

using By = RoleRule::By;
using Form = doc::Outline::Form;

/// One cell or object, with its shapes in its level's pixels.
struct Instance {
    const Part& part;
    const ArtCell* cell = nullptr;

    Instance(const LayerCast& cast, std::size_t index)
        : part(cast.layer->objects.empty() ? cast.part_of(cast.layer->cells[index])
                                           : cast.parts[index]),
          cell(part.object == nullptr ? &cast.layer->cells[index] : nullptr) {}

    [[nodiscard]] bool is_area() const {
        return cell != nullptr || part.object->outline.form == Form::area;
    }
    [[nodiscard]] std::vector<doc::Outline> shapes(const Part& as) const {
        return cell != nullptr ? shapes_of(as, *cell) : shapes_of(as);
    }
    [[nodiscard]] Corners frame() const {
        if (!is_area()) return part.layer->area_of(*part.object).corners();
        const Part whole{.layer = part.layer,
                         .tile = part.tile,
                         .object = part.object,
                         .hitbox = doc::Rect{{}, {1, 1}}};
        const std::vector<Point> points = shapes(whole)[0].points;
        return {points[0], points[1], points[2], points[3]};
    }
    [[nodiscard]] doc::Outline outline() const {
        if (part.tile == nullptr) {
            doc::Outline drawn = part.object->outline;
            for (Point& point : drawn.points) point = point + part.layer->offset;
            return drawn;
        }
        const Corners corners = frame();
        return {Form::area, {corners.begin(), corners.end()}};
    }
};

/// An image layer has an object but no parts.
std::size_t instances_in(const LayerCast& cast) {
    return cast.layer->objects.empty() ? cast.layer->cells.size() : cast.parts.size();
}

std::optional<Instance> find_instance(const LevelFile& file, PartId id) {
    if (!file.reading || id.level >= file.reading->casts.size()) return std::nullopt;
    const std::vector<LayerCast>& layers = file.reading->casts[id.level].layers;
    if (id.layer >= layers.size() || id.index >= instances_in(layers[id.layer]))
        return std::nullopt;
    return Instance{layers[id.layer], id.index};
}

Placement placement_of(const LevelFile& file, std::size_t level) {
    const LoadedLevel& loaded = file.levels[level];
    return {loaded.corner_pixels, loaded.tiles_per_pixel(),
            corner_of_level(file, level).value_or(Point{})};
}

bool is_under(const doc::Outline& outline, Point place, double reach) {
    const std::vector<Point>& points = outline.points;
    bool is_inside = false;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Point from = points[index];
        const bool is_last = index + 1 == points.size();
        const Point step = is_last && outline.form != Form::area
                               ? Point{}
                               : points[is_last ? 0 : index + 1] - from;
        const double along = step == Point{} ? 0 : dot(place - from, step) / dot(step, step);
        if (length(from + step * std::clamp(along, 0.0, 1.0) - place) < reach) return true;
        if ((from.y > place.y) != (from.y + step.y > place.y) &&
            place.x < from.x + step.x * (place.y - from.y) / step.y)
            is_inside = !is_inside;
    }
    return is_inside && outline.form == Form::area;
}

/// The indices of a layer's objects, or of the cells whose tiles may reach `pixel`.
std::vector<std::size_t> candidates(const LayerCast& cast, Point pixel) {
    const doc::Layer& layer = *cast.layer;
    std::vector<std::size_t> indices;
    if (layer.cells.empty()) {
        for (std::size_t index = 0; index < cast.parts.size(); ++index) indices.push_back(index);
        return indices;
    }
    // A large tile reaches up and to the right of its cell.
    constexpr int largest_tile = 8;
    const auto cell_of = [](double cells) {
        return static_cast<int>(std::clamp(std::floor(cells), -2e9, 2e9));
    };
    const int column = cell_of((pixel.x - layer.offset.x) / layer.cell_size.x);
    const int row = cell_of((pixel.y - layer.offset.y) / layer.cell_size.y);
    for (int y = row - 1; y <= row + largest_tile; ++y) {
        for (int x = column - largest_tile; x <= column + 1; ++x) {
            const ArtCell* const first = layer.cell_at(x, y);
            if (first == nullptr) continue;
            for (std::size_t index = first - layer.cells.data();
                 index < layer.cells.size() && layer.cells[index].column == x &&
                 layer.cells[index].row == y;
                 ++index)
                indices.push_back(index);
        }
    }
    return indices;
}

std::string label_of(const Key& key) {
    constexpr std::array<std::string_view, 6> nouns{"layer", "tag",  "property",
                                                    "value", "tile", "object"};
    return std::string{nouns[static_cast<std::size_t>(key.by)]} + " " + in_quotes(key.match);
}

std::string part_name(const Part& part) {
    const doc::Marks& marks = part.marks();
    const std::string& own = marks.name.empty() ? marks.type : marks.name;
    const std::string called = own.empty() ? "" : " " + in_quotes(own);
    if (part.object != nullptr) {
        // LDtk's are too long to tell anything.
        return "object" + called + (parse_number(part.object->id) ? " #" + part.object->id : "");
    }
    const doc::Tile& tile = *part.tile;
    if (tile.is_value) return "value " + std::to_string(tile.id) + called;
    return "tile " + std::to_string(tile.id) + called + " of " + in_quotes(tile.owner);
}

std::vector<Key> keys_to_offer(const Part& part) {
    std::vector<Key> keys;
    const auto add = [&keys](const Key& key) {
        if (!snake_case(key.match).empty() && std::ranges::count(keys, normal(key), normal) == 0)
            keys.push_back(key);
    };
    if (const doc::Object* object = part.object) {
        for (const std::string& match : {"#" + object->id, object->marks.name, object->marks.type})
            add({By::object, match});
    }
    if (const doc::Tile* tile = part.tile) {
        if (part.object == nullptr) add(own_key(part));
        // A value's name says all that its number would.
        if (!tile->is_value) add({By::tile, tile->owner + ":" + std::to_string(tile->id)});
    }
    for (const std::string& tag : part.marks().tags) add({By::tag, tag});
    if (part.verdict.ruled) add(part.verdict.key);
    add({By::layer, part.layer->marks.name});
    return keys;
}

/// Counts what each matches, and sorts them by that.
std::vector<PartMatch> matches_of(const LevelFile& file, std::size_t level, const Part& chosen) {
    std::vector<PartMatch> matches;
    std::vector<Matcher> matchers;
    for (const Key& key : keys_to_offer(chosen)) {
        const bool is_id = key.by == By::object && key.match.starts_with('#');
        matches.push_back({key.by, key.match, is_id ? "this object" : label_of(key), 0, 0, is_id});
        matchers.push_back(matcher_for(key));
    }
    for (const LevelCast& cast : file.reading->casts) {
        const bool is_own = &cast == &file.reading->casts[level];
        for_each_part(cast, [&](const Part& part) {
            const std::vector<Key> keys = keys_of(part);
            for (std::size_t index = 0; index < matches.size(); ++index) {
                PartMatch& match = matches[index];
                if (!matchers[index](part, keys)) continue;
                if (is_own) match.in_level += part.count;
                if (is_own || !match.is_for_one_level) match.in_file += part.count;
            }
        });
    }
    std::ranges::stable_sort(matches, {}, [](const PartMatch& match) {
        return std::pair{match.by == By::layer, match.in_file};
    });
    return matches;
}

std::optional<Hitbox> hitbox_of(const Instance& instance) {
    const Corners frame = instance.frame();
    const Point across = frame[1] - frame[0];
    const Point up = frame[3] - frame[0];
    if (!instance.is_area() || across == Point{} || up == Point{}) return std::nullopt;
    std::vector<doc::Outline> shapes = instance.shapes(instance.part);
    const auto share = [](Point step, Point side) {
        return std::clamp(dot(step, side) / dot(side, side), 0.0, 1.0);
    };
    for (doc::Outline& shape : shapes) {
        for (Point& point : shape.points)
            point = {share(point - frame[0], across), share(point - frame[0], up)};
    }
    const doc::Rect shares = bounds_of(shapes);
    return Hitbox{shares.corner.x, shares.corner.y, shares.end().x, shares.end().y};
}

/// A marked spawn or exit gives way to one that the settings state.
bool has_given_way(const LevelPart& part, const doc::Marks& marks, const Level& level) {
    const std::string name = valid_utf8(marks.name.empty() ? marks.type : marks.name);
    return (part.role == Role::spawn || part.role == Role::door) &&
           std::ranges::none_of(level.things, [&](const Thing& thing) {
               return thing.role == part.role && !thing.is_unseen && thing.name == name;
           });
}

}  // namespace

std::vector<PartId> parts_at(const LevelFile& file, Point place, double reach) {
    if (!file.reading) return {};
    const std::size_t level = level_at(file, place);
    const Placement placement = placement_of(file, level);
    const Point tiles = place - placement.offset;
    const Point pixel =
        placement.origin + Point{tiles.x, -tiles.y} * (1 / placement.tiles_per_pixel);
    const double near = reach / placement.tiles_per_pixel;

    std::vector<std::pair<std::pair<bool, double>, PartId>> found;
    const std::vector<LayerCast>& layers = file.reading->casts[level].layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        for (const std::size_t index : candidates(layers[layer], pixel)) {
            const Instance instance{layers[layer], index};
            const bool is_scenery = instance.part.verdict.role == Role::none;
            if (is_scenery && instance.part.layer->parallax != Point{1, 1}) continue;
            const doc::Outline outline = instance.outline();
            const Point size = doc::Rect::around(outline.points).size;
            // Only what is too thin to hit is helped, so that a cell is not found from its
            // neighbour.
            const bool is_thin = !instance.is_area() || std::min(size.x, size.y) < near;
            if (is_under(outline, pixel, is_thin ? near : 0))
                found.push_back({{is_scenery, size.x * size.y}, {level, layer, index}});
        }
    }
    // Of equal ones, that in front comes first.
    std::ranges::reverse(found);
    std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.first; });
    std::vector<PartId> ids;
    ids.reserve(found.size());
    for (const auto& entry : found) ids.push_back(entry.second);
    return ids;
}

std::optional<Corners> frame_of(const LevelFile& file, PartId id) {
    const std::optional<Instance> instance = find_instance(file, id);
    if (!instance) return std::nullopt;
    const Placement placement = placement_of(file, id.level);
    Corners frame = instance->frame();
    for (Point& corner : frame) corner = placement.point(corner);
    return frame;
}

std::optional<LevelPart> describe_part(const LevelFile& file, PartId id) {
    const std::optional<Instance> instance = find_instance(file, id);
    if (!instance) return std::nullopt;
    const Part& part = instance->part;
    const Verdict& verdict = part.verdict;
    LevelPart described{
        .id = id,
        .name = valid_utf8(part_name(part)),
        .layer = valid_utf8(part.layer->marks.name),
        .role = verdict.role,
        .kind = valid_utf8(verdict.kind),
        .reason = verdict.reason.empty() ? "nothing marks it" : valid_utf8(verdict.reason),
        .guessed = !verdict.ruled && !verdict.is_named(),
        .frame = *frame_of(file, id),
        .hitbox = hitbox_of(*instance),
        .matches = matches_of(file, id.level, part)};
    if (has_given_way(described, part.marks(), file.levels[id.level].level)) {
        described.reason += described.role == Role::spawn ? ", but the spawn is elsewhere"
                                                          : ", but the goal is elsewhere";
        described.role = Role::none;
    }
    const Key usual = normal(verdict.ruled ? verdict.key : own_key(part));
    for (std::size_t index = 0; index < described.matches.size(); ++index) {
        const PartMatch& match = described.matches[index];
        if (normal({match.by, match.match}) != usual) continue;
        described.usual_match = index;
        described.is_ruled_for_level = stated_rule(file, match, id.level) != nullptr;
    }
    return described;
}

std::vector<PartId> parts_matched(const LevelFile& file, std::size_t level,
                                  const PartMatch& match) {
    if (!file.reading || level >= file.reading->casts.size()) return {};
    const Matcher matcher = matcher_for({match.by, match.match});
    std::vector<PartId> ids;
    const std::vector<LayerCast>& layers = file.reading->casts[level].layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        const LayerCast& cast = layers[layer];
        std::vector<bool> is_matched;
        is_matched.reserve(cast.parts.size());
        for (const Part& part : cast.parts) is_matched.push_back(matcher(part, keys_of(part)));
        for (std::size_t index = 0; index < instances_in(cast); ++index) {
            if (is_matched[&Instance{cast, index}.part - cast.parts.data()])
                ids.push_back({level, layer, index});
        }
    }
    return ids;
}

}  // namespace footwork::files
