#include <footwork/files/level_map.hpp>

#include <algorithm>
#include <cmath>
#include <map>

#include "files/role_colours.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

constexpr double pixels_per_tile = 16;
constexpr double least_width = 30;

std::string digits(double number) { return number_text(std::round(number * 1000) / 1000); }

/// SVG has y down.
std::string xy(Vec2 point) {
    return digits(point.x.to_double()) + " " + digits(-point.y.to_double());
}

std::string attribute(std::string_view name, std::string_view value) {
    return " " + std::string{name} + "=\"" + xml_text(value) + "\"";
}

std::string attribute(std::string_view name, double value) {
    return attribute(name, digits(value));
}

std::string element(std::string_view tag, const std::string& attributes,
                    const std::string& content = {}) {
    const std::string name{tag};
    return "<" + name + attributes +
           (content.empty() ? "/>\n" : ">" + content + "</" + name + ">\n");
}

std::string text_at(double x, double y, std::string_view text, const std::string& attributes) {
    return element("text", attribute("x", x) + attribute("y", y) + attributes, xml_text(text));
}

std::string line_through(std::span<const Vec2> points, Vec2 offset = {}) {
    std::string path;
    for (const Vec2 point : points) path += (path.empty() ? "M" : "L") + xy(point + offset);
    return path;
}

std::string outline(const Box& box) {
    return line_through(std::array<Vec2, 4>{
               box.corner(), {box.right, box.bottom}, {box.right, box.top}, {box.left, box.top}}) +
           "Z";
}

LevelMap::Style style_of(Role role) {
    constexpr std::string_view hex = "0123456789abcdef";
    const Colour colour = colour_of(role);
    std::string css = "#";
    for (const int byte : {colour.red, colour.green, colour.blue})
        css += {hex[byte / 16], hex[byte % 16]};
    return {.colour = css,
            .label = std::string{name_of(role)},
            .width = 0.08,
            .opacity = colour.alpha / 255.0};
}

Role role_of(const Shape& shape) {
    if ((shape.layers & layer::hazard) != 0) return Role::hazard;
    if ((shape.layers & layer::ladder) != 0) return Role::ladder;
    if ((shape.layers & layer::terrain) == 0) return Role::zone;
    if (shape.material.bounce_height > 0) return Role::spring;
    return shape.one_way ? Role::one_way : Role::solid;
}

/// What is drawn in one colour.
struct Drawing {
    std::string boxes;
    /// Apart, since overlapping outlines that wind in opposite ways would cancel out.
    std::vector<std::string> polygons;

    void add(const Shape& shape, Box bounds) {
        if (shape.one_way)
            bounds.bottom = shape.points.empty() ? bounds.top - Fixed{0.3} : bounds.bottom;
        if (shape.points.empty() && bounds.width() > 0 && bounds.height() > 0) {
            boxes += outline(bounds);
        } else {
            polygons.push_back(shape.points.empty()
                                   ? outline(bounds)
                                   : line_through(shape.points, bounds.corner()) + "Z");
        }
    }
};

}  // namespace

void LevelMap::cover(const Box& area) { extent_ = extent_ ? extent_->joined(area) : area; }

std::string LevelMap::paint(std::string_view part, const Style& style) {
    const std::pair entry{style.label, style.colour};
    if (!style.label.empty() && std::ranges::count(legend_, entry) == 0) legend_.push_back(entry);
    return attribute(part, style.colour) +
           (style.opacity < 1 ? attribute("opacity", style.opacity) : "");
}

void LevelMap::add_terrain(const TileWorld& terrain, Vec2 offset) {
    std::map<Role, Drawing> drawings;
    const TileGrid& grid = terrain.tiles();
    grid.for_each_cell({0, 0, grid.width(), grid.height()}, [&](int x, int y, TileKind kind) {
        for (const Shape& shape : grid.shapes(kind)) {
            Box bounds = shape.bounds.moved(offset + Vec2{x, y});
            // A row of like boxes is drawn as one.
            if (shape.points.empty() && shape.bounds.width() == 1) {
                if (grid.at(x - 1, y) == kind) continue;
                for (int next = x + 1; grid.at(next, y) == kind; ++next) bounds.right += 1;
            }
            drawings[role_of(shape)].add(shape, bounds);
        }
    });
    for (const Shape& shape : terrain.shapes())
        drawings[role_of(shape)].add(shape, shape.bounds.moved(offset));
    for (const auto& [role, drawing] : drawings) {
        const Style style = style_of(role);
        std::string paths =
            drawing.boxes.empty()
                ? ""
                : element("path", attribute("d", drawing.boxes) + " stroke=\"none\"");
        for (const std::string& polygon : drawing.polygons)
            paths += element("path", attribute("d", polygon));
        body_ += element("g",
                         paint("fill", style) + attribute("stroke", style.colour) +
                             attribute("stroke-width", 0.1),
                         paths);
    }
}

