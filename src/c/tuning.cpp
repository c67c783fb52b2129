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

template <class Tuning>
double value_in(Tuning tuning, const char* key) {
    return field_of(tuning, key).get();
}

void set_kind(EnemyKinds& kinds, std::string_view name, EnemyTuning tuning) {
    if (const auto error = kinds.set(std::string{name}, std::move(tuning)))
        refuse(FOOTWORK_BAD_ARGUMENT, error->text());
}

}  // namespace

const EnemyTuning& c::kind_named(const EnemyKinds& kinds, std::string_view name) {
    const EnemyTuning* const kind = kinds.find(name);
    if (kind == nullptr) refuse_unknown("kind of enemy", name, kinds.names());
    return *kind;
}

FootworkStatus footwork_tuning_create(const char* preset, int32_t hertz, FootworkTuning** made) {
    return guarded([&] {
        check_range(hertz, TickRate::slowest, TickRate::fastest, "hertz");
        const auto hero = value_of(hero_preset(given_text(preset, "preset")), FOOTWORK_NOT_FOUND);
        hand_over({std::make_shared<const HeroController>(hero, TickRate{hertz})}, made);
    });
}

void footwork_tuning_destroy(FootworkTuning* tuning) { delete tuning; }

FootworkStatus footwork_tuning_set(FootworkTuning* tuning, const char* kind, const char* key,
                                   double value) {
    return guarded([&] {
        auto& [heroes, enemies] = given(tuning, "tuning");
        if (given_text(kind, "kind") == hero_kind) {
            heroes = std::make_shared<const HeroController>(changed(heroes->tuning(), key, value),
                                                            heroes->rate());
        } else {
            set_kind(enemies, kind, changed(kind_named(enemies, kind), key, value));
        }
    });
}

FootworkStatus footwork_tuning_get(const FootworkTuning* tuning, const char* kind, const char* key,
                                   double* value) {
    return guarded([&] {
        const auto& [heroes, enemies] = given(tuning, "tuning");
        given(value, "value") = given_text(kind, "kind") == hero_kind
                                    ? value_in(heroes->tuning(), key)
                                    : value_in(kind_named(enemies, kind), key);
    });
}

FootworkStatus footwork_tuning_add_enemy(FootworkTuning* tuning, const char* kind,
                                         const char* extends, const char* states) {
    return guarded([&] {
        EnemyKinds& kinds = given(tuning, "tuning").enemies;
        const std::string_view name = given_text(kind, "kind");
        check_range(static_cast<double>(name.size()), 1, sizeof FootworkCharacter::kind - 1,
                    "the length of kind");
        if (name == hero_kind || role_named(name))
            refuse(FOOTWORK_BAD_ARGUMENT, "the name '" + std::string{name} + "' is taken");
        EnemyTuning added = kind_named(kinds, given_text(extends, "extends"));
        if (states != nullptr) added.states = Properties{{{"", std::string{states}}}}.words("");
        set_kind(kinds, name, std::move(added));
    });
}
