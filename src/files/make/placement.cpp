#include "files/make/placement.hpp"

#include <algorithm>
#include <cmath>

#include "files/refusal.hpp"
#include "files/roles/clues.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

constexpr double ice_friction = 0.1;
constexpr double usual_conveyor_speed = 3;
constexpr double usual_bounce_height = 7;

/// In lower case, and for a move, as its state is named.
std::string our_word(const std::string& word) {
    const std::string name = snake_case(word);
    if (name == "double_jump" || name == "air_jump") return "air_jump";
    return name == "wall_jump" || name == "wall_slide" ? name : lower_case(word);
}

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

Fixed held(double value, double low, double high) {
    return std::isnan(value) ? low : std::clamp(value, low, high);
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

std::vector<doc::Outline> fitted_shapes(const doc::Tile& tile, const Corners& picture,
                                        Flips flips) {
    const auto& [bottom_left, bottom_right, top_right, top_left] = picture;
    std::vector<doc::Outline> shapes = tile.shapes;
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

std::vector<doc::Outline> shapes_of(const Part& part) {
    const doc::Object& object = *part.object;
    std::vector<doc::Outline> shapes =
        part.tile != nullptr && !part.tile->shapes.empty()
            ? fitted_shapes(*part.tile, object.pictures[0], object.flips)
            : std::vector{object.outline};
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

Properties properties_of(const Part& part, const std::map<std::string, std::string>& fields) {
    Properties properties = part.layer->marks.properties;
    for (const auto& [key, value] : part.marks().properties.values) properties.values[key] = value;
    for (const auto& [theirs, ours] : fields) {
        if (const auto found = properties.values.find(theirs); found != properties.values.end()) {
            properties.values[ours] = found->second;
        }
    }
    for (const auto& [key, value] : part.extra.values) properties.values[key] = value;
    // Enum values are capitalised, and the games' words are not.
    for (const char* key : {"grants", "needs", "facing"}) {
        std::string list;
        for (const std::string& word : properties.words(key))
            list += (list.empty() ? "" : ", ") + our_word(word);
        if (!list.empty()) properties.values[key] = valid_utf8(list);
    }
    return properties;
}

Material material_of(const Part& part, const Properties& properties) {
    const std::string& kind = part.verdict.kind;
    if (part.verdict.role == Role::zone) return {.tag = kind.empty() ? NameId{} : name_id(kind)};
    const std::string tag = snake_case(properties.text("material", kind));
    return {
        .friction = held(properties.number("friction", tag == "ice" ? ice_friction : 1), 0.02, 4),
        .conveyor_speed = held(conveyor_speed(part, properties), -100, 100),
        .bounce_height = held(bounce_height(part, properties), 0, 64),
        .tag = tag.empty() ? NameId{} : name_id(tag)};
}

}  // namespace footwork::files
