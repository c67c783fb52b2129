#include "files/roles/rules.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "files/limits.hpp"
#include "files/refusal.hpp"
#include "files/role_names.hpp"
#include "files/roles/clues.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

using By = RoleRule::By;

/// The numbers from `low` to `high` of a tileset or layer, or of the file if `owner` is empty.
struct Range {
    By by;
    std::string owner;
    double low;
    double high;
    std::size_t rule;

    /// `tile_owner` is its owner in snake case.
    [[nodiscard]] bool holds(const doc::Tile& tile, const std::string& tile_owner) const {
        const int number = owner.empty() ? tile.number : tile.id;
        return (by == By::value) == tile.is_value && number >= low && number <= high &&
               (owner.empty() || owner == tile_owner);
    }
};

/// Reads "3", "3-7" or "1, 4-6", each perhaps after "owner:". Empty if it is anything else.
std::vector<Range> ranges_of(const RoleRule& rule, std::size_t index) {
    if (rule.by != By::tile && rule.by != By::value) return {};
    const std::size_t start = rule.match.rfind(':') + 1;
    const std::string owner = snake_case(rule.match.substr(0, start));
    std::vector<Range> ranges;
    std::istringstream list{rule.match.substr(start)};
    for (std::string item; std::getline(list, item, ',');) {
        const std::size_t dash = item.find('-');
        const auto low = parse_number(item.substr(0, dash));
        const auto high = parse_number(item.substr(dash + 1));
        if (!low || !high) return {};
        ranges.push_back({rule.by, owner, *low, *high, index});
    }
    return ranges;
}

std::string place_of(const RoleRule& rule) {
    return line_text(rule.line) + ": " +
           std::string{rule_tables[static_cast<std::size_t>(rule.by)]} + "." + rule.match;
}

/// `names` are those that `name` could have matched.
void report_unmatched(Error error, std::string_view name, std::span<const std::string_view> names,
                      bool is_shared, Notes& notes) {
    const auto is_meant = [name](std::string_view other) { return is_slip_of(name, other); };
    error.message =
        "matches nothing in the level; " + (names.empty() ? "remove it" : suggest(name, names));
    if (is_shared && std::ranges::none_of(names, is_meant)) {
        notes.warn(std::move(error));
    } else {
        notes.fault(std::move(error));
    }
}

void report_unused_fields(std::span<const LevelCast> casts, const LevelSettings& settings,
                          bool are_shared, Notes& notes) {
    if (settings.fields.empty()) return;
    std::set<std::string_view> seen;
    for (const LevelCast& cast : casts) {
        for_each_part(cast, [&](const Part& part) {
            for (const doc::Marks* marks : {&part.marks(), &part.layer->marks}) {
                for (const auto& [key, value] : marks->properties.values) seen.insert(key);
            }
            if (part.object == nullptr) return;
            for (const doc::Link& link : part.object->links) seen.insert(link.field);
            for (const doc::Stop& stop : part.object->route) seen.insert(stop.field);
        });
    }
    const std::vector<std::string_view> names{seen.begin(), seen.end()};
    for (const auto& [theirs, ours] : settings.fields) {
        if (seen.contains(theirs) || notes.is_full()) continue;
        report_unmatched({settings.file.string(), "fields." + theirs}, theirs, names, are_shared,
                         notes);
    }
}

/// From left, bottom, right and top.
std::optional<doc::Rect> parse_hitbox(std::string_view text) {
    const std::vector<double> shares = parse_numbers(text);
    const auto is_span = [](double low, double high) {
        return low >= 0 && low < high && high <= 1;
    };
    if (shares.size() != 4 || !is_span(shares[0], shares[2]) || !is_span(shares[1], shares[3]))
        return std::nullopt;
    return doc::Rect::around({{shares[0], 1 - shares[3]}, {shares[2], 1 - shares[1]}});
}

