#include "controller.hpp"
#include "level.hpp"
#include "motor.hpp"

namespace footwork::godot {

std::vector<Crowd::Member>& Crowd::members_to_change() {
    if (members_.use_count() > 1) members_ = std::make_shared<std::vector<Member>>(*members_);
    return *members_;
}

void Crowd::add(const Variant& motor) {
    auto& added = instance_of<Motor>(motor);
    std::ignore = added.handle();
    if (std::ranges::find(*members_, &added, &Member::motor) != members_->end()) return;
    members_to_change().push_back({&added, motor});
}

void Crowd::remove(const Variant& motor) {
    const Motor* removed = &instance_of<Motor>(motor);
    auto& members = members_to_change();
    const auto found = std::ranges::find(members, removed, &Member::motor);
    if (found == members.end()) return;
    std::swap(*found, members.back());
    members.pop_back();
}

void Crowd::step(const Variant& level_object) {
    refuse_within_move();
    const auto& level = instance_of<Level>(level_object);
    const auto members = members_;
    for (const Member& member : *members) member.motor->follow_node();

    std::vector<FootworkHero*> heroes;
    std::vector<FootworkInput> inputs;
    heroes.reserve(members->size());
    inputs.reserve(members->size());
    for (const Member& member : *members) {
        heroes.push_back(member.motor->handle());
        inputs.push_back(member.motor->input());
    }
    if (heroes.empty()) return;
    check(
        footwork_heroes_step(heroes.data(), inputs.data(), heroes.size(), level.handle(), nullptr));

    std::vector<Notice> notices;
    for (const Member& member : *members) {
        member.motor->finish_step(level.handle(), level.has_hazards(), notices);
    }
    deliver(notices);
}

void Crowd::show(double fraction) {
    const auto members = members_;
    for (const Member& member : *members) member.motor->show(static_cast<float>(fraction));
}

void Crowd::bind() {
    auto type = make_class<Crowd>("RefCounted", "Steps any number of [FootworkMotor]s at once.");
    type.method("add", {"motor"}, &Crowd::add);
    type.method("remove", {"motor"}, &Crowd::remove);
    type.method("step", {"level"}, &Crowd::step,
                "One tick. It moves each node, and then tells each what happened.");
    type.method("show", {"fraction"}, &Crowd::show,
                "Puts each node this far from where the last tick began to where it ended.");
}

}  // namespace footwork::godot
