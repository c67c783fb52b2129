#include "files/make/placement.hpp"

#include <algorithm>
#include <cmath>

#include "files/refusal.hpp"
#include "files/roles/clues.hpp"
#include "files/text.hpp"
#include "game/properties.hpp"

namespace footwork::files {
namespace {

constexpr double ice_friction = 0.1;
constexpr double usual_conveyor_speed = 3;
constexpr double usual_bounce_height = 7;

double conveyor_speed(const Part& part, const Properties& properties) {
    const bool is_conveyor = part.verdict.kind == "conveyor";
    double speed = is_conveyor ? properties.number("speed", usual_conveyor_speed) : 0;
    speed = properties.number("conveyor_speed", properties.number("conveyor", speed));
    const std::string words = part.verdict.key.match + " " +
                              std::string{properties.text("direction", properties.text("facing"))};
    return is_conveyor && mentions(words, "left") ? -std::abs(speed) : speed;
}

double bounce_height(const Part& part, const Properties& properties) {
    double height =
        part.verdict.role == Role::spring ? properties.number("height", usual_bounce_height) : 0;
    // Up to 1, a "bounce" is a physics engine's restitution, not a height.
    if (properties.number("bounce", 0) > 1) height = properties.number("bounce", 0);
    return properties.number("bounce_height", height);
}

/// Shapes in fractions of a picture, flipped and fitted to its corners.
std::vector<doc::Outline> fitted(std::vector<doc::Outline> shapes, const Corners& picture,
                                 Flips flips) {
    const auto& [bottom_left, bottom_right, top_right, top_left] = picture;
    for (doc::Outline& shape : shapes) {
        for (Point& point : shape.points) {
            if (flips.diagonal) std::swap(point.x, point.y);
            if (flips.x) point.x = 1 - point.x;
            if (flips.y) point.y = 1 - point.y;
            point =
                top_left + (top_right - top_left) * point.x + (bottom_left - top_left) * point.y;
        }
    }
    return shapes;
}

doc::Outline outline_of(const doc::Rect& area) {
    return {doc::Outline::Form::area, area.outline()};
}

}  // namespace

Vec2 Placement::place(Point pixels) const {
    const Point tiles = point(pixels);
    if (!(std::abs(tiles.x) <= coordinate_limit && std::abs(tiles.y) <= coordinate_limit)) {
        refuse("lies past the limit of " + std::to_string(coordinate_limit) +
               " tiles from the level's corner");
    }
    return {tiles.x, tiles.y};
}

doc::Rect picture_of(const doc::Layer& layer, const ArtCell& cell, const doc::Tile& tile) {
    const Point size =
        cell.flips.diagonal ? Point{tile.art.size.y, tile.art.size.x} : tile.art.size;
    return {layer.area_of(cell).at({0, 1}) + tile.art.offset - Point{0, size.y}, size};
}

std::vector<doc::Outline> shapes_of(const Part& part, const ArtCell& cell) {
    const doc::Rect picture = picture_of(*part.layer, cell, *part.tile);
    if (part.hitbox) return fitted({outline_of(*part.hitbox)}, picture.corners(), cell.flips);
    if (part.tile->shapes.empty()) return {outline_of(picture)};
    return fitted(part.tile->shapes, picture.corners(), cell.flips);
}

std::vector<doc::Outline> shapes_of(const Part& part) {
    const doc::Object& object = *part.object;
    const std::vector<Point>& points = object.outline.points;
    std::vector shapes{object.outline};
    if (part.hitbox && object.outline.form == doc::Outline::Form::area) {
        // A tile's outline has its corners in order, however it is turned.
        const Corners corners = part.tile != nullptr
                                    ? Corners{points[0], points[1], points[2], points[3]}
                                    : object.bounds().corners();
        shapes = fitted({outline_of(*part.hitbox)}, corners, object.flips);
    } else if (part.tile != nullptr && !part.tile->shapes.empty()) {
        shapes = fitted(part.tile->shapes, object.pictures[0], object.flips);
    }
    for (doc::Outline& shape : shapes) {
        for (Point& point : shape.points) point = point + part.layer->offset;
    }
    return shapes;
}

doc::Rect bounds_of(const std::vector<doc::Outline>& shapes) {
    std::vector<Point> points;
    for (const doc::Outline& shape : shapes)
        points.insert(points.end(), shape.points.begin(), shape.points.end());
    return doc::Rect::around(points);
}

Material material_of(const Part& part, const Properties& properties) {
    const std::string& kind = part.verdict.kind;
    if (part.verdict.role == Role::zone) return {.tag = kind.empty() ? NameId{} : name_id(kind)};
    const std::string tag = snake_case(properties.text("material", kind));
    const auto held = [](std::string_view key, double value) -> Fixed {
        return game::in_range(Role::solid, key, value);
    };
    return {.friction =
                held("friction", properties.number("friction", tag == "ice" ? ice_friction : 1)),
            .conveyor_speed = held("conveyor_speed", conveyor_speed(part, properties)),
            .bounce_height = held("bounce_height", bounce_height(part, properties)),
            .tag = tag.empty() ? NameId{} : name_id(tag)};
}

}  // namespace footwork::files
