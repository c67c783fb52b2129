#include "game/fixture.hpp"

#include <algorithm>
#include <cmath>

#include <footwork/collision/probe.hpp>

#include "game/properties.hpp"

namespace footwork::game {
namespace {

constexpr Fixed block_gravity = 40;
constexpr Fixed block_top_speed = 20;

/// `otherwise` too if the thing's role does not read `key`.
Fixed property(const Thing& thing, std::string_view key, double otherwise) {
    if (find_property(thing.role, key) == nullptr) return otherwise;
    const double value = thing.properties.number(key, otherwise);
    return in_range(thing.role, key, std::isnan(value) ? otherwise : value);
}

Time duration(const Thing& thing, std::string_view key, double otherwise) {
    return property(thing, key, otherwise).raw();
}

Vec2 usual_size(Role role) {
    switch (role) {
        case Role::orb:
        case Role::pickup: return {0.8, 0.8};
        case Role::checkpoint:
        case Role::door:
        case Role::gate:
        case Role::teleport: return {1, 2};
        case Role::moving_platform: return {3, 0.5};
        case Role::spring: return {1, 0.25};
        case Role::hazard: return {0.8, 0.5};
        case Role::spawn:
        case Role::enemy:
        case Role::blade: return {};
        default: return {1, 1};
    }
}

Layers layers_of(const Thing& thing) {
    switch (thing.role) {
        case Role::solid:
        case Role::one_way:
        case Role::gate:
        case Role::moving_platform:
        case Role::spring:
        case Role::falling_block: return layer::terrain;
        case Role::ladder: return layer::ladder;
        case Role::hazard:
        case Role::blade: return layer::hazard;
        case Role::zone:
            return thing.properties.text("tag") == "water" ? layer::water : layer::zone;
        default: return 0;
    }
}

Material material_of(const Thing& thing) {
    const std::string_view tag = thing.properties.text("tag");
    return {.friction = property(thing, "friction", 1),
            .conveyor_speed = property(thing, "conveyor_speed", 0),
            .bounce_height = thing.role == Role::spring ? property(thing, "height", 7) : 0,
            .tag = tag.empty() ? NameId{} : name_id(tag)};
}

void follow_path(Fixture& fixture, const Thing& thing) {
    std::vector<Vec2> stops;
    for (const Vec2 stop : thing.path) {
        stops.push_back(stop - thing.box.feet());
        fixture.envelope = fixture.envelope.joined(fixture.box.moved(stops.back()));
    }
    fixture.route = {stops,
                     {.speed = property(thing, "speed", 3),
                      .wait_seconds = property(thing, "wait", 0.5),
                      .loops = thing.properties.is_on("loop")}};
}

/// It hangs from the top of its box, or from its point.
void hang_blade(Fixture& fixture, const Thing& thing) {
    constexpr Fixed head_radius = 0.45;
    const Vec2 pivot{thing.box.feet().x, thing.box.top};
    const double drawn_length = (thing.box.height() - head_radius).to_double();
    fixture.length = property(thing, "length", drawn_length > 1 ? drawn_length : 3);
    fixture.degrees = property(thing, "angle", 60);
    fixture.period = duration(thing, "period", 2.5);
    fixture.active = fixture.period;
    const Box hub = Box::around(pivot, pivot).grown(head_radius);
    fixture.box = hub.moved({0, -fixture.length});
    fixture.envelope = hub.grown(fixture.length);
}

void loosen_block(Fixture& fixture, const Thing& thing, const Level& level) {
    const Fixed out_of_sight = greater(fixture.box.top - level.bounds.bottom + 2, 0);
    // Narrowed, so that rounding in a level cannot catch it on the wall beside it.
    Box narrowed = fixture.box;
    narrowed.left += fixture.box.width() / 64;
    narrowed.right -= fixture.box.width() / 64;
    fixture.drop = Probe{level.terrain}.room(narrowed, Side::down, out_of_sight);
    fixture.delay = duration(thing, "delay", 0.5);
    const Time respawn = duration(thing, "respawn", 3);
    fixture.lifetime = respawn > 0 ? fixture.delay + respawn : 0;
    fixture.envelope.bottom -= fixture.drop;
}

}  // namespace

Box Fixture::box_at(Time time) const {
    if (role != Role::blade) return box.moved(route.offset_at(time + phase));
    const Fixed cycle_degrees =
        Fixed::from_raw((time + phase) % period * 360 * Fixed::scale / period);
    const Fixed swing = degrees * sin_degrees(cycle_degrees);
    return box.moved({length * sin_degrees(swing), length - length * cos_degrees(swing)});
}

Box Fixture::box_after_trigger(Time time) const {
    constexpr Fixed speeding_seconds = block_top_speed / block_gravity;
    // By this time it has fallen past the bottom of any level.
    constexpr Time longest_fall = Time{1620} * Fixed::scale;
    const Fixed falling = Fixed::from_raw(std::clamp<Time>(time - delay, 0, longest_fall));
    const Fixed speeding = lesser(falling, speeding_seconds);
    const Fixed fallen =
        block_gravity * speeding * speeding / 2 + block_top_speed * (falling - speeding);
    return box.moved({0, -lesser(fallen, drop)});
}

bool Fixture::is_opened_by(const Haul& haul, const Fixture* gift) const {
    const auto held = [&](std::uint32_t flag) {
        return haul.flags.has(flag) ||
               (gift != nullptr && std::ranges::count(gift->flags, flag) > 0);
    };
    const std::uint32_t held_moves = haul.moves | (gift != nullptr ? gift->moves : 0);
    return (held_moves & moves) == moves && std::ranges::all_of(flags, held);
}

Fixture fixture_of(const Thing& thing, const Level& level) {
    const bool is_point = thing.box.size() == Vec2{};
    const Box box =
        is_point ? Box::standing_at(thing.box.feet(), usual_size(thing.role)) : thing.box;
    Fixture fixture{.role = thing.role,
                    .box = box,
                    .envelope = box,
                    .layers = layers_of(thing),
                    .one_way = thing.properties.is_on("one_way", thing.role == Role::one_way),
                    .material = material_of(thing),
                    .phase = duration(thing, "phase", 0)};
    if (thing.role == Role::moving_platform || thing.role == Role::hazard)
        follow_path(fixture, thing);
    if (thing.role == Role::hazard) {
        fixture.period = duration(thing, "period", 0);
        fixture.active = duration(thing, "active", Fixed::from_raw(fixture.period / 2).to_double());
    }
    if (thing.role == Role::blade) hang_blade(fixture, thing);
    if (thing.role == Role::falling_block) loosen_block(fixture, thing, level);
    return fixture;
}

}  // namespace footwork::game
