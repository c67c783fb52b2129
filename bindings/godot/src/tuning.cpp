#include "tuning.hpp"

#include <array>

namespace footwork::godot {

namespace {

constexpr std::array<const char*, 5> presets{"default", "classic", "basic", "precision", "plain"};
/// What `preset` reads as when the values are those of none.
constexpr const char* no_preset = "custom";
/// Fields are the same at every tick rate.
constexpr std::int32_t any_hertz = 60;

std::vector<FootworkField> fields_of(const char* preset) {
    const auto tuning = make<FootworkTuning>(footwork_tuning_create, preset, any_hertz);
    return list_of<FootworkField>(footwork_tuning_fields, tuning.get(), "hero");
}

const std::vector<FootworkField>& fields() {
    static const auto list = fields_of(presets.front());
    return list;
}

std::vector<double> values_of(const std::vector<FootworkField>& list) {
    std::vector<double> values(list.size());
    std::ranges::transform(list, values.begin(), &FootworkField::value);
    return values;
}

/// "jump.height" is the property jump_height.
std::string property_of(const FootworkField& field) {
    std::string name = field.key;
    std::ranges::replace(name, '.', '_');
    return name;
}

std::string range_of(const FootworkField& field) {
    const bool is_whole = field.type == FOOTWORK_FIELD_WHOLE;
    std::string range = Variant{field.lowest}.as<std::string>() + "," +
                        Variant{field.highest}.as<std::string>() + (is_whole ? ",1" : ",0.001");
    // A straight slider from 0 to 500 would leave the useful values in its first pixels.
    if (!is_whole && field.highest >= 16) range += ",exp";
    if (field.unit[0] != '\0') range += std::string{",suffix:"} + field.unit;
    return range;
}

}  // namespace

Tuning::Tuning() : values_(values_of(fields())) {}

Handle<FootworkTuning> Tuning::make_handle(std::int32_t hertz) const {
    auto tuning = make<FootworkTuning>(footwork_tuning_create, presets.front(), hertz);
    for (std::size_t index = 0; index < values_.size(); ++index) {
        const FootworkField& field = fields()[index];
        if (values_[index] == field.value) continue;
        check(footwork_tuning_set(tuning.get(), "hero", field.key, values_[index]));
    }
    return tuning;
}

void Tuning::set(std::size_t field, double value) {
    // The library has the last word on ranges, and says why it refuses a value.
    const auto trial = make<FootworkTuning>(footwork_tuning_create, presets.front(), any_hertz);
    check(footwork_tuning_set(trial.get(), "hero", fields()[field].key, value));
    values_[field] = value;
    changed();
}

std::string Tuning::preset() const {
    for (const char* name : presets) {
        if (values_of(fields_of(name)) == values_) return name;
    }
    return no_preset;
}

void Tuning::set_preset(const std::string& name) {
    if (name == no_preset) return;
    values_ = values_of(fields_of(name.c_str()));
    changed();
}

void Tuning::changed() {
    ++revision_;
    emit_changed(object);
}

void Tuning::bind() {
    auto type = make_class<Tuning>(
        "Resource", "How a [FootworkHero2D] moves. Lengths are in tiles, and times in seconds.");
    std::string choices = no_preset;
    for (const char* name : presets) choices += std::string{","} + name;
    type.property(
        {.name = "preset", .type = type_of<std::string>(), .choices = choices, .is_saved = false},
        &Tuning::preset, &Tuning::set_preset,
        "Choosing one sets every value below. It reads as custom once any is changed.");
    type.method(
        "get_revision", {}, [](const Tuning& tuning) { return tuning.revision_; },
        "A number that rises with each change.");
    // The inspector asks this, so that undoing a preset brings back every value.
    type.method("_get_linked_undo_properties", {"property", "value"},
                [](const Tuning&, const std::string& property, const Variant&) {
                    Array names;
                    if (property != "preset") return names;
                    for (const FootworkField& field : fields()) names.append(property_of(field));
                    return names;
                });

    std::string group;
    for (std::size_t index = 0; index < fields().size(); ++index) {
        const FootworkField& field = fields()[index];
        const std::string key = field.key;
        if (const std::string table = key.substr(0, key.find('.')); table != group) {
            group = table;
            type.group(Variant{group}.call("capitalize").as<std::string>(), group + "_");
        }
        const auto add = [&]<class Value>(Value, const std::string& range) {
            type.property(
                {.name = property_of(field), .type = type_of<Value>(), .range = range},
                [index](const Tuning& tuning) { return static_cast<Value>(tuning.values_[index]); },
                [index](Tuning& tuning, Value value) {
                    tuning.set(index, static_cast<double>(value));
                },
                field.help);
        };
        if (field.type == FOOTWORK_FIELD_SWITCH) add(bool{}, "");
        if (field.type == FOOTWORK_FIELD_WHOLE) add(std::int64_t{}, range_of(field));
        if (field.type == FOOTWORK_FIELD_NUMBER) add(double{}, range_of(field));
    }
}

}  // namespace footwork::godot
