#include "files/read/tiled_parts.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "files/limits.hpp"
#include "files/read/reader.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files::tiled {
namespace {

/// Old files have only texts, and authors often leave a new property's type as text.
Properties::Value typed(Node value, const std::string& type) {
    if (type == "bool") return value.is_on();
    Properties::Value plain = value.plain();
    const auto* text = std::get_if<std::string>(&plain);
    if (text == nullptr) return plain;
    const std::string word = lower_case(trimmed(*text));
    if (word == "true" || word == "false") return word == "true";
    if (const auto number = parse_number(word)) return *number;
    if (type == "int" || type == "float") return value.number();
    return plain;
}

struct PropertyReader {
    const Project& project;
    Properties& values;
    std::vector<doc::Link>* links;

    /// Of what came from classes' defaults, and so is not bounded by the size of the file.
    mutable std::size_t defaults_added = 0;

    /// `own_type` is the class of the value that has these members, if it is one.
    void read_all(Node properties, const std::string& prefix, const std::string& own_type) const {
        if (properties.is_table()) {
            for (const auto& [name, value] : properties.members())
                read(prefix + name, "", value, project.type_of(own_type, std::string{name}));
            return;
        }
        for (const Node property : properties.items()) {
            read(prefix + property["name"].text(), property["type"].text(), property["value"],
                 property["propertytype"].or_else(property["propertyType"]).text());
        }
    }

    void add_defaults(const std::string& key, const std::string& own_type) const {
        constexpr std::size_t most_defaults = 4096;
        const Properties* const defaults = project.defaults_of(own_type);
        if (defaults == nullptr) return;
        check_limit(defaults_added += defaults->values.size(), most_defaults,
                    "values of classes in one set of properties");
        for (const auto& [name, value] : defaults->values)
            set_property(values, std::string{key}.append(".").append(name), value);
    }

    /// `own_type` is the name of a class or enum of the author's.
    void read(const std::string& key, const std::string& type, Node value,
              const std::string& own_type = {}) const {
        if (const auto names = project.names_of(own_type, value)) {
            set_property(values, key, *names);
        } else if (type == "object") {
            if (links != nullptr && value.whole() != 0) {
                links->push_back({snake_case(key), std::to_string(value.whole())});
            }
        } else if (type == "class" || value.is_table()) {
            add_defaults(key, own_type);
            read_all(value, key + ".", own_type);
        } else if (value.is_list()) {
            for (const Node item : value.items()) read_item(key, item);
        } else {
            within("property " + in_quotes(key),
                   [&] { set_property(values, key, typed(value, type)); });
        }
    }

    void read_item(const std::string& key, Node item) const {
        const Node value = item.is_table() ? item["value"] : item;
        if (item.is_table() && item["type"].text() == "object") {
            read(key, "object", value);
        } else if (value && !value.is_list() && !value.is_table()) {
            add_to_list(values, key, value.text());
        }
    }
};

/// Exact at right angles, and the same on every machine, as a level's hash must be.
Point direction(double degrees) {
    const Fixed angle{std::fmod(degrees, 360)};
    return {cos_degrees(angle).to_double(), sin_degrees(angle).to_double()};
}

/// An ellipse is all corner; a capsule's corners are as round as its narrow side allows.
std::vector<Point> rounded(Point size, Point radius) {
    constexpr int steps = 4;
    std::vector<Point> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Point centre{quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                           quarter < 2 ? size.y - radius.y : radius.y};
        for (int step = 0; step <= steps; ++step) {
            const Point out = direction(90.0 * quarter + 90.0 * step / steps);
            points.push_back(centre + Point{out.x * radius.x, out.y * radius.y});
        }
    }
    return points;
}

/// From a list of tables, or from XML's "0,0 8,-4".
std::vector<Point> points_of(Node corners) {
    std::vector<Point> points;
    const auto add = [&points](Point point) {
        check_limit(points.size() + 1, limits::corners, "corners in a shape");
        points.push_back(point);
    };
    if (corners.is_list()) {
        for (const Node corner : corners.items()) add(corner.point("x", "y"));
        return points;
    }
    std::istringstream pairs{corners.text()};
    for (std::string pair; pairs >> pair;) {
        const std::optional<Point> point = parse_pair(pair);
        if (!point || std::max(std::abs(point->x), std::abs(point->y)) > limits::magnitude) {
            refuse("has the corner " + in_quotes(pair) + "; it must be two numbers within " +
                   number_text(limits::magnitude) + " of zero, as in 8,-4");
        }
        add(*point);
    }
    return points;
}

doc::Outline local_outline(const ObjectView& object) {
    using enum doc::Outline::Form;
    if (const Node corners = object["polygon"].or_else(object["polyline"])) {
        const doc::Outline outline{object["polygon"] ? area : line, points_of(corners)};
        return outline.points.size() < 2 ? doc::Outline{point, {{}}} : outline;
    }
    const Point size{object["width"].number(), object["height"].number()};
    if (object["point"].is_on() || size == Point{}) return {point, {{}}};
    if (size.x == 0 || size.y == 0) return {line, {{}, size}};
    if (object["ellipse"].is_on()) return {area, rounded(size, size * 0.5)};
    const double radius = std::min(size.x, size.y) / 2;
    if (object["capsule"].is_on()) return {area, rounded(size, {radius, radius})};
    return {area, doc::Rect{{}, size}.outline()};
}

}  // namespace

void read_properties(const Project& project, Node properties, Properties& values,
                     std::vector<doc::Link>* links) {
    PropertyReader{project, values, links}.read_all(properties, "", "");
}

Node class_of(Node node) { return node["type"].text().empty() ? node["class"] : node["type"]; }

Point ObjectView::place(Point local) const {
    const auto [cosine, sine] = direction((*this)["rotation"].number());
    return own.point("x", "y") +
           Point{local.x * cosine - local.y * sine, local.x * sine + local.y * cosine};
}

doc::Outline ObjectView::outline() const {
    doc::Outline outline = local_outline(*this);
    for (Point& point : outline.points) point = place(point);
    return outline;
}

}  // namespace footwork::files::tiled
