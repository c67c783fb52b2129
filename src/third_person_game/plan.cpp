#include "third_person_game/plan.hpp"

#include <algorithm>

#include <footwork/game/game.hpp>

#include "third_person_game/unused_properties.hpp"

namespace footwork::third_person {
namespace {

/// How far below everything a fall ends.
constexpr float fall_margin = 8;

bool is_trigger(Role role) {
    using enum Role;
    constexpr std::array triggers{orb, pickup, hazard, door, checkpoint, teleport, zone, custom};
    return std::ranges::count(triggers, role) > 0;
}

std::uint64_t fingerprint_of(const Stage3& stage, const EnemyKinds& kinds) {
    Hasher hasher;
    hasher.add(kinds.hash());
    hasher.add_bytes(std::as_bytes(std::span{stage.terrain}));
    for (const Prop& prop : stage.props) {
        hasher.add_bytes(std::as_bytes(std::span{&prop.feet, 1}))
            .add_bytes(std::as_bytes(std::span{prop.path}));
        hasher.add(prop.role).add_text(prop.kind).add_bytes(
            std::as_bytes(std::span{prop.triangles}));
    }
    return hasher.value();
}

}  // namespace

Plan::Plan(Stage3 given, GameOptions chosen)
    : stage(std::move(given)),
      options(std::move(chosen)),
      terrain(mesh_shape(stage.terrain, {})),
      warnings(unused_properties(stage, options)),
      fingerprint(fingerprint_of(stage, options.enemy_kinds)),
      bottom(stage.box().low.y - fall_margin) {
    for (const std::string& name : options.flags) flag_named(name);
    for (const Prop& prop : stage.props) add(prop);
}

bool Plan::is_barrier(std::size_t prop) const {
    const ThingKind* const kind = props[prop].kind;
    return role(prop) == Role::gate || (kind != nullptr && kind->solid);
}

void Plan::add(const Prop& prop) {
    const std::size_t index = props.size();
    const PropNumbers numbers = *numbers_of(prop);
    PropPlan& plan = props.emplace_back(PropPlan{numbers, Route{prop, numbers}, prop.box()});
    for (const std::string& name : prop.properties.words("needs"))
        plan.needs.push_back(flag_named(name));
    for (const std::string& name : prop.properties.words("grants"))
        plan.grants.push_back(flag_named(name));
    if (prop.role == Role::custom) {
        plan.kind = &options.thing_kinds.at(prop.kind);
        customs.push_back(index);
    }
    if (prop.role == Role::enemy) {
        plan.controller = controller_for(prop);
        enemies.push_back(index);
    }
    const bool travels = prop.role == Role::moving_platform || prop.role == Role::hazard;
    if (travels || is_barrier(index)) plan.shape = mesh_shape(prop.surface(), prop.feet);
    if (prop.role == Role::crate) plan.shape = hull_shape(prop.surface(), prop.feet);

    if (is_trigger(prop.role)) triggers.push_back(index);
    if (is_barrier(index)) barriers.push_back(index);
    if (plan.route.top_speed() > 0) movers.push_back(index);
    if (prop.role == Role::crate && plan.shape != nullptr) crates.push_back(index);
}

std::size_t Plan::flag_named(const std::string& name) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(flag_names, name) - flag_names.begin());
    if (index == flag_names.size()) flag_names.push_back(name);
    return index;
}

const EnemyController* Plan::controller_for(const Prop& prop) {
    const auto same = std::find_if(enemies.rbegin(), enemies.rend(), [&](std::size_t index) {
        const Prop& other = stage.props[index];
        return other.kind == prop.kind && other.properties.values == prop.properties.values;
    });
    if (same != enemies.rend()) return props[*same].controller;
    const Thing thing{.role = Role::enemy, .kind = prop.kind, .properties = prop.properties};
    controllers.push_back(
        std::make_unique<EnemyController>(enemy_tuning(options.enemy_kinds, thing), options.rate));
    return controllers.back().get();
}

}  // namespace footwork::third_person
