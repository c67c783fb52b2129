#include <algorithm>

#include "files/roles/clues.hpp"
#include "files/roles/verdict.hpp"
#include "files/text.hpp"
#include "game/properties.hpp"

namespace footwork::files {
namespace {

/// Editors let a number or a switch be typed into a field for text, and a flag be called "1".
void fit_types(Role role, Properties& properties) {
    using enum game::PropertySpec::Type;
    for (auto& [key, value] : properties.values) {
        const game::PropertySpec* const spec = game::find_property(role, key);
        if (spec == nullptr) continue;
        const auto* written = std::get_if<std::string>(&value);
        if (written == nullptr) {
            if (lists("grants needs until", key) && is_set(value)) value = value_text(value);
        } else if (!spec->choices.empty()) {
            value = valid_utf8(lower_case(trimmed(*written)));
        } else if (spec->type != text) {
            const std::string word = lower_case(trimmed(*written));
            if (const auto parsed = parse_number(word)) {
                value = *parsed;
            } else if (spec->type == on_off && lists("true yes on false no off", word)) {
                value = lists("true yes on", word);
            }
        }
    }
}

}  // namespace

Properties Part::properties() const {
    Properties all = layer->marks.properties;
    for (const auto& [key, value] : marks().properties.values) all.values[key] = value;
    for (const auto& [theirs, ours] : *fields) {
        const auto found = all.values.find(theirs);
        if (found == all.values.end()) continue;
        if (ours == "none") {
            all.values.erase(found);
        } else {
            all.values[ours] = found->second;
        }
    }
    for (const auto& [key, value] : extra.values) all.values[key] = value;
    fit_types(verdict.role, all);
    // Enum values are capitalised, and the games' words are not.
    if (const std::string_view facing = trimmed(all.text("facing")); !facing.empty())
        all.values["facing"] = valid_utf8(lower_case(facing));
    return all;
}

bool Part::has(std::string_view key) const {
    const auto is_written = [this](std::string_view name) {
        return marks().properties.values.contains(name) ||
               layer->marks.properties.values.contains(name);
    };
    if (extra.values.contains(key)) return true;
    if (is_written(key) && meaning_of(std::string{key}) != "none") return true;
    return std::ranges::any_of(
        *fields, [&](const auto& field) { return field.second == key && is_written(field.first); });
}

bool Part::has_mixed_shapes() const {
    return !hitbox && !shape_roles.empty() && std::ranges::max(shape_roles) == verdict.role;
}

std::string Part::meaning_of(const std::string& field) const {
    const auto renamed = fields->find(field);
    return renamed != fields->end() ? renamed->second : field;
}

}  // namespace footwork::files
