#include <footwork/enemy/kinds.hpp>

#include <algorithm>

#include "enemy/skills.hpp"

namespace footwork {
namespace {

EnemyTuning snail() {
    EnemyTuning kind;
    kind.art = "snail";
    kind.states = {"patrol", "wait", "hide"};
    kind.body = {.width = 0.9, .height = 0.7};
    kind.patrol.speed = 1.2;
    kind.sight.distance = 4;
    kind.health.points = 20;
    kind.health.knock_back_speed = 3;
    kind.touch.damage = 3;
    return kind;
}

EnemyTuning bee() {
    EnemyTuning kind;
    kind.art = "bee";
    kind.states = {"patrol", "wait", "chase", "sting"};
    kind.body = {.width = 0.7, .height = 0.7, .flies = true};
    kind.patrol.speed = 1.6;
    kind.chase = {.speed = 2.6, .steers = true, .stop_distance = 0.5};
    kind.sight.radius = 4;
    kind.health.knock_back_speed = 3;
    kind.touch.damage = 5;
    return kind;
}

EnemyTuning hunter() {
    EnemyTuning kind;
    kind.art = "hunter";
    kind.states = {"chase"};
    kind.body.width = 0.8;
    kind.chase = {.speed = 5, .steers = true};
    kind.sight.always = true;
    kind.navigation.enabled = true;
    return kind;
}

}  // namespace

EnemyKinds::EnemyKinds()
    : kinds_{{"boar", {}}, {"snail", snail()}, {"bee", bee()}, {"hunter", hunter()}} {}

const EnemyTuning* EnemyKinds::find(std::string_view name) const {
    const auto found = kinds_.find(name);
    return found == kinds_.end() ? nullptr : &found->second;
}

std::optional<Error> EnemyKinds::set(std::string name, EnemyTuning tuning) {
    if (auto error = validate(tuning)) return error;
    const std::vector<std::string_view> known = state_names();
    for (const std::string& state : tuning.states) {
        if (std::ranges::find(known, state) != known.end()) continue;
        if (std::ranges::count(enemy::phased_skill_names, state) > 0) continue;
        return Error{.place = "states",
                     .message = "there is no state '" + state + "'; " + suggest(state, known)};
    }
    if (EnemyController trial{tuning}; !add_skills(tuning, trial.states())) {
        return Error{.place = "states",
                     .message =
                         "these states do not fit in one state machine, or one's parent is "
                         "not among the skills"};
    }
    kinds_.insert_or_assign(std::move(name), std::move(tuning));
    return std::nullopt;
}

void EnemyKinds::remove(std::string_view name) {
    if (const auto found = kinds_.find(name); found != kinds_.end()) kinds_.erase(found);
}

std::vector<std::string_view> EnemyKinds::names() const {
    std::vector<std::string_view> names;
    names.reserve(kinds_.size());
    for (const auto& [name, tuning] : kinds_) names.emplace_back(name);
    return names;
}

std::vector<std::string_view> EnemyKinds::state_names() const {
    std::vector<std::string_view> names{brain::state_names.begin(), brain::state_names.end()};
    names.insert(names.end(), enemy::skill_names.begin(), enemy::skill_names.end());
    for (const auto& [name, skill] : skills_) {
        if (std::ranges::find(names, name) == names.end()) names.emplace_back(name);
    }
    return names;
}

bool EnemyKinds::add_with_parents(const Skill& skill, EnemyStates& states,
                                  std::size_t depth) const {
    if (!skill.parent.empty() && states.find(skill.parent) == StateId::none) {
        const auto parent = skills_.find(skill.parent);
        if (parent == skills_.end() || depth > skills_.size() ||
            !add_with_parents(parent->second, states, depth + 1))
            return false;
    }
    return skill.add(states) != StateId::none;
}

bool EnemyKinds::add_skills(const EnemyTuning& tuning, EnemyStates& states) const {
    return std::ranges::all_of(skills_, [&](const auto& named) {
        const auto& [name, skill] = named;
        const bool listed = std::ranges::find(tuning.states, name) != tuning.states.end();
        return (!listed && states.find(name) == StateId::none) ||
               add_with_parents(skill, states, 0);
    });
}

EnemyController EnemyKinds::controller(const EnemyTuning& tuning, TickRate rate) const {
    EnemyController made{tuning, rate};
    if (!add_skills(tuning, made.states()))
        detail::stop("this enemy's skills do not fit in one state machine");
    return made;
}

std::uint64_t EnemyKinds::hash() const {
    Hasher hasher;
    for (const auto& [name, kind] : kinds_) {
        hasher.add_text(name);
        for (const std::string& state : kind.states) hasher.add_text(state);
        EnemyTuning copy = kind;
        EnemyTuning usual;
        hash_fields(hasher, fields(copy), fields(usual), "shoot.damage");
    }
    return hasher.value();
}

}  // namespace footwork