void LevelMap::add_thing(const Thing& thing, Vec2 offset) {
    if (thing.role == Role::none) return;
    Style style = style_of(thing.role);
    const Box box =
        (thing.box.size() == Vec2{} ? Box::standing_at(thing.box.feet(), {0.8, 0.9}) : thing.box)
            .moved(offset);
    const std::string title = thing.name + (thing.name.empty() ? "" : ": ") +
                              (thing.kind.empty() ? style.label : thing.kind);
    style.opacity = 0.85;
    body_ += element("path", attribute("d", outline(box)) + paint("fill", style),
                     element("title", "", xml_text(title)));
    if (thing.role == Role::spawn) add_mark(box.feet(), "start", style);
    if (thing.path.empty()) return;
    std::vector<Vec2> route{box.feet()};
    for (const Vec2 stop : thing.path) route.push_back(stop + offset);
    style.dashed = style.arrow = true;
    add_line(route, style);
}

void LevelMap::add_level(const Level& level, Vec2 offset) {
    std::vector<Room> rooms = level.rooms;
    if (rooms.empty()) rooms.push_back({level.name, level.bounds});
    cover(level.bounds.moved(offset));
    for (const Room& room : rooms)
        body_ += element("path",
                         attribute("d", outline(room.bounds.moved(offset))) + R"( fill="#eef2f7")");
    add_terrain(level.terrain, offset);
    for (const Thing& thing : level.things) {
        // A goal of all of something covers its room, and is no place.
        if (thing.awaits.empty() ||
            thing.box.joined(level.bounds_of(level.room_of(thing))) != thing.box)
            add_thing(thing, offset);
    }
    for (const Room& room : rooms) {
        const Box bounds = room.bounds.moved(offset);
        body_ += element("path", attribute("d", outline(bounds)) +
                                     R"( fill="none" stroke="#aab" stroke-width="0.1")");
        body_ += text_at(bounds.left.to_double() + 0.3, 1 - bounds.top.to_double(), room.name,
                         R"( class="label")");
    }
}

void LevelMap::add_line(std::span<const Vec2> points, const Style& style) {
    if (points.size() < 2) return;
    for (const Vec2 point : points) cover(Box::around(point, point));
    const std::string stroke =
        paint("stroke", style) + attribute("stroke-width", style.width) + R"( fill="none")";
    body_ += element("path", attribute("d", line_through(points)) + stroke +
                                 (style.dashed ? R"( stroke-dasharray="0.3 0.25")" : ""));
    if (!style.arrow) return;
    const Vec2 tip = points.back();
    const Vec2 back = normalized(points[points.size() - 2] - tip) * Fixed{0.35};
    const Vec2 side{back.y / 2, -back.x / 2};
    body_ += element(
        "path",
        attribute("d", line_through(std::array{tip + back + side, tip, tip + back - side})) +
            stroke);
}

void LevelMap::add_area(const Box& area, const Style& style) {
    cover(area);
    body_ += element("path", attribute("d", outline(area)) + paint("fill", style));
}

void LevelMap::add_mark(Vec2 place, std::string_view text, const Style& style) {
    cover(Box::around(place, place));
    const double x = place.x.to_double();
    const double y = -place.y.to_double();
    body_ += element("circle", attribute("cx", x) + attribute("cy", y) + attribute("r", 0.25) +
                                   paint("fill", style));
    body_ += text_at(x + 0.6, y - 0.3, text, R"( class="label")");
}

std::string LevelMap::svg() const {
    const Box extent = extent_.value_or(Box{});
    const double left = extent.left.to_double();
    const double top = -extent.top.to_double();
    const double width = std::max(extent.right.to_double() - left, least_width);
    std::string legend;
    double x = left;
    double y = 1.5 - extent.bottom.to_double();
    for (const auto& [label, colour] : legend_) {
        const double room = 2 + 0.5 * static_cast<double>(label.size());
        if (x > left && x + room > left + width) {
            x = left;
            y += 1.2;
        }
        legend += element("rect", attribute("x", x) + attribute("y", y - 0.7) +
                                      R"( width="0.8" height="0.8")" + attribute("fill", colour));
        legend += text_at(x + 1.1, y, label, "");
        x += room;
    }
    const Point size{width + 2, y - top + 2};
    const std::string page = attribute("x", left - 1) + attribute("y", top - 1) +
                             attribute("width", size.x) + attribute("height", size.y);
    return element(
        "svg",
        R"( xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="0.8" stroke-linejoin="round")" +
            attribute("width", size.x * pixels_per_tile) +
            attribute("height", size.y * pixels_per_tile) +
            attribute("viewBox", digits(left - 1) + " " + digits(top - 1) + " " + digits(size.x) +
                                     " " + digits(size.y)),
        "\n<style>.label{paint-order:stroke;stroke:#fff;stroke-width:0.2px}</style>\n" +
            element("rect", page + R"( fill="#fff")") + body_ + legend);
}

}  // namespace footwork::files
