#include <footwork/files/level_settings.hpp>

#include <algorithm>
#include <array>

#include <footwork/files/file.hpp>

#include "files/map_settings.hpp"
#include "files/role_names.hpp"
#include "files/text.hpp"
#include "files/toml.hpp"

namespace footwork::files {
namespace {

namespace fs = std::filesystem;
using Problem = std::optional<std::string>;

constexpr double least_scale = 1.0 / 64;
constexpr double greatest_scale = 64;

constexpr std::array<std::string_view, 15> top_keys{
    "scale", "spawn",  "tuning", "character",  "art",    "sounds", "clips",  "fields",
    "enemy", "layers", "tags",   "properties", "values", "tiles",  "objects"};

class SettingsReader {
public:
    explicit SettingsReader(const fs::path& path)
        : settings_{.file = path, .tuning = {.file = path.string()}} {}

    Result<LevelSettings> read(const std::vector<TomlValue>& values) {
        for (const TomlValue& value : values) {
            if (auto error = add(value)) return *error;
        }
        if (auto error = read_named_tuning()) return *error;
        for (const auto* paths : {&settings_.art, &settings_.sounds}) {
            for (const auto& [name, path] : *paths) {
                if (auto error = check_is_file(path)) return *error;
            }
        }
        if (auto error = check_is_file(settings_.character)) return *error;
        return std::move(settings_);
    }

private:
    std::optional<Error> add(const TomlValue& value) {
        const std::string top = lower_case(value.path[0]);
        const bool in_table = value.path.size() > 1;
        if (in_table && top == "tuning") return add_to_tuning(settings_.tuning, value, 1);
        if (in_table && top == "enemy") return add_to_tuning(settings_.tuning, value, 0);
        Problem problem;
        if (std::ranges::count(top_keys, top) == 0) {
            problem = "unknown key; " + suggest(top, top_keys);
        } else {
            problem = in_table ? add_to_table(top, value) : add_plain(top, value);
        }
        if (!problem) return std::nullopt;
        return settings_.tuning.error_at(value.entry(), *problem);
    }

    Problem add_plain(const std::string& key, const TomlValue& value) {
        const auto* text = std::get_if<std::string>(&value.value);
        if (key == "scale") {
            const auto* scale = std::get_if<double>(&value.value);
            if (scale == nullptr || !(*scale >= least_scale && *scale <= greatest_scale)) {
                return "must be a number from " + number_text(least_scale) + " to " +
                       number_text(greatest_scale);
            }
            settings_.scale = *scale;
        } else if (key == "spawn") {
            settings_.spawn = parse_pair(text != nullptr ? *text : "");
            if (!settings_.spawn) return "must be two numbers, as in [3.5, 2]";
        } else if (key != "tuning" && key != "character") {
            return "must be a table: write [" + key + "] on a line of its own";
        } else if (text == nullptr) {
            return "must be a text in quotes";
        } else if (key == "tuning") {
            named_tuning_ = value.entry();
        } else {
            settings_.character = linked_path(settings_.file, *text);
        }
        return std::nullopt;
    }

    Problem add_to_table(const std::string& table, const TomlValue& value) {
        if (const auto* by = std::ranges::find(rule_tables, table); by != rule_tables.end()) {
            return add_rule(static_cast<RoleRule::By>(by - rule_tables.begin()), value);
        }
        if (table == "scale" || table == "spawn" || table == "character") {
            return "must be a single value, not a table";
        }
        const auto* text = std::get_if<std::string>(&value.value);
        if (text == nullptr || value.path.size() > 2) return "must be a text in quotes";
        const std::string key = snake_case(value.path[1]);
        if (table == "art") settings_.art[key] = linked_path(settings_.file, *text);
        if (table == "sounds") settings_.sounds[key] = linked_path(settings_.file, *text);
        if (table == "clips") settings_.clips[key] = *text;
        if (table == "fields") settings_.fields[key] = snake_case(*text);
        return std::nullopt;
    }

