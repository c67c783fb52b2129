#include "values.hpp"

#include "view/plane.hpp"

namespace footwork::studio {

Object& Object::with(const char* key, const val& value) {
    object_.set(key, value);
    return *this;
}

Object& Object::with(const char* key, std::string_view text) {
    return with(key, std::string{text});
}
Object& Object::with(const char* key, const std::string& text) { return with(key, val{text}); }
Object& Object::with(const char* key, bool flag) { return with(key, val{flag}); }
Object& Object::with(const char* key, double number) { return with(key, val{number}); }

val to_js(const std::string& text) { return val{text}; }
val to_js(Point point) { return Object{}.with("x", point.x).with("y", point.y); }
val to_js(Vec2 point) { return to_js(to_point(point)); }
val to_js(const Box& area) { return to_js(app::plane::rect_of(area)); }

val to_js(const Rect& area) {
    Object corner;
    corner.with("x", area.x).with("y", area.y);
    return corner.with("width", area.width).with("height", area.height);
}

val to_js(const Error& error) {
    return Object{}.with("file", error.file).with("text", error.text());
}

val to_js(const std::optional<Error>& error) { return error ? to_js(*error) : val::null(); }

Point point_from(const val& point) { return {point["x"].as<double>(), point["y"].as<double>()}; }

Rect rect_from(const val& area) {
    const Point corner = point_from(area);
    return {corner.x, corner.y, area["width"].as<double>(), area["height"].as<double>()};
}

}  // namespace footwork::studio
