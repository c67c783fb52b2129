#pragma once

#include <algorithm>
#include <cmath>

#include <footwork/game/thing_kind.hpp>

#include "game/properties.hpp"

namespace footwork::things {

/// Held to its range. `otherwise` too if the thing's role does not read `key`.
inline Fixed property(const Thing& thing, std::string_view key, double otherwise) {
    if (game::find_property(thing.role, key) == nullptr) return otherwise;
    const double value = thing.properties.number(key, otherwise);
    return game::in_range(thing.role, key, std::isnan(value) ? otherwise : value);
}

inline std::int64_t duration(const Thing& thing, std::string_view key, double otherwise) {
    return property(thing, key, otherwise).raw();
}

inline Gravity direction(const Thing& thing, Gravity otherwise) {
    return gravity_named(thing.properties.text("direction")).value_or(otherwise);
}

/// How far round a cycle it is at `time`.
inline Fixed cycle_degrees(std::int64_t time, std::int64_t period) {
    return Fixed::from_raw(time % period * 360 * Fixed::scale / period);
}

/// A solid on `layers`, made of what the properties of `thing` say.
inline ThingSetup surface(const Thing& thing, Layers layers, Vec2 usual_size = {1, 1}) {
    const std::string_view tag = thing.properties.text("tag");
    return {.box = placed_box(thing, usual_size),
            .layers = layers,
            .one_way = thing.properties.is_on("one_way", thing.role == Role::one_way),
            .material = {.friction = property(thing, "friction", 1),
                         .conveyor_speed = property(thing, "conveyor_speed", 0),
                         .tag = tag.empty() ? NameId{} : name_id(tag)}};
}

}  // namespace footwork::things
