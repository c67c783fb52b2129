#include <emscripten/bind.h>
#include <array>

#include <footwork/platformer/feel.hpp>

#include "stage.hpp"
#include "values.hpp"

// The hero's tuning. Values cross in tiles, with the size of each unit that they can be shown in.
namespace footwork::studio {
namespace {

using files::Units;

constexpr std::array all_units{Units::tiles, Units::pixels, Units::pixels_per_tick};

const files::LoadedLevel& played() { return stage().file().chosen_level(); }

val written_unit(const std::string& unit, const std::string& units) {
    const auto chosen =
        std::ranges::find_if(all_units, [&](Units one) { return name_of(one) == units; });
    const files::WrittenUnit written = files::written_unit(
        unit, chosen != all_units.end() ? *chosen : Units::tiles, played().tiles_per_pixel());
    return Object{}.with("name", written.name).with("size", written.size);
}

val describe_tuning() {
    const files::TuningFile& stated = played().tuning;
    const bool is_recorded = stage().has_recorded_hero() && !stated.preset.empty();
    const std::string preset = is_recorded ? stated.preset : stage().tuning().preset();
    HeroTuning usual = *hero_preset(preset);
    const std::vector<Field> usual_fields = fields(usual);
    const auto field_of = [&](const Field& field) {
        return Object{}
            .with("key", field.key)
            .with("isSwitch", std::holds_alternative<bool*>(field.value))
            .with("isWhole", std::holds_alternative<int*>(field.value))
            .with("value", field.get())
            .with("usual", find_field(usual_fields, field.key)->get())
            .with("lowest", field.lowest)
            .with("highest", field.highest)
            .with("unit", field.unit)
            .with("help", field.help);
    };
    const auto text = [](std::string_view name) { return std::string{name}; };
    return Object{}
        .with("preset", preset)
        .with("presets", array_of(stage().simulation().presets(), text))
        .with("units", name_of(stated.units != Units::tiles ? stated.units : played().units))
        .with("allUnits", array_of(all_units, [&](Units units) { return text(name_of(units)); }))
        .with("fields", array_of(stage().simulation().tuning_fields(), field_of));
}

/// A replay's hero must not find its way into the settings.
std::optional<Error> use_own_hero() {
    return stage().has_recorded_hero() ? stage().reload(Stage::Start::where_it_was) : std::nullopt;
}

val tune(const std::string& key, double value) {
    if (auto error = use_own_hero()) return to_js(error);
    Simulation& simulation = stage().simulation();
    const Result<Field> field = find_field(simulation.tuning_fields(), key);
    if (!field) return to_js(field.error());
    const double before = field->get();
    std::optional<Error> error = field->set(value);
    if (!error) error = simulation.apply_tuning();
    if (error) {
        std::ignore = field->set(before);
    } else {
        stage().begin_timeline();
    }
    return to_js(error);
}

val choose_preset(const std::string& name) {
    if (auto error = use_own_hero()) return to_js(error);
    if (auto error = stage().tuning().choose_preset(name)) return to_js(error);
    stage().begin_timeline();
    return val::null();
}

/// Into the file that the tuning came from, or else the level's settings.
val save_tuning() {
    const files::TuningFile& stated = played().tuning;
    const std::filesystem::path file =
        stated.file.empty() ? stage().settings_file() : std::filesystem::path{stated.file};
    const bool is_settings = lower_case(file.string()).ends_with(".footwork.toml");
    return to_js(stage().tuning().save(file, is_settings));
}

/// For a worker, which has no stage. `values` is a list of keys and values.
val measure(const val& values) {
    HeroTuning tuning;
    const std::vector<Field> all = fields(tuning);
    for (const val& entry : emscripten::vecFromJSArray<val>(values)) {
        const Result<Field> field = find_field(all, entry["key"].as<std::string>());
        if (!field) return to_js(field.error());
        if (auto error = field->set(entry["value"].as<double>())) return to_js(error);
    }
    const Feel feel = measure_feel(HeroController{tuning});
    val figures = val::array();
    const auto add = [&](std::string label, double value, std::string unit, bool at_least = false) {
        Object figure;
        figure.with("label", label).with("value", value).with("unit", unit);
        push(figures, figure.with("atLeast", at_least));
    };
    add("Jump height", feel.jump_height, "tiles");
    add("Air time", feel.air_time, "s");
    add("Highest ledge", feel.highest_ledge.size, "tiles", feel.highest_ledge.at_least);
    add("Widest gap", feel.widest_gap.size, "tiles", feel.widest_gap.at_least);
    add("Top speed", feel.top_speed, "tiles/s");
    add("Time to top speed", feel.time_to_top_speed, "s");
    add("Stopping distance", feel.stopping_distance, "tiles");
    const auto move_of = [](const MoveFeel& move) {
        return Object{}
            .with("name", move.name)
            .with("height", move.height)
            .with("reach", move.reach)
            .with("seconds", move.seconds);
    };
    return Object{}.with("figures", figures).with("moves", array_of(feel.moves, move_of));
}

}  // namespace

EMSCRIPTEN_BINDINGS(tuning) {
    using emscripten::function;
    function("writtenUnit", written_unit);
    function("describeTuning", describe_tuning);
    function("tune", tune);
    function("choosePreset", choose_preset);
    function("saveTuning", save_tuning);
    function("measureFeel", measure);
}

}  // namespace footwork::studio
