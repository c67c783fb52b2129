#include <footwork/files/level_settings.hpp>

#include <algorithm>
#include <array>
#include <sstream>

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
constexpr std::size_t most_levels = 10000;

constexpr std::array<std::string_view, 20> top_keys{
    "units",      "scale",  "spawn", "goal",    "edges",  "tuning", "character",
    "art",        "sounds", "clips", "fields",  "enemy",  "layers", "tags",
    "properties", "values", "tiles", "objects", "levels", "thing"};
/// In the order of `EdgeRule`.
constexpr std::array<std::string_view, 4> edge_rule_names{"wall", "open", "kill", "exit"};

bool is_among(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, key) > 0;
}

bool is_single_value(std::string_view key) {
    return is_among(key, {"units", "scale", "spawn", "goal", "character"});
}

std::optional<StatedGoal> parse_goal(const std::string& text) {
    if (const std::vector<double> numbers = parse_numbers(text); !numbers.empty()) {
        if (numbers.size() == 2) return StatedGoal{Point{numbers[0], numbers[1]}};
        if (numbers.size() != 4 || numbers[2] <= 0 || numbers[3] <= 0) return std::nullopt;
        return StatedGoal{Point{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    }
    StatedGoal goal;
    if (is_among(snake_case(text), {"door", "exit"})) return goal;
    constexpr std::size_t most_names = 100;
    std::istringstream list{text};
    for (std::string item; std::getline(list, item, ',');) {
        std::string name = snake_case(item);
        if (parse_number(item) || name.empty() || goal.all_of.size() == most_names)
            return std::nullopt;
        goal.all_of.push_back(name.starts_with("all_") ? name.substr(4) : std::move(name));
    }
    return goal.all_of.empty() ? std::nullopt : std::optional{goal};
}

constexpr std::string_view goal_forms =
    R"(must be a point [x, y], a rectangle [x, y, width, height], or a text such as "all coins" or "all enemies")";

/// Never a settings file, which could name this one in turn.
Result<TuningFile> read_tuning_file(const fs::path& path) {
    const Result<std::string> text = read_text(path, toml_size_limit);
    if (!text) return text.error();
    return parse_tuning(*text, path.string());
}

class SettingsReader {
public:
    explicit SettingsReader(const fs::path& path)
        : settings_{.file = path, .tuning = {.file = path.string(), .table = {"tuning"}}} {}

    /// For the table of one level in `whole`.
    SettingsReader(const LevelSettings& whole, const std::string& level)
        : SettingsReader{whole.file} {
        settings_.level = level;
        settings_.units = whole.units;
        settings_.tuning.table = {"levels", level, "tuning"};
        enemy_kinds_ = whole.tuning.enemy_kinds();
        for (const RoleRule& rule : whole.rules) {
            if (rule.declares_kind) thing_kinds_.emplace(snake_case(rule.match), rule);
        }
    }

    Result<LevelSettings> read(const std::vector<TomlValue>& values) {
        for (const TomlValue& value : values) {
            if (auto error = add(value)) return *error;
        }
        TuningFile& tuning = settings_.tuning;
        tuning.units = settings_.units;
        for (auto* entries : {&tuning.entries, &tuning.enemies}) {
            for (TuningFile::Entry& entry : *entries) entry.units = settings_.units;
        }
        if (auto error = read_named_tuning()) return *error;
        if (!settings_.level.empty() && !tuning.enemies.empty())
            return tuning.error_at(tuning.enemies[0],
                                   "kinds of enemy hold for every level; move it out of [levels]");
        for (const auto* paths : {&settings_.art, &settings_.sounds}) {
            for (const auto& [name, path] : *paths) {
                if (auto error = check_is_file(path)) return *error;
            }
        }
        if (auto error = check_is_file(settings_.character)) return *error;
        for (const auto& [level, own_values] : level_values_) {
            Result<LevelSettings> own = SettingsReader{settings_, level}.read(own_values);
            if (!own) return own.error();
            settings_.levels.push_back(*std::move(own));
        }
        return std::move(settings_);
    }

private:
    std::optional<Error> add(const TomlValue& value) {
        const std::string top = lower_case(value.path[0]);
        const bool in_table = value.path.size() > 1;
        Problem problem;
        if (!is_a_setting(value)) {
            problem = "unknown key; " + suggest(top, top_keys);
        } else if (!settings_.level.empty() &&
                   is_among(top, {"scale", "character", "art", "sounds", "clips", "enemy", "thing",
                                  "levels"})) {
            problem = "holds for every level; move it out of [levels]";
        } else if (in_table && top == "tuning" && value.path.size() == 2 &&
                   is_single_value(lower_case(value.path[1]))) {
            problem = misplaced();
        } else if (in_table && (top == "tuning" || top == "enemy")) {
            return add_to_tuning(settings_.tuning, value, top == "tuning" ? 1 : 0);
        } else {
            problem = in_table ? add_to_table(top, value) : add_plain(top, value);
        }
        if (!problem) return std::nullopt;
        return error_at(value.entry(), *problem);
    }

    [[nodiscard]] Error error_at(TuningFile::Entry entry, std::string message) const {
        entry.file = settings_.file.string();
        if (!settings_.level.empty()) entry.key = "levels." + settings_.level + "." + entry.key;
        return settings_.tuning.error_at(entry, std::move(message));
    }

    [[nodiscard]] std::string misplaced() const {
        return settings_.level.empty() ? "must stand above the first [table]"
                                       : "must stand right under [levels." + settings_.level + "]";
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
        } else if (key == "goal") {
            settings_.goal = parse_goal(text != nullptr ? *text : "");
            if (!settings_.goal) return std::string{goal_forms};
        } else if (key == "units") {
            const Result<Units> units = read_units(value);
            if (!units) return units.error().message;
            settings_.units = *units;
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
        if (const auto by = std::ranges::find(rule_tables, table); by != rule_tables.end()) {
            return add_rule(static_cast<RoleRule::By>(by - rule_tables.begin()), value);
        }
        if (table == "thing") return add_to_kind(value);
        if (table == "goal") return std::string{goal_forms};
        if (is_single_value(table)) return "must be a single value, not a table";
        if (table == "edges") return add_edge(value);
        if (table == "levels") return add_to_level(value);
        const auto* text = std::get_if<std::string>(&value.value);
        if (text == nullptr || value.path.size() > 2) return "must be a text in quotes";
        const std::string key = snake_case(value.path[1]);
        if (table == "art") settings_.art[key] = linked_path(settings_.file, *text);
        if (table == "sounds") settings_.sounds[key] = linked_path(settings_.file, *text);
        if (table == "clips") settings_.clips[key] = *text;
        if (table == "fields") settings_.fields[key] = snake_case(*text);
        return std::nullopt;
    }

    Problem add_edge(const TomlValue& value) {
        const std::string key = lower_case(value.entry(1).key);
        const auto side = std::ranges::find(edge_names, key);
        if (side == edge_names.end())
            return is_single_value(key) || key == "tuning"
                       ? misplaced()
                       : "unknown edge; " + suggest(key, edge_names);
        const auto* text = std::get_if<std::string>(&value.value);
        const auto rule =
            std::ranges::find(edge_rule_names, text != nullptr ? snake_case(*text) : "");
        if (rule == edge_rule_names.end()) return R"(must be "wall", "open", "kill" or "exit")";
        settings_.edges[side - edge_names.begin()] =
            static_cast<EdgeRule>(rule - edge_rule_names.begin());
        return std::nullopt;
    }

    Problem add_to_level(const TomlValue& value) {
        if (value.path.size() < 3 || value.path[1].empty())
            return "must stand in the table of a level, such as [levels.Cave]";
        level_values_[value.path[1]].push_back(
            {{value.path.begin() + 2, value.path.end()}, value.value, value.line});
        if (level_values_.size() > most_levels)
            return "there are more than " + std::to_string(most_levels) + " levels";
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
        const bool is_setting = is_single_value(rule.match) || rule.match == "tuning";
        if (is_setting && value.path.size() == 2 &&
            !(text != nullptr && meaning_named(snake_case(*text)))) {
            return misplaced();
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

    /// A kind is a rule for the objects of its name, which other rules may give as their role.
    Problem add_to_kind(const TomlValue& value) {
        if (value.path.size() < 3)
            return "must stand in the table of a kind, such as [thing.lever]";
        Problem problem = add_rule(RoleRule::By::object, value);
        settings_.rules[rule_index_.at({RoleRule::By::object, value.path[1]})].declares_kind = true;
        return problem;
    }

    std::optional<Error> read_named_tuning() {
        const TuningFile own = settings_.tuning;
        if (named_tuning_) {
            const auto& name = std::get<std::string>(named_tuning_->value);

            const bool is_preset = name.find_first_of("./\\") == std::string::npos;
            const fs::path path = linked_path(settings_.file, name);
            if (auto error = check_is_file(path)) return error;
            Result<TuningFile> named = is_preset ? read_tuning(name) : read_tuning_file(path);
            if (!named) return named.error();
            if (named->file.empty()) {
                if (named->preset.empty())
                    return error_at(*named_tuning_,
                                    "must name a preset or a file, such as \"default\"");
                settings_.tuning.preset = named->preset;
                settings_.tuning.preset_line = named_tuning_->line;
            } else if (own.enemies.empty()) {
                settings_.tuning = *std::move(named);
            } else {
                return own.error_at(own.enemies[0], "belongs in the tuning file, " + named->file);
            }
        }
        if (settings_.level.empty()) enemy_kinds_ = settings_.tuning.enemy_kinds();
        for (const RoleRule& rule : settings_.rules) {
            if (rule.declares_kind && rule.role) thing_kinds_.emplace(snake_case(rule.match), rule);
        }
        for (const auto& [index, entry] : unknown_roles_) {
            const std::string name = snake_case(std::get<std::string>(entry.value));
            if (const auto kind = thing_kinds_.find(name); kind != thing_kinds_.end()) {
                RoleRule& rule = settings_.rules[index];
                rule.role = kind->second.role;
                if (rule.kind.empty()) rule.kind = kind->second.kind;
                const auto& shared = kind->second.properties.values;
                rule.properties.values.insert(shared.begin(), shared.end());
                continue;
            }
            if (!std::ranges::binary_search(enemy_kinds_, name)) {
                return error_at(entry, "unknown role " + in_quotes(name) + "; " +
                                           suggest(name, meaning_names()));
            }
            settings_.rules[index].role = Role::enemy;
            settings_.rules[index].kind = name;
        }
        return std::nullopt;
    }

    LevelSettings settings_;
    std::optional<TuningFile::Entry> named_tuning_;
    std::vector<std::string> enemy_kinds_;
    std::map<std::string, RoleRule> thing_kinds_;
    /// What the table of each level holds, with paths from there.
    std::map<std::string, std::vector<TomlValue>> level_values_;
    std::map<std::pair<RoleRule::By, std::string>, std::size_t> rule_index_;
    std::vector<std::pair<std::size_t, TuningFile::Entry>> unknown_roles_;
};

}  // namespace

bool is_a_setting(const TomlValue& value) {
    return std::ranges::count(top_keys, lower_case(value.path[0])) > 0;
}

std::vector<Error> keys_for_2d(const LevelSettings& settings) {
    std::vector<Error> found;
    const auto note = [&](bool is_stated, std::string_view key) {
        if (is_stated)
            found.push_back(
                setting_error(settings, key, "is for 2D levels, and has no effect here"));
    };
    note(settings.units != Units::tiles, "units");
    note(settings.goal.has_value(), "goal");
    note(settings.edges != decltype(settings.edges){}, "edges");
    note(!settings.levels.empty(), "levels");
    return found;
}

fs::path written_settings_path(const fs::path& level) {
    return fs::path{level}.replace_extension(".footwork.toml");
}

fs::path settings_path(const fs::path& level) {
    return FileFinder{}.find(written_settings_path(level)).path;
}

Result<LevelSettings> read_settings(const fs::path& path) {
    const Result<std::string> text = read_text(path, toml_size_limit);
    if (!text) return text.error();
    return parse_settings(*text, path);
}

Result<LevelSettings> parse_settings(std::string_view toml, const fs::path& path) {
    const auto values = parse_toml(toml, path.string());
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
