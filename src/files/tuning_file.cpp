#include <footwork/files/tuning_file.hpp>

#include <algorithm>

#include <footwork/files/file.hpp>

#include "files/text.hpp"
#include "files/toml.hpp"

namespace footwork::files {
namespace {

std::optional<std::string> set(const Field& field, const TuningFile::Entry& entry) {
    const bool is_switch = std::holds_alternative<bool*>(field.value);
    const std::string wanted = is_switch ? "true or false" : "a number";
    if (const auto* text = std::get_if<std::string>(&entry.value)) {
        return "is the text " + in_quotes(*text) + "; it must be " + wanted + ", with no quotes";
    }
    const auto* flag = std::get_if<bool>(&entry.value);
    if (flag != nullptr && !is_switch) return "is true or false; it must be a number";
    const auto error = field.set(flag != nullptr ? double(*flag) : std::get<double>(entry.value));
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

}  // namespace

std::optional<Error> TuningFile::apply(std::span<const Field> fields) const {
    for (const Entry& entry : entries) {
        const Result<Field> field = find_field(fields, lower_case(entry.key));
        if (!field) return error_at(entry, field.error().message);
        if (auto problem = set(*field, entry)) return error_at(entry, *problem);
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

std::optional<Error> add_to_tuning(TuningFile& tuning, const TomlValue& value, std::size_t depth) {
    const TuningFile::Entry entry = value.entry(depth);
    if (lower_case(entry.key) == "preset") {
        const auto* name = std::get_if<std::string>(&entry.value);
        if (name == nullptr || snake_case(*name).empty())
            return tuning.error_at(entry, "must be a name in quotes, such as \"default\"");
        tuning.preset = snake_case(*name);
        tuning.preset_line = entry.line;
    } else if (lower_case(value.path[depth]) == "enemy" && value.path.size() > depth + 1) {
        tuning.enemies.push_back(value.entry(depth + 1));
    } else {
        tuning.entries.push_back(entry);
    }
    return std::nullopt;
}

Result<TuningFile> parse_tuning(std::string_view toml, std::string name) {
    TuningFile tuning{.file = std::move(name)};
    const auto values = parse_toml(toml, tuning.file);
    if (!values) return values.error();
    for (const TomlValue& value : *values) {
        if (auto error = add_to_tuning(tuning, value, 0)) return *error;
    }
    return tuning;
}

Result<TuningFile> read_tuning(std::string_view preset_or_path,
                               const std::filesystem::path& folder) {
    if (preset_or_path.find_first_of("./\\") == std::string_view::npos) {
        return TuningFile{.preset = snake_case(preset_or_path)};
    }
    const std::filesystem::path path = folder / preset_or_path;
    const Result<std::string> text = read_text(path, toml_size_limit);
    if (!text) return text.error();
    return parse_tuning(*text, path.string());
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