    /// Either `match = "role"`, or one value of `match = { role = "role", speed = 2 }`.
    Problem add_rule(RoleRule::By by, const TomlValue& value) {
        auto& rules = settings_.rules;
        const auto [known, is_new] = rule_index_.try_emplace({by, value.path[1]}, rules.size());
        if (is_new) rules.push_back({.by = by, .match = value.path[1], .line = value.line});
        RoleRule& rule = rules[known->second];

        const std::string key = value.path.size() == 2 ? "role" : lower_case(value.entry(2).key);
        if (key != "role" && key != "kind") {
            rule.properties.values[key] = value.value;
            return std::nullopt;
        }
        const auto* text = std::get_if<std::string>(&value.value);
        const bool is_setting = rule.match == "scale" || rule.match == "spawn" ||
                                rule.match == "tuning" || rule.match == "character";
        if (is_setting && value.path.size() == 2 &&
            !(text != nullptr && meaning_named(snake_case(*text)))) {
            return "must stand above the first [table]";
        }
        if (text == nullptr) return "must be the name of a " + key + " in quotes";
        if (key == "kind") {
            rule.kind = snake_case(*text);
        } else if (const auto named = meaning_named(snake_case(*text))) {
            rule.role = named->role;
            if (rule.kind.empty()) rule.kind = named->kind;
        } else {
            // It may be a kind of enemy from a table or a tuning that is yet to be read.
            unknown_roles_.emplace_back(known->second, value.entry());
        }
        return std::nullopt;
    }

    std::optional<Error> read_named_tuning() {
        const TuningFile own = settings_.tuning;
        if (named_tuning_) {
            const auto& name = std::get<std::string>(named_tuning_->value);

            const bool is_preset = name.find_first_of("./\\") == std::string::npos;
            const fs::path path = linked_path(settings_.file, name);
            if (auto error = check_is_file(path)) return error;
            Result<TuningFile> named = read_tuning(is_preset ? name : path.string());
            if (!named) return named.error();
            if (named->file.empty()) {
                if (named->preset.empty())
                    return own.error_at(*named_tuning_,
                                        "must name a preset or a file, such as \"default\"");
                settings_.tuning.preset = named->preset;
                settings_.tuning.preset_line = named_tuning_->line;
            } else if (own.enemies.empty()) {
                settings_.tuning = *std::move(named);
            } else {
                return own.error_at(own.enemies[0], "belongs in the tuning file, " + named->file);
            }
        }
        const std::vector<std::string> kinds = settings_.tuning.enemy_kinds();
        for (const auto& [index, entry] : unknown_roles_) {
            const std::string name = snake_case(std::get<std::string>(entry.value));
            if (!std::ranges::binary_search(kinds, name)) {
                return own.error_at(entry, "unknown role " + in_quotes(name) + "; " +
                                               suggest(name, meaning_names()));
            }
            settings_.rules[index].role = Role::enemy;
            settings_.rules[index].kind = name;
        }
        return std::nullopt;
    }

    LevelSettings settings_;
    std::optional<TuningFile::Entry> named_tuning_;
    std::map<std::pair<RoleRule::By, std::string>, std::size_t> rule_index_;
    std::vector<std::pair<std::size_t, TuningFile::Entry>> unknown_roles_;
};

}  // namespace

fs::path written_settings_path(const fs::path& level) {
    return fs::path{level}.replace_extension(".footwork.toml");
}

fs::path settings_path(const fs::path& level) {
    return FileFinder{}.find(written_settings_path(level)).path;
}

Result<LevelSettings> read_settings(const fs::path& path) {
    const Result<std::string> text = read_text(path, toml_size_limit);
    if (!text) return text.error();
    const auto values = parse_toml(*text, path.string());
    if (!values) return values.error();
    return SettingsReader{path}.read(*values);
}

Result<LevelSettings> find_settings(const fs::path& level, const fs::path& chosen) {
    if (!chosen.empty()) return read_settings(chosen);
    FileFinder finder;
    return settings_beside(level, finder);
}

Result<LevelSettings> settings_beside(const fs::path& level, FileFinder& finder) {
    const auto [path, is_ambiguous] = finder.find(written_settings_path(level));
    if (is_ambiguous) {
        return Error{.file = path.string(),
                     .message = "several files differ from it only in letter case; keep one"};
    }
    std::error_code absent;
    if (!fs::exists(path, absent)) return LevelSettings{};
    if (auto error = check_is_file(path)) return *error;
    return read_settings(path);
}

}  // namespace footwork::files