class RuleBook {
public:
    explicit RuleBook(const LevelSettings& settings)
        : file_(settings.file.string()),
          units_(settings.units),
          rules_(settings.rules),
          used_(rules_.size()) {
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            const std::vector<Range> ranges = ranges_of(rules_[index], index);
            for (const Range& range : ranges) {
                if (range.low == range.high) {
                    singles_.emplace(range.low, range);
                } else {
                    ranges_.push_back(range);
                }
            }
            within_file(settings.file.string(),
                        [&] { check_limit(ranges_.size(), limits::ranges, "ranges of numbers"); });
            if (ranges.empty())
                by_key_.emplace(normal({rules_[index].by, rules_[index].match}), index);
        }
    }

    void apply(Part& part) {
        std::vector<std::size_t> matches;
        for (const Key& key : keys_of(part)) {
            seen_.insert(key);
            const auto [first, last] = by_key_.equal_range(key);
            for (auto entry = first; entry != last; ++entry) matches.push_back(entry->second);
        }
        if (part.tile != nullptr) add_ranges(*part.tile, matches);
        std::ranges::sort(matches, {},
                          [this](std::size_t index) { return std::pair{rules_[index].by, index}; });
        const Verdict guess = part.verdict;
        for (const std::size_t index : matches) {
            used_[index] = true;
            follow(rules_[index], guess, part);
        }
    }

    void report_unused(bool is_shared, Notes& notes) const {
        constexpr std::size_t most_reported = 20;
        std::size_t reported = 0;
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            const RoleRule& rule = rules_[index];
            if (used_[index] || rule.declares_kind || ++reported > most_reported) continue;
            std::vector<std::string_view> names;
            for (const Key& key : seen_) {
                if (key.by == rule.by) names.push_back(key.match);
            }
            if (!ranges_of(rule, index).empty()) names.clear();
            report_unmatched({file_, place_of(rule)}, normal({rule.by, rule.match}).match, names,
                             is_shared, notes);
        }
    }

private:
    void add_ranges(const doc::Tile& tile, std::vector<std::size_t>& matches) const {
        const std::string owner = snake_case(tile.owner);
        const auto try_range = [&](const Range& range) {
            if (range.holds(tile, owner)) matches.push_back(range.rule);
        };
        std::ranges::for_each(ranges_, try_range);
        for (const int number : std::set{tile.number, tile.id}) {
            const auto [first, last] = singles_.equal_range(number);
            for (auto entry = first; entry != last; ++entry) try_range(entry->second);
        }
    }

    void follow(const RoleRule& rule, const Verdict& guess, Part& part) const {
        // A part that keeps its own role still takes the properties of a rule for that same role.
        const bool keeps_own = rule.role && !overrides(rule.by, *rule.role, guess);
        if (keeps_own && *rule.role != guess.role) return;
        const auto note_place = [&](const std::string& key) {
            part.written_at[key] = {file_, place_of(rule) + "." + key};
        };
        for (const auto& [key, value] : rule.properties.values) {
            note_place(key);
            if (key == "hitbox") part.hitbox = parse_hitbox(rule.properties.text(key));
            // One that cannot be read stays a property, to be reported with the others.
            if (key == "hitbox" && part.hitbox) continue;
            part.extra.values[key] = value;
            part.units[key] = units_;
        }
        if (keeps_own) return;
        Verdict& verdict = part.verdict;
        if (rule.role) {
            // A rule that agrees with the guess keeps what else was learned, such as a spike's
            // shape.
            verdict =
                *rule.role == guess.role ? guess : Verdict{{*rule.role}, Verdict::Source::word};
            verdict.source = std::max(verdict.source, Verdict::Source::word);
            verdict.key = {rule.by, rule.match};
            verdict.reason = "the settings file says so on " + line_text(rule.line);
            verdict.ruled = true;
        }
        if (verdict.role == Role::zone && !rule.properties.text("tag").empty())
            verdict.kind = snake_case(rule.properties.text("tag"));
        if (rule.kind.empty()) return;
        verdict.kind = rule.kind;
        note_place("kind");
    }

    std::string file_;
    Units units_;
    const std::vector<RoleRule>& rules_;
    std::vector<bool> used_;
    std::multimap<Key, std::size_t> by_key_;
    std::vector<Range> ranges_;
    /// Ranges of one number, by that number.
    std::multimap<double, Range> singles_;
    std::set<Key> seen_;
};

