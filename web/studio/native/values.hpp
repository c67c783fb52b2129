#pragma once

#include <emscripten/val.h>
#include <functional>
#include <optional>
#include <string>

#include <footwork/core/point.hpp>
#include <footwork/core/result.hpp>
#include <footwork/files/level_file.hpp>

// Plain JavaScript values, in the shapes that src/engine/types.ts declares.
namespace footwork::studio {

using emscripten::val;

/// Builds an object: `Object{}.with("x", 1).with("name", text)`.
class Object {
public:
    Object& with(const char* key, const val& value);
    Object& with(const char* key, std::string_view text);
    Object& with(const char* key, const std::string& text);
    Object& with(const char* key, bool flag);
    Object& with(const char* key, double number);
    Object& with(const char* key, int number) { return with(key, 1.0 * number); }
    Object& with(const char* key, std::size_t number) { return with(key, 1.0 * number); }

    operator val() const { return object_; }

private:
    val object_ = val::object();
};

[[nodiscard]] inline val to_js(const val& value) { return value; }
[[nodiscard]] inline val to_js(double number) { return val{number}; }
[[nodiscard]] val to_js(const std::string& text);
[[nodiscard]] val to_js(Point point);
[[nodiscard]] val to_js(Vec2 point);
[[nodiscard]] val to_js(const Rect& area);
[[nodiscard]] val to_js(const Box& area);
[[nodiscard]] val to_js(const Error& error);
/// Null if all went well.
[[nodiscard]] val to_js(const std::optional<Error>& error);

inline void push(const val& array, const val& item) { array.call<void>("push", item); }

[[nodiscard]] val array_of(const auto& items, const auto& convert) {
    val array = val::array();
    for (const auto& item : items) push(array, to_js(convert(item)));
    return array;
}

[[nodiscard]] val array_of(const auto& items) { return array_of(items, std::identity{}); }

[[nodiscard]] Point point_from(const val& point);
[[nodiscard]] Rect rect_from(const val& area);

}  // namespace footwork::studio
