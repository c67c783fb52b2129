#include <footwork/files/tuning_file.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include <footwork/files/file.hpp>
#include <footwork/files/level_settings.hpp>

#include "files/text.hpp"
#include "files/toml.hpp"

namespace footwork::files {
namespace {

constexpr std::array<std::string_view, 3> unit_names{"tiles", "pixels", "pixels per tick"};

/// Holds `number` to the field's range as the file would write that.
std::optional<Error> set_written(const Field& field, double number, const WrittenUnit& unit) {
    if (unit.name == field.unit) return field.set(number);
    constexpr double rounding = 1e-9;
    double checked = 0;
    const Field written{field.key, &checked, field.lowest / unit.size * (1 - rounding),
                        field.highest / unit.size * (1 + rounding), unit.name};
    if (auto error = written.set(number)) return error;
    return field.set(std::clamp(number * unit.size, field.lowest, field.highest));
}

std::optional<std::string> set(const Field& field, const TuningFile::Entry& entry,
                               double tiles_per_pixel) {
    const bool is_switch = std::holds_alternative<bool*>(field.value);
    const std::string wanted = is_switch ? "true or false" : "a number";
    if (const auto* text = std::get_if<std::string>(&entry.value)) {
        return "is the text " + in_quotes(*text) + "; it must be " + wanted + ", with no quotes";
    }
    const auto* flag = std::get_if<bool>(&entry.value);
    if (flag != nullptr && !is_switch) return "is true or false; it must be a number";
    if (entry.units != Units::tiles && tiles_per_pixel == 0)
        return "is in pixels, which only a Tiled or LDtk level gives a size to";
    const auto error =
        set_written(field, flag != nullptr ? double(*flag) : std::get<double>(entry.value),
                    written_unit(field.unit, entry.units, tiles_per_pixel));
    return error ? std::optional{error->message} : std::nullopt;
}

std::string field_lines(const Field& field, std::string_view name) {
    std::string lines = "# " + std::string{field.help};
    std::string value = field.get() != 0 ? "true" : "false";
    if (!std::holds_alternative<bool*>(field.value)) {
        value = number_text(field.get());
        lines += " [" + number_text(field.lowest) + ", " + number_text(field.highest) + "]";
        if (!field.unit.empty()) lines += " " + std::string{field.unit};
    }
    return lines + "\n" + std::string{name} + " = " + value + "\n";
}

Result<TuningFile> tuning_of(const std::vector<TomlValue>& values, std::string name) {
    TuningFile tuning{.file = std::move(name)};
    for (const TomlValue& value : values) {
        if (auto error = add_to_tuning(tuning, value, 0)) return *error;
    }
    for (auto* entries : {&tuning.entries, &tuning.enemies}) {
        for (TuningFile::Entry& entry : *entries) entry.units = tuning.units;
    }
    return tuning;
}

}  // namespace

std::string_view name_of(Units units) { return unit_names[static_cast<std::size_t>(units)]; }

WrittenUnit written_unit(std::string_view unit, Units units, double tiles_per_pixel) {
    const std::string_view length = unit.substr(0, unit.find('/'));
    if (units == Units::tiles || (length != "tiles" && length != "m")) return {std::string{unit}};
    if (unit == length) return {"pixels", tiles_per_pixel};
    const bool is_speed = unit.ends_with("/s");
    if (units == Units::pixels) return {is_speed ? "pixels/s" : "pixels/s²", tiles_per_pixel};
    constexpr double ticks = 60;
    return {is_speed ? "pixels/tick" : "pixels/tick²",
            tiles_per_pixel * (is_speed ? ticks : ticks * ticks)};
}

Result<Units> read_units(const TomlValue& value) {
    const auto* text = std::get_if<std::string>(&value.value);
    const std::string name = text != nullptr ? snake_case(*text) : "";
    const auto found = std::ranges::find(unit_names, name, snake_case);
    if (found != unit_names.end()) return static_cast<Units>(found - unit_names.begin());
    return Error{.message = R"(must be "tiles", "pixels" or "pixels per tick")"};
}

std::optional<Error> TuningFile::apply(std::span<const Field> fields) const {
    for (const Entry& entry : entries) {
        const Result<Field> field = find_field(fields, lower_case(entry.key));
        if (!field) return error_at(entry, field.error().message);
        if (auto problem = set(*field, entry, tiles_per_pixel)) return error_at(entry, *problem);
    }
    return std::nullopt;
}

std::vector<std::string> TuningFile::enemy_kinds() const {
    std::vector<std::string> names;
    names.reserve(enemies.size());
    for (const Entry& entry : enemies) {
        names.push_back(snake_case(entry.key.substr(0, entry.key.find('.'))));
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

Error TuningFile::error_at(const Entry& entry, std::string message) const {
    const std::string line = entry.line > 0 ? line_text(entry.line) + ": " : "";
    return {entry.file.empty() ? file : entry.file, line + entry.key, std::move(message)};
}

Error TuningFile::error_at(const Error& about_key) const {
    const auto found = std::ranges::find(entries, about_key.place,
                                         [](const Entry& entry) { return lower_case(entry.key); });
    return error_at(found != entries.end() ? *found : Entry{about_key.place}, about_key.message);
}

std::vector<Error> TuningFile::overruled() const {
    const bool has_speed = std::ranges::any_of(entries, [](const Entry& entry) {
        return lower_case(entry.key) == "jump.speed" && entry.value != decltype(entry.value){0.0};
    });
    std::vector<Error> found;
    for (const Entry& entry : entries) {
        const std::string key = lower_case(entry.key);
        if (has_speed && (key == "jump.height" || key == "jump.rise_seconds"))
            found.push_back(
                error_at(entry, "has no effect, as jump.speed is given in its place; remove one"));
    }
    return found;
}

std::optional<Error> add_to_tuning(TuningFile& tuning, const TomlValue& value, std::size_t depth) {
    const TuningFile::Entry entry = value.entry(depth);
    if (lower_case(entry.key) == "preset") {
        const auto* name = std::get_if<std::string>(&entry.value);
        if (name == nullptr || snake_case(*name).empty())
            return tuning.error_at(entry, "must be a name in quotes, such as \"default\"");
        tuning.preset = snake_case(*name);
        tuning.preset_line = entry.line;
    } else if (depth == 0 && lower_case(entry.key) == "units") {
        const Result<Units> units = read_units(value);
        if (!units) return tuning.error_at(entry, units.error().message);
        tuning.units = *units;
    } else if (lower_case(value.path[depth]) == "enemy" && value.path.size() > depth + 1) {
        tuning.enemies.push_back(value.entry(depth + 1));
    } else {
        tuning.entries.push_back(entry);
    }
    return std::nullopt;
}

Result<TuningFile> parse_tuning(std::string_view toml, std::string name) {
    const auto values = parse_toml(toml, name);
    if (!values) return values.error();
    return tuning_of(*values, std::move(name));
}

Result<TuningFile> read_tuning(std::string_view preset_or_path,
                               const std::filesystem::path& folder) {
    if (preset_or_path.find_first_of("./\\") == std::string_view::npos) {
        return TuningFile{.preset = snake_case(preset_or_path)};
    }
    const std::filesystem::path path = folder / preset_or_path;
    const Result<std::string> text = read_text(path, toml_size_limit);
    if (!text) return text.error();
    const auto values = parse_toml(*text, path.string());
    if (!values) return values.error();
    const auto is_under = [&](std::string_view table) {
        return std::ranges::any_of(*values, [table](const TomlValue& value) {
            return lower_case(value.path[0]) == table;
        });
    };
    const bool is_settings = is_under("tuning") || is_under("levels") ||
                             (lower_case(path.string()).ends_with(".footwork.toml") &&
                              std::ranges::all_of(*values, is_a_setting));
    if (!is_settings) return tuning_of(*values, path.string());

    Result<LevelSettings> settings = read_settings(path);
    if (!settings) return settings.error();
    for (const LevelSettings& own : settings->levels) {
        if (!own.tuning.preset.empty() || !own.tuning.entries.empty())
            return Error{
                path.string(), "levels." + own.level + ".tuning",
                "is for one level, so give this file as a level's settings, not as a tuning"};
    }
    return std::move(settings->tuning);
}

std::string tuning_toml(std::span<const Field> fields) {
    const auto table_of = [](const Field& field) {
        const std::size_t dot = field.key.rfind('.');
        return field.key.substr(0, dot == std::string_view::npos ? 0 : dot);
    };
    // TOML allows each table once, and keys with no table only at the top.
    std::vector<std::string_view> tables{""};
    for (const Field& field : fields) {
        if (std::ranges::count(tables, table_of(field)) == 0) tables.push_back(table_of(field));
    }
    std::string toml = "version = 1\n";
    for (const std::string_view table : tables) {
        if (!table.empty()) toml += "\n[" + std::string{table} + "]\n";
        for (const Field& field : fields) {
            if (table_of(field) != table) continue;
            toml += field_lines(field, field.key.substr(table.empty() ? 0 : table.size() + 1));
        }
    }
    return toml;
}

}  // namespace footwork::files
