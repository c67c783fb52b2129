#include "files/make/property_check.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <footwork/game/game.hpp>

#include "files/make/paths.hpp"
#include "files/roles/clues.hpp"
#include "files/text.hpp"
#include "game/properties.hpp"

namespace footwork::files {
namespace {

bool is_ground(Role role) { return role == Role::solid || role == Role::one_way; }

std::string with_article(Role role) {
    if (role == Role::custom) return "a thing of the game's own";
    return (role == Role::orb || role == Role::enemy || role == Role::anchor ? "an " : "a ") +
           std::string{name_of(role)};
}

std::string underscored(std::string_view key) {
    std::string plain{key};
    std::ranges::replace(plain, '.', '_');
    return plain;
}

/// Such as "layer 'Things', object 'Lift' (7)".
std::string whereabouts(const Part& part, const Making& making) {
    const Key key = own_key(part);
    std::string place = "layer " + in_quotes(part.layer->marks.name) + ", ";
    if (making.document.levels.size() > 1)
        place = "level " + in_quotes(making.cast.level->name) + ", " + place;
    if (part.object == nullptr)
        return place + (part.tile->is_value ? "value " : "tile ") + in_quotes(key.match);
    const Point feet = making.placement.point(part.layer->area_of(*part.object).at({0.5, 1}));
    const auto tenths = [](double tiles) { return number_text(std::round(tiles * 10) / 10); };
    return place + "object " +
           in_quotes(part.marks().name.empty() ? key.match : part.marks().name) + " at (" +
           tenths(feet.x) + ", " + tenths(feet.y) + ")";
}

/// Other names for a property, each checked as the one that it stands for.
void check_other_spellings(const Part& part, const Properties& properties,
                           std::vector<Error>& found) {
    const auto check_as = [&](Role role, const std::string& ours, const std::string& theirs) {
        const auto written = properties.values.find(theirs);
        // As a switch, "conveyor" or "bounce" only marks the part.
        if (written == properties.values.end() || std::holds_alternative<bool>(written->second) ||
            lists("yes no", lower_case(properties.text(theirs))))
            return;
        for (Error& error : check_properties(role, {{{ours, written->second}}}))
            found.push_back({"", theirs, std::move(error.message)});
    };
    const Role role = part.verdict.role;
    if (is_ground(role)) {
        if (part.verdict.kind == "conveyor") check_as(role, "conveyor_speed", "speed");
        check_as(role, "conveyor_speed", "conveyor");
    }
    if (is_ground(role) || role == Role::spring) check_as(role, "bounce_height", "bounce");
    check_as(role, "move_x", "dx");
    check_as(role, "move_y", "dy");
}

/// Empty if it has none, or the role does not read `key`.
std::string_view unit_of(Role role, const std::string& key) {
    if (const game::PropertySpec* const spec = game::find_property(role, key)) return spec->unit;
    if (lists("speed conveyor", key)) return "tiles/s";
    if (lists("bounce dx dy", key)) return "tiles";
    if (role != Role::enemy) return {};
    EnemyTuning tuning;
    for (const Field& field : fields(tuning)) {
        if (underscored(field.key) == underscored(key)) return field.unit;
    }
    return {};
}

/// Why a hitbox cannot be used on `part`, or nothing.
std::string hitbox_problem(const Part& part) {
    const Role role = part.verdict.role;
    if (role == Role::spawn)
        return "does not size the hero; give body.width and body.height under [tuning]";
    if (role == Role::blade) return "cannot size a blade; make it a hazard";
    if (part.object != nullptr && part.object->outline.form == doc::Outline::Form::point)
        return "is a share of the part, and a point has no size; draw it as a rectangle";
    return {};
}

}  // namespace

void convert_ruled_lengths(LevelCast& cast, double tiles_per_pixel) {
    for_each_part(cast, [&](Part& part) {
        for (const auto& [key, units] : part.units) {
            if (units == Units::tiles) continue;
            Properties::Value& value = part.extra.values[key];
            const std::string_view unit = unit_of(part.verdict.role, key);
            const std::optional<double> number = parse_number(value_text(value));
            if (!number || !unit.starts_with("tiles")) continue;
            value = *number * written_unit(unit, units, tiles_per_pixel).size *
                    (lists("move_y dy", key) ? -1 : 1);
        }
    });
}

PropertyCheck::PropertyCheck(std::vector<std::string> enemy_kinds, const ThingKinds& thing_kinds,
                             Notes& notes)
    : enemy_kinds_(std::move(enemy_kinds)), thing_kinds_(thing_kinds), notes_(notes) {
    for (const std::string_view kind : built_in_kinds_.names()) enemy_kinds_.emplace_back(kind);
    for (std::string& kind : enemy_kinds_) kind = snake_case(kind);
    std::ranges::sort(enemy_kinds_);
}

const PropertyCheck::Keys& PropertyCheck::keys_read_by(Role role) {
    const auto [entry, is_new] = keys_.try_emplace(role);
    Keys& keys = entry->second;
    if (!is_new) return keys;
    for (const game::PropertySpec& spec : game::property_specs()) {
        if (spec.roles.has(role)) keys.push_back(spec.key);
    }
    if (role == Role::enemy) {
        EnemyTuning tuning;
        keys.insert(keys.end(), {"health", "speed", "damage"});
        for (const Field& field : fields(tuning)) keys.push_back(field.key);
    }
    if (role != Role::custom) return keys;
    for (const std::string& name : thing_kinds_.names()) {
        for (const Field& field : thing_kinds_.make({.role = role, .kind = name})->fields())
            keys.push_back(field.key);
    }
    return keys;
}

bool PropertyCheck::reads(Role role, std::string key) {
    key = underscored(key);
    if (is_ground(role) && lists("speed conveyor bounce", key)) return true;
    if (role == Role::spring && key == "bounce") return true;
    if (lists("dx dy boundary_left boundary_right boundary_top boundary_bottom", key))
        key = "move_x";
    return std::ranges::count(keys_read_by(role), key, underscored) > 0;
}

std::vector<Error> PropertyCheck::unusable_values(const Part& part, const Making& making) const {
    const Role role = part.verdict.role;
    Properties properties = is_terrain(part) ? part.properties() : settled_properties(part, making);
    std::erase_if(properties.values, [&](const auto& property) {
        // In other engines a trap that is always there may well be "active".
        const bool is_unused =
            role == Role::hazard && property.first == "active" && !part.has("period");
        return is_unused || trimmed(value_text(property.second)).empty();
    });
    std::vector<Error> found = check_properties(role, properties);
    check_other_spellings(part, properties, found);
    if (role == Role::enemy) {
        std::ignore = enemy_tuning(built_in_kinds_, {.properties = properties}, &found);
    }
    if (role == Role::custom) {
        std::ignore = thing_kinds_.make(
            {.role = role, .kind = part.verdict.kind, .properties = properties}, &found);
    }
    for (Error& error : found) {
        const auto written = part.units.find(error.place);
        if (written != part.units.end() && written->second != Units::tiles &&
            unit_of(role, error.place).starts_with("tiles"))
            error.message = "in tiles, it " + error.message;
    }
    const std::string_view facing = properties.text("facing", "left");
    if (part.extra.values.contains("facing") && !lists("left right", facing))
        found.push_back({"", "facing", "is " + in_quotes(facing) + "; it must be left or right"});
    return found;
}

// Authors have properties of their own, so only those that were surely meant for us are named.
void PropertyCheck::add_ignored_keys(const Part& part, std::vector<Error>& found) {
    const Verdict& verdict = part.verdict;
    for (const auto& [written, value] : part.marks().properties.values) {
        const std::string key = part.meaning_of(written);
        if (key == "none" || !is_set(value) || value_text(value).empty() ||
            reads(verdict.role, key))
            continue;
        const std::string remedy = "if it is not meant for Footwork, write " + written +
                                   " = \"none\" under [fields] in the settings";
        if (key == "needs" || key == "grants") {
            found.push_back({"", written,
                             (key == "needs" ? with_article(verdict.role) + " cannot need anything"
                                             : "only a pickup, an orb, a switch, a breakable or an "
                                               "enemy has that, and this is " +
                                                   with_article(verdict.role)) +
                                 "; " + remedy});
        }
        if (!verdict.is_named() && !verdict.ruled) continue;
        for (const std::string_view meant : keys_read_by(verdict.role)) {
            if (is_slip_of(key, meant) && key[0] == meant[0] && !part.has(meant))
                found.push_back(
                    {"", written, "did you mean " + in_quotes(meant) + "? Or, " + remedy});
        }
    }
}

void PropertyCheck::note_rule_keys(const Part& part) {
    const Role role = part.verdict.role;
    for (const auto& [key, where] : part.written_at) {
        const std::pair place{where.file, where.place};
        const bool has_kinds = is_ground(role) || role == Role::zone ||
                               role == Role::moving_platform || role == Role::custom;
        const bool is_known_kind = role == Role::enemy
                                       ? std::ranges::binary_search(enemy_kinds_, part.verdict.kind)
                                       : has_kinds;
        const bool is_hitbox = key == "hitbox" && role != Role::none;
        if (is_hitbox       ? part.hitbox && hitbox_problem(part).empty()
            : key == "kind" ? is_known_kind
                            : reads(role, key))
            read_keys_.insert(place);
        if (read_keys_.contains(place) || unread_keys_.contains(place)) continue;
        std::string& message = unread_keys_[place];
        if (role == Role::none) {
            message = "has no effect on a part with no role; give the rule a 'role'";
        } else if (is_hitbox) {
            message =
                part.hitbox
                    ? hitbox_problem(part)
                    : "must be [left, bottom, right, top], as shares of the part from 0 to 1; "
                      "[0, 0, 1, 0.2] is its lowest fifth";
        } else if (key != "kind") {
            Keys known = keys_read_by(role);
            known.emplace_back("hitbox");
            message = "unknown key for " + with_article(role) + "; " +
                      (lists("width height size", key)
                           ? "give its size as hitbox = [left, bottom, right, top]"
                           : suggest(key, known));
        } else if (role == Role::enemy) {
            message = "there is no kind " + in_quotes(part.verdict.kind) + "; " +
                      suggest(part.verdict.kind, Keys{enemy_kinds_.begin(), enemy_kinds_.end()});
        } else {
            message = with_article(role) + " has no kinds; remove it";
        }
    }
}

void PropertyCheck::check_level(const Making& making) {
    const doc::Level& level = *making.cast.level;
    const std::string file = (level.file.empty() ? making.document.file : level.file).string();
    for_each_part(making.cast, [&](const Part& part) {
        note_rule_keys(part);
        if (part.verdict.role == Role::none || notes_.is_full()) return;
        std::vector<Error> found = unusable_values(part, making);
        add_ignored_keys(part, found);
        for (Error& error : found) {
            const auto ruled = part.written_at.find(error.place);
            notes_.fault(
                ruled != part.written_at.end()
                    ? Error{ruled->second.file, ruled->second.place, error.message}
                    : Error{file, whereabouts(part, making) + ": " + error.place, error.message});
        }
    });
}

void PropertyCheck::check_fields(const LevelSettings& settings) {
    for (const auto& [theirs, ours] : settings.fields) {
        Keys known{"none"};
        bool is_known = ours == "none" || is_path_word(ours);
        for (int role = 0; role <= static_cast<int>(Role::custom) && !is_known; ++role) {
            is_known = reads(static_cast<Role>(role), ours);
            std::ranges::copy(keys_read_by(static_cast<Role>(role)), std::back_inserter(known));
        }
        if (is_known || notes_.is_full()) continue;
        notes_.fault({settings.file.string(), "fields." + theirs,
                      "no role has the property " + in_quotes(ours) + "; " + suggest(ours, known)});
    }
}

void PropertyCheck::finish() {
    for (const auto& [place, message] : unread_keys_) {
        if (!read_keys_.contains(place)) notes_.fault({place.first, place.second, message});
    }
}

}  // namespace footwork::files
