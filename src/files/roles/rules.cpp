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

class RuleBook {
public:
    explicit RuleBook(const LevelSettings& settings)
        : rules_(settings.rules), used_(rules_.size()) {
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

    void report_unused(const std::string& file, std::vector<Error>& warnings) const {
        constexpr std::size_t most_reported = 20;
        std::size_t reported = 0;
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            const RoleRule& rule = rules_[index];
            if (used_[index] || ++reported > most_reported) continue;
            std::vector<std::string_view> names;
            for (const Key& key : seen_) {
                if (key.by == rule.by) names.push_back(key.match);
            }
            const std::string advice =
                names.empty() || !ranges_of(rule, index).empty()
                    ? ""
                    : "; " + suggest(normal({rule.by, rule.match}).match, names);
            const std::string table{rule_tables[static_cast<std::size_t>(rule.by)]};
            warnings.push_back({file, line_text(rule.line) + ": " + table + "." + rule.match,
                                "matches nothing in the level" + advice});
        }
    }

private:
    void add_ranges(const doc::Tile& tile, std::vector<std::size_t>& matches) const {
        const std::string owner = snake_case(tile.owner);
        const auto try_range = [&](const Range& range) {
            const int number = range.owner.empty() ? tile.number : tile.id;
            if ((range.by == By::value) == tile.is_value && number >= range.low &&
                number <= range.high && (range.owner.empty() || range.owner == owner)) {
                matches.push_back(range.rule);
            }
        };
        std::ranges::for_each(ranges_, try_range);
        for (const int number : std::set{tile.number, tile.id}) {
            const auto [first, last] = singles_.equal_range(number);
            for (auto entry = first; entry != last; ++entry) try_range(entry->second);
        }
    }

    static void follow(const RoleRule& rule, const Verdict& guess, Part& part) {
        if (rule.role && !overrides(rule.by, *rule.role, guess)) return;
        for (const auto& [key, value] : rule.properties.values) part.extra.values[key] = value;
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
        if (!rule.kind.empty()) verdict.kind = rule.kind;
    }

    const std::vector<RoleRule>& rules_;
    std::vector<bool> used_;
    std::multimap<Key, std::size_t> by_key_;
    std::vector<Range> ranges_;
    /// Ranges of one number, by that number.
    std::multimap<double, Range> singles_;
    std::set<Key> seen_;
};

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

bool overrides(By by, Role role, const Verdict& verdict) {
    const bool is_broad =
        by == By::layer ? role != Role::none : by <= By::property && role == Role::solid;
    return !is_broad || !verdict.is_specific() || verdict.key.by <= by;
}

void apply_rules(std::vector<LevelCast>& casts, const LevelSettings& settings,
                 std::vector<Error>& warnings) {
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
    book.report_unused(settings.file.string(), warnings);
}

}  // namespace footwork::files
