#include <algorithm>

#include "c/handles.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

template <class Tuning>
Field field_of(Tuning& tuning, const char* key) {
    return value_of(find_field(fields(tuning), given_text(key, "key")), FOOTWORK_NOT_FOUND);
}

template <class Tuning>
Tuning changed(Tuning tuning, const char* key, double value) {
    if (const auto error = field_of(tuning, key).set(value))
        refuse(FOOTWORK_BAD_ARGUMENT, error->text());
    if (const auto error = validate(tuning)) refuse(FOOTWORK_BAD_ARGUMENT, error->text());
    return tuning;
}

/// Calls `read` with a copy of the values of the hero or of a kind of enemy.
template <class Read>
void read_values(const FootworkTuning* tuning, const char* kind, const Read& read) {
    const FootworkTuning& own = given(tuning, "tuning");
    if (given_text(kind, "kind") == hero_kind) {
        read(own.heroes->controller.tuning());
    } else {
        read(kind_named(own.enemies, kind));
    }
}

FootworkField described(const Field& field) {
    FootworkField told{field.get(), field.lowest, field.highest, FOOTWORK_FIELD_NUMBER};
    if (std::holds_alternative<int*>(field.value)) told.type = FOOTWORK_FIELD_WHOLE;
    if (std::holds_alternative<bool*>(field.value)) told.type = FOOTWORK_FIELD_SWITCH;
    copy_text(field.key, told.key);
    copy_text(field.unit, told.unit);
    copy_text(field.help, told.help);
    return told;
}

void set_kind(EnemyKinds& kinds, std::string_view name, EnemyTuning tuning) {
    if (const auto error = kinds.set(std::string{name}, std::move(tuning)))
        refuse(FOOTWORK_BAD_ARGUMENT, error->text());
}

}  // namespace

std::shared_ptr<const HeroKind> c::make_hero_kind(const HeroTuning& tuning, TickRate rate,
                                                  const HostStates& states) {
    HeroController controller{tuning, rate};
    add_states(controller, states);
    Hasher layout;
    add_layout(layout, states);
    for (const StateId id : controller.states().ids())
        layout.add(id).add_text(controller.states().name(id));
    return std::make_shared<const HeroKind>(HeroKind{std::move(controller), layout.value()});
}

const EnemyTuning& c::kind_named(const EnemyKinds& kinds, std::string_view name) {
    const EnemyTuning* const kind = kinds.find(name);
    if (kind == nullptr) refuse_unknown("kind of enemy", name, kinds.names());
    return *kind;
}

void c::check_name_is_free(std::string_view name, bool is_taken) {
    if (is_taken || name == hero_kind || role_named(name))
        refuse(FOOTWORK_BAD_ARGUMENT, "the name '" + std::string{name} + "' is taken");
}

FootworkStatus footwork_tuning_create(const char* preset, int32_t hertz, FootworkTuning** made) {
    return guarded([&] {
        check_range(hertz, TickRate::slowest, TickRate::fastest, "hertz");
        const auto hero = value_of(hero_preset(given_text(preset, "preset")), FOOTWORK_NOT_FOUND);
        hand_over({make_hero_kind(hero, TickRate{hertz}, {})}, made);
    });
}

void footwork_tuning_destroy(FootworkTuning* tuning) { delete tuning; }

FootworkStatus footwork_tuning_set(FootworkTuning* tuning, const char* kind, const char* key,
                                   double value) {
    return guarded([&] {
        FootworkTuning& own = to_change(tuning, "tuning");
        if (given_text(kind, "kind") == hero_kind) {
            const HeroController& before = own.heroes->controller;
            own.heroes =
                make_hero_kind(changed(before.tuning(), key, value), before.rate(), own.states);
        } else {
            set_kind(own.enemies, kind, changed(kind_named(own.enemies, kind), key, value));
        }
    });
}

FootworkStatus footwork_tuning_get(const FootworkTuning* tuning, const char* kind, const char* key,
                                   double* value) {
    return guarded([&] {
        read_values(tuning, kind,
                    [&](auto values) { given(value, "value") = field_of(values, key).get(); });
    });
}

FootworkStatus footwork_tuning_add_enemy(FootworkTuning* tuning, const char* kind,
                                         const char* extends, const char* states) {
    return guarded([&] {
        EnemyKinds& kinds = to_change(tuning, "tuning").enemies;
        const std::string name = given_name(kind, sizeof FootworkCharacter::kind, "kind");
        check_name_is_free(name, std::ranges::count(tuning->things.names(), name) != 0);
        EnemyTuning added = kind_named(kinds, given_text(extends, "extends"));
        if (states != nullptr) added.states = Properties{{{"", std::string{states}}}}.words("");
        set_kind(kinds, name, std::move(added));
    });
}

FootworkStatus footwork_tuning_fields(const FootworkTuning* tuning, const char* kind,
                                      FootworkField* fields, size_t capacity, size_t* count) {
    return guarded([&] {
        read_values(tuning, kind, [&](auto values) {
            fill_list(fields, capacity, count, footwork::fields(values), described);
        });
    });
}

FootworkStatus footwork_tuning_states(const FootworkTuning* tuning, FootworkStateInfo* states,
                                      size_t capacity, size_t* count) {
    return guarded([&] {
        const HeroStates& all = given(tuning, "tuning").heroes->controller.states();
        const MachineState at_first = all.start();
        fill_list(states, capacity, count, all.ids(), [&](StateId id) {
            FootworkStateInfo told{static_cast<int>(id), all.options(id).priority,
                                   at_first.is_enabled(id) ? 1 : 0};
            copy_text(all.name(id), told.name);
            return told;
        });
    });
}
