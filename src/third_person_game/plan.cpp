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
    constexpr std::array triggers{orb,      pickup, hazard, door,    checkpoint,
                                  teleport, zone,   custom, switch_, breakable};
    return std::ranges::count(triggers, role) > 0;
}

void read_causes(const Prop& prop, PropPlan& plan) {
    const auto has = [&](const char* cause) { return prop.is_set_off_by(cause); };
    auto& by = plan.set_off_by;
    if (prop.role == Role::switch_) {
        by = {.strike = has("strike"), .weight = has("weight"), .lock_on = has("lock_on")};
        const bool is_held = by.weight || by.lock_on;
        by.touch = has("touch") || !(by.strike || is_held);
        plan.toggles = prop.properties.is_on("toggle");
        plan.stays_on =
            prop.properties.is_on("once", !is_held && !plan.toggles && plan.numbers.seconds == 0);
    } else if (prop.role == Role::breakable) {
        by = {.strike = has("strike") || !(has("dash") || has("throw")),
              .dash = has("dash"),
              .thrown_crate = has("throw")};
    } else {
        by.strike = prop.role == Role::custom;
    }
    by.thrown_crate = by.thrown_crate || by.strike;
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
    bake_navigations();
}

bool Plan::is_barrier(std::size_t prop) const {
    const ThingKind* const kind = props[prop].kind;
    return role(prop) == Role::gate || role(prop) == Role::breakable ||
           (kind != nullptr && kind->solid);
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
    if (travels || is_barrier(index) || prop.role == Role::spring || prop.role == Role::ladder)
        plan.shape = mesh_shape(prop.surface(), prop.feet);
    if (prop.role == Role::crate) plan.shape = hull_shape(prop.surface(), prop.feet);

    read_causes(prop, plan);
    if (plan.set_off_by.thrown_crate) targets.push_back(index);
    if (prop.role == Role::switch_) switches.push_back(index);
    if (prop.role == Role::spring) springs.push_back(index);
    if (prop.role == Role::ladder) ladders.push_back(index);
    if (prop.role == Role::zone && prop.kind == "water") waters.push_back(index);
    if (is_trigger(prop.role)) triggers.push_back(index);
    if (is_barrier(index)) barriers.push_back(index);
    if (plan.route.top_speed() > 0) movers.push_back(index);
    if (prop.role == Role::crate && plan.shape != nullptr) crates.push_back(index);
}

void Plan::bake_navigations() {
    std::map<std::array<double, 8>, std::vector<std::size_t>> alike;
    for (const std::size_t enemy : enemies) {
        const EnemyTuning& tuning = props[enemy].controller->tuning();
        const BodyTuning& body = props[enemy].controller->shape().body;
        if (!tuning.navigation.enabled) continue;
        alike[{body.radius, body.height, body.step_height, body.slope_limit, body.gravity,
               body.fall_speed, tuning.chase.speed, tuning.navigation.jump_height}]
            .push_back(enemy);
    }
    if (alike.empty()) return;
    // Gates and crates come and go, so they are looked at in each search instead.
    OwnWorld fixed(props.size() + 1);
    if (terrain != nullptr) fixed.add_mesh(terrain, {}, JPH::EMotionType::Static);
    for (std::size_t prop = 0; prop < props.size(); ++prop) {
        if (props[prop].shape != nullptr && props[prop].route.top_speed() == 0 &&
            role(prop) != Role::hazard && role(prop) != Role::crate && !is_barrier(prop))
            fixed.add_mesh(props[prop].shape, stage.props[prop].feet, JPH::EMotionType::Static);
    }
    for (const auto& [gait, members] : alike) {
        std::vector<Vec3> starts;
        for (const std::size_t enemy : members) {
            starts.push_back(stage.props[enemy].feet);
            props[enemy].navigation = navigations.size();
        }
        const EnemyController& kind = *props[members.front()].controller;
        const Navigation::Options motion{kind.tuning().chase.speed,
                                         kind.tuning().navigation.jump_height, options.rate};
        navigations.emplace_back(kind.shape().body, motion, fixed.view(), starts);
    }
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
