#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <utility>

#include <footwork/c/footwork.h>

#include "classes.hpp"

/// The C API's handles, errors and values, in the engine's terms.
namespace footwork::godot {

inline void check(FootworkStatus status) {
    if (status != FOOTWORK_OK) throw BadCall{footwork_last_error()};
}

struct Destroy {
    void operator()(FootworkTuning* tuning) const { footwork_tuning_destroy(tuning); }
    void operator()(FootworkLevel* level) const { footwork_level_destroy(level); }
    void operator()(FootworkHero* hero) const { footwork_hero_destroy(hero); }
    void operator()(FootworkGame* game) const { footwork_game_destroy(game); }
    void operator()(FootworkSolution* solution) const { footwork_solution_destroy(solution); }
};

template <class Type>
using Handle = std::unique_ptr<Type, Destroy>;

/// Calls a function whose last argument is the handle that it makes.
template <class Type, class Function, class... Arguments>
[[nodiscard]] Handle<Type> make(Function function, Arguments... arguments) {
    Type* made = nullptr;
    check(function(arguments..., &made));
    return Handle<Type>{made};
}

/// The handle of an object that is of no use until its method `start` has been called.
template <class Type>
[[nodiscard]] Type* started(const Handle<Type>& handle, const char* start) {
    if (!handle) throw BadCall{std::string{"call "} + start + " first"};
    return handle.get();
}

/// Calls a function whose last arguments are a list, its capacity and its length.
template <class Item, class Function, class... Arguments>
[[nodiscard]] std::vector<Item> list_of(Function function, Arguments... arguments) {
    std::size_t count = 0;
    check(function(arguments..., nullptr, 0, &count));
    std::vector<Item> items(count);
    check(function(arguments..., items.data(), items.size(), &count));
    return items;
}

/// A struct that starts with its own size.
template <class Struct>
[[nodiscard]] Struct sized() {
    Struct value{};
    value.size = sizeof(Struct);
    return value;
}

/// GDScript's integers have 64 bits.
template <class Integer = std::int32_t>
[[nodiscard]] Integer narrow(std::int64_t number) {
    if (!std::in_range<Integer>(number)) throw BadCall{std::to_string(number) + " is out of range"};
    return static_cast<Integer>(number);
}

[[nodiscard]] inline Vector2 to_vector(FootworkPoint point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

[[nodiscard]] inline Rect2 to_rect(const FootworkBox& box) {
    return {to_vector({box.left, std::min(box.top, box.bottom)}),
            to_vector({box.right - box.left, std::abs(box.bottom - box.top)})};
}

[[nodiscard]] inline FootworkBox to_box(Rect2 rect) {
    const auto [x, y] = rect.position;
    return {x, y + rect.size.y, x + rect.size.x, y};
}

/// `direction` has y down, as the engine's vectors do.
[[nodiscard]] inline FootworkInput to_input(Vector2 direction, std::int64_t buttons) {
    const auto stick = [](float axis) {
        if (std::isnan(axis)) throw BadCall{"a direction must be a number"};
        return static_cast<std::int8_t>(std::lround(std::clamp(axis, -1.F, 1.F) * 127));
    };
    return {narrow<std::uint16_t>(buttons), stick(direction.x), stick(-direction.y)};
}

/// As Godot shows a 64-bit pattern, which may be negative.
[[nodiscard]] inline std::int64_t to_integer(std::uint64_t hash) {
    return static_cast<std::int64_t>(hash);
}

}  // namespace footwork::godot