void follow_rules(std::span<LevelCast> casts, const LevelSettings& settings, bool are_shared,
                  Notes& notes) {
    report_unused_fields(casts, settings, are_shared, notes);
    if (settings.rules.empty()) return;
    RuleBook book{settings};
    bool names_ground = false;
    for (LevelCast& cast : casts) {
        for_each_part(cast, [&](Part& part) {
            const bool was_solid = part.verdict.role == Role::solid;
            book.apply(part);
            const bool by_number =
                part.verdict.key.by == By::tile || part.verdict.key.by == By::value;
            if (part.verdict.ruled && part.verdict.role == Role::solid &&
                part.verdict.kind.empty() && (!was_solid || by_number)) {
                names_ground = true;
            }
        });
    }
    for (LevelCast& cast : casts) {
        for_each_part(cast, [&](Part& part) {
            if (!names_ground || part.verdict.source != Verdict::Source::default_ground ||
                part.verdict.ruled)
                return;
            part.verdict = {.key = {By::layer, part.layer->marks.name}};
        });
    }
    book.report_unused(are_shared, notes);
}

}  // namespace

Key normal(const Key& key) {
    const std::size_t split = key.match.find(key.by == By::property ? '=' : ':');
    const bool has_two_parts =
        split != std::string::npos && key.by != By::layer && key.by != By::object;
    if (!has_two_parts)
        return {key.by, (key.match.starts_with('#') ? "#" : "") + snake_case(key.match)};
    return {key.by, snake_case(key.match.substr(0, split)) + key.match[split] +
                        snake_case(key.match.substr(split + 1))};
}

std::vector<Key> keys_of(const Part& part) {
    std::vector<Key> keys{normal({By::layer, part.layer->marks.name})};
    const auto add = [&keys](By by, const std::string& match) {
        if (!match.empty()) keys.push_back(normal({by, match}));
    };
    add(By::layer, part.layer->marks.type);
    for (const std::string& group : part.layer->marks.tags) add(By::layer, group);
    const doc::Marks& marks = part.marks();
    for (const std::string& tag : marks.tags) add(By::tag, tag);
    for (const Properties* properties : {&part.layer->marks.properties, &marks.properties}) {
        for (const auto& [key, value] : properties->values) {
            if (is_set(value)) add(By::property, key);
            add(By::property, key + "=" + value_text(value));
        }
    }
    if (const doc::Tile* tile = part.tile) {
        const By by = tile->is_value ? By::value : By::tile;
        const std::string& name = tile->is_value ? tile->marks.name : tile->marks.type;
        add(by, name);
        if (!name.empty()) add(by, tile->owner + ":" + name);
        add(by, tile->owner + ":" + std::to_string(tile->id));
    }
    if (part.object != nullptr) {
        for (const std::string& match : {marks.type, marks.name, "#" + part.object->id})
            add(By::object, match);
    }
    return keys;
}

Matcher matcher_for(const Key& rule) {
    return [key = normal(rule), ranges = ranges_of({rule.by, rule.match}, 0)](
               const Part& part, const std::vector<Key>& keys) {
        if (ranges.empty()) return std::ranges::count(keys, key) > 0;
        return part.tile != nullptr && std::ranges::any_of(ranges, [&](const Range& range) {
                   return range.holds(*part.tile, snake_case(part.tile->owner));
               });
    };
}

bool overrides(By by, Role role, const Verdict& verdict) {
    const bool is_broad =
        by == By::layer ? role != Role::none : by <= By::property && role == Role::solid;
    return !is_broad || !verdict.is_specific() || verdict.key.by <= by;
}

void apply_rules(std::span<LevelCast> casts, const MapSettings& maps, bool are_shared,
                 Notes& notes) {
    follow_rules(casts, maps.whole(), are_shared, notes);
    for (std::size_t level = 0; level < casts.size(); ++level) {
        for (const LevelSettings* own : maps.of(level))
            follow_rules(casts.subspan(level, 1), *own, false, notes);
    }
}

}  // namespace footwork::files
