#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <footwork/enemy/controller.hpp>

namespace footwork {

/// Kinds of enemy by name, and the skills of your own that they can list among their states.
class EnemyKinds {
public:
    /// Starts with `boar`, `snail`, `bee` and `hunter`.
    EnemyKinds();

    /// Null if there is no such kind. Copy what it points to, to extend it.
    [[nodiscard]] const EnemyTuning* find(std::string_view name) const;
    /// Adds or replaces a kind. A value out of range or an unknown state changes nothing, and gives
    /// an error whose place is the key.
    [[nodiscard]] std::optional<Error> set(std::string name, EnemyTuning tuning);
    void remove(std::string_view name);
    /// Sorted. The views last until the next change.
    [[nodiscard]] std::vector<std::string_view> names() const;

    /// Lets kinds list `options.name`. With the name of a built-in state it replaces that state,
    /// keeping its options. A kind that lists it gets its parent too. See `StateSet` for what a
    /// state is; its context is `EnemyContext`.
    template <class State>
    void add_skill(State state, StateOptions options) {
        const std::string name = options.name;
        skills_[name].parent = options.parent;
        skills_[name].add = [skill = std::move(state),
                             chosen = std::move(options)](EnemyStates& set) {
            const bool replaces = set.find(chosen.name) != StateId::none;
            return replaces ? set.replace(chosen.name, skill) : set.add(skill, chosen);
        };
    }
    /// The built-in states, then the skills.
    [[nodiscard]] std::vector<std::string_view> state_names() const;

    /// A controller with the states and skills that `tuning` lists. A tuning that `set` would
    /// refuse for a value, or for want of room, stops the program.
    [[nodiscard]] EnemyController controller(const EnemyTuning& tuning, TickRate rate = {}) const;

    /// Changes when any kind's name, value or list of states does.
    [[nodiscard]] std::uint64_t hash() const;

private:
    struct Skill {
        std::string parent;
        std::function<StateId(EnemyStates&)> add;
    };

    /// These are false if one could not be added.
    bool add_with_parents(const Skill& skill, EnemyStates& states, std::size_t depth) const;
    bool add_skills(const EnemyTuning& tuning, EnemyStates& states) const;

    std::map<std::string, EnemyTuning, std::less<>> kinds_;
    std::map<std::string, Skill, std::less<>> skills_;
};

}  // namespace footwork
